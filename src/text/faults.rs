//! Why a file could not be read or written. The English is the errors' own text, which the
//! command line and the library show too.

use std::error::Error;
use std::io::{self, ErrorKind};

use super::Lang;
use crate::board::MAX_SIZE;
use crate::format::{Fault, Hint, Limit, ReadError, Unread, printable};

impl Lang {
    pub fn read_error(self, error: &ReadError) -> String {
        let fault = match (self, &error.fault) {
            (Self::En, Fault::Io(error)) => return self.io_error(error),
            (Self::En, _) => return error.to_string(),
            (Self::Zh, fault) => chinese(fault) + error.hint.map_or("", chinese_hint),
        };
        match &error.line {
            None => fault,
            Some((number, text)) => {
                format!("第 {} 个棋盘，第 {number} 行：{fault}\n  {number} | {text}", error.board)
            }
        }
    }

    pub fn unread(self, why: Unread) -> String {
        match self {
            Self::En => why.to_string(),
            Self::Zh => chinese_unread(why),
        }
    }

    /// One link of an error's chain. Those that the catalogue made are in this language already.
    pub fn cause_of_error(self, cause: &(dyn Error + 'static)) -> String {
        match (cause.downcast_ref::<ReadError>(), cause.downcast_ref::<io::Error>()) {
            (Some(error), _) => self.read_error(error),
            (_, Some(error)) => self.io_error(error),
            _ => cause.to_string(),
        }
    }

    pub fn io_error(self, error: &io::Error) -> String {
        self.pick(match error.kind() {
            ErrorKind::NotFound => ("no such file or folder", "文件或文件夹不存在"),
            ErrorKind::PermissionDenied => ("permission denied", "没有权限"),
            ErrorKind::IsADirectory => ("this is a folder", "这是一个文件夹"),
            ErrorKind::NotADirectory => {
                ("part of the path is not a folder", "路径中有一部分不是文件夹")
            }
            ErrorKind::Unsupported => ("this is not an ordinary file", "这不是普通文件"),
            ErrorKind::FileTooLarge => {
                ("the file would pass the limit on file sizes", "文件大小将超过上限")
            }
            ErrorKind::StorageFull => ("the disk is full", "磁盘已满"),
            ErrorKind::ReadOnlyFilesystem => ("the disk is read-only", "磁盘是只读的"),
            _ => return printable(&error.to_string()),
        })
    }
}

fn chinese(fault: &Fault) -> String {
    match fault {
        Fault::Io(error) => Lang::Zh.io_error(error),
        Fault::Binary => "这是二进制数据，或者是没有 BOM 的 UTF-16：请另存为 UTF-8".into(),
        Fault::NoBoard => "输入中没有棋盘".into(),
        Fault::SeveralBoards => "只能有一个棋盘，但后面还有".into(),
        Fault::Over(limit) => format!("{}超过上限 {}", chinese_limit(*limit), limit.most()),
        Fault::BadSize(size) => format!("棋盘大小必须是不超过 {MAX_SIZE} 的整数，不能是 {size}"),
        Fault::BadSquare(text) => {
            format!("“{text}”不是格子：请用 1 表示空位、0 表示障碍，或使用 . # B W 图形")
        }
        Fault::EmptyCell => "有空的单元格：请用 1 表示空位、0 表示障碍".into(),
        Fault::MixedSquares => "同一个棋盘里混用了数字和图形".into(),
        Fault::Ragged { found, size } => format!("这一行有 {found} 个格子，但棋盘宽 {size} 格"),
        Fault::CutShort { found, size } => {
            format!("棋盘不完整：应有 {size}x{size} 个格子，只读到 {found} 个")
        }
        Fault::NotSquare { rows, size } => {
            format!("棋盘不是正方形：宽 {size} 格，却只有 {rows} 行")
        }
        Fault::ExtraRow { size } => format!(
            "这可能是上面 {size}x{size} 棋盘多出的一行，也可能是另一个棋盘的开头；若是后者，请在它前面写上大小或标题"
        ),
        Fault::Brackets => "括号不匹配".into(),
        Fault::Expected(any) => format!("这里应为 `{}`", any.join("` 或 `")),
        Fault::NumberGap => "num(...) 中的数必须从 1 连续到 n".into(),
        Fault::OffBoard { row, column, size } => {
            format!("障碍 ({row}, {column}) 在棋盘之外：行和列的范围是 1 到 {size}")
        }
        Fault::GivenTwice(name) => format!("同一个棋盘的 `{name}` 给出了两次"),
        Fault::QueenOffBoard { row, column, size } => {
            format!("皇后 ({row}, {column}) 在 {size}x{size} 棋盘之外：`init` 的行和列从 0 开始")
        }
        Fault::NoSuchDiagonal { number, kind } => {
            format!("没有斜线 [{number}, {kind}]：先写编号（0 到 2n - 2），再写 1（和）或 0（差）")
        }
        Fault::DiagonalOffBoard { number, least, most } => format!("没有斜线 {number}：这个列表的范围是 {least} 到 {most}"),
        Fault::TooFewDiagonals { list, count } => format!("`{list}` 的项数少于 `{count}`"),
        Fault::SecondSize => "第二个 `num` 可能是另一个棋盘的开头，但看不出障碍各属于哪个棋盘：请把每个棋盘的 `num` 写在它的障碍之前".into(),
        Fault::UnclosedComment => "这段注释没有用 `*%` 结束，后面的输入都被它遮住了".into(),
        Fault::NoLabel => "上面各行都有行号，这一行却没有".into(),
        Fault::SeveralMarks => "图形里有不止一种标记，看不出哪种是皇后：请用 Q 表示皇后、# 表示障碍".into(),
        Fault::QueenOnABlock => "`init` 中有皇后放在障碍上".into(),
        Fault::ColumnsFromZeroOrOne { size } => format!("这像是 {size} 个列号，但看不出是从 0 还是从 1 开始：一个解里每列恰好出现一次"),
        Fault::SharedSquare => "这个解里有黑皇后和白皇后在同一格".into(),
        Fault::Unread(why) => chinese_unread(*why),
        Fault::OnlyASize(size) => format!("只有大小，没有棋盘：要用无障碍棋盘，请写 -n {size}"),
        Fault::OnlyTitles => "输入中没有棋盘：从这一行起都被当成了标题".into(),
        Fault::NotTheStatedSize { stated, size } => format!("给出的大小是 {stated}，但这个列表是 {size}x{size} 的棋盘"),
        Fault::Fragment => "这一行只有一格，可能是大棋盘的一部分，也可能是 1x1 棋盘：请写全每一行，或在上面写上大小 1".into(),
        Fault::NotAsStated => "这不是 --from 指定的格式".into(),
        Fault::UnknownHeader => "无法识别的文件头：文件可能来自更新版本的 queens".into(),
    }
}

fn chinese_unread(why: Unread) -> String {
    match why {
        Unread::Fen => "这像是 FEN 记法，不支持：请写成图形，每个空格子写一个 .".into(),
        Unread::Commented(mark) => format!("每行前面都有 `{mark}`，而注释行会被跳过：请去掉 `{mark}`"),
        Unread::Coordinates => "这像是坐标列表，不支持：请写出每一格，用 1 表示空位、0 表示障碍，或使用 . # B W 图形".into(),
        Unread::Drawing => "这像是图形，但符号无法识别：请使用 . # B W".into(),
        Unread::Numbers => "这可能是标题，也可能是一个解的列号：若是解，请加 --from columns，或只写列号并用空格隔开".into(),
        Unread::Labels => "这可能是图形的列标，也可能是一个解的列号：若是解，请在它和图形之间空一行".into(),
        Unread::Answer => "这可能是样例答案，也可能是棋盘大小：若是大小，下面要有格子".into(),
    }
}

fn chinese_hint(hint: Hint) -> &'static str {
    match hint {
        Hint::Sizes => "；如果每行都是一个无障碍棋盘的大小，请加 --from sizes",
        Hint::Judge => "；如果这是大小加上一串 0 和 1，请加 --from judge",
        Hint::Dots => {
            "；有空白单元格时，每一行都算棋盘的一行，每个单元格都算一格，如果表里还有别的内容，请在每个空位写上 ."
        }
        Hint::Queens => "；如果这些标记是皇后，请加 --from queens",
    }
}

fn chinese_limit(limit: Limit) -> &'static str {
    match limit {
        Limit::LineBytes => "一行的字节数",
        Limit::BoardLines => "一个棋盘的行数",
        Limit::BoardBytes => "一个棋盘的字节数",
        Limit::Boards => "棋盘的个数",
        Limit::Nesting => "括号的嵌套层数",
        Limit::Squares => "文件中格子的总数",
    }
}
