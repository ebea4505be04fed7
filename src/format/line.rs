//! What one line of input is, and the squares that it spells.

use super::write::{HEADER_START, header};
use super::{Fault, excerpt};
use crate::board::{Board, Colour, MAX_SIZE, Mode, Square};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LineKind {
    Blank,
    /// A title, a comment, a ruler or a code fence.
    Note,
    /// The line that this program writes above a picture; `None` if it is not one we know.
    Header(Option<Mode>),
    /// The start of an Essence or ASP program.
    Facts,
    /// The start of a bracketed list.
    List,
    /// A size or squares.
    Values,
}

/// The ASCII character that a full-width or typographic one stands for.
pub fn ascii_twin(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - 0xfee0) as u8),
        '。' | '·' | '・' => '.',
        '、' => ',',
        '【' | '「' => '[',
        '】' | '」' => ']',
        '×' => 'x',
        '−' => '-',
        '“' | '”' | '‘' | '’' => '"',
        c if c.is_whitespace() && c != '\t' => ' ',
        c => c,
    }
}

/// The line in ASCII as far as it goes, without invisible characters.
pub fn normalise(text: &str) -> String {
    // U+001A is the end-of-file mark of DOS editors.
    let invisible =
        |c: &char| matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{1a}');
    text.chars().filter(|c| !invisible(c)).map(ascii_twin).collect::<String>().trim().to_owned()
}

pub fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '\t' | ',' | ';' | '|' | '"' | '\'' | '`')
}

pub fn classify(text: &str) -> LineKind {
    let content = || text.chars().filter(|&c| !is_separator(c));
    if is_comment_or_fence(text) {
        LineKind::Note
    } else if content().next().is_none() {
        LineKind::Blank
    } else if text.starts_with(HEADER_START) {
        let modes = [Mode::TwoColours, Mode::OneColour, Mode::ByColumn];
        LineKind::Header(modes.into_iter().find(|&mode| header(mode) == text))
    } else if starts_facts(text) {
        LineKind::Facts
    } else if list_start(text).is_some() {
        LineKind::List
    } else if is_markdown_title(text) || is_numbered_title(text) {
        LineKind::Note
    } else if text.split(is_separator).all(|value| value.is_empty() || is_number(value))
        || mostly_squares(text)
    {
        LineKind::Values
    } else {
        LineKind::Note
    }
}

/// Whether text of several lines is meant as a board, sound or not, and not as typing.
pub fn resembles_boards(text: &str) -> bool {
    let is_row = |line: &String| {
        line.len() >= 3
            && line.chars().all(|c| square(c).is_some() || is_separator(c) || "[]{}".contains(c))
    };
    let lines: Vec<_> = text.lines().map(normalise).collect();
    let rows =
        lines.iter().filter(|line| is_row(line) && classify(line) != LineKind::Blank).count();
    rows >= 2 || (lines.len() >= 2 && lines.iter().any(|line| starts_facts(line)))
}

/// Whether a title says that what follows is a sample's expected answer.
pub fn announces_answers(title: &str) -> bool {
    title.contains("输出") || title.contains("輸出") || title.to_lowercase().contains("output")
}

/// A line across a table, or between two parts of a text.
pub fn is_ruler(text: &str) -> bool {
    text.len() >= 3 && text.chars().all(|c| "-=+:| ".contains(c))
}

pub fn is_comment_or_fence(text: &str) -> bool {
    ["```", "~~~", "%", "$", "//"].iter().any(|mark| text.starts_with(mark))
}

fn starts_facts(text: &str) -> bool {
    let fact =
        |name| text.strip_prefix(name).is_some_and(|rest: &str| rest.trim_start().starts_with('('));
    text.starts_with("letting ") || text.starts_with("#const ") || fact("num") || fact("block")
}

/// The line from its opening bracket on, if it starts a list, alone or after `name =`.
pub fn list_start(text: &str) -> Option<&str> {
    let opens = |text: &&str| {
        let rest = text.trim_start_matches(|c| "[{(".contains(c) || is_separator(c));
        text.starts_with(['[', '{', '(']) && (rest.is_empty() || mostly_squares(rest))
    };
    let mut assigned =
        text.match_indices(['=', ':']).take(8).map(|(sign, _)| text[sign + 1..].trim_start());
    assigned.find(opens).or(Some(text).filter(opens))
}

/// `## Input` and `**Input**`, whose marks would otherwise count as blocked squares.
fn is_markdown_title(text: &str) -> bool {
    let heading = text.starts_with('#') && text.trim_start_matches('#').starts_with(' ');
    let bold = text.starts_with("**") && text.ends_with("**");
    let letters = text.chars().filter(|&c| c.is_alphabetic() && square(c).is_none()).count();
    (heading || bold) && letters >= 2
}

/// `Ex 1.` and `例 10`, which are short enough for their numbers to pass for most of a row.
fn is_numbered_title(text: &str) -> bool {
    let Some((word, number)) = text.split_once(' ') else { return false };
    let is_word =
        word.len() > 1 && word.starts_with(|c: char| c.is_alphabetic() && square(c).is_none());
    is_word && number.trim_matches(['#', '.']).parse::<u16>().is_ok()
}

pub fn is_number(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit()) && text.parse::<f64>().is_ok()
}

fn mostly_squares(text: &str) -> bool {
    let content = || text.chars().filter(|&c| !is_separator(c) && !"/[]{}()".contains(c));
    let squares = content().filter(|&c| square(c).is_some()).count();
    // `1 l l 1` and `.oo.` are no words either, but rows with one wrong letter.
    let mut others = content().filter(|&c| square(c).is_none());
    let one_wrong_letter = others
        .next()
        .is_some_and(|first| first.is_ascii_alphabetic() && others.all(|c| c == first));
    2 * squares + usize::from(one_wrong_letter && squares > 1) > content().count()
}

/// The values on a line. Gaps between commas or semicolons are an error, not a shorter row.
pub fn values(text: &str) -> Result<Vec<&str>, Fault> {
    let text = text.trim_matches(is_separator);
    if text.split([',', ';']).any(|cell| cell.trim_matches(is_separator).is_empty()) {
        return Err(Fault::EmptyCell);
    }
    // Where semicolons or tabs divide the cells, a comma is a decimal point.
    let decimal_commas = text.contains([';', '\t'])
        && text.split([';', '\t']).all(|cell| cell.contains(',') && whole_part(cell).len() == 1);
    let divides = |c| is_separator(c) && !(decimal_commas && c == ',');
    Ok(text.split(divides).filter(|value| !value.is_empty()).map(whole_part).collect())
}

/// `1` for `1.0`, as spreadsheets and NumPy write it; any other value unchanged.
pub fn whole_part(value: &str) -> &str {
    let plain =
        ["e+00", "E+00"].iter().find_map(|power| value.strip_suffix(power)).unwrap_or(value);
    let (whole, fraction) = plain.split_once(['.', ',']).unwrap_or((plain, ""));
    let is_whole = whole.parse::<u64>().is_ok() && fraction.bytes().all(|digit| digit == b'0');
    if is_whole { whole } else { value }
}

pub fn size(value: &str) -> Result<usize, Fault> {
    let size = value.parse().ok().filter(|&size| size <= MAX_SIZE);
    size.ok_or_else(|| Fault::BadSize(excerpt(value, 24)))
}

/// Whether a value can only be meant as a size, right or wrong.
pub fn is_size(value: &str) -> bool {
    is_number(value)
        && !value.starts_with('.')
        && !value.bytes().all(|byte| matches!(byte, b'0' | b'1'))
}

fn square(c: char) -> Option<Square> {
    match c.to_ascii_uppercase() {
        '1' | '.' => Some(Square::Open),
        '0' | '#' | '*' | 'X' => Some(Square::Blocked),
        'B' | 'Q' | '♛' => Some(Square::Pinned(Colour::Black)),
        'W' | '♕' => Some(Square::Pinned(Colour::White)),
        _ => None,
    }
}

/// The squares of one board as they are read, which must be all digits or all picture.
#[derive(Default)]
pub struct Squares {
    pub read: Vec<Square>,
    digits: Option<bool>,
    /// Which characters have been met, of those that say something about the whole board.
    signs: String,
}

impl Squares {
    pub fn is_picture(&self) -> bool {
        self.digits == Some(false)
    }

    /// Adds the squares that the values spell, and returns their number.
    pub fn extend(&mut self, values: &[&str]) -> Result<usize, Fault> {
        let before = self.read.len();
        for value in values {
            let bad = |text: &str| Fault::BadSquare(excerpt(text, 24));
            // Digits run together only as a whole row: `1 11 1` is a slip, not four squares.
            if value.len() > 1
                && is_number(value)
                && (values.len() > 1 || value.contains(['.', '-']))
            {
                return Err(bad(value));
            }
            for c in value.chars() {
                let culprit = || if values.len() > 1 { bad(value) } else { bad(&c.to_string()) };
                self.signs.extend(
                    Some(c.to_ascii_uppercase())
                        .filter(|&sign| "Q*♛♕B".contains(sign) && !self.signs.contains(sign)),
                );
                self.read.push(square(c).ok_or_else(culprit)?);
                if *self.digits.get_or_insert(c.is_ascii_digit()) != c.is_ascii_digit() {
                    return Err(Fault::MixedSquares);
                }
            }
        }
        Ok(self.read.len() - before)
    }

    /// The caller has checked that they make a square of an allowed size.
    pub fn board(&self) -> Board {
        let size = self.read.len().isqrt();
        let board = Board::from_fn(size, |at| self.read[at.row * size + at.column]);
        if self.has_only_hollow_queens() {
            board.with(board.pins(Colour::White), Square::Pinned(Colour::Black))
        } else {
            board
        }
    }

    /// `♕` is white only beside a black queen. Alone it is simply a queen.
    fn has_only_hollow_queens(&self) -> bool {
        self.signs.contains('♕') && !self.signs.contains(['Q', '♛', 'B'])
    }

    /// `Q`, and `*` for a block, are the signs of the one-colour problems of UVa, CSES and Luogu.
    pub fn looks_like_one_colour(&self) -> bool {
        let has_white =
            self.read.contains(&Square::Pinned(Colour::White)) && !self.has_only_hollow_queens();
        !has_white && self.signs.contains(['Q', '*', '♛', '♕'])
    }
}
