//! Boards as people draw them: with borders, labels, blank cells and their own signs for empty.
//!
//! Each such row is rewritten as a plain picture, so that one reader serves them all. A row that is
//! rewritten wrongly does not fit its neighbours, and is refused there.

use std::io::BufRead;

use super::columns;
use super::error::Read;
use super::line::{self, LineKind, is_separator};
use super::source::{LineSource, Text};
use crate::board::MAX_SIZE;

/// A title that no reader minds between the rows of a board.
const RULER: &str = "---";

/// What the lines above say about the next.
#[derive(Default)]
pub struct Drawn {
    /// From column labels, or from a labelled row.
    width: Option<usize>,
    uses_dashes: bool,
    is_in_a_matrix: bool,
    follows_a_row: bool,
}

impl Drawn {
    /// `None` if the line is to be read as it stands.
    pub fn plain(
        &mut self,
        Text { text, line }: &Text,
        source: &mut LineSource<impl BufRead>,
    ) -> Read<Option<String>> {
        // Contest input is large, and never drawn.
        if self.width.is_none() && text.bytes().all(|byte| b"01 ".contains(&byte)) {
            self.is_in_a_matrix = false;
            self.follows_a_row = text.len() > 1;
            return Ok(None);
        }
        if is_border(text) {
            return Ok(Some(RULER.into()));
        }
        let barred = text.replace(['│', '┃', '║'], "|").replace(['□', '☐'], ".");
        if let Some(width) = column_labels(&barred)
            && (self.follows_a_row || is_above_a_row(source)?)
        {
            self.width = Some(width);
            return Ok(Some(RULER.into()));
        }
        let unlabelled = self.without_label(&barred);
        let row = match cells(unlabelled) {
            // A Markdown table needs a heading, which may be empty.
            Some(row)
                if !row.contains(|c| c != '.' && c != ' ')
                    && source.peek(0)?.is_some_and(is_markdown_ruler) =>
            {
                RULER.into()
            }
            Some(row) => row,
            None => self.without_dashes(unlabelled, source)?,
        };
        let row = self.without_digits_for_queens(row, &line.text);

        let kind = line::classify(&row);
        if kind != LineKind::Values && !line::is_ruler(&row) {
            *self = Self::default();
        }
        self.follows_a_row = kind == LineKind::Values
            && !row.contains(|c| ('2'..='9').contains(&c))
            && row.len() > 1;
        Ok(Some(row).filter(|row| row != text))
    }

    fn without_label<'a>(&mut self, text: &'a str) -> &'a str {
        // In a box, a 1 is a queen unless the columns were labelled too.
        if self.width.is_none() && cells(text).is_some() {
            return text;
        }
        let start = text.strip_prefix('|').unwrap_or(text).trim_start();
        let rest = start.trim_start_matches(|c: char| c.is_ascii_digit());
        let Ok(label) = start[..start.len() - rest.len()].parse::<usize>() else { return text };
        let Some(rest) = rest
            .strip_prefix([' ', '\t', ':', ')'])
            .or(Some(rest).filter(|rest| rest.starts_with('|')))
        else {
            return text;
        };
        // The label may be repeated at the right.
        let between = rest.strip_suffix(&label.to_string()).unwrap_or(rest).trim();
        let is_picture = rest.contains(|c: char| !c.is_ascii_digit() && !is_separator(c))
            || cells(between).is_some();
        let row = if is_picture { between } else { rest.trim() };
        let width =
            cells(row).as_deref().unwrap_or(row).chars().filter(|&c| !is_separator(c)).count();
        let starts_a_picture = is_picture
            && width > 1
            && [0, 1, width].contains(&label)
            && !row.contains(|c: char| c.is_ascii_digit() || c == '/');
        if self.width == Some(width)
            || (starts_a_picture
                && line::classify(&row.replace(['-', '_'], ".").replace('|', "."))
                    == LineKind::Values)
        {
            self.width = Some(width);
            return row;
        }
        text
    }

    /// A line of nothing but dashes is a ruler, unless the rows around it have dashes for squares.
    fn without_dashes(
        &mut self,
        text: &str,
        source: &mut LineSource<impl BufRead>,
    ) -> Read<String> {
        let is_bare =
            |text: &str| text.contains(['-', '_']) && text.chars().all(|c| "-_ ".contains(c));
        let is_row = |text: &str| {
            text.contains(['-', '_'])
                && !is_bare(text)
                && text.contains(['Q', 'q', 'B', 'W', '♛', '♕'])
                && text.chars().all(|c| "-_QqBW♛♕# |,".contains(c))
        };
        self.uses_dashes |= is_row(text) || self.width.is_some();
        for skip in (0..MAX_SIZE).take_while(|_| is_bare(text)) {
            match source.peek(skip)?.filter(|next| next.chars().count() == text.len()) {
                Some(next) if is_bare(next) => {}
                next => {
                    self.uses_dashes |= next.is_some_and(is_row);
                    break;
                }
            }
        }
        let is_picture = text.chars().all(|c| "-_QqBW♛♕# |,".contains(c))
            && (is_bare(text) || text.contains(['#', 'Q', 'q', 'B', 'W', '♛', '♕']));
        Ok(if self.uses_dashes && is_picture {
            text.replace(['-', '_'], ".")
        } else {
            text.to_owned()
        })
    }

    /// A row of `list --format matrix`, which has one 1, one 2 and otherwise zeros.
    fn without_digits_for_queens(&mut self, row: String, as_written: &str) -> String {
        let digits: Vec<_> = row.split(is_separator).filter(|value| !value.is_empty()).collect();
        let count = |digit| digits.iter().filter(|&&value| value == digit).count();
        let has_the_shape =
            digits.len() >= 4 && (count("1"), count("2"), count("0")) == (1, 1, digits.len() - 2);
        // These five digits are also a whole 2×2 board in the judge format.
        let is_a_board = digits.len() == 5
            && digits[0] == "2"
            && !self.is_in_a_matrix
            && !as_written.starts_with(" 2  ");
        self.is_in_a_matrix = has_the_shape && !is_a_board;
        if self.is_in_a_matrix {
            row.replace('0', ".").replace('1', "B").replace('2', "W")
        } else {
            row
        }
    }
}

fn is_border(text: &str) -> bool {
    let is_drawing = |c: char| ('\u{2500}'..='\u{257f}').contains(&c);
    text.contains(['─', '━', '═']) && text.chars().all(|c| is_drawing(c) || c == ' ')
}

fn is_markdown_ruler(text: &str) -> bool {
    text.starts_with('|') && text.contains('-') && text.chars().all(|c| "|-: ".contains(c))
}

/// How many, if the line is `a b c …`, `0 1 2 …` or `1 2 3 …`.
fn column_labels(text: &str) -> Option<usize> {
    let labels: Vec<_> =
        text.split(is_separator).filter(|label| !label.is_empty()).take(MAX_SIZE + 1).collect();
    let counts_from = |first: usize| {
        labels.iter().zip(first..).all(|(label, number)| label.parse() == Ok(number))
    };
    let is_alphabet = labels.len() <= 26
        && labels
            .iter()
            .zip('a'..='z')
            .all(|(label, letter)| label.to_lowercase() == letter.to_string());
    (labels.len() >= 3 && (counts_from(0) || counts_from(1) || is_alphabet)).then_some(labels.len())
}

/// Otherwise numbers in order may be someone's attempt at a solution.
fn is_above_a_row(source: &mut LineSource<impl BufRead>) -> Read<bool> {
    Ok(source.peek(0)?.is_some_and(|next| !next.is_empty() && columns::read(next, false).is_none()))
}

/// The picture of a row between bars, if some of its cells are blank. There a 1 is a queen.
fn cells(text: &str) -> Option<String> {
    let cells: Vec<_> =
        text.strip_prefix('|')?.strip_suffix('|')?.split('|').map(str::trim).collect();
    let is_drawn = cells.len() > 1
        && cells.contains(&"")
        && cells.iter().all(|cell| cell.chars().count() <= 1 && *cell != "0");
    let square = |cell: &&str| match *cell {
        "" => ".".to_owned(),
        "1" => "Q".to_owned(),
        other => other.to_owned(),
    };
    is_drawn.then(|| cells.iter().map(square).collect::<Vec<_>>().join(" "))
}
