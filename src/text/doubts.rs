//! What the user should hear about an input that could be read in two ways.

use super::Lang;
use crate::board::Square;
use crate::format::{Doubt, Otherwise};

impl Lang {
    pub fn doubt(self, doubt: Doubt) -> String {
        match doubt {
            Doubt::OneColour => self.may_be_one_colour(),
            Doubt::Queens { sign, read_as: Square::Open } => self.open_may_be_queen(sign),
            Doubt::Queens { sign, .. } => self.block_may_be_queen(sign),
            Doubt::OnesAreBlocked => self.ones_may_be_blocked(),
            Doubt::Read { line, could_be: Otherwise::Labels } => self.may_be_labels(line),
            Doubt::Read { line, could_be: Otherwise::Title } => self.may_be_a_title(line),
            Doubt::Read { line, could_be: Otherwise::Answer } => self.may_be_an_answer(line),
            Doubt::Read { line, could_be: Otherwise::MoreFacts } => self.may_be_more_facts(line),
            Doubt::Read { line, could_be: Otherwise::Code } => self.may_be_code(line),
            Doubt::OtherSize { titled, size } => self.not_the_titled_size(titled, size),
            Doubt::Skipped { line, why } => self.line_skipped(line, &self.unread(why)),
        }
    }
}

catalogue! {
    may_be_one_colour() => "this looks like a one-colour problem, but is read with two colours; for one, add --colours 1", "这像是单色问题，但仍按双色读取；单色请加 --colours 1";
    open_may_be_queen(sign: char) => "each row has a single {sign}, which is read as its only open square; if {sign} is a queen, add --from queens", "每行只有一个 {sign}，已当作唯一的空位；如果 {sign} 表示皇后，请加 --from queens";
    block_may_be_queen(sign: char) => "each row has a single {sign}, which is read as a block; if {sign} is a queen, add --from queens, and if a block, --from picture", "每行只有一个 {sign}，已当作障碍；如果 {sign} 表示皇后，请加 --from queens；如果确是障碍，请加 --from picture";
    ones_may_be_blocked() => "the list is named for its blocks, but each 1 is read as an open square; if 1 is a block, add --invert", "列表的名字指的是障碍，但 1 已当作空位；如果 1 表示障碍，请加 --invert";
    may_be_labels(line: usize) => "line {line} is read as a solution; if it is column labels, put it right next to a picture of its width", "第 {line} 行已当作一个解；如果它是列标，请紧贴着同样宽的图形写";
    may_be_a_title(line: usize) => "line {line} is read as a solution, and --from columns confirms that; if it is a title, put a word before it", "第 {line} 行已当作一个解，可用 --from columns 确认；如果它是标题，请在前面加上文字";
    may_be_an_answer(line: usize) => "the 0 on line {line} is read as a board of size 0; if it is an expected answer, remove it", "第 {line} 行的 0 已当作大小为 0 的棋盘；如果它是样例答案，请删掉";
    may_be_more_facts(line: usize) => "line {line} gives the size again, so it is read as the start of another board", "第 {line} 行再次给出大小，已当作另一个棋盘的开头";
    may_be_code(line: usize) => "the list on line {line} is read as a 1x1 board; if it is none, remove it", "第 {line} 行的列表已当作 1x1 棋盘；如果它不是棋盘，请删掉";
    not_the_titled_size(titled: usize, size: usize) => "a title gives the size as {titled}, but the board below it is {size}x{size}", "标题给出的大小是 {titled}，但下面的棋盘是 {size}x{size}";
    line_skipped(line: usize, why: &str) => "line {line} is skipped, as is any like it: {why}", "已跳过第 {line} 行及同类的行：{why}";
}
