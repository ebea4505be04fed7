//! Solutions in the textbook order, without the textbook's dead ends.
//!
//! The upper rows, the [`head`], are searched as the textbook does, but a branch is entered only
//! once `find` has shown that it holds a solution. The last 12 to 16 rows, the [`tails`], come from
//! a sorted list for each colour, and the two lists are walked in step. A sparse board, on which
//! those proofs are slow, is taken over by a [`catalogue`] of all its placements.

mod catalogue;
mod head;
mod tails;
mod walk;

use catalogue::Catalogue;
use head::{Head, Move};
use tails::Tails;
use walk::Walk;

use super::{Problem, Solver, Stopped};
use crate::board::{Bitboard, Board, Colour, Position, Solution, Symmetry};

impl Solver {
    /// Every solution, in the textbook order: by black's column in row 0, then white's, then
    /// row 1, and so on. They are found as they are asked for, in bounded memory.
    ///
    /// ```
    /// use queens::{Board, Mode, Solver};
    ///
    /// let board = Board::open(8)?.with_mode(Mode::OneColour);
    /// let first = Solver::new().solutions(&board).next().unwrap()?;
    /// assert_eq!(first.black(), [0, 4, 7, 5, 2, 6, 1, 3]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solutions(&self, board: &Board) -> Solutions {
        Solutions::new(
            self,
            Problem::ordered(board),
            [Symmetry::Identity, board.mode().orientation()],
        )
    }

    /// The placements of one colour alone, each as a one-colour solution.
    pub(crate) fn placements(&self, problem: &Problem, colour: Colour) -> Solutions {
        Solutions::new(self, problem.alone(colour), [Symmetry::Identity; 2])
    }

    /// The solutions that follow this one.
    pub(crate) fn solutions_after(&self, board: &Board, solution: &Solution) -> Solutions {
        self.solutions_beyond(board, solution, Symmetry::Identity)
    }

    /// The solutions that precede this one, nearest first. A mirror reverses the order.
    pub(crate) fn solutions_before(&self, board: &Board, solution: &Solution) -> Solutions {
        self.solutions_beyond(board, solution, Symmetry::Mirror)
    }

    /// A later solution agrees with this one up to some queen, and has that one further right.
    fn solutions_beyond(&self, board: &Board, solution: &Solution, view: Symmetry) -> Solutions {
        let turn = board.mode().orientation();
        let whole = Problem::ordered(board).transformed(view);
        let path = whole.path_to(&solution.transformed(turn).transformed(view));
        let further_right = |(mut problem, colour, at): (Problem, Colour, Position)| {
            problem.keep(colour, at.row, Bitboard::above(at.column));
            problem
        };
        Solutions {
            queue: path.into_iter().map(further_right).collect(),
            ..Solutions::new(self, whole, [view, turn])
        }
    }
}

/// The iterator that [`Solver::solutions`] returns. It ends after its first error.
pub struct Solutions {
    solver: Solver,
    /// The problems still to enumerate, last first.
    queue: Vec<Problem>,
    /// Applied in turn to take a solution from the search's view to the board's.
    to_board: [Symmetry; 2],
    current: Option<(Head, Tails)>,
    catalogue: Catalogue,
    /// A branch that the head has handed to the catalogue.
    walk: Option<Walk>,
    turned: Option<Solution>,
}

/// What a moment of work came to.
pub enum Advance<'a> {
    Found(&'a Solution),
    Working,
    Finished,
}

impl Solutions {
    pub(super) fn new(solver: &Solver, problem: Problem, to_board: [Symmetry; 2]) -> Self {
        Self {
            solver: solver.timed(),
            catalogue: Catalogue::new(solver, problem.clone()),
            queue: vec![problem],
            to_board,
            current: None,
            walk: None,
            turned: None,
        }
    }

    /// Like `next`, but lends the solution, and returns in a moment even if it is far away.
    #[inline]
    pub(crate) fn advance(&mut self) -> Result<Advance<'_>, Stopped> {
        if !self.current.as_ref().is_some_and(|(_, tails)| tails.has_ready()) {
            return self.work();
        }
        Ok(match (&mut self.current, self.to_board) {
            (None, _) => Advance::Working,
            (Some((_, tails)), [Symmetry::Identity, Symmetry::Identity]) => {
                Advance::Found(tails.take_ready())
            }
            (Some((_, tails)), [view, turn]) => Advance::Found(
                self.turned.insert(tails.take_ready().transformed(view).transformed(turn)),
            ),
        })
    }

    fn work(&mut self) -> Result<Advance<'_>, Stopped> {
        self.solver.check()?;
        if let Some(walk) = self.walk.as_mut().filter(|walk| !walk.is_finished()) {
            let [view, turn] = self.to_board;
            self.turned = walk
                .advance(&self.catalogue)
                .map(|found| found.transformed(view).transformed(turn));
            return Ok(self.turned.as_ref().map_or(Advance::Working, Advance::Found));
        }
        let Some((head, tails)) = &mut self.current else {
            let Some(problem) = self.queue.pop() else { return Ok(Advance::Finished) };
            let size = problem.size();
            let head_rows = size.saturating_sub(self.solver.tuning.tail_rows(size));
            self.current = Some((Head::new(problem, head_rows), Tails::new(head_rows)));
            return Ok(Advance::Working);
        };
        if !tails.refill() {
            match head.advance(&self.solver, self.catalogue.is_whole()) {
                Move::Reached(problem) if self.catalogue.is_whole() => {
                    self.walk = Some(Walk::new(&self.catalogue, problem))
                }
                Move::Reached(problem) => tails.load(&self.solver, problem)?,
                Move::Proving => self.catalogue.take_turn(&self.solver),
                Move::Working => {}
                Move::Exhausted => self.current = None,
            }
        }
        Ok(Advance::Working)
    }

    /// Like `nth`, but an error on the way is not mistaken for a solution to skip.
    pub(crate) fn after_skipping(mut self, skip: u128) -> Result<Option<Solution>, Stopped> {
        for _ in 0..skip {
            if self.next().transpose()?.is_none() {
                break;
            }
        }
        self.next().transpose()
    }

    /// Whether the search is in the upper rows, where solutions may be far apart.
    pub(crate) fn is_between_lists(&self) -> bool {
        self.walk.as_ref().is_none_or(Walk::is_finished)
            && self.current.as_ref().is_none_or(|(_, tails)| tails.is_spent())
    }

    /// The queens that the search has standing while it looks for the next solution.
    pub(crate) fn standing(&self) -> Vec<(Colour, Position)> {
        let Some((head, _)) = &self.current else { return Vec::new() };
        let to_board =
            |at| self.to_board.iter().fold(at, |at, symmetry| symmetry.apply(at, head.size()));
        head.standing().into_iter().map(|(colour, at)| (colour, to_board(at))).collect()
    }
}

impl Iterator for Solutions {
    type Item = Result<Solution, Stopped>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            match self.advance() {
                Ok(Advance::Found(solution)) => return Some(Ok(solution.clone())),
                Ok(Advance::Working) => {}
                Ok(Advance::Finished) => return None,
                Err(stopped) => {
                    self.queue = Vec::new();
                    self.current = None;
                    self.walk = None;
                    return Some(Err(stopped));
                }
            }
        }
    }
}
