//! A board, with queens or a heat map on it.

use super::notes::Note;
use super::shapes::{Picture, SQUARE, text};
use crate::board::{Board, Colour, Position, Square};

pub enum OnTheBoard<'a> {
    /// Besides the pins.
    Queens(&'a [(Colour, Position)]),
    /// A search's queens, and what it has written on the board.
    Search(&'a [(Colour, Position)], &'a [Note]),
    /// For each square, how many solutions use it, and how many there are.
    Heat(&'a [Vec<u128>], u128),
}

pub(super) const LABELS: f64 = 20.0;
const CROWN: &str = "m10 29l-4-16 8 8 1-12 5 11 5-11 1 12 8-8-4 16zm0 2h20v3h-20z";
const HATCHING: &str =
    "m0 10l10-10m-10 20l20-20m-20 30l30-30m-30 40l40-40m-30 40l30-30m-20 30l20-20m-10 20l10-10";

impl Picture {
    pub fn of_board(board: &Board, shown: &OnTheBoard, caption: String) -> Self {
        let size = board.size() as f64;
        let side = size * SQUARE;
        // Boards up to 16×16 come out one size, so that a sheet of them lines up.
        let scale = (320.0 / side.max(1.0)).max(0.5);
        let mut squares = String::new();
        for (at, square) in board.squares() {
            squares += &draw_square(at, square, shown);
        }
        if let OnTheBoard::Search(_, notes) = shown {
            squares.extend(notes.iter().map(|note| note.shape()));
        }
        let mut shapes = format!(
            "<g transform=\"translate({LABELS} {LABELS}) scale({scale:.4})\">\n{squares}\
             <rect width=\"{side}\" height=\"{side}\" fill=\"none\" stroke=\"#000\" stroke-width=\"{:.2}\"/>\n</g>\n",
            1.5 / scale
        );
        for index in 0..board.size() {
            let middle = LABELS + (index as f64 + 0.5) * SQUARE * scale;
            let number = index.to_string();
            shapes += &text((middle, 14.0), 11.0, " fill=\"#555\"", &number);
            shapes += &text((8.0, middle + 4.0), 11.0, " fill=\"#555\"", &number);
        }
        let height = LABELS + side * scale;
        Self { width: height + LABELS, height, shapes, caption, largest_caption: 15.0 }
    }
}

fn draw_square(at: Position, square: Square, shown: &OnTheBoard) -> String {
    let x = at.column as f64 * SQUARE;
    let y = at.row as f64 * SQUARE;
    let fill = |grey: u8| {
        format!(
            "<rect x=\"{x}\" y=\"{y}\" width=\"{SQUARE}\" height=\"{SQUARE}\" fill=\"#{grey:02x}{grey:02x}{grey:02x}\"/>\n"
        )
    };
    let crown = |colour| {
        let ink = if colour == Colour::Black { "#000" } else { "#fff" };
        format!(
            "<path d=\"M{x} {y}{CROWN}\" fill=\"{ink}\" stroke=\"#000\" stroke-width=\"1.5\" stroke-linejoin=\"round\"/>\n"
        )
    };
    let ground = fill(if (at.row + at.column) % 2 == 1 { 0xdd } else { 0xff });
    match (square, shown) {
        (Square::Blocked, _) => {
            fill(0x77) + &format!("<path d=\"M{x} {y}{HATCHING}\" stroke=\"#000\"/>\n")
        }
        (Square::Pinned(colour), _) => {
            let frame =
                format!("<path d=\"M{x} {y}m2 2h36v36h-36z\" fill=\"none\" stroke=\"#000\"/>\n");
            ground + &frame + &crown(colour)
        }
        (Square::Open, OnTheBoard::Queens(queens) | OnTheBoard::Search(queens, _)) => {
            ground
                + &queens
                    .iter()
                    .find(|&&(_, there)| there == at)
                    .map(|&(colour, _)| crown(colour))
                    .unwrap_or_default()
        }
        (Square::Open, OnTheBoard::Heat(rows, total)) => {
            let hottest =
                rows.iter().flatten().filter(|&used| used < total).max().unwrap_or(total).max(&1);
            let used = rows[at.row][at.column];
            let figure = used.to_string();
            let heat = (used as f64 / *hottest as f64).min(1.0);
            let size = (62.0 / figure.len() as f64).min(15.0);
            fill(255 - (heat * 110.0) as u8)
                + &text((x + SQUARE / 2.0, y + SQUARE / 2.0 + size / 3.0), size, "", &figure)
        }
    }
}
