//! Every picture that Watch would show of a search, as changes to the cells of a page.

use std::collections::HashMap;

use super::looks;
use crate::board::Board;
use crate::picture::{MarkedBoard, MarkedSquare};
use crate::search::{Beat, Detail, Direction, Moment, Playhead, Search, Strategy};
use crate::text::{Count, Lang};

/// Enough for the whole of the classic 8×8.
const MOST_STEPS: u64 = 20_000;
/// For the frames. The rest of the largest page, and one step more, keep it under 2 MB.
const MOST_BYTES: usize = 1_800_000;

#[derive(Default)]
pub struct Frames {
    /// Each text or list of classes that any cell has, once.
    pub values: Vec<String>,
    /// For each frame: its step's number, and then each cell that changes with its new value. Cells
    /// are numbered in the order of the page, and values in the order of `values`.
    pub changes: Vec<Vec<usize>>,
    /// The frames that announce a solution.
    pub solutions: Vec<usize>,
    pub steps: u64,
    pub is_cut_short: bool,
}

impl Frames {
    pub fn record(board: &Board, strategy: Strategy, lang: Lang) -> Self {
        let mut recorder = Recorder::default();
        let mut playhead = Playhead::at(Search::new(board, strategy));
        loop {
            let moment = playhead.moment();
            let step = playhead.search().counted_steps().unwrap_or_default();
            if moment.beat == Beat::Step && (step > MOST_STEPS || recorder.bytes > MOST_BYTES) {
                recorder.add_the_cut(lang);
                return recorder.frames;
            }
            if playhead.announces_a_solution() {
                recorder.frames.solutions.push(recorder.frames.changes.len());
            }
            recorder.add_frame(board, &moment, step, lang);
            if moment.is_finished {
                return recorder.frames;
            }
            playhead.advance(Direction::Forward, Detail { calls: true, refusals: true });
        }
    }
}

#[derive(Default)]
struct Recorder {
    frames: Frames,
    /// Each value's place among the frames' values.
    numbers: HashMap<String, usize>,
    /// In the last frame.
    squares: Vec<MarkedSquare>,
    /// Likewise, for the cells that come after the squares.
    others: Vec<String>,
    /// At least the size of the frames in the page.
    bytes: usize,
}

impl Recorder {
    fn add_frame(&mut self, board: &Board, moment: &Moment, step: u64, lang: Lang) {
        let squares = MarkedBoard::of(board, moment).squares().to_vec();
        let others = other_cells(board, moment, lang);
        let mut frame = vec![step as usize];
        for (cell, ((at, _), square)) in board.squares().zip(&squares).enumerate() {
            if self.squares.get(cell) != Some(square) {
                frame.extend([cell, self.number_of(&looks::of_square(at, *square))]);
            }
        }
        for (index, value) in others.iter().enumerate() {
            if self.others.get(index) != Some(value) {
                frame.extend([squares.len() + index, self.number_of(value)]);
            }
        }
        let with_its_comma = |number: &usize| number.to_string().len() + 1;
        self.bytes += frame.iter().map(with_its_comma).sum::<usize>() + "[]".len();
        self.frames.changes.push(frame);
        self.frames.steps = step;
        self.squares = squares;
        self.others = others;
    }

    /// A last frame, whose caption says that the search goes on.
    fn add_the_cut(&mut self, lang: Lang) {
        // Only the solutions so far come after the caption.
        let caption = self.squares.len() + self.others.len() - 2;
        let words = self.number_of(&lang.page_is_cut(Count(self.frames.steps.into())));
        self.frames.changes.push(vec![self.frames.steps as usize, caption, words]);
        self.frames.is_cut_short = true;
    }

    fn number_of(&mut self, value: &str) -> usize {
        if let Some(&number) = self.numbers.get(value) {
            return number;
        }
        let written = |c: char| if c.is_ascii() && c != '\\' { 1 } else { "\\u0000".len() };
        self.bytes += value.chars().map(written).sum::<usize>() + "\"\",".len();
        self.numbers.insert(value.into(), self.frames.values.len());
        self.frames.values.push(value.into());
        self.frames.values.len() - 1
    }
}

/// In the order of the page: the counts of free squares, the code, the calls, the caption, and the
/// solutions so far.
fn other_cells(board: &Board, moment: &Moment, lang: Lang) -> Vec<String> {
    let order = moment.order;
    let count = |line| moment.free_in(line).map(|free| free.to_string()).unwrap_or_default();
    let call = |depth| {
        if depth < moment.calls.len() { lang.call_in_full(moment, depth) } else { String::new() }
    };
    let mut cells: Vec<String> = (0..order.size).map(count).collect();
    cells.extend(
        order.listing().iter().map(|line| looks::of_code(moment.light_on(line.statement)).into()),
    );
    cells.extend((0..=order.full_depth()).map(call));
    cells.push(lang.narration(board, moment));
    cells.push(lang.solutions_so_far(Count(moment.solutions.unwrap_or_default())));
    cells
}
