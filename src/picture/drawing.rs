//! What there is to draw of a board, and the caption that each kind gets.

use super::board::OnTheBoard;
use super::comparison::Comparison;
use super::notes::Note;
use super::shapes::Picture;
use super::tree::TreePlan;
use super::watch::WatchSlide;
use crate::board::{Board, Colour, Position};
use crate::search::{Folded, Sight};
use crate::solver::HeatMap;
use crate::text::{Count, Lang};

/// A game as it stands.
pub struct Snapshot {
    pub level: String,
    pub queens: Vec<(Colour, Position)>,
    pub notes: Vec<Note>,
}

pub struct TreeSlide {
    plan: TreePlan,
    /// The search's name and, unless that is hidden, its cost.
    title: String,
    sentence: String,
}

impl TreeSlide {
    pub fn new(
        plan: TreePlan,
        whole: &Folded,
        search: String,
        sentence: String,
        lang: Lang,
    ) -> Self {
        let title = match whole.sight {
            Sight::Whole => lang.tree_caption(&search, whole.below.figure(|of| of.placed)),
            Sight::Unfinished | Sight::Hidden => search,
        };
        Self { plan, title, sentence }
    }
}

/// What there is to draw of a board.
pub enum Drawing {
    Board,
    Queens(Vec<(Colour, Position)>),
    NoSolution,
    Game(Snapshot),
    Watch(Box<WatchSlide>),
    Heat(HeatMap),
    Comparison(Comparison),
    Tree(Box<TreeSlide>),
}

impl Drawing {
    /// The caption starts with `prefix`.
    pub fn picture(&self, board: &Board, prefix: &str, lang: Lang) -> Picture {
        let plain = lang.caption_of(board, prefix);
        let with = |more: String| lang.caption_with(&plain, &more);
        match self {
            Self::Board => Picture::of_board(board, &OnTheBoard::Queens(&[]), plain),
            Self::Queens(queens) => Picture::of_board(board, &OnTheBoard::Queens(queens), plain),
            Self::NoSolution => {
                Picture::of_board(board, &OnTheBoard::Queens(&[]), with(lang.no_solution()))
            }
            Self::Game(game) => {
                let shown = OnTheBoard::Search(&game.queens, &game.notes);
                Picture::of_board(board, &shown, with(game.level.clone()))
            }
            Self::Watch(slide) => Picture::of_watch(board, slide, with(slide.name.clone()), lang),
            Self::Comparison(comparison) => {
                Picture::of_comparison(comparison, with(lang.column_placed()), lang)
            }
            Self::Heat(heat) => {
                let total = heat.solutions(board);
                Picture::of_board(
                    board,
                    &OnTheBoard::Heat(heat.rows(), total),
                    with(lang.heat_caption(Count(total))),
                )
            }
            Self::Tree(tree) => {
                Picture::of_tree(&tree.plan, with(tree.title.clone()), &tree.sentence)
            }
        }
    }
}
