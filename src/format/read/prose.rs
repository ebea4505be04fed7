//! What can be learnt from lines that are not read: above all, whether one could be a board.

use std::collections::BTreeSet;

use super::error::{Fault, ReadError, Unread};
use super::line::{Kind, Line};
use super::parse::columns;
use crate::format::spelling::{is_separator, normalise, signs, square};

/// Why the user should hear that this line is skipped, given the line below it.
pub fn unread(line: &Line, below: Option<&Line>) -> Option<Unread> {
    let is_list = |part: &str| items(part).filter(|word| word.parse::<u8>().is_ok()).count() >= 4;
    let has_a_list =
        || line.text.split(|c: char| c.is_alphabetic() || ":=".contains(c)).any(is_list);
    if let Some(form) = foreign_form(&line.text) {
        Some(form)
    } else if line.is_filler() {
        None
    } else if columns::resembles(&line.text) || has_a_list() {
        Some(Unread::Numbers)
    } else {
        below.filter(|below| are_rows(line, below)).map(|_| Unread::Drawing)
    }
}

/// Two lines of one width, made of few signs or of few words.
fn are_rows(one: &Line, other: &Line) -> bool {
    fn are_alike<T: Ord>(one: Vec<T>, other: Vec<T>, most_kinds: usize) -> bool {
        let kinds = one.iter().chain(&other).collect::<BTreeSet<_>>().len();
        one.len() >= 3 && one.len() == other.len() && kinds <= most_kinds.min(one.len() - 1)
    }
    !other.is_filler()
        && (are_alike(signs(&one.text).collect(), signs(&other.text).collect(), 4)
            || are_alike(items(&one.text).collect(), items(&other.text).collect(), 3))
}

/// Forms that people post and we do not read.
fn foreign_form(text: &str) -> Option<Unread> {
    let is_rank =
        |rank: &str| !rank.is_empty() && rank.chars().all(|c| "12345678kqrbnpKQRBNP".contains(c));
    let is_fen = |word: &str| {
        word.matches('/').count() >= 3
            && word.split('/').all(is_rank)
            && word.contains(|c| ('2'..='8').contains(&c))
    };
    let is_square_name = |word: &str| {
        let word = word.strip_prefix('Q').unwrap_or(word);
        word.strip_prefix(|c: char| c.is_ascii_alphabetic())
            .is_some_and(|rank| rank.parse::<u8>().is_ok())
    };
    let is_pairs = items(text).all(|word| word.parse::<u8>().is_ok())
        && text.contains(|c| ('2'..='9').contains(&c))
        && text.split([')', ']', '}']).all(|part| matches!(items(part).count(), 0 | 2));
    let is_a_fact = |part: &&str| {
        part.rsplit_once('(')
            .is_some_and(|(_, pair)| items(pair).map(|it| it.parse::<u8>().is_ok()).eq([true; 2]))
    };
    let has_pairs = text.split(')').filter(is_a_fact).count() > 1;
    let names = || items(text.rsplit(':').next().unwrap_or_default());
    let hides_a_row = |mark: &&str| {
        let row = text.strip_prefix(mark).unwrap_or_default().trim();
        // After `#` or `*`, more signs would be the rest of a real row.
        let is_picture = !mark.starts_with(['#', '*']) && signs(row).all(|c| square(c).is_some());
        signs(row).count() >= 3 && (is_picture || signs(row).all(|c| "01".contains(c)))
    };

    if text.split_whitespace().next().is_some_and(is_fen) {
        Some(Unread::Fen)
    } else if let Some(mark) = ["#", "//", "%", "$", "*", ">", "--"].into_iter().find(hides_a_row) {
        Some(Unread::Commented(mark))
    } else if (names().count() > 1 && names().all(is_square_name))
        || has_pairs
        || is_pairs
        || names_squares(text)
    {
        Some(Unread::Coordinates)
    } else {
        None
    }
}

/// Words, without the brackets around them.
fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| is_separator(c) || "()[]{}".contains(c)).filter(|word| !word.is_empty())
}

/// An error about a square, on a line that is in some other form altogether, names that form.
pub fn naming_the_form(error: ReadError) -> ReadError {
    use Fault::{BadSize, BadSquare, CutShort, Fragment, MixedSquares, Ragged};
    let is_about_squares = matches!(
        error.fault,
        BadSquare(_) | MixedSquares | Fragment | BadSize(_) | Ragged { .. } | CutShort { .. }
    );
    match error.line.as_ref().and_then(|(_, text)| foreign_form(&normalise(text))) {
        Some(form) if is_about_squares => {
            ReadError { fault: Fault::Unread(form), hint: None, ..error }
        }
        _ => error,
    }
}

/// The error for an input without a board points at the first line that says most.
pub fn explain_no_board(no_board: &mut ReadError, line: &Line, unread: Option<Unread>) {
    let fault = match (&no_board.fault, unread, size_in(&line.text)) {
        (Fault::Unread(_), ..) => return,
        (_, Some(why), _) => Fault::Unread(why),
        (Fault::NoBoard | Fault::OnlyTitles, _, Some(size)) if line.kind == Kind::Prose => {
            Fault::OnlyASize(size)
        }
        (Fault::NoBoard, ..) => Fault::OnlyTitles,
        _ => return,
    };
    *no_board = fault.at(line);
}

/// Whether a title says that what follows is a sample's expected answer.
pub fn announces_answers(title: &str) -> bool {
    let title = title.to_lowercase();
    let words = [
        "output",
        "expect",
        "answer",
        "result",
        "solutions",
        "count",
        "输出",
        "輸出",
        "答案",
        "结果",
        "結果",
    ];
    words.iter().any(|word| title.contains(word))
}

/// The number in `n = 8` or `"size": 8`.
pub fn size_in(text: &str) -> Option<usize> {
    text.match_indices(['=', ':']).take(8).find_map(|(sign, _)| {
        let name = text[..sign]
            .trim_end_matches(is_separator)
            .rsplit(|c: char| !c.is_alphanumeric())
            .next()?;
        let value = text[sign + 1..].trim_start().split(|c: char| !c.is_ascii_digit()).next()?;
        ["n", "N", "size"].contains(&name).then(|| value.parse().ok())?
    })
}

/// Whether a list on this line has a name that says it holds the blocked squares.
pub fn names_blocks(text: &str) -> bool {
    has_name(text, &["block", "hole", "obstacle", "forbid"])
}

/// Whether a list on this line has a name that says it holds squares, and not rows.
pub fn names_squares(text: &str) -> bool {
    names_blocks(text) || has_name(text, &["pins", "init", "queens", "coord", "position", "cells"])
}

fn has_name(text: &str, words: &[&str]) -> bool {
    let Some((before, list)) = text.split_once(['[', '(']) else { return false };
    let name = before.rsplit([',', '{']).find(|part| !part.trim().is_empty()).unwrap_or_default();
    let is_a_list = !list.starts_with(char::is_alphabetic) || Kind::of(text) == Kind::List;
    is_a_list
        && name.contains([':', '='])
        && words.iter().any(|word| name.to_lowercase().contains(word))
}
