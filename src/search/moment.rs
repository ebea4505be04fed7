//! Where a search stands, as plain data in the board's own terms. Written to be obvious, since it
//! is made once a frame.

use super::calls::Call;
use super::effort::Figure;
use super::engine::Last;
use super::listing::Statement;
use super::node::SlotId;
use super::order::{Order, Slot, Strategy};
use super::playhead::{Beat, Playhead};
use super::run::Direction;
use super::step::{Step, Try};
use crate::board::{Bitboard, Colour, Position};

#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    pub order: Order,
    /// The last step that was taken.
    pub step: Step,
    pub beat: Beat,
    /// The queens that stand, in the order that they were placed.
    pub queens: Vec<Try>,
    /// The call stack, from the outermost. It is never empty.
    pub calls: Vec<Call>,
    /// The slot that comes after the queen who was just placed or lifted.
    pub slot_below: Option<Slot>,
    /// Each unfilled slot, with the squares that are free for it.
    pub unfilled: Vec<(Slot, Bitboard)>,
    /// The squares that the last queen placed has just taken from her own colour.
    pub struck: Vec<Position>,
    /// The number of the step; `None` if a jump has lost the place.
    pub steps: Option<Figure>,
    /// How many solutions have been announced; `None` if a jump has lost the count.
    pub solutions: Option<u128>,
    pub is_finished: bool,
}

/// What a line of the code has to do with a moment.
#[derive(Clone, Copy, PartialEq)]
pub enum Light {
    Off,
    Running,
    /// It is running, and is a test that stops the search from going on.
    Refusing,
    /// The calls that are not running wait at it.
    Waiting,
}

impl Moment {
    /// The call that is running. The others wait for it.
    pub fn innermost(&self) -> Call {
        self.calls[self.depth()]
    }

    /// The argument of the call that is running.
    pub fn depth(&self) -> usize {
        self.calls.len() - 1
    }

    /// The line of code that this is the moment of.
    pub fn statement(&self) -> Statement {
        match (self.beat, self.step) {
            (Beat::Call, _) => Statement::Recurse,
            (Beat::Loop, _) => Statement::Loop,
            (Beat::Return, Step::Solution(_)) => Statement::ReturnOne,
            (Beat::Return, Step::Dead(_)) => Statement::ReturnZero,
            (Beat::Return, _) => Statement::ReturnFound,
            (Beat::Step, Step::Start) => Statement::Define,
            (Beat::Step, Step::Place(_)) => Statement::Put,
            (Beat::Step, Step::Refuse(..)) => Statement::IfSafe,
            (Beat::Step, Step::Lift(_)) => Statement::Lift,
            (Beat::Step, Step::Dead(_)) => Statement::IfDead,
            (Beat::Step, Step::Solution(_)) => Statement::IfAllStand,
        }
    }

    pub fn light_on(&self, statement: Statement) -> Light {
        let running = self.statement();
        match statement {
            Statement::IfSafe | Statement::IfDead if statement == running => Light::Refusing,
            _ if statement == running => Light::Running,
            // A call picks its row just as its loop starts, and the caption tells of both.
            Statement::PickLine if running == Statement::Loop => Light::Running,
            Statement::Recurse if self.depth() > 0 => Light::Waiting,
            _ => Light::Off,
        }
    }

    /// The slot that the search is giving up, because nothing came of it.
    pub fn dead_end(&self) -> Option<Slot> {
        let call = self.innermost();
        match self.step {
            Step::Dead(slot) => Some(slot),
            _ if self.beat == Beat::Return && call.found == Some(0) => call.slot,
            _ => None,
        }
    }

    /// The first unfilled slot, which is next unless the search chooses its lines. `None` if all are
    /// filled.
    pub fn in_turn(&self) -> Option<Slot> {
        let mut unfilled = self.unfilled.iter();
        let next = match self.order.strategy {
            Strategy::Textbook | Strategy::Forward | Strategy::Fewest => unfilled.next(),
            Strategy::BlackFirst => unfilled.min_by_key(|(slot, _)| slot.colour == Colour::White),
        };
        next.map(|&(slot, _)| slot)
    }

    /// The colour that the running call is about.
    pub fn colour_in_hand(&self) -> Colour {
        let slot = self.dead_end().or(self.innermost().slot);
        let latest = self.queens.last().map(|queen| queen.colour);
        slot.map(|slot| slot.colour).or(latest).unwrap_or(Colour::Black)
    }

    pub fn standing(&self) -> Vec<(Colour, Position)> {
        self.queens.iter().map(|queen| (queen.colour, queen.at)).collect()
    }

    /// For the edge of the board: how many squares of a line are free for the colour in hand.
    /// `None` if its queen stands, or the search does not look ahead.
    pub fn free_in(&self, line: usize) -> Option<usize> {
        let free = self.free(Slot { colour: self.colour_in_hand(), line })?;
        self.order.strategy.looks_ahead().then(|| free.len())
    }

    /// The squares that are free for a slot; `None` if its queen stands.
    pub fn free(&self, slot: Slot) -> Option<Bitboard> {
        self.unfilled.iter().find(|(unfilled, _)| *unfilled == slot).map(|&(_, free)| free)
    }
}

impl Playhead {
    pub fn moment(&self) -> Moment {
        let search = &self.search;
        let free = |slot: SlotId| (slot.slot(), search.rules.free(&search.node, slot));
        Moment {
            order: search.order(),
            step: search.step(),
            beat: self.beat,
            queens: search.queens().collect(),
            calls: self.calls(),
            slot_below: self.slot_below(),
            unfilled: search.node.unfilled().map(free).collect(),
            struck: self.struck(),
            steps: search.steps(),
            solutions: search.solutions(),
            is_finished: self.is_at_end(Direction::Forward),
        }
    }

    fn slot_below(&self) -> Option<Slot> {
        let search = &self.search;
        let mut node = search.node;
        if let Last::Lift(column) = search.last {
            node.put(search.choice().slot, column);
        }
        (!node.is_solution()).then(|| search.rules.choose(&node).slot.slot())
    }

    fn struck(&self) -> Vec<Position> {
        let search = &self.search;

        if !self.is_yet_to_call() || !search.order().strategy.looks_ahead() {
            return Vec::new();
        }
        let mut before = search.node;
        let placed = search.choices[search.depth - 1].slot;
        before.lift(placed);
        let lost = |slot: SlotId| {
            let lost = search.rules.free(&before, slot) & !search.rules.free(&search.node, slot);
            lost.iter().map(move |index| search.order().square(slot.slot().line, index))
        };
        let own = search.node.unfilled().filter(|slot| slot.slot().colour == placed.slot().colour);
        own.flat_map(lost).collect()
    }
}
