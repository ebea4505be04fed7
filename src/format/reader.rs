//! Finds each board's beginning and chooses how to read it, in constant memory.
//!
//! The rules for competing readings are in `assets/docs/formats.md`.

use std::io::BufRead;
use std::str::FromStr;

use super::error::Read;
use super::line::{self, LineKind, Squares};
use super::nested::List;
use super::pieces::{Piece, Pieces};
use super::rows::{self, JudgeStream};
use super::source::Text;
use super::{Fault, Limit, ReadError, SavedForm, columns, facts, unread};
use crate::board::{Board, Colour, Mode, Square};

/// Reads boards in any supported format and encoding, recognised by content.
///
/// A board that states its size is returned as soon as its last line is read. Input with no board
/// in it is an error, and the first error ends the iteration.
///
/// ```
/// let input = "2\n1 1\n1 0\n\nA title\n...\n.#.\n...\n";
/// let sizes: Result<Vec<_>, _> =
///     queens::read_boards(input.as_bytes()).map(|board| board.map(|board| board.size())).collect();
/// assert_eq!(sizes?, [2, 3]);
/// # Ok::<(), queens::ReadError>(())
/// ```
pub fn read_boards<R: BufRead>(input: R) -> Boards<R> {
    Boards {
        pieces: Pieces::new(input),
        unfinished: None,
        previous: None,
        count: 0,
        ended: false,
        stated: None,
        has_header: false,
        doubt: None,
        first_title: None,
    }
}

/// The iterator that [`read_boards`] returns.
pub struct Boards<R> {
    pieces: Pieces<R>,
    unfinished: Option<Unfinished>,
    previous: Option<Previous>,
    count: usize,
    ended: bool,
    stated: Option<InputFormat>,
    /// These two are about the last board.
    has_header: bool,
    doubt: Option<Doubt>,
    /// What to say if no board follows the titles.
    first_title: Option<ReadError>,
}

/// A format that the user names, in place of recognition.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InputFormat {
    /// Sizes and values, with no regard to lines.
    Judge,
    /// Rows without a size.
    Grid,
    Picture,
    /// Rows in which 1 is a queen and 0 an empty square.
    Queens,
    Columns,
    Csplib,
}

impl InputFormat {
    pub const ALL: [Self; 6] =
        [Self::Judge, Self::Grid, Self::Picture, Self::Queens, Self::Columns, Self::Csplib];

    /// As `--from` takes it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Judge => "judge",
            Self::Grid => "grid",
            Self::Picture => "picture",
            Self::Queens => "queens",
            Self::Columns => "columns",
            Self::Csplib => "csplib",
        }
    }
}

/// Another reading that the writer of a board may have meant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Doubt {
    OnesAreQueens,
    OneColour,
}

/// Text that is partly read, and may hold more boards.
enum Unfinished {
    List(List),
    JudgeStream(JudgeStream),
}

#[derive(Clone, Copy)]
struct Previous {
    size: usize,
    is_picture: bool,
}

impl<R: BufRead> Iterator for Boards<R> {
    type Item = Read<Board>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ended {
            return None;
        }
        self.pieces.source.lines.start_board();
        let mut mode = None;
        self.doubt = None;
        let result = match self.board(&mut mode) {
            Ok(None) if self.count == 0 => {
                Err(self.first_title.take().unwrap_or(Fault::NoBoard.into()))
            }
            Err(error) => Err(named(error)),
            Ok(Some(_)) if self.count == Limit::Boards.most() => {
                Err(Fault::Over(Limit::Boards).into())
            }
            result => result,
        };
        self.has_header = mode.is_some();
        self.count += 1;
        self.ended = !matches!(result, Ok(Some(_)));
        let result =
            result.map(|board| board.map(|board| board.with_mode(mode.unwrap_or_default())));
        result.map_err(|error| ReadError { board: self.count, ..error }).transpose()
    }
}

impl<R: BufRead> Boards<R> {
    pub(crate) fn in_format(self, stated: Option<InputFormat>) -> Self {
        Self { stated, ..self }
    }

    pub(crate) fn only_one(mut self) -> Read<Board> {
        let board = self.next().ok_or(Fault::NoBoard)??;
        self.next().transpose()?.map_or(Ok(board), |_| Err(Fault::SeveralBoards.into()))
    }

    /// Whether the last board stated its mode.
    pub(crate) fn had_header(&self) -> bool {
        self.has_header
    }

    pub(crate) fn doubt(&self) -> Option<Doubt> {
        if self.has_header { None } else { self.doubt }
    }

    /// The form of what has been read so far.
    pub(crate) fn form(&self) -> SavedForm {
        self.pieces.form
    }

    /// Reads past titles to the next board, and sets `mode` if a header states one.
    fn board(&mut self, mode: &mut Option<Mode>) -> Read<Option<Board>> {
        let mut adjoining = self.previous;
        let mut header = None::<Piece>;
        let mut in_answers = false;
        let mut stated_size = None;
        loop {
            if let Some(board) = self.go_on()? {
                return Ok(Some(board));
            }
            let Some((piece, gap)) = self.pieces.next_filled()? else {
                return header.map_or(Ok(None), |header| Err(header.fault(Fault::NoBoard)));
            };
            let is_answer = in_answers && !matches!(piece.kind, LineKind::Header(_));
            if !is_answer && let Some(solution) = self.solution(&piece) {
                return solution.map(Some);
            }
            match piece.kind {
                LineKind::List | LineKind::Values
                    if matches!(self.stated, Some(InputFormat::Columns | InputFormat::Csplib)) =>
                {
                    return Err(piece.fault(Fault::NotAsStated));
                }
                LineKind::Header(None) => return Err(piece.fault(Fault::UnknownHeader)),
                LineKind::Header(known) => {
                    self.pieces.saw(SavedForm::Picture);
                    *mode = known;
                    header = Some(piece);
                    in_answers = false;
                }
                LineKind::Facts => {
                    self.pieces.saw(SavedForm::Other);
                    self.pieces.source.put_back(Text { text: piece.text, line: piece.line });
                    self.doubt = Some(Doubt::OneColour);
                    return facts::read(&mut self.pieces.source).map(Some);
                }
                LineKind::List => self.start_list(&piece, stated_size),
                LineKind::Values if in_answers && self.is_an_answer(&piece)? => {}
                LineKind::Values => {
                    let adjoining = if gap == 0 { adjoining } else { None };
                    return self.plain_board(piece, header.is_some(), adjoining);
                }
                LineKind::Note | LineKind::Blank => {
                    self.pieces.saw(SavedForm::Annotated);
                    stated_size = unread::stated_size(&piece.text).or(stated_size);
                    self.note_title(&piece);
                    if !piece.is_decoration() {
                        in_answers = self.count > 0 && line::announces_answers(&piece.text);
                    }
                }
            }
            adjoining = None;
        }
    }

    fn solution(&mut self, piece: &Piece) -> Option<Read<Board>> {
        let is_stated = self.stated == Some(InputFormat::Columns);
        if self.stated.is_some() && !is_stated {
            return None;
        }
        let board = columns::read(&piece.text, is_stated)?;
        self.pieces.saw(SavedForm::Other);
        self.doubt = board
            .as_ref()
            .is_ok_and(|board| board.pins(Colour::White).next().is_none())
            .then_some(Doubt::OneColour);
        self.previous = None;
        Some(board.map_err(|fault| piece.fault(fault)))
    }

    /// The first title that is a form of its own is worth more than the first of all.
    fn note_title(&mut self, title: &Piece) {
        let is_plain = |error: &ReadError| matches!(error.fault, Fault::OnlyTitles);
        if self.count == 0 && self.first_title.as_ref().is_none_or(is_plain) {
            match unread::form(&title.text) {
                Some(form) => self.first_title = Some(title.fault(form)),
                None => _ = self.first_title.get_or_insert_with(|| title.fault(Fault::OnlyTitles)),
            }
        }
    }

    fn start_list(&mut self, piece: &Piece, stated_size: Option<usize>) {
        self.pieces.saw(SavedForm::Other);
        self.unfinished = Some(Unfinished::List(List::new(piece, stated_size)));
        self.previous = None;
    }

    /// The next board of the unfinished text, if there is one.
    fn go_on(&mut self) -> Read<Option<Board>> {
        let board = match &mut self.unfinished {
            None => None,
            Some(Unfinished::List(list)) => list
                .next_board(&mut self.pieces.source)?
                .map(|board| self.with_ones_interpreted(board)),
            Some(Unfinished::JudgeStream(stream)) => {
                stream.next_board(&mut self.pieces)?.map(|squares| self.finish(&squares))
            }
        };
        if board.is_none() {
            self.unfinished = None;
        }
        Ok(board)
    }

    /// A number is a size or a row, not an answer, if the next line has as many squares.
    fn is_an_answer(&mut self, piece: &Piece) -> Read<bool> {
        let widths = [line::size(&piece.text).ok(), Some(piece.text.len())];
        let continues = |next: &Piece| {
            next.add_to(&mut Squares::default())
                .is_ok_and(|found| found > 1 && widths.contains(&Some(found)))
        };
        Ok(line::is_number(&piece.text) && !self.pieces.next_is(continues)?)
    }

    /// Chooses a reading from a board's first line. `above` is a board that ends on the line
    /// before. `None` is the `0` that ends UVa input.
    fn plain_board(
        &mut self,
        first: Piece,
        has_header: bool,
        above: Option<Previous>,
    ) -> Read<Option<Board>> {
        let values = first.values()?;
        let is_size = match values[..] {
            ["0"] if !has_header && self.previous.is_some_and(|board| board.is_picture) => {
                // Whatever follows is never read, so saving would drop it.
                self.pieces.saw(SavedForm::Annotated);
                return Ok(None);
            }
            ["0" | "1"] => true,
            ["10" | "11"] => !self.pieces.next_is(Piece::is_pair_of_digits)?,
            [only] => line::is_size(only) && !is_mistyped_row(only),
            _ => false,
        };
        let size_leads = match values[..] {
            ["1", "0" | "1"] => above.is_some_and(|board| board.size != 2 && !board.is_picture),
            [lead, _, ..] => line::is_size(lead) || matches!(lead, "10" | "11"),
            _ => false,
        };
        let (is_size, size_leads) = match self.stated {
            Some(InputFormat::Judge) => (false, true),
            Some(InputFormat::Grid) => (false, false),
            Some(InputFormat::Queens) => (is_size, false),
            _ => (is_size, size_leads),
        };
        let line = first.line.clone();
        let is_alone = self.count == 0 && self.first_title.is_none();
        let board = if is_size {
            let size = line::size(values[0]).map_err(|fault| first.fault(fault))?;
            self.sized_board(size, first, has_header).map(Some)
        } else if size_leads {
            self.unfinished = Some(Unfinished::JudgeStream(JudgeStream::new(first)?));
            self.go_on()
        } else if let Some(Previous { size, .. }) = above {
            Err(first.fault(Fault::ExtraRow { size }))
        } else {
            let squares = rows::without_size(&mut self.pieces, first)?;
            // One square is a board only if it is all that there is.
            let is_whole_input = is_alone && line::normalise(&line.text).chars().count() == 1;
            if squares.read.len() == 1
                && !has_header
                && (!is_whole_input || self.pieces.next_is(|_| true)?)
            {
                return Err(Fault::Fragment.at(&line));
            }
            Ok(Some(self.finish(&squares)))
        }?;
        let is_digits = self.previous.is_some_and(|board| !board.is_picture);
        if self.stated == Some(InputFormat::Picture) && is_digits {
            return Err(Fault::NotAsStated.at(&line));
        }
        Ok(board)
    }

    fn sized_board(&mut self, size: usize, first: Piece, has_header: bool) -> Read<Board> {
        if size > 0
            && self.pieces.next_is(|next| next.kind == LineKind::List)?
            && let Some(list) = self.pieces.next()?
        {
            self.start_list(&list, None);
            return match self.go_on()? {
                Some(board) if board.size() == size => Ok(board),
                other => Err(list
                    .fault(Fault::Ragged { found: other.map_or(0, |board| board.size()), size })),
            };
        }
        rows::below_size(&mut self.pieces, size, first, has_header)
            .map(|squares| self.finish(&squares))
    }

    fn finish(&mut self, squares: &Squares) -> Board {
        let board = squares.board();
        self.previous = Some(Previous { size: board.size(), is_picture: squares.is_picture() });
        self.doubt = squares.looks_like_one_colour().then_some(Doubt::OneColour);
        if squares.is_picture() { board } else { self.with_ones_interpreted(board) }
    }

    /// A board of digits as `--from` says to take it, or else with a doubt if it looks like a solution.
    fn with_ones_interpreted(&mut self, board: Board) -> Board {
        if self.stated == Some(InputFormat::Queens) && !board.has_pins() {
            self.pieces.saw(SavedForm::Other);
            self.doubt = Some(Doubt::OneColour);
            return board.map(|_, square| {
                if square == Square::Open { Square::Pinned(Colour::Black) } else { Square::Open }
            });
        }
        if self.stated.is_none()
            && board.size() >= 4
            && board.all(Square::Open).map(|at| at.row).eq(0..board.size())
        {
            self.doubt = Some(Doubt::OnesAreQueens);
        }
        board
    }
}

/// An error about a square, on a line that is in some other form altogether, names that form.
fn named(error: ReadError) -> ReadError {
    let is_about_squares = matches!(
        error.fault,
        Fault::BadSquare(_)
            | Fault::MixedSquares
            | Fault::Fragment
            | Fault::BadSize(_)
            | Fault::Ragged { .. }
            | Fault::CutShort { .. }
    );
    match error.line.as_ref().and_then(|(_, text)| unread::form(&line::normalise(text))) {
        Some(Fault::OnlyASize(_)) | None => error,
        Some(fault) => {
            if is_about_squares {
                ReadError { fault, ..error }
            } else {
                error
            }
        }
    }
}

/// `1121111` is far more likely a row with a slip in it than a size.
fn is_mistyped_row(value: &str) -> bool {
    value.len() > 3
        && value.starts_with(['0', '1'])
        && value.bytes().all(|byte| byte.is_ascii_digit())
}

impl FromStr for Board {
    type Err = ReadError;

    /// Reads exactly one board, in any supported format.
    fn from_str(text: &str) -> Read<Self> {
        read_boards(text.as_bytes()).only_one()
    }
}
