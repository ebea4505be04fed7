//! The two notations of CSPLib problem 80: Essence parameters and ASP facts. Both count from 1,
//! allow statements in any order, and describe one board, so they take the rest of the input.

use std::collections::{BTreeMap, VecDeque};
use std::io::BufRead;
use std::sync::Arc;

use super::decode::Lines;
use super::error::SourceLine;
use super::{Fault, Read, line};
use crate::board::{Board, MAX_SIZE, Position, Square};

pub fn read(first: &SourceLine, lines: &mut Lines<impl BufRead>) -> Read<Board> {
    let mut tokens = Tokens { lines, line: Arc::new(first.clone()), ahead: split(first) };
    let mut program = Program::default();
    while let Some(word) = tokens.next()? {
        match word.as_str() {
            "letting" => program.letting(&mut tokens)?,
            "#const" => program.constant(&mut tokens)?,
            "num" => program.numbers(&mut tokens)?,
            "block" => {
                tokens.expect("(")?;
                program.block(&mut tokens, ")")?;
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
    blocks: BTreeMap<(i64, i64), Arc<SourceLine>>,
    /// Essence without its `blocks` is a file cut short, not an open board.
    awaits_blocks: Option<bool>,
}

impl Program {
    fn letting(&mut self, tokens: &mut Tokens<impl BufRead>) -> Read<()> {
        if !tokens.accept("blocks")? {
            self.awaits_blocks.get_or_insert(true);
            return self.size(tokens, &["letting n", "letting blocks"]);
        }
        self.awaits_blocks = Some(false);
        tokens.equals()?;
        tokens.expect("[")?;
        while !tokens.accept("]")? {
            let closer =
                if tokens.accept("(")? { ")" } else { tokens.expect("[").map(|()| "]")? };
            self.block(tokens, closer)?;
            tokens.accept(",")?;
        }
        Ok(())
    }

    fn constant(&mut self, tokens: &mut Tokens<impl BufRead>) -> Read<()> {
        self.size(tokens, &["#const n"])?;
        tokens.expect(".")
    }

    fn size(&mut self, tokens: &mut Tokens<impl BufRead>, expected: &[&'static str]) -> Read<()> {
        if !tokens.accept("n")? {
            return Err(Fault::Expected(expected.to_vec()).at(&tokens.line));
        }
        tokens.equals()?;
        match self.size.replace(tokens.size(None)?) {
            None => Ok(()),
            Some(_) => Err(Fault::SizeTwice.at(&tokens.line)),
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

    fn block(&mut self, tokens: &mut Tokens<impl BufRead>, closer: &'static str) -> Read<()> {
        let row = tokens.number()?;
        tokens.expect(",")?;
        let column = tokens.number()?;
        if self.blocks.len() > MAX_SIZE * MAX_SIZE {
            // Some are off every board; one of those is enough to report.
            return self.check_blocks(self.size.unwrap_or(MAX_SIZE));
        }
        self.blocks.insert((row, column), tokens.line.clone());
        tokens.expect(closer)
    }

    fn check_blocks(&self, size: usize) -> Read<()> {
        let on_board = |index: i64| (1..=size as i64).contains(&index);
        let off =
            self.blocks.iter().filter(|((row, column), _)| !on_board(*row) || !on_board(*column));
        match off.min_by_key(|(_, line)| line.number) {
            Some((&(row, column), line)) => Err(Fault::OffBoard { row, column, size }.at(line)),
            None => Ok(()),
        }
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
        if self.awaits_blocks == Some(true) {
            return Err(Fault::Expected(vec!["letting blocks = [...]"]).at(last));
        }
        self.check_blocks(size)?;
        let blocks = self
            .blocks
            .keys()
            .map(|&(row, column)| Position::new(row as usize - 1, column as usize - 1));
        Ok(Board::from_fn(size, |_| Square::Open).with(blocks, Square::Blocked))
    }
}

struct Tokens<'a, R> {
    lines: &'a mut Lines<R>,
    /// The last line that had a token on it.
    line: Arc<SourceLine>,
    ahead: VecDeque<String>,
}

impl<R: BufRead> Tokens<'_, R> {
    fn next(&mut self) -> Read<Option<String>> {
        while self.ahead.is_empty() {
            let Some(line) = self.lines.next()? else { break };
            self.ahead = split(&line);
            if !self.ahead.is_empty() {
                self.line = Arc::new(line);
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
        match constant.filter(|_| token == "n").map_or_else(|| line::size(&token), Ok) {
            Ok(0) => Err(Fault::Expected(vec!["1..SIZE"]).at(&self.line)),
            size => size.map_err(|fault| fault.at(&self.line)),
        }
    }
}

/// Words, numbers and single punctuation marks, without comments and code fences.
fn split(line: &SourceLine) -> VecDeque<String> {
    let text = line::normalise(&line.text);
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
