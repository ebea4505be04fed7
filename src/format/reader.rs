//! Assembles boards from lines, one board at a time, in constant memory.
//!
//! The rules for competing readings are in `assets/docs/formats.md`. The one behind them all:
//! a row of the wrong length is an error, and is never reflowed into a different board.

use std::collections::VecDeque;
use std::io::BufRead;
use std::str::FromStr;
use std::sync::Arc;

use super::decode::{Line, Lines};
use super::line::{self, Kind, Squares};
use super::nested::List;
use super::{Fault, Limit, ReadError, SavedForm, facts};
use crate::board::{Board, MAX_SIZE, Mode};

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
        lines: Lines::new(input),
        ahead: VecDeque::new(),
        list: None,
        stream: None,
        previous: None,
        form: SavedForm::Judge,
        count: 0,
        ended: false,
    }
}

/// The iterator that [`read_boards`] returns.
pub struct Boards<R> {
    lines: Lines<R>,
    /// Pieces split from a line or put back, to be read before the next line.
    ahead: VecDeque<Piece>,
    /// A list of boards that is partly read.
    list: Option<List>,
    /// A line of several judge boards that is partly read.
    stream: Option<Stream>,
    previous: Option<Previous>,
    form: SavedForm,
    count: usize,
    ended: bool,
}

/// A line, or the part of one between slashes.
struct Piece {
    kind: Kind,
    text: String,
    line: Arc<Line>,
}

/// Values that flow freely over lines, as the contest's program reads them.
struct Stream {
    values: VecDeque<String>,
    line: Arc<Line>,
}

#[derive(Clone, Copy)]
struct Previous {
    size: usize,
    picture: bool,
}

type Read<T> = Result<T, ReadError>;

impl<R: BufRead> Iterator for Boards<R> {
    type Item = Read<Board>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ended {
            return None;
        }
        self.lines.start_board();
        let result = match self.board() {
            Ok(None) if self.count == 0 => Err(Fault::NoBoard.into()),
            Ok(Some(_)) if self.count == Limit::Boards.most() => {
                Err(Fault::Over(Limit::Boards).into())
            }
            result => result,
        };
        self.count += 1;
        self.ended = !matches!(result, Ok(Some(_)));
        result.map_err(|error| ReadError { board: self.count, ..error }).transpose()
    }
}

impl<R: BufRead> Boards<R> {
    /// The form of what has been read so far.
    pub(crate) fn form(&self) -> SavedForm {
        self.form
    }

    fn saw(&mut self, form: SavedForm) {
        self.form = self.form.max(form);
    }

    fn piece(&mut self) -> Read<Option<Piece>> {
        if self.ahead.is_empty() {
            let Some(line) = self.lines.next()? else { return Ok(None) };
            let text = line::normalise(&line.text);
            let (kind, line) = (line::classify(&text), Arc::new(line));
            if kind != Kind::Values || !text.contains('/') {
                return Ok(Some(Piece { kind, text, line }));
            }
            self.saw(SavedForm::Other);
            for text in text.split('/') {
                let kind = if text.chars().all(line::is_separator) { Kind::Blank } else { kind };
                self.ahead.push_back(Piece { kind, text: text.to_owned(), line: line.clone() });
            }
        }
        Ok(self.ahead.pop_front())
    }

    /// The next piece that is not blank, and the number of blank ones before it.
    fn filled_piece(&mut self) -> Read<Option<(Piece, usize)>> {
        let mut gap = 0;
        while let Some(piece) = self.piece()? {
            if piece.kind != Kind::Blank {
                return Ok(Some((piece, gap)));
            }
            gap += 1;
        }
        Ok(None)
    }

    fn board(&mut self) -> Read<Option<Board>> {
        let mut mode = None;
        let board = self.squares(&mut mode)?;
        Ok(board.map(|board| board.with_mode(mode.unwrap_or_default())))
    }

    /// Reads past titles to the next board, and sets `mode` if a header states one.
    fn squares(&mut self, mode: &mut Option<Mode>) -> Read<Option<Board>> {
        let (mut adjoining, mut header, mut in_answers) = (self.previous, None, false);
        loop {
            if let Some(board) = self.listed_board()? {
                return Ok(Some(board));
            }
            if let Some(stream) = self.stream.take() {
                return self.streamed_board(stream).map(Some);
            }
            let Some((piece, gap)) = self.filled_piece()? else {
                return header.map_or(Ok(None), |line: Arc<Line>| Err(Fault::NoBoard.at(&line)));
            };
            match piece.kind {
                Kind::Blank | Kind::Note => {
                    self.saw(SavedForm::Annotated);
                    if !is_decoration(&piece.text) {
                        in_answers = self.count > 0 && line::announces_answers(&piece.text);
                    }
                }
                Kind::Values
                    if in_answers
                        && line::is_number(&piece.text)
                        && !self.starts_a_board(&piece.text)? => {}
                Kind::Header(None) => return Err(Fault::UnknownHeader.at(&piece.line)),
                Kind::Header(known) => {
                    self.saw(SavedForm::Picture);
                    (*mode, header, in_answers) = (known, Some(piece.line), false);
                }
                Kind::Facts => {
                    self.saw(SavedForm::Other);
                    return facts::read(&piece.line, &mut self.lines).map(Some);
                }
                Kind::List => {
                    self.saw(SavedForm::Other);
                    self.list = Some(List::new(&piece.line, &piece.text));
                }
                Kind::Values => {
                    return self.valued_board(
                        piece,
                        header.is_some(),
                        adjoining.filter(|_| gap == 0),
                    );
                }
            }
            adjoining = None;
        }
    }

    fn listed_board(&mut self) -> Read<Option<Board>> {
        let Some(list) = &mut self.list else { return Ok(None) };
        let board = list.next_board(&mut self.lines)?;
        if board.is_none() {
            (self.list, self.previous) = (None, None);
        }
        Ok(board)
    }

    /// Chooses a reading from a board's first line. `None` is the `0` that ends UVa input.
    fn valued_board(
        &mut self,
        first: Piece,
        has_header: bool,
        above: Option<Previous>,
    ) -> Read<Option<Board>> {
        let line = first.line.clone();
        let values = line::values(&first.text).map_err(|fault| fault.at(&line))?;
        let after_picture = self.previous.is_some_and(|board| board.picture);
        let size = match values[..] {
            ["0"] if after_picture && !has_header => {
                // Whatever follows is never read, so saving would drop it.
                self.saw(SavedForm::Annotated);
                return Ok(None);
            }
            [size @ ("0" | "1")] => Some(size),
            [size @ ("10" | "11")] => (!self.next_line_is(is_pair_of_digits)?).then_some(size),
            [size] if line::is_size(size) && !is_mistyped_row(size) => Some(size),
            _ => None,
        };
        let tiny_judge_board = matches!(values[..], ["1", "0" | "1"])
            && above.is_some_and(|board| board.size != 2 && !board.picture);
        let size_leads =
            values.len() > 1 && (line::is_size(values[0]) || matches!(values[0], "10" | "11"));
        if let Some(size) = size {
            let size = line::size(size).map_err(|fault| fault.at(&line))?;
            self.sized_board(size, line, has_header).map(Some)
        } else if size_leads || tiny_judge_board {
            let values = values.into_iter().map(str::to_owned).collect();
            self.streamed_board(Stream { values, line }).map(Some)
        } else if let Some(Previous { size, .. }) = above {
            Err(Fault::ExtraRow { size }.at(&line))
        } else {
            self.unsized_board(first).map(Some)
        }
    }

    fn next_line_is(&mut self, test: impl FnOnce(&Piece) -> bool) -> Read<bool> {
        let Some((next, _)) = self.filled_piece()? else { return Ok(false) };
        let passes = test(&next);
        self.ahead.push_front(next);
        Ok(passes)
    }

    /// Tells a size from an expected answer: the next line has as many squares.
    fn starts_a_board(&mut self, number: &str) -> Read<bool> {
        let squares = |next: &Piece| add_row(&mut Squares::default(), next).ok();
        self.next_line_is(|next| {
            squares(next).is_some_and(|found| {
                found > 1 && [line::size(number).ok(), Some(number.len())].contains(&Some(found))
            })
        })
    }

    /// The next line of a board that has begun; `None` if something else comes first.
    fn row(&mut self) -> Read<Option<(Piece, usize)>> {
        while let Some((piece, gap)) = self.filled_piece()? {
            match piece.kind {
                Kind::Note if is_decoration(&piece.text) => self.saw(SavedForm::Annotated),
                Kind::Header(_) | Kind::Facts => break,
                _ => return Ok(Some((piece, gap))),
            }
        }
        Ok(None)
    }

    /// A board below a size that stands alone: whole rows on each line, or one value on each.
    fn sized_board(&mut self, size: usize, mut last: Arc<Line>, has_header: bool) -> Read<Board> {
        let mut squares = Squares::default();
        let mut one_to_a_line = None;
        while squares.read.len() < size * size {
            let short = Fault::CutShort { found: squares.read.len(), size };
            let Some((row, _)) = self.row()? else { return Err(short.at(&last)) };
            if row.kind == Kind::List && squares.read.is_empty() {
                self.saw(SavedForm::Other);
                self.list = Some(List::new(&row.line, &row.text));
                let board = self.listed_board()?.ok_or_else(|| short.at(&row.line))?;
                let ragged = Fault::Ragged { found: board.size(), size };
                return if board.size() == size { Ok(board) } else { Err(ragged.at(&row.line)) };
            }
            let found = add_row(&mut squares, &row)?;
            let fits = if *one_to_a_line.get_or_insert(found == 1) {
                found == 1
            } else {
                found.is_multiple_of(size)
            };
            if !fits || squares.read.len() > size * size {
                return Err(Fault::Ragged { found, size }.at(&row.line));
            }
            let spaced_digits = row.text.split_whitespace().all(|value| matches!(value, "0" | "1"));
            if !has_header && !spaced_digits {
                self.saw(SavedForm::Other);
            }
            last = row.line;
        }
        Ok(self.finish(&squares, size))
    }

    /// A board whose first row gives its size.
    fn unsized_board(&mut self, first: Piece) -> Read<Board> {
        self.saw(SavedForm::Other);
        let mut squares = Squares::default();
        let size = add_row(&mut squares, &first)?;
        if size > MAX_SIZE {
            return Err(Fault::BadSize(size.to_string()).at(&first.line));
        }
        let (mut last, mut widest_gap) = (first.line, 0);
        for rows in 1..size {
            let Some((row, gap)) = self.row()? else {
                return Err(Fault::NotSquare { rows, size }.at(&last));
            };
            let found = add_row(&mut squares, &row)?;
            if found != size {
                return Err(Fault::Ragged { found, size }.at(&row.line));
            }
            (last, widest_gap) = (row.line, widest_gap.max(gap));
        }
        self.refuse_extra_row(size, widest_gap)?;
        Ok(self.finish(&squares, size))
    }

    /// Without a size only what follows shows that the board has ended: anything but another row,
    /// or more blank lines than there were between its own rows.
    fn refuse_extra_row(&mut self, size: usize, widest_gap: usize) -> Read<()> {
        for gap in 0..=widest_gap {
            let Some(next) = self.piece()? else { break };
            if next.kind == Kind::Blank && gap < widest_gap {
                continue;
            }
            let is_size =
                line::size(&next.text).is_ok() && !(size == 2 && is_pair_of_digits(&next));
            if next.kind == Kind::Values && !is_size {
                return Err(Fault::ExtraRow { size }.at(&next.line));
            }
            self.ahead.push_front(next);
            break;
        }
        Ok(())
    }

    /// A judge board whose size shares a line with its values, so that lines mean nothing.
    fn streamed_board(&mut self, mut stream: Stream) -> Read<Board> {
        let size = stream.values.pop_front().unwrap_or_default();
        let size = line::size(&size).map_err(|fault| fault.at(&stream.line))?;
        let mut squares = Squares::default();
        while squares.read.len() < size * size {
            let found = squares.read.len();
            let Some(value) = stream.values.pop_front() else {
                let Some((row, _)) = self.row()? else {
                    return Err(Fault::CutShort { found, size }.at(&stream.line));
                };
                let values = line::values(&row.text).map_err(|fault| fault.at(&row.line))?;
                stream = Stream {
                    values: values.into_iter().map(str::to_owned).collect(),
                    line: row.line,
                };
                continue;
            };
            let found = squares.extend(&[&value]).map_err(|fault| fault.at(&stream.line))?;
            if found != 1 && (found != size || !squares.read.len().is_multiple_of(size)) {
                return Err(Fault::Ragged { found, size }.at(&stream.line));
            }
        }
        self.stream = (!stream.values.is_empty()).then_some(stream);
        Ok(self.finish(&squares, size))
    }

    fn finish(&mut self, squares: &Squares, size: usize) -> Board {
        self.previous = Some(Previous { size, picture: squares.is_picture() });
        squares.board(size)
    }
}

fn add_row(squares: &mut Squares, row: &Piece) -> Read<usize> {
    line::values(&row.text)
        .and_then(|values| squares.extend(&values))
        .map_err(|fault| fault.at(&row.line))
}

/// A row of a 2×2 grid, which could be taken for a size.
fn is_pair_of_digits(piece: &Piece) -> bool {
    matches!(piece.text.trim_matches(line::is_separator), "00" | "01" | "10" | "11")
}

/// `1121111` is far more likely a row with a slip in it than a size.
fn is_mistyped_row(value: &str) -> bool {
    value.len() > 3
        && value.starts_with(['0', '1'])
        && value.bytes().all(|byte| byte.is_ascii_digit())
}

/// What may stand between the rows of a board: a comment, a code fence or a table's ruler.
fn is_decoration(text: &str) -> bool {
    let ruler = text.len() >= 3 && text.chars().all(|c| "-=+:| ".contains(c));
    ruler || ["```", "~~~", "%", "//"].iter().any(|mark| text.starts_with(mark))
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
