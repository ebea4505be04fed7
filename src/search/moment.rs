//! Where a search stands, as plain data in the board's own terms. Written to be obvious, since it
//! is made once a frame.

use super::code::{self, CodeLine, Value};
use super::effort::Figure;
use super::engine::{Last, Search};
use super::node::SlotId;
use super::order::{Order, Slot};
use super::step::{Reason, Step, Try};
use crate::board::{Axis, Bitboard, ByColour, Colour, Position, Solution, SolutionNumber, Square};

#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    pub order: Order,
    pub step: Step,
    /// The queens that stand, in the order that they were placed.
    pub queens: Vec<Try>,
    /// The slot that comes after the queen who was just placed or lifted.
    pub slot_below: Option<Slot>,
    /// Each unfilled slot, with the squares that are free for it.
    pub unfilled: Vec<(Slot, Bitboard)>,
    /// The squares that the last queen placed has just taken from her own colour.
    pub struck: Vec<Position>,
    /// The squares from which each colour attacks: its queens, and its pins from the start.
    attackers: ByColour<Vec<Position>>,
    pub code: Vec<CodeLine>,
    /// The line of code that took the last step.
    pub code_line: usize,
    /// The number of the step; `None` if a jump has lost the place.
    pub steps: Option<Figure>,
    /// How many solutions have been announced; `None` if a jump has lost the count.
    pub solutions: Option<u128>,
    pub is_finished: bool,
}

impl Moment {
    /// The colour that the last step was about.
    pub fn colour_in_hand(&self) -> Colour {
        match self.step {
            Step::Dead(slot) => slot.colour,
            step => step.tried().map_or(Colour::Black, |queen| queen.colour),
        }
    }

    /// The slot that the search is filling, or is about to.
    pub fn next_slot(&self) -> Option<Slot> {
        match self.step {
            Step::Refuse(queen, _) | Step::Lift(queen) => {
                Some(Slot { colour: queen.colour, line: self.order.line_of(queen.at) })
            }
            _ => self.slot_below,
        }
    }

    pub fn standing(&self) -> Vec<(Colour, Position)> {
        self.queens.iter().map(|queen| (queen.colour, queen.at)).collect()
    }

    pub fn queen_at(&self, at: Position) -> Option<Colour> {
        self.queens.iter().find(|queen| queen.at == at).map(|queen| queen.colour)
    }

    /// The squares that are free for a slot; `None` if its queen stands.
    pub fn free(&self, slot: Slot) -> Option<Bitboard> {
        self.unfilled.iter().find(|(unfilled, _)| *unfilled == slot).map(|&(_, free)| free)
    }

    /// Whether a queen of this colour could be placed here as things are.
    pub fn is_free(&self, colour: Colour, at: Position) -> bool {
        let free = self.free(Slot { colour, line: self.order.line_of(at) });
        free.is_some_and(|free| free.contains(self.order.index_of(at)))
    }

    /// A colour's array of marks for one axis: whether each of its lines is held.
    pub fn marks(&self, colour: Colour, axis: Axis) -> Vec<bool> {
        let mut marks = vec![false; axis.lines(self.order.size)];
        for &from in &self.attackers[colour] {
            marks[axis.index(from, self.order.size)] = true;
        }
        marks
    }

    /// The names and values of the pseudo-code's variables.
    pub fn variables(&self) -> Vec<(&'static str, Value)> {
        code::variables(self.order, self.step, &self.queens)
    }
}

impl Search {
    pub fn moment(&self) -> Moment {
        let step = self.step();
        let code = self.order().code();
        let queens: Vec<_> = self.queens().collect();
        let free = |slot: SlotId| (slot.slot(), self.rules.free(&self.node, slot));
        Moment {
            order: self.order(),
            step,
            queens,
            slot_below: self.slot_below(),
            struck: self.struck(),
            unfilled: self.node.unfilled().map(free).collect(),
            attackers: ByColour::from_fn(|colour| self.attackers(colour).collect()),
            code_line: code.iter().position(|line| line.statement.takes(step)).unwrap_or(0),
            code,
            steps: self.steps(),
            solutions: self.solutions(),
            is_finished: self.is_finished(),
        }
    }

    pub fn step(&self) -> Step {
        match self.last {
            Last::Start => Step::Start,
            Last::Solution => Step::Solution(self.solutions().and_then(SolutionNumber::last_of)),
            Last::Dead => Step::Dead(self.choice().slot.slot()),
            Last::Place => Step::Place(self.queen(self.depth - 1)),
            Last::Lift(column) => Step::Lift(self.try_at(self.depth, column)),
            Last::Refuse(column) => {
                let tried = self.try_at(self.depth, column);
                // Every square that is not free has a reason, as the tests check.
                Step::Refuse(tried, self.reason(tried.colour, tried.at).unwrap_or(Reason::Blocked))
            }
        }
    }

    /// The queens as a solution, when they all stand.
    pub fn solution(&self) -> Solution {
        let queens = self.queens().map(|queen| (queen.colour, queen.at));
        Solution::from_queens(self.order().size, self.order().colours.len(), queens)
    }

    fn try_at(&self, depth: usize, column: usize) -> Try {
        let Slot { colour, line } = self.choices[depth].slot.slot();
        Try { colour, at: self.order().square(line, column), depth }
    }

    fn queen(&self, depth: usize) -> Try {
        self.try_at(depth, self.node.column(self.choices[depth].slot))
    }

    fn queens(&self) -> impl Iterator<Item = Try> {
        (0..self.depth).map(|depth| self.queen(depth))
    }

    fn slot_below(&self) -> Option<Slot> {
        let mut node = self.node;
        if let Last::Lift(column) = self.last {
            node.put(self.choice().slot, column);
        }
        (!node.is_solution()).then(|| self.rules.choose(&node).slot.slot())
    }

    fn struck(&self) -> Vec<Position> {
        let is_fresh = matches!(self.last, Last::Place | Last::Dead) && self.depth > 0;
        if !is_fresh || !self.order().strategy.looks_ahead() {
            return Vec::new();
        }
        let mut before = self.node;
        let placed = self.choices[self.depth - 1].slot;
        before.lift(placed);
        let lost = |slot: SlotId| {
            let lost = self.rules.free(&before, slot) & !self.rules.free(&self.node, slot);
            lost.iter().map(move |index| self.order().square(slot.slot().line, index))
        };
        let own = self.node.unfilled().filter(|slot| slot.slot().colour == placed.slot().colour);
        own.flat_map(lost).collect()
    }

    fn attackers(&self, colour: Colour) -> impl Iterator<Item = Position> {
        let own = self.queens().filter(move |queen| queen.colour == colour);
        own.map(|queen| queen.at).chain(self.board().pins(colour))
    }

    fn reason(&self, colour: Colour, at: Position) -> Option<Reason> {
        let order = self.order();
        let square = self.board().get(at)?;
        if square == Square::Pinned(colour.other()) || self.queens().any(|queen| queen.at == at) {
            return Some(Reason::Taken);
        }
        if square == Square::Blocked {
            return Some(Reason::Blocked);
        }
        let attackers: Vec<_> = self.attackers(colour).filter(|&from| from != at).collect();
        let along = |axis: Axis| {
            let line = axis.index(at, order.size);
            attackers.iter().copied().find(|&from| axis.index(from, order.size) == line)
        };
        let pinned = along(order.filled()).map(|pin| Reason::Pinned(order.filled(), pin));
        let attacked = |axis| Some(Reason::Attacked(axis, along(axis)?));
        pinned.or_else(|| order.tested().into_iter().find_map(attacked))
    }
}
