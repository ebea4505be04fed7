//! The iterator over an input's boards. It walks to the next board, accounts for each line on the
//! way, and hands over to a parser.

use std::io::BufRead;
use std::mem::take;
use std::str::FromStr;
use std::sync::Arc;

use super::above::{Above, Header, size_on};
use super::columns::{self, Style};
use super::error::{Fault, Limit, Read, ReadError};
use super::grid::{Grid, Parsed};
use super::line::{Line, Place};
use super::lines::Lines;
use super::parse::{asp, essence, judge, list, matrix, rows, sheet};
use super::reading::{InputFormat, Reading};
use super::role::{Form, Look, Previous, Role};
use super::row::Alphabet;
use super::{foreign, shape};
use crate::board::{Board, Mode, Square};
use crate::format::SavedForm;

/// Reads boards in any supported format and encoding, recognised by content.
///
/// A board that states its size is returned as soon as its last line is read. Input with no board
/// in it is an error, and so is a board that has two readings. The first error ends the iteration.
///
/// ```
/// let input = "2\n1 1\n1 0\n\nA title\n...\n.#.\n...\n";
/// let sizes: Result<Vec<_>, _> =
///     queens::read_boards(input.as_bytes()).map(|board| board.map(|board| board.size())).collect();
/// assert_eq!(sizes?, [2, 3]);
/// # Ok::<(), queens::ReadError>(())
/// ```
pub fn read_boards<R: BufRead>(input: R) -> Boards<R> {
    Boards::new(input, Reading::default())
}

/// The iterator that [`read_boards`] returns.
pub struct Boards<R> {
    lines: Lines<R>,
    reading: Reading,
    above: Above,
    /// What is left of the line on which the last board ended.
    rest: Option<Rest>,
    previous: Option<Previous>,
    /// The line that names the last board.
    title: Option<Arc<Line>>,
    /// A line that was read as a solution, but could be a title if other boards follow.
    solution_or_title: Option<Arc<Line>>,
    /// Data of CSPLib's in a comment that has not ended yet.
    commented_data: Option<Arc<Line>>,
    count: usize,
    has_ended: bool,
}

enum Rest {
    Judge(judge::Values),
    /// From this far into the line.
    Lists(usize),
}

/// The program reads everything through this one type, so that the reader is compiled only once.
pub type AnyInput<'a> = Box<dyn BufRead + Send + 'a>;

impl Reading {
    pub fn boards<'a>(self, input: impl BufRead + Send + 'a) -> Boards<AnyInput<'a>> {
        Boards::new(Box::new(input), self)
    }
}

impl<R: BufRead> Boards<R> {
    fn new(input: R, reading: Reading) -> Self {
        Self {
            lines: Lines::new(input),
            reading,
            above: Above::default(),
            rest: None,
            previous: None,
            title: None,
            solution_or_title: None,
            commented_data: None,
            count: 0,
            has_ended: false,
        }
    }
}

impl<R: BufRead> Iterator for Boards<R> {
    type Item = Read<Board>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_ended {
            return None;
        }
        self.lines.start_board();
        self.count += 1;
        self.title = None;
        let result = match self.board() {
            Ok(Some(_)) if self.count > Limit::Boards.most() => {
                Err(Fault::Over(Limit::Boards).into())
            }
            result => result,
        };
        self.has_ended = !matches!(result, Ok(Some(_)));
        result
            .map_err(|error| ReadError { board: self.count, ..foreign::naming_the_form(error) })
            .transpose()
    }
}

impl<R: BufRead> Boards<R> {
    pub(crate) fn only_one(&mut self) -> Read<Board> {
        let board = self.next().ok_or(Fault::NoBoard)??;
        self.next().transpose()?.map_or(Ok(board), |_| Err(Fault::SeveralBoards.into()))
    }

    /// Of the last board: the nearest line of text above it.
    pub(crate) fn name(&self) -> Option<&str> {
        self.title.as_deref().map(Line::as_a_name).filter(|name| !name.is_empty())
    }

    /// How far the text so far is from what the app would write for its boards.
    pub(crate) fn form(&self) -> SavedForm {
        self.lines.form
    }

    fn board(&mut self) -> Read<Option<Board>> {
        if let Some(board) = self.board_on_the_same_line()? {
            return Ok(Some(board));
        }
        if self.above.touching.is_none() {
            self.refuse_an_extra_row()?;
        }
        while let Some(line) = self.lines.peek(0)? {
            let Self { lines, above, previous, reading, .. } = self;
            let mut look =
                Look { line: &line, lines, above, previous: *previous, reading: *reading };
            match look.role()? {
                Role::Starts(form) => return self.start(form, &line).map(Some),
                Role::Number if line.is_zero() && self.above.header.is_some() => {
                    return self.start(Form::Size, &line).map(Some);
                }
                // As in the problem that this format is for.
                Role::Number if self.reading.is_from(InputFormat::Sizes) => break,
                role => self.pass(role, line)?,
            }
        }
        self.at_the_end()
    }

    fn board_on_the_same_line(&mut self) -> Read<Option<Board>> {
        match self.rest.take() {
            Some(Rest::Judge(values)) => {
                let line = values.line();
                let parsed = self.judge(values, None)?;
                return self.accept(parsed, Form::Judge, &line).map(Some);
            }
            Some(Rest::Lists(from)) => {
                if let Some(offset) = list::find(&mut self.lines, from)? {
                    let line = self.lines.peek(0)?.unwrap_or_default();
                    return self.start(Form::List(offset), &line).map(Some);
                }
                self.lines.skip(1);
            }
            None => {}
        }
        Ok(None)
    }

    /// Takes in a line that starts no board.
    fn pass(&mut self, role: Role, line: Arc<Line>) -> Read<()> {
        let mut count = 1;
        match role {
            Role::Header(mode) => {
                self.lines.saw(SavedForm::Picture);
                self.above.add_header(Header { mode, line: line.clone() })?;
            }
            Role::Labels(labels) => {
                self.lines.saw(SavedForm::Other);
                self.above.labels = Some(labels);
            }
            Role::Number => self.above.add_number(line.clone()),
            Role::Filler(lines) if !line.is_blank() => {
                self.lines.saw(SavedForm::Annotated);
                count = lines;
            }
            Role::Text => {
                if line.is_undecoded() {
                    self.lines.saw(SavedForm::Undecoded);
                } else if self.above.title.is_some() {
                    self.lines.saw(SavedForm::Annotated);
                }
                let is_data = asp::is_a_fact(&line.text) || essence::is_data(&line.text);
                if is_data && line.place == Place::InAComment {
                    self.commented_data = Some(line.clone());
                }
                self.above.add_text(line.clone());
            }
            Role::Filler(_) | Role::Starts(_) => {}
        }
        self.lines.skip(count);
        self.above.touching = Some(line);
        Ok(())
    }

    /// Reads the board that begins on this line, unless an empty one has to come first.
    fn start(&mut self, form: Form, line: &Arc<Line>) -> Read<Board> {
        let takes_a_size = match form {
            Form::Rows | Form::Matrix | Form::Sheet(_) | Form::List(_) => true,
            Form::Judge => self.reading.is_from(InputFormat::Judge),
            Form::Asp | Form::Essence | Form::Columns(_) | Form::Size => false,
        };
        if !takes_a_size {
            self.above.leave_the_number();
        }
        if self.above.has_strays() && self.above.title.is_some() {
            self.lines.saw(SavedForm::Annotated);
        }
        let alphabet = self.previous.and_then(|previous| previous.alphabet);
        if self.above.take_an_empty_board(matches!(alphabet, Some(Alphabet::Picture { .. })))? {
            return Ok(self.empty_board());
        }
        self.refuse_a_mix_of_solutions_and_boards(form, line)?;
        let size = self.above.checked_size()?;
        let parsed = self.parse(form, line, size)?;
        let board = self.accept(parsed, form, line)?;
        // Without a size, only the next line shows that the board has no further row.
        if size.is_none() && form != Form::Judge {
            self.refuse_an_extra_row()?;
        }
        Ok(board)
    }

    fn empty_board(&self) -> Board {
        self.reading.apply(Board::from_fn(0, |_| Square::Open))
    }

    fn refuse_a_mix_of_solutions_and_boards(&mut self, form: Form, line: &Arc<Line>) -> Read<()> {
        match (form, &self.solution_or_title) {
            (Form::Columns(Style::Named | Style::Run), None) => {
                self.solution_or_title = Some(line.clone());
            }
            (Form::Columns(_), _) | (_, None) => {}
            (_, Some(earlier)) => return Err(Fault::TitleOrColumns.at(earlier)),
        }
        Ok(())
    }

    fn parse(&mut self, form: Form, line: &Arc<Line>, size: Option<usize>) -> Read<Parsed> {
        let Self { lines, above, .. } = self;
        let grid = Grid::new(self.reading, size.is_some());
        if !matches!(form, Form::Rows | Form::Judge | Form::Size) {
            lines.saw(SavedForm::Other);
        }
        Ok(match form {
            Form::Asp => Parsed::Board(asp::read(lines)?),
            Form::Essence => Parsed::Board(essence::read(lines)?),
            Form::Columns(_) => {
                Parsed::Board(columns::board_of(&self.lines.next()?.unwrap_or_default())?)
            }
            Form::Matrix => Parsed::Board(matrix::read(lines, size)?),
            Form::Sheet(delimiter) => {
                Parsed::Grid(sheet::read(lines, delimiter, above, size, grid)?)
            }
            Form::Rows => Parsed::Grid(rows::read(lines, above, size, grid)?),
            Form::List(offset) => {
                let list = list::read(lines, offset, above, size, grid)?;
                self.rest = Some(Rest::Lists(list.end));
                Parsed::Grid(list.grid)
            }
            Form::Judge => self.judge(judge::Values::default(), size)?,
            Form::Size => {
                lines.skip(1);
                let open = Board::from_fn(size_on(line)?, |_| Square::Open);
                Parsed::Board(open.with_mode(Mode::OneColour))
            }
        })
    }

    fn judge(&mut self, mut values: judge::Values, size: Option<usize>) -> Read<Parsed> {
        let grid = values.read(&mut self.lines, size, Grid::new(self.reading, true))?;
        self.rest = (!values.is_empty()).then_some(Rest::Judge(values));
        Ok(Parsed::Grid(grid))
    }

    /// Takes what was written as the user has asked.
    fn accept(&mut self, parsed: Parsed, form: Form, line: &Line) -> Read<Board> {
        let Above { header, title, .. } = take(&mut self.above);
        self.title = title.filter(|title| title.place != Place::BetweenSlashes);
        let alphabet = if let Parsed::Grid(grid) = &parsed { grid.alphabet() } else { None };
        if self.reading.format.is_some_and(|format| !is_as_stated(format, form, alphabet))
            && !(form == Form::Size && header.is_some())
        {
            return Err(Fault::NotAsStated.at(line));
        }
        let written = match parsed {
            Parsed::Board(board) => board,
            Parsed::Grid(grid) => {
                grid.board(self.reading, header.is_some()).map_err(|fault| fault.at(line))?
            }
        };
        self.previous = Some(Previous { form, size: written.size(), alphabet });
        let written_mode = header.as_ref().map_or(Mode::TwoColours, |header| header.mode);
        let board = match header {
            Some(header) => self.reading.apply_below_a_header(written, header.mode),
            None => self.reading.apply(written),
        };
        let has_changed = self.reading.inverts
            || matches!(self.reading.format, Some(InputFormat::Queens | InputFormat::Sizes));
        if has_changed || board.mode() != written_mode {
            self.lines.saw(SavedForm::Other);
        }
        Ok(board)
    }

    /// A row that touches the last board could be one too many.
    fn refuse_an_extra_row(&mut self) -> Read<()> {
        let Some(Previous { form: Form::Rows | Form::Judge, size, alphabet: Some(alphabet) }) =
            self.previous
        else {
            return Ok(());
        };
        if self.reading.is_from(InputFormat::Judge) {
            return Ok(());
        }
        let Some(line) = self.lines.peek(0)? else { return Ok(()) };
        if shape::is_an_extra_row(&line, size, alphabet)
            && list::find(&mut self.lines, 0)?.is_none()
        {
            return Err(Fault::ExtraRow { size }.at(&line));
        }
        Ok(())
    }

    /// After the last board a number is a total, or the 0 that ends a judge's input.
    fn at_the_end(&mut self) -> Read<Option<Board>> {
        self.above.leave_the_number();
        self.above.refuse_a_header_without_a_board()?;
        if let (Some(comment), Some(data)) = (&self.lines.open_comment, &self.commented_data)
            && comment.number <= data.number
        {
            return Err(Fault::UnclosedComment.at(comment));
        }
        if self.count == 1 {
            return self.smallest_input().map(Some);
        }
        if self.above.has_strays() || self.above.title.is_some() {
            self.lines.saw(SavedForm::Annotated);
        }
        Ok(None)
    }

    /// A 0 or a single square is a board if it is all that there is. Otherwise there is none.
    fn smallest_input(&mut self) -> Read<Board> {
        if self.above.is_only_a_zero()? {
            return Ok(self.empty_board());
        }
        let line = self.above.title.take().ok_or(Fault::NoBoard)?;
        let is_alone = line.number == 1 && line.place == Place::Whole;
        let Some(row) = line.row.as_ref().filter(|row| is_alone && row.width() == 1) else {
            return Err(essence::size_in(&line.text)
                .map_or(Fault::OnlyText, Fault::OnlyASize)
                .at(&line));
        };
        let mut grid = Grid::new(self.reading, true);
        grid.extend(&row.signs)?;
        self.lines.saw(SavedForm::Other);
        self.accept(Parsed::Grid(grid), Form::Rows, &line)
    }
}

fn is_as_stated(format: InputFormat, form: Form, alphabet: Option<Alphabet>) -> bool {
    match format {
        InputFormat::Judge => form == Form::Judge,
        InputFormat::Grid => alphabet == Some(Alphabet::Digits) || form == Form::Matrix,
        InputFormat::Picture => matches!(alphabet, Some(Alphabet::Picture { .. })),
        InputFormat::Queens => alphabet.is_some() || form == Form::Matrix,
        InputFormat::Columns => matches!(form, Form::Columns(_)),
        InputFormat::Csplib => matches!(form, Form::Asp | Form::Essence),
        InputFormat::Sizes => form == Form::Size,
    }
}

impl FromStr for Board {
    type Err = ReadError;

    /// Reads exactly one board, in any supported format.
    fn from_str(text: &str) -> Read<Self> {
        Reading::default().boards(text.as_bytes()).only_one()
    }
}
