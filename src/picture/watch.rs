//! A moment of a search on a slide, as Watch shows it: the board, the code and the calls.

use super::board::{LABELS, OnTheBoard};
use super::mark::{Mark, Trace};
use super::marked::MarkedBoard;
use super::shapes::{FROM_THE_LEFT, Picture, text};
use super::slide::{FOOT, TYPE, WIDTH, legend_line};
use crate::board::{Axis, Board};
use crate::search::{Light, Moment};
use crate::text::{Count, Lang};

const BOARD_HEIGHT: f64 = FOOT - 50.0;
/// Where the code and the calls start.
const SIDE: f64 = 640.0;
const LINE: f64 = 26.0;
/// The width of a character of the code.
const LETTER: f64 = 0.6 * TYPE;

pub struct WatchSlide {
    /// Of the search.
    pub name: String,
    pub marked: MarkedBoard,
    /// `None` for a checked program, whose code and calls are not known.
    pub moment: Option<Moment>,
    pub sentence: String,
}

impl Picture {
    pub fn of_watch(board: &Board, slide: &WatchSlide, caption: String, lang: Lang) -> Self {
        let shown = OnTheBoard::Search(&slide.marked.queens(board), &slide.marked.notes(board));
        let mut picture = Self::of_board(board, &shown, String::new());
        let mut side = Column { shapes: String::new(), y: 0.0 };
        let scale = BOARD_HEIGHT / picture.height;
        let mut left = (WIDTH - scale * picture.width) / 2.0;
        if let Some(moment) = &slide.moment {
            picture.shapes += &free_counts(&picture, moment);
            side.add_code(moment, lang);
            side.add_calls(moment, lang);
            left = 0.0;
        }
        let board = format!(
            "<g transform=\"translate({left:.1}) scale({scale:.4})\">\n{}</g>\n",
            picture.shapes
        );
        Self::slide(caption, board + &side.shapes + &legend(&slide.marked, lang), &slide.sentence)
    }
}

/// Of the signs that the sentence does not explain.
fn legend(marked: &MarkedBoard, lang: Lang) -> String {
    let marks = || marked.squares().iter().filter_map(|square| square.mark);
    let traces = || marked.squares().iter().filter_map(|square| square.trace);
    let signs = [
        (marks().any(|mark| mark == Mark::Free), "•", lang.legend_free()),
        (marks().any(|mark| mark == Mark::Struck), "×", lang.legend_struck()),
        (traces().any(|trace| trace == Trace::Refused), "×", lang.legend_not_safe()),
        (traces().any(|trace| trace == Trace::Tried), "○", lang.legend_tried()),
    ];
    legend_line(
        signs
            .into_iter()
            .filter(|(is_shown, ..)| *is_shown)
            .map(|(_, sign, meaning)| format!("{sign} {meaning}")),
    )
}

/// At the far end of each line, in the measure of the board's own picture.
fn free_counts(board: &Picture, moment: &Moment) -> String {
    let square = (board.height - LABELS) / moment.order.size as f64;
    let count = |line: usize| {
        let middle = LABELS + (line as f64 + 0.5) * square;
        let at = match moment.order.filled() {
            Axis::Row => (board.height + 11.0, middle + 5.0),
            _ => (middle, board.height + 15.0),
        };
        Some(text(at, 14.0, " font-weight=\"bold\"", &moment.free_in(line)?.to_string()))
    };
    (0..moment.order.size).filter_map(count).collect()
}

/// Lines of type, one below another.
struct Column {
    shapes: String,
    /// The top of the next line.
    y: f64,
}

impl Column {
    fn add(&mut self, indent: usize, attributes: &str, words: &str) {
        self.y += LINE;
        let at = (SIDE + LETTER * indent as f64, self.y - 6.0);
        self.shapes += &text(at, TYPE, &format!("{FROM_THE_LEFT}{attributes}"), words);
    }

    fn add_title(&mut self, title: &str) {
        self.add(0, " font-weight=\"bold\"", title);
    }

    fn shade_the_next_line(&mut self, grey: &str) {
        self.shapes += &format!(
            "<rect x=\"{SIDE}\" y=\"{}\" width=\"{}\" height=\"{LINE}\" fill=\"{grey}\"/>\n",
            self.y,
            WIDTH - SIDE
        );
    }

    fn add_code(&mut self, moment: &Moment, lang: Lang) {
        self.add_title(&lang.code_title());
        for line in moment.order.listing() {
            let mut attributes = " font-family=\"monospace\"".to_owned();
            match moment.light_on(line.statement) {
                Light::Off => {}
                Light::Waiting => self.shade_the_next_line("#ddd"),
                Light::Running | Light::Refusing => {
                    self.shade_the_next_line("#000");
                    attributes += " fill=\"#fff\"";
                }
            }
            let code = line.text.trim_start();
            self.add(line.text.len() - code.len(), &attributes, code);
        }
        self.y += LINE / 2.0;
    }

    /// The innermost, as far as there is room.
    fn add_calls(&mut self, moment: &Moment, lang: Lang) {
        self.add_title(&lang.calls_title());
        let room = ((FOOT - self.y) / LINE) as usize;
        let mut first = 0;
        if moment.calls.len() > room {
            first = moment.calls.len() - (room - 1);
            self.add(
                0,
                " fill=\"#555\"",
                &format!("… {}", lang.calls_left_out(Count(first as u128))),
            );
        }
        for depth in first..moment.calls.len() {
            let grey = if depth == moment.depth() { "" } else { " fill=\"#555\"" };
            self.add(0, grey, &lang.call_in_full(moment, depth));
        }
    }
}
