//! Splits the input into blocks, and accounts for every line between them.

use std::io::BufRead;
use std::sync::Arc;

use super::block::{Above, Block, Distance, Format, Given, InputFormat, Previous};
use super::cells::{self, is_drawn};
use super::decide::{Start, as_stated, decide};
use super::doubt::{Doubt, Otherwise};
use super::error::{Fault, Read, ReadError, Unread};
use super::frame::{self, Frame};
use super::line::{Kind, Line};
use super::lines::Lines;
use super::parse::columns;
use super::prose;
use super::squares::{self, Alphabet};
use crate::board::Mode;
use crate::format::SavedForm;

/// What a line is for.
enum Role {
    Header(Mode),
    Frame(Frame),
    /// How many solutions the last board has.
    Answer,
    /// The `0` that ends the input of UVa's and HDU's problems.
    End,
    Size(usize),
    Starts(Format),
    Other,
}

/// Reads up to the first line of the next block.
pub fn next_block(
    lines: &mut Lines<impl BufRead>,
    previous: Option<Previous>,
    stated: Option<InputFormat>,
) -> Read<Option<Block>> {
    let mut above = Above { previous, ..Above::default() };
    // What to say if the input has no board.
    let mut no_board = ReadError::from(Fault::NoBoard);
    while let Some(line) = lines.peek(0)? {
        let distance = match role(&mut Start { line: &line, above: &above, lines }, stated)? {
            Role::Starts(format) => return Ok(Some(Block { format, first: line, above })),
            Role::End => return Ok(None),
            role => note(role, &line, &mut above, lines, &mut no_board)?,
        };
        above.distance = above.distance.max(distance);
        lines.next()?;
        // No squares need follow, and none must be waited for.
        if above.size() == Some(0) {
            return Ok(Some(Block { format: PLAIN_ROWS, first: line, above }));
        }
    }
    match (&above.size, &above.header) {
        (Some(size), _) => Ok(Some(Block { format: PLAIN_ROWS, first: size.line.clone(), above })),
        (_, Some(header)) => Err(Fault::NoBoard.at(&header.line)),
        _ if previous.is_none() => Err(no_board),
        _ => Ok(None),
    }
}

const PLAIN_ROWS: Format = Format::Rows { alphabet: Alphabet::Usual, is_labelled: false };

fn role(start: &mut Start<impl BufRead>, stated: Option<InputFormat>) -> Read<Role> {
    use InputFormat::{Grid, Picture, Queens};
    let Start { line, above, .. } = *start;
    let has_no_size = above.size.is_none();
    if let (Kind::Header(mode), true) = (line.kind, has_no_size) {
        return mode.map(Role::Header).ok_or_else(|| Fault::UnknownHeader.at(line));
    }
    if matches!(stated, None | Some(Grid | Picture | Queens))
        && let Some(frame) = frame::of(start)?
    {
        return Ok(Role::Frame(frame));
    }
    if has_no_size && let Some(number) = line.lone_number() {
        if is_an_answer(number, start)? {
            return Ok(Role::Answer);
        }
        let follows_a_picture = above.previous.is_some_and(|board| board.is_picture);
        if number == "0"
            && above.header.is_none()
            && (follows_a_picture || above.follows(Format::Sizes))
        {
            end(start);
            return Ok(Role::End);
        }
        if matches!(stated, None | Some(Picture | Queens)) && is_a_size(number, start)? {
            return squares::size(number).map(Role::Size).map_err(|fault| fault.at(line));
        }
    }
    let format = match stated {
        Some(stated) => as_stated(stated, start)?,
        None => decide(start)?,
    };
    // Whatever follows a size has to be squares, and the parser says why it is not.
    let below_a_size = (!has_no_size && !line.is_filler()).then_some(PLAIN_ROWS);
    Ok(format.or(below_a_size).map_or(Role::Other, Role::Starts))
}

/// Takes in a line that starts no block, and returns how far it puts us from the last board.
fn note(
    role: Role,
    line: &Arc<Line>,
    above: &mut Above,
    lines: &mut Lines<impl BufRead>,
    no_board: &mut ReadError,
) -> Read<Distance> {
    match role {
        Role::Header(value) => {
            lines.notes.saw(SavedForm::Picture);
            above.header = Some(Given { value, line: line.clone() });
            above.title = None;
        }
        Role::Frame(Frame::LabelsAbove(count)) => above.column_labels = Some(count),
        Role::Answer => lines.notes.skipped(line.number, Unread::Answer),
        Role::Size(value) => {
            if value == 0 && above.title.is_some() {
                lines.notes.doubt(Doubt::Read { line: line.number, could_be: Otherwise::Answer });
            }
            above.size = Some(Given { value, line: line.clone() });
        }
        Role::Other if line.kind != Kind::Blank => {
            lines.notes.saw(SavedForm::Annotated);
            let unread = prose::unread(line, lines.peek(1)?.as_deref());
            if let Some(why) = unread {
                lines.notes.skipped(line.number, why);
            }
            above.titled_size = prose::size_in(&line.text).or(above.titled_size);
            prose::explain_no_board(no_board, line, unread);
            // A fence or a ruler leaves the title above it in force.
            if !line.is_filler() || above.title.is_none() || prose::announces_answers(&line.text) {
                above.title = Some(line.clone());
            }
        }
        _ => {}
    }
    Ok(if line.kind == Kind::Ruler { Distance::OnlyRulers } else { Distance::Apart })
}

/// Below a title such as `Output`, or below solutions, a number is an answer unless squares follow.
fn is_an_answer(number: &str, start: &mut Start<impl BufRead>) -> Read<bool> {
    let above = start.above;
    let is_announced = above.title.as_ref().is_some_and(|it| prose::announces_answers(&it.text));
    let is_expected = if above.follows(Format::Columns) {
        (is_announced || !above.has_prose()) && !columns::resembles(number)
    } else {
        is_announced && above.previous.is_some()
    };
    if !is_expected || above.header.is_some() {
        return Ok(false);
    }
    let size = squares::size(number).unwrap_or(0);
    let fits = |row: &str| match cells::width(row) {
        // Below a title, a lone 0 or 1 is the next answer.
        1 => !(is_announced && cells::has_digits(row)),
        width => [size, size * size, number.len()].contains(&width),
    };
    let continues = |next: Arc<Line>| {
        let labelled = cells::labelled(&next.text).filter(|it| !cells::has_digits(it.row));
        let row = labelled.map_or(next.text.as_str(), |labelled| labelled.row);
        (next.kind == Kind::List && size > 0)
            || (fits(row) && is_drawn(row) && !squares::is_size(row))
            || cells::column_labels(&next.text) == Some(size)
    };
    Ok(!start.lines.find_below(|line| !line.is_filler())?.is_some_and(continues))
}

/// What follows the end is never read, so that a program that feeds us need not close its pipe.
fn end(start: &mut Start<impl BufRead>) {
    start.lines.notes.saw(SavedForm::Annotated);
}

fn is_a_size(number: &str, start: &mut Start<impl BufRead>) -> Read<bool> {
    // `1121111` is far more likely a row with a slip in it than a size.
    let is_mistyped_row =
        number.len() > 3 && number.starts_with(['0', '1']) && number.parse::<u128>().is_ok();
    Ok(match number {
        "0" => true,
        "1" => start.table_delimiter(false)?.is_none(),
        "10" | "11" => {
            let next = start.lines.find_below(|line| line.kind != Kind::Blank)?;
            !next.is_some_and(|next| next.is_pair_of_digits())
        }
        _ => squares::is_size(number) && !is_mistyped_row && !columns::resembles(number),
    })
}
