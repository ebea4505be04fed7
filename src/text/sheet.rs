//! A sheet of puzzles to print, or their key.

use super::{Count, Lang};
use crate::board::{Board, Mode, Solution};
use crate::format::svg::{Pages, Picture, Scene};
use crate::puzzle::Level;

catalogue! {
    sheet_title() => "Queens puzzles", "皇后谜题";
    key_title() => "Queens puzzles: the answers", "皇后谜题：答案";
    sheet_rule_one() => "Put one queen in every row and every column. Hatched squares stay empty.", "每行、每列各放一个皇后。画阴影的格子不能放。";
    sheet_ban_one() => "No two queens may stand on one diagonal, even with a hatched square between them.", "任意两个皇后不能在同一条斜线上，即使中间隔着障碍。";
    sheet_rule_two() => "Put a black queen and a white queen in every row and every column. Hatched squares stay empty.", "每行、每列都要放一个黑皇后和一个白皇后。画阴影的格子不能放。";
    sheet_rule_mixed() => "Put a queen of each colour, or just one queen, in every row and column. Hatched squares stay empty.", "每行、每列放黑白皇后各一个，单色题只放一个。画阴影的格子不能放。";
    sheet_ban_two() => "No two of one colour may share a diagonal, even across hatching. No square holds two queens.", "每格只放一个皇后。同色的皇后不能在同一条斜线上，无论中间隔着什么。";
    puzzle_caption(number: usize, name: &str, level: &str, mode: &str) => "{number}. {name}{level}, {mode}", "{number}. {name}{level}，{mode}";
    several_pages(n: usize) => "the sheet has {n} pages, one below another; to print them, draw each with --page", "这张图有 {n} 页，上下排列；打印时请用 --page 逐页生成";
    no_such_page(n: Count) => "the sheet has only {n} page{n:#}", "这张图只有 {n} 页";
    is_no_puzzle(number: usize) => "board {number} has no difficulty, so this is not drawn as a sheet of puzzles; Edit in the app says what it lacks", "第 {number} 个棋盘没有难度，所以不按谜题页来画；可在应用的编辑视图中查看原因";
    only_puzzles_have_pages() => "--page is for a sheet of puzzles, in which every board has a difficulty", "--page 只用于谜题页，其中每个棋盘都要有难度";
}

pub struct SheetEntry<'a> {
    pub board: &'a Board,
    pub name: Option<&'a str>,
    pub level: Level,
    /// Only in the key.
    pub answer: Option<Solution>,
}

impl Lang {
    pub fn sheet(self, entries: &[SheetEntry]) -> Pages {
        let picture = |(number, entry): (usize, &SheetEntry)| {
            let queens: Vec<_> = entry.answer.iter().flat_map(Solution::queens).collect();
            let caption = self.puzzle_caption(
                number,
                &self.name_in_a_caption(entry.name),
                &self.level(entry.level),
                &self.mode(entry.board.mode()),
            );
            Picture::of_board(entry.board, &Scene::Queens(&queens), caption)
        };
        let is_the_key = entries.iter().any(|entry| entry.answer.is_some());
        let with_two =
            entries.iter().filter(|entry| entry.board.mode() == Mode::TwoColours).count();
        Pages {
            title: if is_the_key { self.key_title() } else { self.sheet_title() },
            rules: match with_two {
                0 => [self.sheet_rule_one(), self.sheet_ban_one()],
                _ if with_two == entries.len() => [self.sheet_rule_two(), self.sheet_ban_two()],
                _ => [self.sheet_rule_mixed(), self.sheet_ban_two()],
            },
            puzzles: (1..).zip(entries).map(picture).collect(),
            size: entries.iter().map(|entry| entry.board.size()).max().unwrap_or(0),
        }
    }
}
