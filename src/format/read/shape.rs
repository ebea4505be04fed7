//! The rule that tells a row from a title: a row stands below a size, or has a twin below it, or is
//! like nothing else.
//!
//! Each function is given the next line of `lines`, and the size above that, if there is one.

use std::io::BufRead;

use super::error::Read;
use super::grid;
use super::line::Line;
use super::lines::Lines;
use super::row::{self, Alphabet};
use crate::format::spelling::{signs, words};

pub fn starts_rows(
    line: &Line,
    size: Option<usize>,
    lines: &mut Lines<impl BufRead>,
) -> Read<bool> {
    match (&line.row, size) {
        (Some(row), Some(size)) if row.width() == size => return Ok(true),
        (Some(row), Some(_)) if row.alphabet == Alphabet::Digits => {
            return Ok(row.width() > 1 || is_a_column_of_digits(lines)?);
        }
        _ => {}
    }
    if line.is_numbers() || is_unmistakable(line) {
        return Ok(true);
    }
    // A size of one digit is not kept waiting.
    if line.text.len() < 2 {
        return Ok(false);
    }
    let next = lines.find(1, |next| !next.is_filler() || are_twins(line, next))?;
    Ok(next.is_some_and(|next| are_twins(line, &next.line)))
}

/// `1000` could be a total.
fn is_unmistakable(line: &Line) -> bool {
    line.row.as_ref().is_some_and(|row| row.is_unmistakable()) && line.lone_number().is_none()
}

/// A board may have a digit on each line, but `2` and then `0` are two answers.
fn is_a_column_of_digits(lines: &mut Lines<impl BufRead>) -> Read<bool> {
    const FEWEST: usize = 4;
    for distance in 1..FEWEST {
        let below = lines.peek(distance)?;
        if !below.is_some_and(|line| matches!(line.lone_number(), Some("0" | "1"))) {
            return Ok(false);
        }
    }
    Ok(true)
}

pub enum Dashes {
    Rows,
    /// They take so many lines, and go all at once, so that none is looked through twice.
    Rulers(usize),
}

/// For a line of filler. Dashes are rows if there are as many lines of them as they are long, or if
/// they go on with a twin.
pub fn dashes(line: &Line, size: Option<usize>, lines: &mut Lines<impl BufRead>) -> Read<Dashes> {
    let Some(row) = line.row.as_ref().filter(|_| line.is_ruler()) else {
        return Ok(Dashes::Rulers(1));
    };
    // Below its size, a board is not kept waiting for the line after its last.
    let most = size.filter(|&size| size == row.width());
    let mut repeats = 1;
    while Some(repeats) != most && lines.peek(repeats)?.is_some_and(|it| it.text == line.text) {
        repeats += 1;
    }
    if repeats == row.width() {
        return Ok(Dashes::Rows);
    }
    let is_other =
        |next: &Line| next.text != line.text && (!next.is_filler() || are_twins(line, next));
    Ok(match lines.find(repeats, is_other)? {
        Some(other) if are_twins(line, &other.line) => Dashes::Rows,
        Some(other) => Dashes::Rulers(other.distance),
        None => Dashes::Rulers(usize::MAX),
    })
}

/// Whether a line that touches a complete board could be one more of its rows. A size could not.
pub fn is_an_extra_row(line: &Line, size: usize, alphabet: Alphabet) -> bool {
    let is_a_size = line.lone_number().is_some_and(|number| grid::size(number).is_ok());
    let Some(row) = line.row.as_ref().filter(|_| !is_a_size) else { return false };
    let has_its_signs = match line.is_ruler() {
        true => row.alphabet == alphabet,
        false => row.alphabet.joined(alphabet).is_some(),
    };
    has_its_signs && (row.width() == size || is_unmistakable(line))
}

/// Whether two lines could be rows of one board, in our signs or in any others.
fn are_twins(one: &Line, other: &Line) -> bool {
    match (&one.row, &other.row) {
        (Some(row), Some(next)) if row.fits_with(next) => {
            let is_spaced = |line: &Line| !matches!(row::cells(&line.text).as_deref(), Ok([_]));
            row.width() > 1 && is_spaced(one) == is_spaced(other)
        }
        _ => {
            let unlabelled = row::after_a_number(&one.text).zip(row::after_a_number(&other.text));
            look_like_a_picture(&one.text, &other.text)
                || unlabelled.is_some_and(|(one, other)| look_like_a_picture(one, other))
        }
    }
}

/// Sign by sign, or word by word.
fn look_like_a_picture(one: &str, other: &str) -> bool {
    let signs_of = |text| signs(text).collect::<Vec<_>>();
    let words_of = |text| words(text).collect::<Vec<_>>();
    let are_spaced_alike = one.chars().count() == other.chars().count();
    !row::is_a_statement(one)
        && ((are_spaced_alike && row::are_alike(&signs_of(one), &signs_of(other)))
            || row::are_alike(&words_of(one), &words_of(other)))
}
