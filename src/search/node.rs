//! A node of the search tree: the queens that stand, and the choice that follows from them.
//!
//! Everything here is in the search's own view, in which it fills rows.

use super::order::{Order, Slot, Strategy};
use crate::board::{Bitboard, Board, ByColour, Colour, MAX_SIZE};
use crate::solver::Problem;

pub const MOST_QUEENS: usize = 2 * MAX_SIZE;

/// A [`Slot`] as a number that sorts in the textbook's order: twice the row, plus 1 for white.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SlotId(u8);

impl SlotId {
    pub fn of(slot: Slot) -> Self {
        Self(2 * slot.line as u8 + slot.colour as u8)
    }

    pub fn slot(self) -> Slot {
        Slot { colour: self.colour(), line: self.row() }
    }

    /// The remainder spares the hot loops a bounds check.
    fn index(self) -> usize {
        usize::from(self.0) % MOST_QUEENS
    }

    fn row(self) -> usize {
        self.index() / 2
    }

    fn colour(self) -> Colour {
        if self.0.is_multiple_of(2) { Colour::Black } else { Colour::White }
    }

    /// The other colour's slot in the same row.
    fn rival(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// The slot that a search fills next, with the squares on which its queen may stand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NextSlot {
    pub slot: SlotId,
    pub free: Bitboard,
}

/// The lines that one colour's queens hold.
#[derive(Clone, Copy, Default)]
struct Marks {
    /// The rows that have no queen of this colour yet.
    unfilled: Bitboard,
    columns: Bitboard,
    /// A board has up to 127 diagonals each way, too many for a [`Bitboard`].
    slashes: u128,
    backslashes: u128,
}

#[derive(Clone, Copy)]
pub struct Node {
    marks: ByColour<Marks>,
    /// The column of each slot's queen, or [`Self::EMPTY`].
    columns: [u8; MOST_QUEENS],
}

impl Node {
    /// Off the board, so that its bit falls outside a row's mask.
    const EMPTY: u8 = MAX_SIZE as u8;

    pub fn is_solution(&self) -> bool {
        (self.marks.black.unfilled | self.marks.white.unfilled).is_empty()
    }

    pub fn column(&self, slot: SlotId) -> usize {
        self.columns[slot.index()].into()
    }

    #[inline]
    pub fn put(&mut self, slot: SlotId, column: usize) {
        self.columns[slot.index()] = column as u8;
        self.toggle(slot, column);
    }

    pub fn with(mut self, slot: SlotId, column: usize) -> Self {
        self.put(slot, column);
        self
    }

    /// Lifts a slot's queen, and returns her column.
    #[inline]
    pub fn lift(&mut self, slot: SlotId) -> usize {
        let column = std::mem::replace(&mut self.columns[slot.index()], Self::EMPTY).into();
        self.toggle(slot, column);
        column
    }

    #[inline]
    fn toggle(&mut self, slot: SlotId, column: usize) {
        let marks = &mut self.marks[slot.colour()];
        marks.columns.toggle(column);
        marks.slashes ^= 1 << (slot.row() + column);
        marks.backslashes ^= 1 << (MAX_SIZE - 1 - slot.row() + column);
        marks.unfilled.toggle(slot.row());
    }

    /// In the textbook's order.
    #[inline]
    pub fn unfilled(&self) -> impl Iterator<Item = SlotId> + use<> {
        let mut black = self.marks.black.unfilled;
        let mut white = self.marks.white.unfilled;
        std::iter::from_fn(move || {
            let first_row = |rows: Bitboard| rows.first().unwrap_or(MAX_SIZE);
            let is_white = first_row(white) < first_row(black);
            let rows = if is_white { &mut white } else { &mut black };
            Some(SlotId(2 * rows.pop_first()? as u8 + u8::from(is_white)))
        })
    }

    #[inline]
    pub fn unfilled_black(&self) -> impl Iterator<Item = SlotId> + use<> {
        self.marks.black.unfilled.iter().map(|row| SlotId(2 * row as u8))
    }
}

/// What stays the same throughout one search of one board.
#[derive(Clone)]
pub struct Rules {
    pub order: Order,
    /// For each slot, the squares that the blocks and pins leave to it.
    usable: [Bitboard; MOST_QUEENS],
    pub root: Node,
}

impl Rules {
    pub fn new(board: &Board, strategy: Strategy) -> Self {
        let order = Order::new(board, strategy);
        let problem = Problem::ordered(board);
        let mut usable = [Bitboard::EMPTY; MOST_QUEENS];
        let mut root = Node { marks: Default::default(), columns: [Node::EMPTY; MOST_QUEENS] };
        for line in 0..order.size {
            for &colour in order.colours {
                let slot = SlotId::of(Slot { colour, line });
                usable[slot.index()] = problem.usable(colour, line);
                root.marks[slot.colour()].unfilled.insert(line);
            }
        }
        Self { order, usable, root }
    }

    /// The squares that an unfilled slot's queen could take now.
    #[inline]
    pub fn free(&self, node: &Node, slot: SlotId) -> Bitboard {
        let marks = &node.marks[slot.colour()];
        let attacked = marks.columns
            | Bitboard((marks.slashes >> slot.row()) as u64)
            | Bitboard((marks.backslashes >> (MAX_SIZE - 1 - slot.row())) as u64);
        let taken = Bitboard::single(node.column(slot.rival()));
        self.usable[slot.index()] & !attacked & !taken
    }

    /// A search that looks ahead chooses the first slot that has no free square, if there is one.
    /// At a solution there is nothing to choose, and no square is free.
    #[inline(always)]
    pub fn choose(&self, node: &Node) -> NextSlot {
        let choice = |slot| NextSlot { slot, free: self.free(node, slot) };
        let in_turn = || node.unfilled().next();
        match self.order.strategy {
            Strategy::Textbook => in_turn().map(choice),
            Strategy::BlackFirst => node.unfilled_black().next().or_else(in_turn).map(choice),
            Strategy::Forward => self.first_dead(node).or_else(in_turn).map(choice),
            Strategy::Fewest => self.tightest(node, node.unfilled()),
        }
        .unwrap_or_default()
    }

    #[inline(never)]
    fn first_dead(&self, node: &Node) -> Option<SlotId> {
        node.unfilled().find(|&slot| self.free(node, slot).is_empty())
    }

    /// The first of the slots with the fewest free squares.
    #[inline(never)]
    pub fn tightest(&self, node: &Node, slots: impl Iterator<Item = SlotId>) -> Option<NextSlot> {
        let choices = slots.map(|slot| NextSlot { slot, free: self.free(node, slot) });
        choices.min_by_key(|choice| choice.free.len())
    }
}
