//! Pictures with their words, for `queens draw` and for the app.

use super::{Count, Lang, short};
use crate::board::{Board, Colour, Position};
use crate::format::svg::{Picture, Scene, Sign, TreeNode};
use crate::search::{Figure, Folded, Prospect, Strategy};
use crate::solver::HeatMap;

catalogue! {
    board_caption(size: usize, mode: &str) => "{size}×{size}, {mode}", "{size}×{size}，{mode}";
    caption_with(caption: &str, more: &str) => "{caption}: {more}", "{caption}：{more}";
    heat_caption(n: Count) => "use in {n} solution{n:#}", "在 {n} 个解中的使用次数";
    tree_caption(search: &str, steps: Figure) => "{search}, {steps} step{steps:#}", "{search}，{steps} 步";
    folded_steps(n: &str) => "{n} steps", "{n} 步";
    folded_solutions(n: &str) => "{n} found", "{n} 个解";
    picture_title() => "Save a picture (SVG) as", "把图片（SVG）保存为";
    drawing() => "Drawing the picture…", "正在绘制图片…";
    too_many_pictures(most: usize) => "a sheet holds at most {most} boards; divide the input", "一张图最多画 {most} 个棋盘，请把输入分开";
}

/// What there is to draw of a board.
pub enum Drawing {
    Board,
    Queens(Vec<(Colour, Position)>),
    NoSolution,
    Heat(HeatMap),
    Tree(Strategy, Folded),
}

impl Lang {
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
            Drawing::Heat(heat) => {
                let total = heat.solutions(board);
                Picture::of_board(
                    board,
                    &Scene::Heat(heat.rows(), total),
                    with(self.heat_caption(Count(total))),
                )
            }
            Drawing::Tree(strategy, root) => {
                let caption =
                    with(self.tree_caption(strategy.name(), root.below.figure(|of| of.steps)));
                Picture::of_tree(&self.node(root), caption)
            }
        }
    }

    fn node(self, folded: &Folded) -> TreeNode {
        let label = match folded.queen {
            Some((_, at)) => format!("{},{}", at.row, at.column),
            None => self.tree_root(),
        };
        TreeNode {
            label,
            colour: folded.queen.map(|(colour, _)| colour),
            sign: self.sign(folded),
            leads_to_a_solution: folded.below.prospect() == Prospect::Solutions,
            children: folded.children.iter().map(|child| self.node(child)).collect(),
        }
    }

    fn sign(self, folded: &Folded) -> Sign {
        let below = folded.below;
        if !folded.children.is_empty() {
            return Sign::None;
        }
        let is_leaf = below.placed == 0.0;
        if is_leaf {
            return if below.prospect() == Prospect::Solutions {
                Sign::Solution
            } else {
                Sign::DeadEnd
            };
        }
        let mut lines = vec![self.folded_steps(&short(below.figure(|of| of.steps)))];
        if below.prospect() != Prospect::NoneInSample {
            lines.push(self.folded_solutions(&short(below.figure(|of| of.solutions))));
        }
        Sign::Folded(lines)
    }
}
