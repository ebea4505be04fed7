//! Lines that frame a picture and are no part of it. Away from one, `1 2 3 4` is a solution.

use std::io::BufRead;
use std::sync::Arc;

use super::block::{Distance, Format};
use super::cells::{self, is_drawn};
use super::decide::Start;
use super::doubt::{Doubt, Otherwise};
use super::error::{Read, Unread};
use super::line::{Kind, Line};
use super::parse::columns;
use crate::format::SavedForm;
use crate::format::spelling::signs;

pub enum Frame {
    /// Of this many columns.
    LabelsAbove(usize),
    LabelsBelow,
    /// The `| | | |` that a Markdown table needs.
    BlankHeading,
}

/// The rows on one side of some column labels.
#[derive(PartialEq)]
enum Neighbour {
    None,
    /// They have another width, or a blank line is between.
    Doubtful,
    Plain,
    /// They have labels too, which leaves no doubt.
    Labelled,
}

pub fn of(start: &mut Start<impl BufRead>) -> Read<Option<Frame>> {
    let line = start.line;
    if line.kind == Kind::Values && signs(&line.text).next().is_none() {
        let is_markdown = |next: Arc<Line>| next.kind == Kind::Ruler && next.text.starts_with('|');
        return Ok(start.lines.peek(1)?.is_some_and(is_markdown).then_some(Frame::BlankHeading));
    }
    let Some(count) = cells::column_labels(&line.text) else { return Ok(None) };
    let could_be_a_solution = start.above.size.is_none() && columns::resembles(&line.text);
    let has_gap = start.lines.peek(1)?.is_some_and(|next| next.kind == Kind::Blank);
    let below = rows_below(count, has_gap && could_be_a_solution, start)?;
    let above = rows_above(count, start);
    let notes = &mut start.lines.notes;
    let (frame, rows) = match (&above, &below) {
        (Neighbour::Plain | Neighbour::Labelled, _)
            if has_gap && start.above.distance < Distance::Apart =>
        {
            (Frame::LabelsBelow, above)
        }
        (_, Neighbour::Plain | Neighbour::Labelled) => (Frame::LabelsAbove(count), below),
        (Neighbour::Plain | Neighbour::Labelled, _) => (Frame::LabelsBelow, above),
        (Neighbour::None, Neighbour::None) => return Ok(None),
        _ => {
            if could_be_a_solution && !columns::could_be_a_title(&line.text) {
                notes.doubt(Doubt::Read { line: line.number, could_be: Otherwise::Labels });
            }
            return Ok(None);
        }
    };
    notes.saw(SavedForm::Other);
    if could_be_a_solution && rows == Neighbour::Plain {
        notes.skipped(line.number, Unread::Labels);
    }
    Ok(Some(frame))
}

fn rows_above(count: usize, start: &Start<impl BufRead>) -> Neighbour {
    let above = start.above;
    match above.rows_within(Distance::Apart).filter(|board| board.size == count) {
        None => Neighbour::None,
        Some(board)
            if matches!(board.format, Format::Rows { is_labelled: true, .. })
                && !above.has_prose() =>
        {
            Neighbour::Labelled
        }
        Some(_) if above.distance == Distance::Apart => Neighbour::Doubtful,
        Some(_) => Neighbour::Plain,
    }
}

fn rows_below(
    count: usize,
    is_set_apart: bool,
    start: &mut Start<impl BufRead>,
) -> Read<Neighbour> {
    // One line of dashes is a ruler, but a second is a row.
    let mut dashes = 0;
    let below = start.lines.find_below(|line| {
        dashes += usize::from(line.kind == Kind::Ruler && cells::width(&line.text) == count);
        !line.is_filler() || dashes == 2
    })?;
    let fits = |row: &str| cells::width(row) == count && is_drawn(row);
    Ok(match below.as_ref().map(|row| row.text.as_str()).filter(|row| !columns::resembles(row)) {
        Some(row) if cells::labelled(row).is_some_and(|labelled| fits(labelled.row)) => {
            Neighbour::Labelled
        }
        Some(row) if fits(row) && !is_set_apart => Neighbour::Plain,
        Some(row) if is_drawn(row) => Neighbour::Doubtful,
        _ => Neighbour::None,
    })
}
