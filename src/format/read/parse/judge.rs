//! Sizes and digits that flow freely over lines, as the contest's program reads them.

use std::collections::VecDeque;
use std::io::BufRead;
use std::sync::Arc;

use crate::format::read::error::{Fault, Read};
use crate::format::read::grid::{self, Grid};
use crate::format::read::line::Line;
use crate::format::read::lines::Lines;
use crate::format::read::row;
use crate::format::spelling::words;

/// Whether numbers follow on the line of one that is no square, and so must be a size.
pub fn starts(line: &Line) -> bool {
    let is_a_size = |first: &str| first.parse::<i64>().is_ok() && !matches!(first, "0" | "1");
    let is_a_run = |first: &str| first.len() > 2 && first.chars().all(|c| "01".contains(c));
    // A slip of the hand must not turn a board into a title.
    let is_nearly_all_digits = || {
        let digits = words(&line.text).filter(|word| matches!(*word, "0" | "1")).count();
        digits >= 4 && 2 * digits > words(&line.text).count()
    };
    words(&line.text).next().is_some_and(|first| is_a_size(first) && !is_a_run(first))
        && (line.is_numbers() || is_nearly_all_digits())
}

/// What is left of the line that is being read.
#[derive(Default)]
pub struct Values {
    line: Arc<Line>,
    left: VecDeque<String>,
}

impl Values {
    pub fn is_empty(&self) -> bool {
        self.left.is_empty()
    }

    pub fn line(&self) -> Arc<Line> {
        self.line.clone()
    }

    /// The size is the first value, unless it stood on a line of its own.
    pub fn read(
        &mut self,
        lines: &mut Lines<impl BufRead>,
        stated: Option<usize>,
        mut grid: Grid,
    ) -> Read<Grid> {
        let size = match stated {
            Some(size) => size,
            None => {
                let size = self.next(lines)?.unwrap_or_default();
                grid::size(&size).map_err(|fault| fault.at(&self.line))?
            }
        };
        while grid.count() < size * size {
            let Some(value) = self.next(lines)? else {
                return Err(Fault::CutShort { found: grid.count(), size }.at(&self.line));
            };
            let signs: Vec<char> = value.chars().collect();
            let is_a_whole_row = signs.len() == size && grid.count().is_multiple_of(size);
            grid.extend(&signs).map_err(|fault| fault.at(&self.line))?;
            if signs.len() != 1 && !is_a_whole_row {
                return Err(Fault::Ragged { found: signs.len(), size }.at(&self.line));
            }
        }
        Ok(grid)
    }

    fn next(&mut self, lines: &mut Lines<impl BufRead>) -> Read<Option<String>> {
        if self.is_empty()
            && let Some(below) = lines.find(0, |line| !line.is_filler())?
        {
            lines.skip(below.distance + 1);
            self.line = below.line;
            let cells = row::cells(&self.line.text).map_err(|fault| fault.at(&self.line))?;
            self.left = cells.into_iter().map(|cell| row::plain(cell).to_owned()).collect();
        }
        Ok(self.left.pop_front())
    }
}
