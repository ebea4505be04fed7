//! What a board's pins attack, and which of them attack each other.

use std::collections::HashMap;

use crate::board::{Board, ByColour, Colour, Position};
use crate::picture::Mark;

pub struct Threats {
    attackers: ByColour<Vec<Position>>,
    clashes: HashMap<Position, Mark>,
}

impl Threats {
    pub fn of(board: &Board) -> Self {
        // With one colour a white pin attacks nothing.
        let mut attackers = ByColour::<Vec<Position>>::default();
        for &colour in board.mode().colours() {
            attackers[colour].extend(board.pins(colour));
        }
        let clashes = board.clashes();
        let lines = clashes
            .iter()
            .flat_map(|clash| clash.between().map(|at| (at, Mark::Attack(clash.axis))));
        let queens = clashes.iter().flat_map(|clash| clash.queens).map(|at| (at, Mark::Trouble));
        // The queens come last, so that no line is drawn over one who is to blame.
        Self { attackers, clashes: lines.chain(queens).collect() }
    }

    pub fn attack(&self, colour: Colour, at: Position) -> bool {
        self.attackers[colour].iter().any(|pin| pin.attacks(at))
    }

    /// For two pins that attack each other, and for the line between them.
    pub fn mark(&self, at: Position) -> Option<Mark> {
        self.clashes.get(&at).copied()
    }
}
