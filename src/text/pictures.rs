//! The words of pictures, for `queens draw` and for the app.

use super::{Count, Lang};
use crate::board::Position;
use crate::format::excerpt;
use crate::search::Figure;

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

impl Lang {
    /// With the sign that divides it from the rest of the caption. Empty if there is no name.
    pub fn name_in_a_caption(self, name: Option<&str>) -> String {
        const LONGEST: usize = 48;
        let shown = |name: &str| excerpt(name.trim_end_matches([':', '：']), LONGEST);
        name.map(|name| self.caption_with(&shown(name), "")).unwrap_or_default()
    }
}
