//! Finds each board's beginning and chooses how to read it, in constant memory.
//!
//! The rules for competing readings are in `assets/docs/formats.md`.

use std::io::BufRead;
use std::str::FromStr;

use super::error::Read;
use super::line::{self, Kind, Squares};
use super::nested::List;
use super::pieces::{Piece, Pieces};
use super::rows::{self, Stream};
use super::source::Text;
use super::{Fault, Limit, ReadError, SavedForm, facts};
use crate::board::{Board, Mode};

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
    Boards { pieces: Pieces::new(input), unfinished: None, previous: None, count: 0, ended: false }
}

/// The iterator that [`read_boards`] returns.
pub struct Boards<R> {
    pieces: Pieces<R>,
    unfinished: Option<Unfinished>,
    previous: Option<Previous>,
    count: usize,
    ended: bool,
}

/// Text that is partly read, and may hold more boards.
enum Unfinished {
    List(List),
    Stream(Stream),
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
        let result = match self.board(&mut mode) {
            Ok(None) if self.count == 0 => Err(Fault::NoBoard.into()),
            Ok(Some(_)) if self.count == Limit::Boards.most() => {
                Err(Fault::Over(Limit::Boards).into())
            }
            result => result,
        };
        self.count += 1;
        self.ended = !matches!(result, Ok(Some(_)));
        let result =
            result.map(|board| board.map(|board| board.with_mode(mode.unwrap_or_default())));
        result.map_err(|error| ReadError { board: self.count, ..error }).transpose()
    }
}

impl<R: BufRead> Boards<R> {
    /// The form of what has been read so far.
    pub(crate) fn form(&self) -> SavedForm {
        self.pieces.form
    }

    /// Reads past titles to the next board, and sets `mode` if a header states one.
    fn board(&mut self, mode: &mut Option<Mode>) -> Read<Option<Board>> {
        let (mut adjoining, mut header, mut in_answers) = (self.previous, None::<Piece>, false);
        loop {
            if let Some(board) = self.go_on()? {
                return Ok(Some(board));
            }
            let Some((piece, gap)) = self.pieces.next_filled()? else {
                return header.map_or(Ok(None), |header| Err(header.fault(Fault::NoBoard)));
            };
            match piece.kind {
                Kind::Header(None) => return Err(piece.fault(Fault::UnknownHeader)),
                Kind::Header(known) => {
                    self.pieces.saw(SavedForm::Picture);
                    (*mode, header, in_answers) = (known, Some(piece), false);
                }
                Kind::Facts => {
                    self.pieces.saw(SavedForm::Other);
                    self.pieces.source.put_back(Text { text: piece.text, line: piece.line });
                    return facts::read(&mut self.pieces.source).map(Some);
                }
                Kind::List => self.start_list(&piece),
                Kind::Values if in_answers && self.is_an_answer(&piece)? => {}
                Kind::Values => {
                    return self.plain_board(
                        piece,
                        header.is_some(),
                        adjoining.filter(|_| gap == 0),
                    );
                }
                Kind::Note | Kind::Blank => {
                    self.pieces.saw(SavedForm::Annotated);
                    if !piece.is_decoration() {
                        in_answers = self.count > 0 && line::announces_answers(&piece.text);
                    }
                }
            }
            adjoining = None;
        }
    }

    fn start_list(&mut self, piece: &Piece) {
        self.pieces.saw(SavedForm::Other);
        (self.unfinished, self.previous) = (Some(Unfinished::List(List::new(piece))), None);
    }

    /// The next board of the unfinished text, if there is one.
    fn go_on(&mut self) -> Read<Option<Board>> {
        let board = match &mut self.unfinished {
            None => None,
            Some(Unfinished::List(list)) => list.next_board(&mut self.pieces.source)?,
            Some(Unfinished::Stream(stream)) => {
                stream.next_board(&mut self.pieces)?.map(|squares| self.finish(&squares))
            }
        };
        self.unfinished.take_if(|_| board.is_none());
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
        if is_size {
            let size = line::size(values[0]).map_err(|fault| first.fault(fault))?;
            self.sized_board(size, first, has_header).map(Some)
        } else if size_leads {
            self.unfinished = Some(Unfinished::Stream(Stream::new(first)?));
            self.go_on()
        } else if let Some(Previous { size, .. }) = above {
            Err(first.fault(Fault::ExtraRow { size }))
        } else {
            rows::without_size(&mut self.pieces, first).map(|squares| Some(self.finish(&squares)))
        }
    }

    fn sized_board(&mut self, size: usize, first: Piece, has_header: bool) -> Read<Board> {
        if size > 0
            && self.pieces.next_is(|next| next.kind == Kind::List)?
            && let Some(list) = self.pieces.next()?
        {
            self.start_list(&list);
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
        board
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
        let mut boards = read_boards(text.as_bytes());
        let board = boards.next().ok_or(Fault::NoBoard)??;
        match boards.next().transpose()? {
            None => Ok(board),
            Some(_) => Err(Fault::SeveralBoards.into()),
        }
    }
}
