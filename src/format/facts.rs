//! CSPLib's notations: Essence parameters, MiniZinc data and ASP facts.
//!
//! Problem 80 lists `blocks`, counted from 1. Problem 79 lists the queens to complete, `init`, or
//! the excluded diagonals, `diags`, both counted from 0. Statements may come in any order, and a
//! board ends where one of them is made again.

use std::collections::{BTreeMap, VecDeque};
use std::io::BufRead;
use std::sync::Arc;

use super::error::{Fault, Read, SourceLine};
use super::line;
use super::source::{LineSource, Text};
use crate::board::{Board, Colour, MAX_SIZE, Position, Square};

/// What can be given a value, besides the size.
pub const NAMES: [&str; 4] = ["blocks", "init", "diags", "numdiags"];

pub fn read(source: &mut LineSource<impl BufRead>) -> Read<Board> {
    let mut tokens = Tokens { source, line: Arc::default(), ahead: VecDeque::new() };
    let mut program = Program::default();
    while !program.is_followed_by_another(&mut tokens)?
        && let Some(word) = tokens.next()?
    {
        match word.as_str() {
            "letting" => {
                let name = tokens.next()?.unwrap_or_default();
                program.assign(&name, &mut tokens)?
            }
            name if name == "n" || NAMES.contains(&name) => program.assign(name, &mut tokens)?,
            ";" => {}
            "#const" => program.constant(&mut tokens)?,
            "num" => program.numbers(&mut tokens)?,
            "block" => {
                tokens.expect("(")?;
                program.pair("blocks", &mut tokens, ")")?;
                tokens.expect(".")?;
            }
            _ => return Err(Fault::Expected(vec!["letting", "num", "block"]).at(&tokens.line)),
        }
    }
    program.board(&tokens.line)
}

#[derive(Default)]
struct Program {
    size: Option<usize>,
    /// Bit k - 1 is set by `num(k)`.
    numbers: u64,
    /// The pairs of each list, with the line of each.
    pairs: BTreeMap<(&'static str, i64, i64), Arc<SourceLine>>,
    /// The diagonals in their order, since `numdiags` takes the first few.
    diagonals: Vec<(i64, i64)>,
    diagonals_used: Option<usize>,
    assigned: Vec<&'static str>,
}

impl Program {
    /// Whether the next line gives again what this board has already.
    fn is_followed_by_another(&self, tokens: &mut Tokens<impl BufRead>) -> Read<bool> {
        while tokens.ahead.is_empty()
            && let Some(next) = tokens.source.peek(0)?
        {
            let words = split(next);
            let mut names = words.iter().filter(|&word| word != "letting");
            match names.next() {
                None => {
                    tokens.source.next()?;
                }
                Some(name) => {
                    return Ok(name == "language"
                        || (self.assigned.len() > 1 && self.assigned.contains(&name.as_str())));
                }
            }
        }
        Ok(false)
    }

    fn assign(&mut self, name: &str, tokens: &mut Tokens<impl BufRead>) -> Read<()> {
        let Some(&name) = NAMES.iter().chain(&["n"]).find(|&&known| known == name) else {
            return Err(Fault::Expected(vec!["letting n", "letting blocks", "letting init"])
                .at(&tokens.line));
        };
        if self.assigned.contains(&name) {
            return Err(Fault::GivenTwice(name).at(&tokens.line));
        }
        self.assigned.push(name);
        if name == "n" {
            return self.size(tokens);
        }
        tokens.equals()?;
        if name == "numdiags" {
            self.diagonals_used = Some(tokens.number()?.max(0) as usize);
            return Ok(());
        }
        tokens.expect("[")?;
        while !tokens.accept("]")? {
            let closer =
                if tokens.accept("(")? { ")" } else { tokens.expect("[").map(|()| "]")? };
            self.pair(name, tokens, closer)?;
            tokens.accept(",")?;
        }
        Ok(())
    }

    fn constant(&mut self, tokens: &mut Tokens<impl BufRead>) -> Read<()> {
        tokens.expect("n")?;
        self.size(tokens)?;
        tokens.expect(".")
    }

    fn size(&mut self, tokens: &mut Tokens<impl BufRead>) -> Read<()> {
        tokens.equals()?;
        match self.size.replace(tokens.size(None)?) {
            None => Ok(()),
            Some(_) => Err(Fault::GivenTwice("n").at(&tokens.line)),
        }
    }

    fn numbers(&mut self, tokens: &mut Tokens<impl BufRead>) -> Read<()> {
        tokens.expect("(")?;
        let low = tokens.size(self.size)?;
        let high = if tokens.accept(".")? {
            tokens.expect(".")?;
            tokens.size(self.size)?
        } else {
            low
        };
        self.numbers |= (low..=high).fold(0, |bits, number| bits | 1 << (number - 1));
        tokens.expect(")")?;
        tokens.expect(".")
    }

    fn pair(
        &mut self,
        list: &'static str,
        tokens: &mut Tokens<impl BufRead>,
        closer: &'static str,
    ) -> Read<()> {
        let first = tokens.number()?;
        tokens.expect(",")?;
        let second = tokens.number()?;
        if self.pairs.len() > 3 * MAX_SIZE * MAX_SIZE {
            // Some are off every board; one of those is enough to report.
            return self.check_pairs(self.size.unwrap_or(MAX_SIZE));
        }
        self.diagonals.extend((list == "diags").then_some((first, second)));
        self.pairs.insert((list, first, second), tokens.line.clone());
        tokens.expect(closer)
    }

    fn check_pairs(&self, size: usize) -> Read<()> {
        let last = size as i64 - 1;
        let fault = |&(list, row, column): &(&str, i64, i64)| {
            let both_in = |range: std::ops::RangeInclusive<i64>| {
                range.contains(&row) && range.contains(&column)
            };
            match list {
                "blocks" => {
                    (!both_in(1..=last + 1)).then_some(Fault::OffBoard { row, column, size })
                }
                "init" => {
                    (!both_in(0..=last)).then_some(Fault::QueenOffBoard { row, column, size })
                }
                _ => (!(0..=2 * last).contains(&row) || !(0..=1).contains(&column))
                    .then_some(Fault::NoSuchDiagonal { number: row, kind: column }),
            }
        };
        let faults = self.pairs.iter().filter_map(|(pair, line)| Some((fault(pair)?, line)));
        faults
            .min_by_key(|(_, line)| line.number)
            .map_or(Ok(()), |(fault, line)| Err(fault.at(line)))
    }

    fn board(&self, last: &SourceLine) -> Read<Board> {
        let size = match (self.numbers, self.size) {
            (0, Some(size)) => size,
            (0, None) => {
                return Err(Fault::Expected(vec!["letting n = SIZE", "num(1..SIZE)."]).at(last));
            }
            (bits, _) if bits.trailing_ones() == bits.count_ones() => bits.count_ones() as usize,
            _ => return Err(Fault::NumberGap.at(last)),
        };
        // A size without a list is a file cut short, not an open board.
        if !self.assigned.is_empty()
            && !self.assigned.iter().any(|name| ["blocks", "init", "diags"].contains(name))
        {
            return Err(Fault::Expected(vec!["letting blocks = [...]"]).at(last));
        }
        self.check_pairs(size)?;
        let Some(diagonals) =
            self.diagonals.get(..self.diagonals_used.unwrap_or(self.diagonals.len()))
        else {
            return Err(Fault::TooFewDiagonals.at(last));
        };
        let square = |Position { row, column }| {
            let row = row as i64;
            let column = column as i64;
            let is_excluded = diagonals.contains(&(row + column, 1))
                || diagonals.contains(&(row - column + size as i64 - 1, 0));
            let is_blocked =
                is_excluded || self.pairs.contains_key(&("blocks", row + 1, column + 1));
            (is_blocked, self.pairs.get(&("init", row, column)))
        };
        let open = Board::from_fn(size, |_| Square::Open);
        if let Some((_, Some(line))) = open
            .squares()
            .map(|(at, _)| square(at))
            .find(|(is_blocked, pin)| *is_blocked && pin.is_some())
        {
            return Err(Fault::QueenOnABlock.at(line));
        }
        Ok(open.map(|at, open| match square(at) {
            (true, _) => Square::Blocked,
            (_, Some(_)) => Square::Pinned(Colour::Black),
            _ => open,
        }))
    }
}

struct Tokens<'a, R> {
    source: &'a mut LineSource<R>,
    /// The last line that had a token on it.
    line: Arc<SourceLine>,
    ahead: VecDeque<String>,
}

impl<R: BufRead> Tokens<'_, R> {
    fn next(&mut self) -> Read<Option<String>> {
        while self.ahead.is_empty() {
            let Some(Text { text, line }) = self.source.next()? else { break };
            self.ahead = split(&text);
            if !self.ahead.is_empty() {
                self.line = line;
            }
        }
        Ok(self.ahead.pop_front())
    }

    fn accept(&mut self, wanted: &str) -> Read<bool> {
        let Some(token) = self.next()? else { return Ok(false) };
        let found = token == wanted;
        if !found {
            self.ahead.push_front(token);
        }
        Ok(found)
    }

    fn expect(&mut self, wanted: &'static str) -> Read<()> {
        if self.accept(wanted)? {
            Ok(())
        } else {
            Err(Fault::Expected(vec![wanted]).at(&self.line))
        }
    }

    fn equals(&mut self) -> Read<()> {
        if self.accept("be")? { Ok(()) } else { self.expect("=") }
    }

    fn number(&mut self) -> Read<i64> {
        let number = self.next()?.and_then(|token| token.parse().ok());
        number.ok_or_else(|| Fault::Expected(vec!["ROW, COLUMN"]).at(&self.line))
    }

    /// A number from 1 to the largest size, or the constant `n` once it is known.
    fn size(&mut self, constant: Option<usize>) -> Read<usize> {
        let token = self.next()?.ok_or_else(|| Fault::Expected(vec!["SIZE"]).at(&self.line))?;
        let size = match constant {
            Some(size) if token == "n" => Ok(size),
            _ => line::size(&token),
        };
        match size {
            Ok(0) => Err(Fault::Expected(vec!["1..SIZE"]).at(&self.line)),
            size => size.map_err(|fault| fault.at(&self.line)),
        }
    }
}

/// Words, numbers and single punctuation marks, without comments and code fences.
fn split(text: &str) -> VecDeque<String> {
    let code =
        if text.starts_with("```") { "" } else { text.split(['%', '$']).next().unwrap_or("") };
    let in_word = |c: char| c.is_alphanumeric() || "#-_".contains(c);
    let mut tokens = VecDeque::<String>::new();
    let mut previous = ' ';
    for c in code.chars() {
        match tokens.back_mut() {
            Some(word) if in_word(c) && in_word(previous) => word.push(c),
            _ if c.is_whitespace() => {}
            _ => tokens.push_back(c.into()),
        }
        previous = c;
    }
    tokens
}
