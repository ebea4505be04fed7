//! One line of input, and what kind of line it is when taken alone.

use std::sync::Arc;

use super::cells;
use crate::board::Mode;
use crate::format::spelling::{is_number, is_separator, normalise, signs, square, words};
use crate::format::write::{HEADER_START, header};

#[derive(Default)]
pub struct Line {
    /// Counted from 1.
    pub number: usize,
    /// For an error to show.
    pub written: Arc<str>,
    /// In ASCII as far as it goes, trimmed, and without the marks of comments that span lines.
    pub text: String,
    pub kind: Kind,
    /// Whether the text is only what stands between two slashes of the written line.
    pub is_a_part: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Kind {
    #[default]
    Blank,
    /// A comment or a code fence.
    Comment,
    /// A line across a table, or between two parts of a text.
    Ruler,
    /// The line that this program writes above a picture; `None` if it is not one we know.
    Header(Option<Mode>),
    Essence,
    Asp,
    /// The start of a bracketed list.
    List,
    /// Numbers, or mostly squares.
    Values,
    Prose,
}

impl Kind {
    pub fn of(text: &str) -> Self {
        let is_fact = |name: &str| {
            text.strip_prefix(name).is_some_and(|rest| rest.trim_start().starts_with('('))
        };
        if ["```", "~~~", "%", "$", "//"].iter().any(|mark| text.starts_with(mark)) {
            Self::Comment
        } else if cells::boxed(text).is_some() {
            Self::Values
        } else if signs(text).next().is_none() {
            Self::Blank
        } else if words(text).all(is_number) {
            Self::Values
        } else if is_ruler(text) {
            Self::Ruler
        } else if text.starts_with(HEADER_START) {
            let modes = [Mode::TwoColours, Mode::OneColour, Mode::ByColumn];
            Self::Header(modes.into_iter().find(|&mode| header(mode) == text))
        } else if text.starts_with("letting ") {
            Self::Essence
        } else if text.starts_with("#const ") || is_fact("num") || is_fact("block") {
            Self::Asp
        } else if list_start(text).is_some() {
            Self::List
        } else if is_mostly_squares(text) && !is_markdown_title(text) && !is_numbered_title(text) {
            Self::Values
        } else {
            Self::Prose
        }
    }
}

impl Line {
    /// Whether it may stand between the rows of a board.
    pub fn is_filler(&self) -> bool {
        matches!(self.kind, Kind::Blank | Kind::Comment | Kind::Ruler)
    }

    /// Its one value, if that is a number. Among bars, a number is a label or a queen.
    pub fn lone_number(&self) -> Option<&str> {
        match cells::values(&self.text)?[..] {
            [only] if is_number(only) && self.text.matches('|').count() <= 2 => Some(only),
            _ => None,
        }
    }

    /// Whether it could be a row of a 2×2 grid.
    pub fn is_pair_of_digits(&self) -> bool {
        matches!(self.lone_number(), Some("00" | "01" | "10" | "11"))
    }
}

/// The line from its opening bracket on, if it starts a list, alone or after `name =`.
pub fn list_start(text: &str) -> Option<&str> {
    let opens = |text: &&str| {
        let rest = text.trim_start_matches(|c| "[{(".contains(c) || is_separator(c));
        let is_boolean = ["true", "True", "false", "False"].iter().any(|it| rest.starts_with(it));
        text.starts_with(['[', '{', '('])
            && (rest.is_empty() || is_boolean || is_mostly_squares(rest))
    };
    let mut assigned =
        text.match_indices(['=', ':']).take(8).map(|(sign, _)| text[sign + 1..].trim_start());
    let in_numpy = text.find("array([").map(|start| &text[start + "array".len()..]);
    assigned.find(opens).or(in_numpy.filter(opens)).or(Some(text).filter(opens))
}

/// Whether text of several lines is meant as a board, sound or not, and not as typing.
pub fn resembles_boards(text: &str) -> bool {
    let is_row = |line: &&String| {
        let is_squares = signs(line).all(|c| square(c).is_some() || "[]{}".contains(c));
        line.len() >= 3 && is_squares && signs(line).next().is_some()
    };
    let is_facts = |line: &String| matches!(Kind::of(line), Kind::Essence | Kind::Asp);
    let lines: Vec<_> = text.lines().map(normalise).collect();
    lines.iter().filter(is_row).count() >= 2 || (lines.len() >= 2 && lines.iter().any(is_facts))
}

fn is_ruler(text: &str) -> bool {
    let is_box_drawing = |c: char| ('\u{2500}'..='\u{257f}').contains(&c);
    text.len() >= 3 && text.chars().all(|c| "-=+:| ".contains(c) || is_box_drawing(c))
}

fn is_mostly_squares(text: &str) -> bool {
    let content = || signs(text).filter(|&c| !"/[]{}()".contains(c));
    let squares = content().filter(|&c| square(c).is_some()).count();
    // `1 l l 1` and `.oo.` are no words either, but rows with one wrong letter.
    let mut others = content().filter(|&c| square(c).is_none());
    let one_wrong_letter = others
        .next()
        .is_some_and(|first| first.is_ascii_alphabetic() && others.all(|c| c == first));
    2 * squares + usize::from(one_wrong_letter && squares > 1) > content().count()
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
