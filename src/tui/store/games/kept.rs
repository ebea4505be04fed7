//! A game as a file in the state folder.
//!
//! The first line is like `queens game 1: 95 seconds, 2 hints`, and the second is the path of the
//! puzzle's file, or empty. Four boards follow in the saved format: the puzzle, the puzzle with the
//! player's queens, and the squares struck out for black and for white, as blocks.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{fs, io};

use super::game::{News, Progress};
use crate::board::{Board, ByColour, Colour, Square};
use crate::format::{Reading, picture_with_header};
use crate::puzzle::Attempt;
use crate::tui::store::files::write_own_file;
use crate::tui::store::fingerprint::Fingerprint;
use crate::tui::store::state::{files_in, modified};

const HEADER_START: &str = "queens game 1: ";

#[derive(Clone, PartialEq)]
pub struct KeptGame {
    pub board: Board,
    pub file: Option<PathBuf>,
    pub progress: Progress,
}

pub struct KeptFile {
    pub name: String,
    text: String,
    news: News,
}

/// A game that has been begun and not finished.
#[derive(Clone, PartialEq)]
pub struct LeftGame {
    pub path: PathBuf,
    pub modified: SystemTime,
    pub game: KeptGame,
}

impl KeptFile {
    pub fn of(KeptGame { board, file, progress }: KeptGame, news: News) -> Self {
        let Progress { attempt, time, hints } = progress;
        let file = file.and_then(|path| std::path::absolute(path).ok());
        let file = file
            .as_deref()
            .and_then(Path::to_str)
            .filter(|path| !path.contains('\n'))
            .unwrap_or_default();
        let struck = |colour: Colour| {
            board.cleared().with(attempt.struck[colour].iter().copied(), Square::Blocked)
        };
        let boards = [&board, &attempt.board, &struck(Colour::Black), &struck(Colour::White)];
        let header = format!("{HEADER_START}{} seconds, {hints} hints\n{file}\n", time.as_secs());
        Self {
            name: name_for(&board),
            text: header + &boards.map(picture_with_header).concat(),
            news,
        }
    }

    /// In place of an older state that has not been written yet.
    pub fn after(self, unwritten: Option<Self>) -> Self {
        Self { news: unwritten.map_or(self.news, |older| older.news.max(self.news)), ..self }
    }

    /// The time alone is never written over moves that another app has made since.
    pub fn write_in(&self, folder: &Path) -> io::Result<()> {
        let path = folder.join(&self.name);
        let has_our_moves = |text: String| text.lines().skip(2).eq(self.text.lines().skip(2));
        if self.news == News::Time && !fs::read_to_string(&path).is_ok_and(has_our_moves) {
            return Ok(());
        }
        write_own_file(&path, &self.text)
    }
}

fn name_for(board: &Board) -> String {
    format!("game-{:016x}.txt", Fingerprint::of(picture_with_header(board).as_bytes()).hash)
}

/// `None` if the file is missing or damaged. The puzzle then starts afresh.
fn read(path: &Path) -> Option<KeptGame> {
    let text = fs::read_to_string(path).ok()?;
    let (header, rest) = text.strip_prefix(HEADER_START)?.split_once('\n')?;
    let (seconds, hints) = header.trim_end().strip_suffix(" hints")?.split_once(" seconds, ")?;
    let (file, pictures) = rest.split_once('\n')?;
    let boards: Vec<Board> =
        Reading::default().boards(pictures.as_bytes()).collect::<Result<_, _>>().ok()?;
    let [board, with_queens, black, white] = boards.try_into().ok()?;
    let struck = ByColour {
        black: black.all(Square::Blocked).collect(),
        white: white.all(Square::Blocked).collect(),
    };
    let time = Duration::from_secs(seconds.parse::<u32>().ok()?.into());
    let progress = Progress {
        attempt: Attempt { board: with_queens, struck },
        time,
        hints: hints.parse().ok()?,
    };
    Some(KeptGame { board, file: (!file.is_empty()).then(|| file.into()), progress })
}

pub fn progress_on(board: &Board, folder: &Path) -> Option<Progress> {
    read(&folder.join(name_for(board)))
        .filter(|kept| kept.board == *board)
        .map(|kept| kept.progress)
}

/// The newest first.
pub fn left_unfinished(folder: &Path) -> Vec<LeftGame> {
    let left = |path: PathBuf| {
        path.extension().filter(|ending| *ending == "txt")?;
        let modified = modified(&path)?;
        let game = read(&path)?;
        let attempt = &game.progress.attempt;
        let is_unfinished = *attempt != Attempt::new(game.board.clone()) && !attempt.is_finished();
        is_unfinished.then_some(LeftGame { path, modified, game })
    };
    let mut games: Vec<_> = files_in(folder, "game-").filter_map(left).collect();
    games.sort_by_key(|game| std::cmp::Reverse(game.modified));
    games
}
