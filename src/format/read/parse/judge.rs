//! Sizes and values that flow freely over lines, as the contest's program reads them.

use std::collections::VecDeque;
use std::io::BufRead;
use std::sync::Arc;

use crate::format::read::block::Block;
use crate::format::read::error::{Fault, Read};
use crate::format::read::line::Line;
use crate::format::read::lines::Lines;
use crate::format::read::squares::{self, Parsed, Squares};

/// What is left of the line that is being read.
#[derive(Default)]
pub struct Stream {
    line: Option<Arc<Line>>,
    values: VecDeque<String>,
}

impl Stream {
    pub fn is_at_a_line_end(&self) -> bool {
        self.values.is_empty()
    }

    pub fn read(
        &mut self,
        block: &Block,
        lines: &mut Lines<impl BufRead>,
        mut squares: Squares,
    ) -> Read<Parsed> {
        let size = self.next_value(lines)?.unwrap_or_default();
        let at =
            |stream: &Self, fault: Fault| fault.at(stream.line.as_ref().unwrap_or(&block.first));
        let size = squares::size(&size).map_err(|fault| at(self, fault))?;
        while squares.count() < size * size {
            let Some(value) = self.next_value(lines)? else {
                return Err(at(self, Fault::CutShort { found: squares.count(), size }));
            };
            let found = squares.extend(&[&value]).map_err(|fault| at(self, fault))?;
            let is_a_whole_row = found == size && squares.count().is_multiple_of(size);
            if found != 1 && !is_a_whole_row {
                return Err(at(self, Fault::Ragged { found, size }));
            }
        }
        squares.finish().map_err(|fault| at(self, fault))
    }

    fn next_value(&mut self, lines: &mut Lines<impl BufRead>) -> Read<Option<String>> {
        if self.is_at_a_line_end()
            && let Some(line) = lines.next_row(Line::is_filler)?
        {
            self.values =
                squares::values(&line, &line.text)?.into_iter().map(String::from).collect();
            self.line = Some(line);
        }
        Ok(self.values.pop_front())
    }
}
