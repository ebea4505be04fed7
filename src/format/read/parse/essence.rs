//! CSPLib's Essence parameters and MiniZinc data: `letting n = 8` or `n = 8;`, and then lists.
//!
//! Problem 80 lists `blocks`, counted from 1. Problem 79 lists the queens to complete, `init`, or
//! the excluded diagonals, counted from 0. A board ends where a name is given a value again.

use std::collections::BTreeMap;
use std::io::BufRead;
use std::sync::Arc;

use super::tokens::{Cursor, Tokens, is_in_a_name};
use crate::board::{Board, Colour, Position, Square};
use crate::format::read::error::{Fault, Read};
use crate::format::read::line::{Kind, Line};
use crate::format::read::lines::Lines;
use crate::format::read::squares::Parsed;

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

/// The name of ours that a statement starts to give a value.
pub fn assigned_name(text: &str) -> Option<&'static str> {
    let text = text.trim_start().trim_start_matches("letting ").trim_start();
    let (name, rest) = text.split_at(text.find(|c| !is_in_a_name(c))?);
    known(name).filter(|_| rest.trim_start().starts_with('=') || rest.starts_with(" be"))
}

fn known(name: &str) -> Option<&'static str> {
    NUMBERS.into_iter().chain(LISTS_OF_PAIRS).chain(LISTS_OF_NUMBERS).find(|&known| known == name)
}

pub fn read(lines: &mut Lines<impl BufRead>) -> Read<Parsed> {
    let mut tokens = Tokens { cursor: &mut Cursor::default(), lines, is_in_a_word: is_in_a_name };
    let mut data = Data::default();
    while !data.has_ended(&mut tokens)? {
        if !tokens.accept(";")? {
            data.assign(&mut tokens)?;
        }
    }
    data.board(&tokens.line()).map(Parsed::classic)
}

impl Data {
    fn has_ended(&self, tokens: &mut Tokens<impl BufRead>) -> Read<bool> {
        if !tokens.cursor.rest().is_empty() {
            return Ok(false);
        }
        while tokens
            .lines
            .peek(0)?
            .is_some_and(|line| matches!(line.kind, Kind::Blank | Kind::Comment))
        {
            tokens.lines.next()?;
        }
        let is_repeated = |name| self.0.len() > 1 && self.0.contains_key(name);
        Ok(tokens.lines.peek(0)?.is_none_or(|next| {
            next.text.starts_with("language ") || assigned_name(&next.text).is_some_and(is_repeated)
        }))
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
        Ok(Board::from_fn(size, |at| squares[at.row][at.column]))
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
