//! A student's guesses at the search's next move.

use super::engine::{Last, Search};
use super::order::Slot;
use super::playhead::Playhead;
use super::run::Direction;
use super::step::{Reason, Try};
use crate::board::Position;

/// A change of the board. The refusals before it are not asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    /// So far along the line that is being filled.
    Land(usize),
    /// In a line of the student's choice, where the search chooses its lines too.
    LandAt(Position),
    /// The running call returns, and the queen above it is lifted.
    GoBack,
}

/// Why a guess is not the next move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Objection {
    AllStand,
    Dead(Slot),
    /// The guess is in another line, and this one has no square left.
    NothingLeft(Slot),
    /// The guess is in another line than this, which the search has chosen.
    OtherLine(Slot),
    NotSafe(Try, Reason),
    Tried(Position),
    /// The guess is safe, but the loop reaches this square first.
    Earlier(Position),
    /// The guess was to go back, but this square is still to be tried.
    SquareLeft(Position),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feedback {
    Right,
    Wrong(Objection),
}

/// One round of guesses.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Quiz {
    /// In moves.
    pub length: u32,
    pub made: u32,
    /// How many of those were guessed at the first attempt.
    pub right: u32,
    /// On the latest guess.
    pub feedback: Option<Feedback>,
}

impl Quiz {
    const FULL_LENGTH: u32 = 10;

    /// A round from here, which is shorter if the search ends sooner.
    pub fn starting_at(playhead: &Playhead) -> Self {
        let mut ahead = playhead.clone();
        let mut length = 0;
        while length < Self::FULL_LENGTH && !ahead.is_at_end(Direction::Forward) {
            ahead.make_a_move();
            length += 1;
        }
        Self { length, ..Self::default() }
    }

    pub fn is_over(self) -> bool {
        self.made == self.length
    }

    /// The right guess makes its move. After a wrong one, the same move is asked for again.
    pub fn guess(&mut self, playhead: &mut Playhead, guess: Move) {
        if self.is_over() {
            return;
        }
        if let Some(objection) = playhead.search().objection_to(guess) {
            self.feedback = Some(Feedback::Wrong(objection));
            return;
        }
        self.made += 1;
        self.right += u32::from(self.objection().is_none());
        self.feedback = Some(Feedback::Right);
        playhead.make_a_move();
    }

    pub fn objection(self) -> Option<Objection> {
        match self.feedback? {
            Feedback::Right => None,
            Feedback::Wrong(objection) => Some(objection),
        }
    }
}

impl Playhead {
    fn make_a_move(&mut self) {
        let has_moved = |search: &Search| matches!(search.last, Last::Place | Last::Lift(_));
        self.run(Direction::Forward, u64::MAX, has_moved);
    }
}

impl Search {
    fn objection_to(&self, guess: Move) -> Option<Objection> {
        let order = self.order();
        let choice = self.choice();
        let slot = choice.slot.slot();
        let next_try = self.position().next_try;
        let landing = choice.free.first_from(next_try).map(|index| order.square(slot.line, index));
        let at = match guess {
            Move::Land(index) => order.square(slot.line, index),
            Move::LandAt(at) => at,
            Move::GoBack => return landing.map(Objection::SquareLeft),
        };

        if self.node.is_solution() {
            return Some(Objection::AllStand);
        }
        if order.strategy.looks_ahead() && choice.free.is_empty() {
            return Some(Objection::Dead(slot));
        }
        if order.line_of(at) != slot.line {
            return Some(if landing.is_some() {
                Objection::OtherLine(slot)
            } else {
                Objection::NothingLeft(slot)
            });
        }
        if let Some(reason) = self.reason(slot.colour, at) {
            return Some(Objection::NotSafe(self.try_at(self.depth, order.index_of(at)), reason));
        }
        match landing {
            Some(landing) if landing == at => None,
            Some(landing) if order.index_of(at) >= next_try => Some(Objection::Earlier(landing)),
            _ => Some(Objection::Tried(at)),
        }
    }
}
