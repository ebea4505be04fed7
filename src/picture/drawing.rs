//! What there is to draw of a board, and the caption that each kind gets.

use super::board::OnTheBoard;
use super::comparison::Comparison;
use super::notes::Note;
use super::shapes::Picture;
use super::tree::TreePlan;
use crate::board::{Board, Colour, Position};
use crate::search::{Folded, Sight};
use crate::solver::HeatMap;
use crate::text::{Count, Lang};

/// A moment of a search as Watch shows it, or of a game.
pub struct Snapshot {
    /// Of the search, or the puzzle's level.
    pub name: String,
    pub queens: Vec<(Colour, Position)>,
    pub notes: Vec<Note>,
    /// The sentence about it, in lines of [`Self::WIDTH`].
    pub caption: Vec<String>,
}

impl Snapshot {
    /// In cells.
    pub const WIDTH: usize = 48;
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
    Moment(Snapshot),
    Heat(HeatMap),
    Comparison(Comparison),
    Tree(Box<TreeSlide>),
}

impl Drawing {
    /// The caption starts with `prefix`.
    pub fn picture(&self, board: &Board, prefix: &str, lang: Lang) -> Picture {
        let plain = prefix.to_owned() + &lang.board_caption(board.size(), &lang.mode(board.mode()));
        let with = |more: String| lang.caption_with(&plain, &more);
        match self {
            Self::Board => Picture::of_board(board, &OnTheBoard::Queens(&[]), plain),
            Self::Queens(queens) => Picture::of_board(board, &OnTheBoard::Queens(queens), plain),
            Self::NoSolution => {
                Picture::of_board(board, &OnTheBoard::Queens(&[]), with(lang.no_solution()))
            }
            Self::Moment(moment) => {
                let shown = OnTheBoard::Search(&moment.queens, &moment.notes);
                Picture::of_board(board, &shown, with(moment.name.clone()))
                    .with_lines_below(&moment.caption)
            }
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
