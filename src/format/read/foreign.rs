//! Lines that hold a board, or a part of one, in a form that is not read. They are refused, since
//! to skip them would leave a board out.

use super::error::{Fault, Foreign, ReadError};
use super::line::Line;
use super::row::{Alphabet, BRACKETS, Row};
use crate::format::spelling::{is_separator, normalise, signs, words};

/// Fewer squares in a row stand among words by chance.
const SMALLEST: usize = 4;

/// For a line that would otherwise be text. `below` is the line that touches it.
pub fn in_text(line: &Line, below: Option<&Line>) -> Option<Foreign> {
    let rows = rows_among_words(&line.text);
    // Code has rows of zeros, and prose has rows of dots or dashes.
    let is_telling = |row: &&Row| row.signs.iter().any(|&sign| sign == '1' || sign != row.signs[0]);
    let squares: usize = rows.iter().filter(is_telling).map(Row::width).sum();
    let has_a_twin = |below: &Line| {
        below.row.is_none()
            && rows_among_words(&below.text).iter().map(Row::width).eq(rows.iter().map(Row::width))
    };
    let has_rows = squares >= SMALLEST * SMALLEST || (squares > 0 && below.is_some_and(has_a_twin));
    let form = || commented(&line.text).unwrap_or(Foreign::AmongWords);
    notation(&line.text).or_else(|| has_rows.then(form))
}

/// An error about a square, on a line that is in some other form altogether, names that form.
pub fn naming_the_form(error: ReadError) -> ReadError {
    use Fault::{BadSize, BadSquare, CutShort, MixedSquares, Ragged, UnknownSign};
    let is_about_squares = matches!(
        error.fault,
        BadSquare(_)
            | UnknownSign(_)
            | MixedSquares(_)
            | BadSize(_)
            | Ragged { .. }
            | CutShort { .. }
    );
    let text = error.line.as_ref().map(|line| normalise(&line.text)).unwrap_or_default();
    let form = commented(&text).or(notation(&text));
    match form.or((pairs_in(&text) == 1).then_some(Foreign::Coordinates)) {
        Some(form) if is_about_squares => ReadError { fault: Fault::Foreign(form), ..error },
        _ => error,
    }
}

fn notation(text: &str) -> Option<Foreign> {
    let after_a_name = text.rsplit([':', '=']).next().unwrap_or(text);
    if text.split_whitespace().next().is_some_and(is_fen) {
        Some(Foreign::Fen)
    } else if pairs_in(after_a_name) > 1 || is_chess_squares(after_a_name) {
        Some(Foreign::Coordinates)
    } else {
        None
    }
}

fn is_fen(word: &str) -> bool {
    let is_rank =
        |rank: &str| !rank.is_empty() && rank.chars().all(|c| "12345678kqrbnpKQRBNP".contains(c));
    word.matches('/').count() >= 3 && word.split('/').all(is_rank)
}

/// `a5 c4 e3`, or `Qa5 Qc4`.
fn is_chess_squares(text: &str) -> bool {
    let is_a_square = |word: &str| {
        let word = word.strip_prefix('Q').unwrap_or(word);
        let rank = word.strip_prefix(|file: char| file.is_ascii_lowercase());
        rank.is_some_and(|rank| rank.parse::<u8>().is_ok())
    };
    // `c1,c2,c3` heads a sheet.
    let file = |word: &str| word.trim_start_matches('Q').chars().next();
    let first = items(text).next().and_then(file);
    items(text).all(is_a_square) && items(text).any(|word| file(word) != first)
}

/// How many pairs of numbers the text is: `1 3`, `(0, 1) (2, 3)` or `queen(1,2) queen(2,4)`.
fn pairs_in(text: &str) -> usize {
    let groups = || text.split([')', ']', '}']).filter(|group| signs(group).any(|c| c != '.'));
    let is_a_pair = |group: &str| {
        let (name, pair) = group.rsplit_once(['(', '[', '{']).unwrap_or(("", group));
        let is_numbers = items(pair).map(|it| it.parse::<u8>().is_ok()).eq([true; 2]);
        is_numbers && !name.contains(';') && items(name).filter(|&it| it != ".").count() <= 1
    };
    // Without a larger digit they could be the rows of a 2×2 board.
    let has_a_large_digit = text.contains(|c| ('2'..='9').contains(&c));
    if has_a_large_digit && groups().all(is_a_pair) { groups().count() } else { 0 }
}

fn commented(text: &str) -> Option<Foreign> {
    let hides_a_row = |mark: &&str| {
        let row = text.strip_prefix(mark).and_then(|row| Row::of(row.trim()));
        // After `#` or `*`, more signs would be the rest of a real row.
        let is_a_square = mark.starts_with(['#', '*']);
        row.is_some_and(|row| {
            row.width() >= 3 && (row.alphabet == Alphabet::Digits || !is_a_square)
        })
    };
    ["#", "//", "%", "$", "*", ">", "--"].into_iter().find(hides_a_row).map(Foreign::Commented)
}

/// Each stretch of squares in a line, such as `Row 1: . Q . .` or `puts("..Q.")`.
fn rows_among_words(text: &str) -> Vec<Row> {
    // A bracket leaves an empty item, which ends a stretch.
    let ends_an_item = |c| BRACKETS.contains(&c) || "/:=".contains(c);
    let items: Vec<_> = words(text).flat_map(|word| word.split(ends_an_item)).collect();
    let is_a_sign = |item: &str| item.parse().ok().and_then(Alphabet::of).is_some();
    let stretches = items.chunk_by(|one, next| is_a_sign(one) && is_a_sign(next));
    let is_a_word = |cells: &[&str]| matches!(cells, [run] if run.chars().all(char::is_alphabetic));
    let rows = stretches.filter(|cells| !is_a_word(cells)).filter_map(Row::of_cells);
    rows.filter(|row| row.width() >= SMALLEST).collect()
}

/// Words, without the brackets around them.
fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| is_separator(c) || BRACKETS.contains(&c)).filter(|word| !word.is_empty())
}
