//! A solution written as the column in each row: `1 3 5 2 4`, `13524`, or our own `line` and `json`.
//! Its queens become pins, so the board counts 1 if the solution is right.

use super::error::Fault;
use super::line::is_separator;
use crate::board::{Board, Colour, MAX_SIZE, Position, Square};

/// `None` if the line is no such list. With `is_stated`, any list of numbers is taken for one.
pub fn read(text: &str, is_stated: bool) -> Option<Result<Board, Fault>> {
    let list = |key: &str| numbers(text.split_once(key)?.1.split_once('[')?.1.split_once(']')?.0);
    let (black, white, is_sure) =
        match (list("\"black\""), text.split('|').collect::<Vec<_>>().as_slice()) {
            (Some(black), _) => (black, list("\"white\""), true),
            (_, [black, white]) => (numbers(black)?, Some(numbers(white)?), is_stated),
            _ => (numbers(text)?, None, is_stated),
        };
    let size = black.len();
    let all = || black.iter().chain(white.iter().flatten()).copied();
    // A board in the judge format is nearly all 0 and 1.
    let is_likely = size >= 4
        && 2 * all().filter(|&column| column > 1).count() >= all().count()
        && all().all(|column| column <= size);
    if !(is_sure || is_likely)
        || size == 0
        || white.as_ref().is_some_and(|white| white.len() != size)
    {
        return None;
    }
    let first = match (all().any(|column| column == 0), all().max()?) {
        _ if size > MAX_SIZE => return Some(Err(Fault::BadSize(size.to_string()))),
        (true, largest) if largest < size => 0,
        (false, largest) if largest == size => 1,
        _ => return Some(Err(Fault::ColumnsFromZeroOrOne { size })),
    };
    if white.iter().flatten().zip(&black).any(|(white, black)| white == black) {
        return Some(Err(Fault::SharedSquare));
    }
    let pinned = |board: Board, (colour, columns): (Colour, &[usize])| {
        board.with(
            columns.iter().enumerate().map(|(row, column)| Position::new(row, column - first)),
            Square::Pinned(colour),
        )
    };
    let colours =
        [(Colour::Black, &black[..]), (Colour::White, white.as_deref().unwrap_or_default())];
    Some(Ok(colours.into_iter().fold(Board::from_fn(size, |_| Square::Open), pinned)))
}

fn numbers(text: &str) -> Option<Vec<usize>> {
    let inner = text.trim().trim_start_matches(['[', '(', '{']).trim_end_matches([']', ')', '}']);
    let values: Vec<_> =
        inner.split(is_separator).filter(|value| !value.is_empty()).take(MAX_SIZE + 2).collect();
    match values[..] {
        // Digits run together are columns only if none comes twice, or they could be a size.
        [run] if run.len() >= 4 && run.chars().all(|digit| run.matches(digit).count() == 1) => {
            run.chars().map(|digit| Some(digit.to_digit(10)? as usize)).collect()
        }
        _ => values.iter().map(|value| value.parse().ok()).collect(),
    }
}
