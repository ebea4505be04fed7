//! How a row divides into cells, and the labels that people write around rows.

use crate::board::MAX_SIZE;
use crate::format::spelling::{is_separator, may_be_empty, signs, square, whole_part, words};

/// The values of a row. `None` if there is a gap between commas, which is not a shorter row.
pub fn values(text: &str) -> Option<Vec<&str>> {
    if let Some(cells) = boxed(text) {
        return Some(cells);
    }
    let text = text.trim_matches(is_separator);
    if text.split([',', ';']).any(|cell| signs(cell).next().is_none()) {
        return None;
    }
    // Where semicolons or tabs divide the cells, a comma is a decimal point.
    let decimal_commas = text.contains([';', '\t'])
        && text.split([';', '\t']).all(|cell| cell.contains(',') && whole_part(cell).len() == 1);
    let divides = |c| is_separator(c) && !(decimal_commas && c == ',');
    Some(text.split(divides).filter(|value| !value.is_empty()).map(whole_part).collect())
}

/// How many squares a row has, if it is one.
pub fn width(text: &str) -> usize {
    values(text).into_iter().flatten().map(|value| value.chars().count()).sum()
}

/// Whether most of a text could be squares, in one picture or another.
pub fn is_drawn(text: &str) -> bool {
    let strange = signs(text).filter(|&c| square(c).is_none() && !may_be_empty(c)).count();
    2 * strange < width(text)
}

/// The cells of a row between bars, if some of them are blank.
pub fn boxed(text: &str) -> Option<Vec<&str>> {
    let cells: Vec<_> =
        text.strip_prefix('|')?.strip_suffix('|')?.split('|').map(str::trim).collect();
    let is_drawn = cells.len() > 1
        && cells.contains(&"")
        && cells.iter().all(|cell| cell.chars().count() <= 1 && *cell != "0");
    // Among blank cells, a 1 is a queen.
    let sign = |cell| match cell {
        "" => ".",
        "1" => "Q",
        other => other,
    };
    is_drawn.then(|| cells.into_iter().map(sign).collect())
}

/// Whether a row is written in digits, and not as a picture.
pub fn has_digits(row: &str) -> bool {
    row.contains(|c: char| c.is_ascii_digit()) && boxed(row).is_none()
}

/// How many, if the line is `a b c …`, `0 1 2 …` or `1 2 3 …`, with spaces or without.
pub fn column_labels(text: &str) -> Option<usize> {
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

/// A row that starts with a number.
pub struct Labelled<'a> {
    pub label: usize,
    pub row: &'a str,
}

pub fn labelled(text: &str) -> Option<Labelled<'_>> {
    let text = text.strip_prefix('|').unwrap_or(text).trim_start();
    let (label, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
    let after_space = rest.strip_prefix([' ', '\t', ':', ')', ',']);
    let row = after_space.or(rest.starts_with('|').then_some(rest))?.trim();
    // The label may be repeated at the right, where a row of digits would hide it.
    let hides_it = |row: &str| row.is_empty() || has_digits(row);
    let between = row.strip_suffix(label).map(str::trim_end).filter(|row| !hides_it(row));
    Some(Labelled { label: label.parse().ok()?, row: between.unwrap_or(row) })
}
