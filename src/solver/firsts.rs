//! The first solution of each class, in whatever order they come quickest.
//!
//! Sifting a list in any order does not do: its neighbours share most of their queens, so if one
//! is not the first of its class, neither are the next billion. Instead the board is cut into parts
//! that hold only firsts. A part fixes the first queen, and forbids every square that would put an
//! image's first queen earlier. Where an image's is level with it, the next queen decides.

use super::symmetries::{Image, Turn};
use super::unordered::Unordered;
use super::{Problem, Solver, Stopped, Symmetries};
use crate::board::{Board, Solution};

type Found = Result<Solution, Stopped>;

impl Solver {
    pub(crate) fn firsts_in_any_order(&self, board: &Board) -> Box<dyn Iterator<Item = Found>> {
        let symmetries = Symmetries::of(board);
        if board.size() < self.tuning.large_from || symmetries.images().is_empty() {
            let is_kept = move |found: &Found| {
                found.as_ref().map_or(true, |solution| symmetries.is_first_of_its_class(solution))
            };
            return Box::new(self.solutions_in_any_order(board).filter(is_kept));
        }
        let solver = self.timed();
        let problem = Problem::new(board);
        let witness = match solver.find(&problem) {
            Ok(Some(solution)) => symmetries.first_of_the_class(&solution),
            none_or_stopped => return Box::new(none_or_stopped.transpose().into_iter()),
        };
        let whole = Part { problem, depth: 0, level: symmetries.images().to_vec() };
        let parts = Parts { symmetries, witness, waiting: vec![whole] };
        Box::new(parts.flat_map(move |problem| Unordered::new(&solver, problem)))
    }
}

/// Solutions that agree on their first `depth` queens, and come after none of their images so far.
#[derive(Clone)]
struct Part {
    problem: Problem,
    depth: usize,
    /// The images that have the same first queens, and so may yet turn out earlier.
    level: Vec<Image>,
}

struct Parts {
    symmetries: Symmetries,
    /// A first solution. Its part comes first, since another may be empty and slow to prove so.
    witness: Solution,
    /// Last first.
    waiting: Vec<Part>,
}

impl Parts {
    /// What becomes of a part when its next queen is so far along her line.
    fn with_next_queen(&self, part: &Part, place: usize) -> Vec<Part> {
        let (colour, line) = part.problem.level(part.depth);
        let source = |image, place| self.symmetries.source(image, Turn { colour, line }, place);
        let (_, own) = source(Image::OWN, place);
        let mut problem = part.problem.with_queen(colour, own);
        for &image in &part.level {
            for (colour, at) in (0..place).map(|earlier| source(image, earlier)) {
                problem.forbid(colour, at);
            }
        }
        let mut parts = vec![Part { problem, depth: part.depth + 1, level: Vec::new() }];
        for &image in &part.level {
            let (colour, at) = source(image, place);
            let mut still_level = parts.clone();
            for part in &mut parts {
                part.problem.forbid(colour, at);
            }
            for part in &mut still_level {
                part.problem = part.problem.with_queen(colour, at);
                part.level.push(image);
            }
            parts.extend(still_level);
            parts.retain(|part| !part.problem.has_an_empty_row());
        }
        parts
    }
}

impl Iterator for Parts {
    type Item = Problem;

    fn next(&mut self) -> Option<Problem> {
        loop {
            let part = self.waiting.pop()?;
            let size = part.problem.size();
            if part.level.is_empty() || part.depth == size * part.problem.colours().len() {
                return Some(part.problem);
            }
            let mut smaller: Vec<_> =
                (0..size).flat_map(|place| self.with_next_queen(&part, place)).collect();
            smaller.sort_by_key(|part| !part.problem.admits(&self.witness));
            self.waiting.extend(smaller.into_iter().rev());
        }
    }
}
