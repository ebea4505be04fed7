//! Pictures with their words, for `queens draw` and for the app.

use super::{Count, Lang, short};
use crate::board::{Board, Colour, Position};
use crate::format::excerpt;
use crate::format::svg::{BarTable, Diagram, NodeLook, Note, Picture, Scene, Sign};
use crate::search::{Ending, Figure, Folded, NodeStatus, Prospect, Role, Sight};
use crate::solver::HeatMap;

catalogue! {
    board_caption(size: usize, mode: &str) => "{size}×{size}, {mode}", "{size}×{size}，{mode}";
    caption_with(caption: &str, more: &str) => "{caption}: {more}", "{caption}：{more}";
    heat_caption(n: Count) => "use in {n} solution{n:#}", "在 {n} 个解中的使用次数";
    tree_caption(search: &str, steps: Figure) => "{search}, {steps} step{steps:#}", "{search}，{steps} 步";
    folded_steps(n: &str) => "{n} steps", "{n} 步";
    folded_solutions(n: &str) => "{n} found", "{n} 个解";
    picture_title() => "Save a picture (SVG) as", "把图片（SVG）保存为";
    too_many_pictures(most: usize) => "a sheet holds at most {most} boards; divide the input", "一张图最多画 {most} 个棋盘，请把输入分开";
    picture_is_svg() => "The picture is an SVG, so its name must end in .svg.", "图片是 SVG 格式，文件名须以 .svg 结尾。";
    branch_caption(search: &str, at: Position, steps: Figure) => "{search}, {steps} step{steps:#} below {at}", "{search}，{at} 之下的 {steps} 步";
}

/// A moment of a search as Watch shows it, or of a game.
pub struct Snapshot {
    /// The name of the search, or the puzzle's level.
    pub search: String,
    pub queens: Vec<(Colour, Position)>,
    pub notes: Vec<Note>,
    /// The sentence about it, in lines of [`Self::WIDTH`].
    pub caption: Vec<String>,
}

impl Snapshot {
    /// In cells.
    pub const WIDTH: usize = 48;
}

/// What there is to draw of a board.
pub enum Drawing {
    Board,
    Queens(Vec<(Colour, Position)>),
    NoSolution,
    Moment(Snapshot),
    Heat(HeatMap),
    Comparison(BarTable),
    /// With the name of its search.
    Tree(String, Folded),
}

impl Lang {
    /// With the sign that divides it from the rest of the caption. Empty if there is no name.
    pub fn name_in_a_caption(self, name: Option<&str>) -> String {
        const LONGEST: usize = 48;
        let shown = |name: &str| excerpt(name.trim_end_matches([':', '：']), LONGEST);
        name.map(|name| self.caption_with(&shown(name), "")).unwrap_or_default()
    }

    /// The caption starts with `prefix`.
    pub fn picture(self, board: &Board, drawing: &Drawing, prefix: &str) -> Picture {
        let plain = prefix.to_owned() + &self.board_caption(board.size(), &self.mode(board.mode()));
        let with = |more: String| self.caption_with(&plain, &more);
        match drawing {
            Drawing::Board => Picture::of_board(board, &Scene::Queens(&[]), plain),
            Drawing::Queens(queens) => Picture::of_board(board, &Scene::Queens(queens), plain),
            Drawing::NoSolution => {
                Picture::of_board(board, &Scene::Queens(&[]), with(self.no_solution()))
            }
            Drawing::Moment(moment) => {
                let scene = Scene::Search(&moment.queens, &moment.notes);
                Picture::of_board(board, &scene, with(moment.search.clone())).above(&moment.caption)
            }
            Drawing::Comparison(table) => {
                Picture::of_table(table, with(self.compare_caption())).above(&[self.try_all_is()])
            }
            Drawing::Heat(heat) => {
                let total = heat.solutions(board);
                Picture::of_board(
                    board,
                    &Scene::Heat(heat.rows(), total),
                    with(self.heat_caption(Count(total))),
                )
            }
            Drawing::Tree(search, root) => {
                let steps = root.below.figure(|of| of.steps);
                let caption = match (root.sight, root.placement()) {
                    (Sight::Whole, None) => with(self.tree_caption(search, steps)),
                    (Sight::Whole, Some(queen)) => {
                        with(self.branch_caption(search, queen.at, steps))
                    }
                    (Sight::Unfinished | Sight::Hidden, _) => with(search.clone()),
                };
                Picture::of_tree(&Worded { lang: self, node: root }, caption)
            }
        }
    }
}

/// A node of a tree, with the language of its labels.
struct Worded<'a> {
    lang: Lang,
    node: &'a Folded,
}

impl Diagram for Worded<'_> {
    fn look(&self) -> NodeLook {
        let node = self.node;
        let label = match node.role {
            Role::Start => self.lang.tree_root(),
            Role::Queen(queen) | Role::Refused(queen) => {
                format!("{},{}{}", queen.at.row, queen.at.column, node.sign_of_blame())
            }
            Role::Others(count) => format!("+{count}"),
        };
        NodeLook {
            label,
            colour: node.placement().map(|queen| queen.slot.colour),
            sign: self.sign(),
            leads_to_a_solution: node.shows_solutions(),
            stands: node.status == NodeStatus::Current && node.role != Role::Start,
        }
    }

    fn children(&self) -> Vec<Self> {
        let seen = self.node.children.iter().filter(|child| child.sight != Sight::Hidden);
        seen.map(|node| Self { lang: self.lang, node }).collect()
    }
}

impl Worded<'_> {
    fn sign(&self) -> Sign {
        let below = self.node.below;
        match self.node.ending() {
            None if self.node.is_refused() => Sign::Refused,
            None => Sign::None,
            Some(_) if self.node.sight != Sight::Whole => Sign::None,
            Some(Ending::Solution) => Sign::Solution,
            Some(Ending::DeadEnd) => Sign::DeadEnd,
            Some(Ending::Triangle) => {
                let mut lines = vec![self.lang.folded_steps(&short(below.figure(|of| of.steps)))];
                if below.prospect() != Prospect::NoneInSample {
                    lines.push(self.lang.folded_solutions(&short(below.figure(|of| of.solutions))));
                }
                Sign::Folded(lines)
            }
        }
    }
}
