//! Facts of answer set programming, as in CSPLib problem 80: `num(1..8).` and `block(1,2).`
//!
//! Rows and columns count from 1. Facts may come in any order, and run to the end of the input.
//! Another board begins where the size is given again.

use std::collections::BTreeMap;
use std::io::BufRead;
use std::sync::Arc;

use super::tokens::{Tokens, is_in_a_name};
use crate::board::{Board, MAX_SIZE, Mode, Position, Square};
use crate::format::read::error::{Fault, Read};
use crate::format::read::line::{Line, Place};
use crate::format::read::lines::Lines;

#[derive(Default)]
struct Facts {
    /// From `#const n`.
    constant: Option<usize>,
    /// Bit k - 1 is set by `num(k)`.
    numbers: u64,
    /// The line that blocks each row and column.
    blocks: BTreeMap<[i64; 2], Arc<Line>>,
    /// Then a second size does not show where the first board's blocks end.
    has_blocks_first: bool,
}

pub fn is_a_fact(text: &str) -> bool {
    let has_numbers = |name: &str| {
        let terms = text.strip_prefix(name).and_then(|rest| rest.trim_start().strip_prefix('('));
        terms.is_some_and(|terms| {
            terms.contains(|c: char| c.is_ascii_digit()) && terms.contains('.')
        })
    };
    text.starts_with("#const ") || has_numbers("num") || has_numbers("block")
}

pub fn starts(line: &Line) -> bool {
    line.place != Place::InAComment && is_a_fact(&line.text)
}

pub fn read(lines: &mut Lines<impl BufRead>) -> Read<Board> {
    let mut tokens = Tokens::new(lines, 0, is_in_a_name)?;
    let mut facts = Facts::default();
    loop {
        let starts_a_line = tokens.rest().is_empty();
        if tokens.peek()?.is_empty() {
            break;
        }
        let line = tokens.line();
        if facts.add(&mut tokens)? {
            continue;
        }
        if facts.has_blocks_first || !starts_a_line || !Arc::ptr_eq(&line, &tokens.line()) {
            return Err(Fault::SecondSize.at(&line));
        }
        tokens.take_the_lines_above();
        return facts.board(&line);
    }
    tokens.refuse_an_open_comment()?;
    let last = tokens.line();
    tokens.take_the_lines();
    facts.board(&last)
}

impl Facts {
    /// Returns false if the fact gives the size again.
    fn add(&mut self, tokens: &mut Tokens<impl BufRead>) -> Read<bool> {
        match tokens.next()? {
            "#const" if self.constant.is_some() => return Ok(false),
            "#const" => {
                tokens.expect("n")?;
                tokens.expect("=")?;
                self.constant = Some(tokens.size()?);
            }
            "num" => {
                tokens.expect("(")?;
                let mut bits = 0;
                for number in self.pool(tokens)? {
                    let is_a_size = (1..=MAX_SIZE as i64).contains(&number);
                    bits |= is_a_size
                        .then(|| 1 << (number - 1))
                        .ok_or_else(|| tokens.fault(Fault::BadSize(number.to_string())))?;
                }
                if bits & self.numbers & 1 != 0 {
                    return Ok(false);
                }
                self.numbers |= bits;
                tokens.expect(")")?;
            }
            "block" => {
                self.has_blocks_first |= self.numbers == 0 && self.constant.is_none();
                tokens.expect("(")?;
                self.block(tokens)?;
                while tokens.accept(";")? {
                    self.block(tokens)?;
                }
                tokens.expect(")")?;
            }
            _ => return Err(tokens.expected(&["num", "block"])),
        }
        tokens.expect(".").map(|()| true)
    }

    fn block(&mut self, tokens: &mut Tokens<impl BufRead>) -> Read<()> {
        let rows = self.term(tokens)?;
        tokens.expect(",")?;
        let columns = self.term(tokens)?;
        let line = tokens.line();
        for &row in &rows {
            for &column in &columns {
                on_board([row, column], MAX_SIZE, &line)?;
                self.blocks.entry([row, column]).or_insert_with(|| line.clone());
            }
        }
        Ok(())
    }

    /// Terms with `;` between them.
    fn pool(&self, tokens: &mut Tokens<impl BufRead>) -> Read<Vec<i64>> {
        let mut numbers = self.range(tokens)?;
        while tokens.accept(";")? {
            numbers.extend(self.range(tokens)?);
        }
        numbers.sort_unstable();
        numbers.dedup();
        Ok(numbers)
    }

    /// A range, or a pool in brackets.
    fn term(&self, tokens: &mut Tokens<impl BufRead>) -> Read<Vec<i64>> {
        if !tokens.accept("(")? {
            return self.range(tokens);
        }
        let numbers = self.pool(tokens)?;
        tokens.expect(")").map(|()| numbers)
    }

    /// `3` or `3..n`. One number past the largest board is enough to report.
    fn range(&self, tokens: &mut Tokens<impl BufRead>) -> Read<Vec<i64>> {
        let low = self.number(tokens)?;
        if !tokens.accept(".")? {
            return Ok(vec![low]);
        }
        tokens.expect(".")?;
        let high = self.number(tokens)?;
        Ok((low..high).take(MAX_SIZE).chain((low <= high).then_some(high)).collect())
    }

    fn number(&self, tokens: &mut Tokens<impl BufRead>) -> Read<i64> {
        match self.constant {
            Some(size) if tokens.accept("n")? => Ok(size as i64),
            _ => tokens.number(),
        }
    }

    fn board(&self, last: &Line) -> Read<Board> {
        let size = match (self.numbers, self.constant) {
            (0, Some(size)) => size,
            (0, None) => return Err(Fault::Expected(vec!["num(1..SIZE)."]).at(last)),
            (bits, _) if bits.trailing_ones() == bits.count_ones() => bits.count_ones() as usize,
            _ => return Err(Fault::NumberGap.at(last)),
        };
        for (&block, line) in &self.blocks {
            on_board(block, size, line)?;
        }
        let board = Board::from_fn(size, |Position { row, column }| {
            let is_blocked = self.blocks.contains_key(&[row as i64 + 1, column as i64 + 1]);
            if is_blocked { Square::Blocked } else { Square::Open }
        });
        Ok(board.with_mode(Mode::OneColour))
    }
}

fn on_board([row, column]: [i64; 2], size: usize, line: &Line) -> Read<()> {
    let is_on = [row, column].iter().all(|number| (1..=size as i64).contains(number));
    if is_on { Ok(()) } else { Err(Fault::OffBoard { row, column, size }.at(line)) }
}
