//! Boards that are printed as rows of signs, whichever signs those are.

use std::collections::BTreeMap;

use super::common::{coloured, is_between_values};
use crate::board::{Arrangement, Board, Mode, Position, Square};
use crate::format::whole_part;

struct Row {
    /// The number that stands beside it.
    label: Option<u8>,
    /// One for each square.
    signs: Vec<char>,
}

/// The rows of one board, run together.
type Picture = Vec<char>;

const BLACK_QUEENS: &str = "QqBb♛";
const WHITE_QUEENS: &str = "Ww♕";

pub fn readings(lines: &[String], board: &Board) -> Vec<Vec<Arrangement>> {
    // A row without a queen may be a ruler between two boards, or it may be the program's fault.
    let with_every_row = pictures(lines, board, |_| true);
    let without_rulers =
        pictures(lines, board, |row| row.signs.iter().any(|&sign| sign != row.signs[0]));
    vec![arrangements(&with_every_row, board), arrangements(&without_rulers, board)]
}

fn pictures(lines: &[String], board: &Board, is_kept: impl Fn(&Row) -> bool) -> Vec<Picture> {
    let mut pictures = Vec::new();
    let mut unfinished = Picture::new();
    let mut label_above = None;
    for line in lines {
        let rows = rows_of(line, board.size());
        let is_a_title = rows.is_empty() && line.contains(char::is_alphabetic);
        if is_a_title {
            unfinished.clear();
        }
        for row in rows.into_iter().filter(&is_kept) {
            // These are then no labels, but the first column of a larger board.
            if row.label.is_some() && row.label == label_above {
                unfinished.clear();
            }
            label_above = row.label;
            unfinished.extend(row.signs);
            if unfinished.len() == board.size().pow(2) {
                pictures.push(std::mem::take(&mut unfinished));
            }
        }
    }
    pictures
}

fn rows_of(line: &str, size: usize) -> Vec<Row> {
    let line = line.replace(['│', '┃', '║'], "|");
    let is_border = |c: char| "+-= ".contains(c) || ('\u{2500}'..='\u{257f}').contains(&c);
    if line.chars().all(is_border) && line.contains(['+', '─', '━', '═']) {
        return Vec::new();
    }
    match row_between_bars(&line, size) {
        Some(row) => vec![row],
        None => phrases(&line).iter().flat_map(|phrase| rows_in(phrase, size)).collect(),
    }
}

/// `|   | Q |   |`, whose empty squares are blank.
fn row_between_bars(line: &str, size: usize) -> Option<Row> {
    let (_, inside) = line.split_once('|')?;
    let (inside, _) = inside.rsplit_once('|')?;
    let cells: Vec<_> = inside.split('|').map(str::trim).collect();
    let has_blanks = cells.contains(&"") && cells.iter().all(|cell| cell.chars().count() <= 1);
    let sign = |cell: &&str| cell.chars().next().unwrap_or('.');
    (has_blanks && cells.len() == size)
        .then(|| Row { label: None, signs: cells.iter().map(sign).collect() })
}

/// The parts of a line that lie between its words.
fn phrases(line: &str) -> Vec<String> {
    let signs: Vec<char> = line.chars().collect();
    let is_a_square = |letter: &char| "QqBbWwXxOo".contains(*letter);
    let mut text = String::new();
    for run in signs.chunk_by(|left, right| left.is_alphabetic() == right.is_alphabetic()) {
        let is_a_word = run[0].is_alphabetic() && !run.iter().all(is_a_square);
        text.extend(if is_a_word { &[':'] } else { run });
    }
    text.split([':', '=', '>', '?']).map(str::to_owned).collect()
}

/// One row, perhaps with its number, or else whole boards.
fn rows_in(phrase: &str, size: usize) -> Vec<Row> {
    let values = phrase.split(is_between_values).filter(|value| !value.is_empty());
    let values: Vec<&str> = values.map(whole_part).collect();
    let unlabelled = without_label(&values, size);
    let label = unlabelled.and_then(|_| values[0].parse().ok());
    let values = unlabelled.unwrap_or(&values);

    let are_all = |length: usize| values.iter().all(|value| value.chars().count() == length);
    let signs: Vec<char> = values.concat().chars().collect();
    let is_whole = signs.len() == size || signs.len().is_multiple_of(size * size);
    // Squares are 0 to 3 at most. Larger digits, and digits in order, are columns or their labels.
    let has_columns =
        signs.iter().any(|sign| ('4'..='9').contains(sign)) || signs == ['0', '1', '2', '3'];
    if !is_whole || has_columns || !(are_all(1) || are_all(size)) {
        return Vec::new();
    }
    signs.chunks(size).map(|signs| Row { label, signs: signs.to_vec() }).collect()
}

/// If the values are a row with its number at the left, and perhaps at the right too.
fn without_label<'a>(values: &'a [&'a str], size: usize) -> Option<&'a [&'a str]> {
    let (label, rest) = values.split_first().filter(|(label, _)| label.parse::<u8>().is_ok())?;
    let between = rest.strip_suffix(&[*label]).unwrap_or(rest);
    [rest, between].into_iter().find(|row| row.concat().chars().count() == size)
}

fn arrangements(pictures: &[Picture], board: &Board) -> Vec<Arrangement> {
    let Some(signs) = queens_signs(pictures, board) else { return Vec::new() };
    let squares_of = |picture: &Picture, wanted: &[char]| -> Vec<Position> {
        let signed = board.squares().zip(picture);
        signed.filter(|(_, sign)| wanted.contains(sign)).map(|((at, _), _)| at).collect()
    };
    let mut placements = Vec::new();
    for picture in pictures {
        match signs.split_last() {
            Some((&white, black @ [_, ..])) if board.mode() == Mode::TwoColours => {
                placements.push(squares_of(picture, black));
                placements.push(squares_of(picture, &[white]));
            }
            _ => placements.push(squares_of(picture, &signs)),
        }
    }
    coloured(&placements, board.mode())
}

/// The signs that stand for queens, with white's last. `None` if these are no pictures after all.
fn queens_signs(pictures: &[Picture], board: &Board) -> Option<Vec<char>> {
    let mut times_seen = BTreeMap::<char, usize>::new();
    for picture in pictures {
        for ((_, square), &sign) in board.squares().zip(picture) {
            *times_seen.entry(sign).or_default() += usize::from(square == Square::Open);
        }
    }
    let names = BLACK_QUEENS.chars().chain(WHITE_QUEENS.chars());
    let named: Vec<_> = names.filter(|sign| times_seen.contains_key(sign)).collect();
    if !named.is_empty() {
        return Some(named);
    }

    // Otherwise the commonest sign is that of an empty square. At a tie it is the one that looks so.
    let rank = |&(&sign, &times): &(&char, &usize)| (times, "0.-_".contains(sign));
    let (&empty, _) = times_seen.iter().max_by_key(rank)?;
    times_seen.retain(|&sign, &mut times| sign != empty && times > 0);
    (times_seen.len() <= board.mode().colours().len()).then(|| times_seen.into_keys().collect())
}
