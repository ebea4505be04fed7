//! How a line divides into the signs of a row, and which signs belong in one board.

use super::error::Fault;
use crate::board::{MAX_SIZE, Square};
use crate::format::excerpt;
use crate::format::spelling::{is_separator, may_be_empty, square, whole_part, words};

pub const BRACKETS: [char; 6] = ['[', ']', '{', '}', '(', ')'];

/// The signs that a board is written in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Alphabet {
    Digits,
    /// A picture has one sign for an open square, which is known once it has been seen.
    Picture {
        open: Option<char>,
    },
}

impl Alphabet {
    pub fn of(sign: char) -> Option<Self> {
        match (sign, square(sign)) {
            ('0' | '1', _) => Some(Self::Digits),
            (_, Some(Square::Blocked | Square::Pinned(_))) => Some(Self::Picture { open: None }),
            _ if sign == '.' || may_be_empty(sign) => Some(Self::Picture { open: Some(sign) }),
            _ => None,
        }
    }

    /// `None` if no board has both.
    pub fn joined(self, other: Self) -> Option<Self> {
        match (self, other) {
            (Self::Picture { open: None }, picture @ Self::Picture { .. })
            | (picture @ Self::Picture { .. }, Self::Picture { open: None }) => Some(picture),
            _ => (self == other).then_some(self),
        }
    }
}

/// Squares of one alphabet.
pub struct Row {
    pub signs: Vec<char>,
    pub alphabet: Alphabet,
}

impl Row {
    pub fn of(text: &str) -> Option<Self> {
        // Nearly every line of a large input is such a row.
        let is_spaced_digit = |pair: &[u8]| matches!(pair, [b'0' | b'1'] | [b'0' | b'1', b' ']);
        if !text.is_empty() && text.as_bytes().chunks(2).all(is_spaced_digit) {
            let signs = text.bytes().step_by(2).map(char::from).collect();
            return Some(Self { signs, alphabet: Alphabet::Digits });
        }
        let whole = |text| Self::of_cells(&cells(text).ok()?);

        // No picture has digits, so a number before one can only be its label.
        let labelled = after_a_number(text).and_then(whole).filter(Self::is_drawn);
        labelled.or_else(|| whole(text)).filter(|row| !(row.is_drawn() && is_a_statement(text)))
    }

    pub fn of_cells(cells: &[&str]) -> Option<Self> {
        let signs = signs(cells).ok()?;
        let first = Alphabet::of(*signs.first()?)?;
        let alphabet =
            signs.iter().try_fold(first, |all, &sign| all.joined(Alphabet::of(sign)?))?;
        Some(Self { signs, alphabet })
    }

    pub fn width(&self) -> usize {
        self.signs.len()
    }

    pub fn is_drawn(&self) -> bool {
        self.alphabet != Alphabet::Digits && self.width() > 1
    }

    /// Whether no title or ruler looks like it.
    pub fn is_unmistakable(&self) -> bool {
        let is_usual =
            matches!(self.alphabet, Alphabet::Digits | Alphabet::Picture { open: Some('.') });
        is_usual && self.width() >= 4
    }

    pub fn fits_with(&self, other: &Self) -> bool {
        self.width() == other.width() && self.alphabet.joined(other.alphabet).is_some()
    }
}

/// `x++;` is made of squares, but it is code.
pub fn is_a_statement(text: &str) -> bool {
    text.strip_suffix(';').is_some_and(|rest| !rest.contains(is_separator))
}

/// What stands between the separators. A gap between commas or bars is an error, and no shorter row.
pub fn cells(text: &str) -> Result<Vec<&str>, Fault> {
    if let Some(cells) = boxed(text) {
        return Ok(cells);
    }
    let has_a_blank_box = text.split('|').any(|cell| !cell.is_empty() && cell.trim().is_empty());
    let text = text.trim_matches(is_separator);
    if has_a_blank_box || text.split([',', ';']).any(|cell| cell.chars().all(is_separator)) {
        return Err(Fault::EmptyCell);
    }
    // Where semicolons or tabs divide the cells, a comma is a decimal point.
    let has_decimal_commas = text.contains([';', '\t'])
        && text.split([';', '\t']).all(|cell| cell.contains(',') && whole_part(cell).len() == 1);
    // `[1, 0, 1]` is a row, but `(1)` numbers a paragraph.
    let is_bracketed = text.starts_with(BRACKETS) && text.contains(is_separator);
    let divides = |c: char| match c {
        ',' => !has_decimal_commas,
        _ => is_separator(c) || (is_bracketed && BRACKETS.contains(&c)),
    };
    Ok(text.split(divides).filter(|cell| !cell.is_empty()).collect())
}

/// The cells of a row between bars, as those of a picture, if some of them are blank.
fn boxed(text: &str) -> Option<Vec<&str>> {
    let cells = text.strip_prefix('|')?.strip_suffix('|')?.split('|').map(str::trim);
    let sign = |cell| match cell {
        "" => ".",
        "0" => "#",
        "1" => "Q",
        other => other,
    };
    let has_blanks = cells.clone().any(str::is_empty) && cells.clone().nth(1).is_some();
    has_blanks.then(|| cells.map(sign).collect())
}

/// A row is one run of signs, or else has a sign in each cell: `1 11 1` is a slip.
pub fn signs(cells: &[&str]) -> Result<Vec<char>, Fault> {
    if let [run] = cells {
        return Ok(plain(run).chars().collect());
    }
    let sign = |cell: &&str| plain(cell).parse().map_err(|_| Fault::BadSquare(excerpt(cell, 24)));
    cells.iter().map(sign).collect()
}

/// `1` for `1.0` and `TRUE`, as spreadsheets and programs write it.
pub fn plain(cell: &str) -> &str {
    if cell.eq_ignore_ascii_case("true") {
        "1"
    } else if cell.eq_ignore_ascii_case("false") {
        "0"
    } else {
        whole_part(cell)
    }
}

/// What follows the number that a line starts with. The number may be repeated at the right.
pub fn after_a_number(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = &text[..text.len() - rest.len()];
    let after_a_gap = rest.strip_prefix([' ', '\t', ':', ')', ',']);
    let row = after_a_gap.or(rest.starts_with('|').then_some(rest))?;
    (!number.is_empty()).then(|| row.strip_suffix(number).unwrap_or(row).trim())
}

/// How many, if the line is `a b c …`, `0 1 2 …` or `1 2 3 …`, with spaces or without.
pub fn column_labels(text: &str) -> Option<usize> {
    words(text).next().filter(|first| first.starts_with(['0', '1', 'a', 'A']))?;
    let mut labels: Vec<_> = words(text).take(MAX_SIZE + 1).collect();
    if let [run] = labels[..] {
        labels = run.split_inclusive(|_| true).take(MAX_SIZE + 1).collect();
    }
    // A label may be only the last digit of its number.
    let names = |label: &str, number: usize| [Ok(number), Ok(number % 10)].contains(&label.parse());
    let counts_from =
        |first| labels.iter().zip(first..).all(|(label, number)| names(label, number));
    let is_alphabet = || {
        let letters = ('a'..='z').take(labels.len()).map(String::from);
        labels.iter().map(|label| label.to_lowercase()).eq(letters)
    };
    (labels.len() >= 3 && (counts_from(0) || counts_from(1) || is_alphabet()))
        .then_some(labels.len())
}

/// Whether two rows have the shape of a picture, whatever their signs: they are equally wide, they
/// share a sign, and they use few.
pub fn are_alike<T: PartialEq>(one: &[T], other: &[T]) -> bool {
    const MOST_KINDS: usize = 4;
    if one.len() != other.len() || one.len() < 3 {
        return false;
    }
    let mut kinds = Vec::new();
    for sign in one.iter().chain(other) {
        if !kinds.contains(&sign) {
            kinds.push(sign);
        }
        if kinds.len() > MOST_KINDS {
            return false;
        }
    }
    kinds.len() < one.len() && one.iter().any(|sign| other.contains(sign))
}
