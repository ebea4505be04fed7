//! A size alone on a line, which stands for the open board, as in HDU 2553.

use std::io::BufRead;

use crate::board::{Board, Square};
use crate::format::read::block::Block;
use crate::format::read::error::Read;
use crate::format::read::lines::Lines;
use crate::format::read::squares::{self, Parsed};

pub fn read(block: &Block, lines: &mut Lines<impl BufRead>) -> Read<Parsed> {
    lines.next()?;
    let line = &block.first;
    let size = squares::size(line.lone_number().unwrap_or(&line.text));
    let size = size.map_err(|fault| fault.at(line))?;
    Ok(Parsed::classic(Board::from_fn(size, |_| Square::Open)))
}
