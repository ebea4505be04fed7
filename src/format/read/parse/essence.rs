//! CSPLib's Essence parameters and MiniZinc data: `letting n = 8` or `n = 8;`, and then lists.
//!
//! Problem 80 lists `blocks`, counted from 1. Problem 79 lists the queens to complete, `init`, or
//! the excluded diagonals, counted from 0. A board ends where a name is given a value again.

use std::collections::BTreeMap;
use std::io::BufRead;
use std::sync::Arc;

use super::tokens::{Tokens, is_a_comment, is_in_a_name};
use crate::board::{Board, Colour, Mode, Position, Square};
use crate::format::read::error::{Fault, Read};
use crate::format::read::line::{Line, Place};
use crate::format::read::lines::Lines;

const NUMBERS: [&str; 4] = ["n", "numdiags", "numsum", "numdiff"];
const LISTS_OF_PAIRS: [&str; 3] = ["blocks", "init", "diags"];
const LISTS_OF_NUMBERS: [&str; 2] = ["sumdiags", "diffdiags"];

/// A number, or a pair of them, and where it stands.
struct Entry {
    first: i64,
    second: i64,
    line: Arc<Line>,
}

/// What each name has been given. A number is a list of one entry.
#[derive(Default)]
struct Data(BTreeMap<&'static str, Vec<Entry>>);

/// `name = value`, or `letting name be value`.
struct Statement<'a> {
    name: &'a str,
    /// As far as it is on this line.
    value: &'a str,
}

impl<'a> Statement<'a> {
    fn at_the_start_of(text: &'a str) -> Option<Self> {
        let text = text.trim_start().trim_start_matches("letting ").trim_start();
        let (name, rest) = text.split_at(text.find(|c| !is_in_a_name(c))?);
        let value = rest.trim_start().strip_prefix('=').or(rest.strip_prefix(" be"))?;
        Some(Self { name, value: value.split([';', '%', '$']).next()?.trim() })
    }
}

/// Whether a line gives numbers to one of CSPLib's names. `n = 8` alone is a title.
pub fn is_data(text: &str) -> bool {
    let is_literal = |Statement { name, value }| {
        let is_numbers = value.chars().all(|c| c.is_ascii_digit() || "[]()|,- \t".contains(c));
        match name {
            "n" => text.starts_with("letting "),
            _ if NUMBERS.contains(&name) => is_numbers,
            _ => {
                let is_a_list = value.is_empty() || value.starts_with('[');
                known(name).is_some() && ((is_a_list && is_numbers) || value.starts_with("array2d"))
            }
        }
    };
    Statement::at_the_start_of(text).is_some_and(is_literal)
}

/// The 8 in `n = 8`.
pub fn size_in(text: &str) -> Option<usize> {
    Statement::at_the_start_of(text).filter(|it| it.name == "n")?.value.parse().ok()
}

pub fn starts(line: &Line, lines: &mut Lines<impl BufRead>) -> Read<bool> {
    if line.place == Place::InAComment {
        return Ok(false);
    }
    if Statement::at_the_start_of(&line.text).is_none_or(|statement| statement.name != "n") {
        return Ok(is_data(&line.text));
    }
    if line.text.split(';').any(is_data) {
        return Ok(true);
    }
    let is_code = |line: &Line| {
        !line.is_blank() && line.place != Place::InAComment && !is_a_comment(&line.text)
    };
    Ok(lines.find(1, is_code)?.is_some_and(|next| is_data(&next.line.text)))
}

fn known(name: &str) -> Option<&'static str> {
    NUMBERS.into_iter().chain(LISTS_OF_PAIRS).chain(LISTS_OF_NUMBERS).find(|&known| known == name)
}

pub fn read(lines: &mut Lines<impl BufRead>) -> Read<Board> {
    let mut tokens = Tokens::new(lines, 0, is_in_a_name)?;
    let mut data = Data::default();
    while !tokens.rest().is_empty() || tokens.next_line()?.is_some_and(|it| data.goes_on_in(&it)) {
        if !tokens.accept(";")? {
            data.assign(&mut tokens)?;
        }
    }
    tokens.refuse_an_open_comment()?;
    let last = tokens.line();
    tokens.take_the_lines();
    data.board(&last)
}

impl Data {
    /// Any statement belongs to the board, so that a misspelt name is an error.
    fn goes_on_in(&self, line: &Line) -> bool {
        match Statement::at_the_start_of(&line.text) {
            Some(Statement { name, .. }) => self.0.len() == 1 || !self.0.contains_key(name),
            None => line.text.starts_with("letting ") || line.text.starts_with(';'),
        }
    }

    fn assign(&mut self, tokens: &mut Tokens<impl BufRead>) -> Read<()> {
        tokens.accept("letting")?;
        let name = known(tokens.next()?);
        let name =
            name.ok_or_else(|| tokens.expected(&["letting n", "letting blocks", "letting init"]))?;
        if self.0.contains_key(name) {
            return Err(tokens.fault(Fault::GivenTwice(name)));
        }
        if !tokens.accept("be")? {
            tokens.expect("=")?;
        }
        let entries = match name {
            "n" => vec![Entry { first: tokens.size()? as i64, second: 0, line: tokens.line() }],
            _ if NUMBERS.contains(&name) => vec![number(tokens)?],
            _ if LISTS_OF_PAIRS.contains(&name) && tokens.accept("array2d")? => array(tokens)?,
            _ => list(tokens, LISTS_OF_PAIRS.contains(&name))?,
        };
        self.0.insert(name, entries);
        Ok(())
    }

    fn entries(&self, name: &str) -> &[Entry] {
        self.0.get(name).map_or(&[], Vec::as_slice)
    }

    /// As many of a list's entries as another name says, or else all.
    fn first_few(&self, list: &'static str, count: &'static str) -> Read<&[Entry]> {
        let Some(Entry { first, line, .. }) = self.entries(count).first() else {
            return Ok(self.entries(list));
        };
        let few = self.entries(list).get(..(*first).max(0) as usize);
        few.ok_or_else(|| Fault::TooFewDiagonals { list, count }.at(line))
    }

    fn board(&self, last_line: &Line) -> Read<Board> {
        let missing = |statement| Fault::Expected(vec![statement]).at(last_line);
        let n = self.entries("n").first().ok_or_else(|| missing("letting n = SIZE"))?.first;
        // A size without a list is a file cut short, not an open board.
        if self.0.keys().all(|name| NUMBERS.contains(name)) {
            return Err(missing("letting blocks = [...]"));
        }
        let size = n as usize;
        let position = |row: i64, column: i64| {
            let is_on = (0..n).contains(&row) && (0..n).contains(&column);
            is_on.then(|| Position::new(row as usize, column as usize))
        };
        let mut squares = vec![vec![Square::Open; size]; size];
        for Entry { first: row, second: column, line } in self.entries("blocks") {
            let at = position(row.saturating_sub(1), column.saturating_sub(1));
            let at =
                at.ok_or_else(|| Fault::OffBoard { row: *row, column: *column, size }.at(line))?;
            squares[at.row][at.column] = Square::Blocked;
        }
        for diagonal in self.diagonals(n)? {
            for at in (0..n).filter_map(|row| position(row, diagonal.column_in(row))) {
                squares[at.row][at.column] = Square::Blocked;
            }
        }
        for &Entry { first: row, second: column, ref line } in self.entries("init") {
            let at = position(row, column)
                .ok_or_else(|| Fault::QueenOffBoard { row, column, size }.at(line))?;
            if squares[at.row][at.column] == Square::Blocked {
                return Err(Fault::QueenOnABlock.at(line));
            }
            squares[at.row][at.column] = Square::Pinned(Colour::Black);
        }
        Ok(Board::from_fn(size, |at| squares[at.row][at.column]).with_mode(Mode::OneColour))
    }

    fn diagonals(&self, n: i64) -> Read<Vec<Diagonal>> {
        let mut diagonals = Vec::new();
        for &Entry { first: number, second: kind, ref line } in
            self.first_few("diags", "numdiags")?
        {
            diagonals.push(match kind {
                0 if (0..2 * n - 1).contains(&number) => Diagonal::Difference(n - 1 - number),
                1 if (0..2 * n - 1).contains(&number) => Diagonal::Sum(number),
                _ => return Err(Fault::NoSuchDiagonal { number, kind }.at(line)),
            });
        }
        let within = |entry: &Entry, least: i64| {
            let (number, most) = (entry.first, least + 2 * n - 2);
            let fault = Fault::DiagonalOffBoard { number, least, most };
            (least..=most).contains(&number).then_some(number).ok_or_else(|| fault.at(&entry.line))
        };
        for entry in self.first_few("sumdiags", "numsum")? {
            diagonals.push(Diagonal::Sum(within(entry, 0)?));
        }
        for entry in self.first_few("diffdiags", "numdiff")? {
            diagonals.push(Diagonal::Difference(within(entry, 1 - n)?));
        }
        Ok(diagonals)
    }
}

enum Diagonal {
    /// Row plus column.
    Sum(i64),
    /// Column minus row.
    Difference(i64),
}

impl Diagonal {
    fn column_in(&self, row: i64) -> i64 {
        match self {
            Self::Sum(sum) => sum - row,
            Self::Difference(difference) => row + difference,
        }
    }
}

fn number(tokens: &mut Tokens<impl BufRead>) -> Read<Entry> {
    Ok(Entry { first: tokens.number()?, second: 0, line: tokens.line() })
}

/// `[1, 2]`, or of pairs `[[1, 2], (3, 4)]` or `[| 1, 2 | 3, 4 |]`.
fn list(tokens: &mut Tokens<impl BufRead>, has_pairs: bool) -> Read<Vec<Entry>> {
    tokens.expect("[")?;
    let has_bars = has_pairs && tokens.accept("|")?;
    let mut entries = Vec::new();
    while !tokens.accept("]")? {
        if !has_pairs {
            entries.push(number(tokens)?);
        } else if !(has_bars && tokens.accept("|")?) {
            let closer = if has_bars {
                "|"
            } else if tokens.accept("(")? {
                ")"
            } else {
                tokens.expect("[").map(|()| "]")?
            };
            let entry = number(tokens)?;
            tokens.expect(",")?;
            entries.push(Entry { second: tokens.number()?, ..entry });
            tokens.expect(closer)?;
        }
        tokens.accept(",")?;
    }
    Ok(entries)
}

/// MiniZinc's `array2d(1..2, 1..2, [1, 2, 3, 4])`, after its name.
fn array(tokens: &mut Tokens<impl BufRead>) -> Read<Vec<Entry>> {
    while !["[", ""].contains(&tokens.peek()?) {
        tokens.next()?;
    }
    let mut numbers = list(tokens, false)?.into_iter();
    let mut entries = Vec::new();
    while let Some(entry) = numbers.next() {
        let second = numbers.next().ok_or_else(|| tokens.expected(&["ROW, COLUMN"]))?.first;
        entries.push(Entry { second, ..entry });
    }
    tokens.expect(")").map(|()| entries)
}
