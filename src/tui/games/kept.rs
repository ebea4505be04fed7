//! A game as a file in the state folder.
//!
//! The first line is like `queens game 1: 95 seconds, 2 hints`, and the second is the path of the
//! puzzle's file, or empty. Four boards follow in the saved format: the puzzle, the puzzle with the
//! player's queens, and the squares struck out for black and for white, as blocks.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::game::Progress;
use crate::analysis::Attempt;
use crate::board::{Board, ByColour, Colour, Square};
use crate::format::{picture_with_header, read_boards};
use crate::tui::document::Fingerprint;

const HEADER_START: &str = "queens game 1: ";

pub struct KeptGame {
    pub board: Board,
    pub file: Option<PathBuf>,
    pub progress: Progress,
}

pub struct KeptFile {
    pub name: String,
    pub text: String,
}

impl KeptFile {
    pub fn of(KeptGame { board, file, progress }: KeptGame) -> Self {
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
        Self { name: name_for(&board), text: header + &boards.map(picture_with_header).concat() }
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
    let boards: Vec<Board> = read_boards(pictures.as_bytes()).collect::<Result<_, _>>().ok()?;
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

pub fn left_unfinished(folder: &Path) -> Option<KeptGame> {
    let games = folder
        .read_dir()
        .ok()?
        .flatten()
        .filter(|entry| entry.file_name().to_string_lossy().starts_with("game-"));
    let newest =
        games.max_by_key(|entry| entry.metadata().and_then(|metadata| metadata.modified()).ok())?;
    read(&newest.path()).filter(|KeptGame { board, progress, .. }| {
        progress.attempt != Attempt::new(board.clone()) && !progress.attempt.is_finished()
    })
}
