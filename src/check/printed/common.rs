//! What the readers of pictures and of lists both need.

use crate::board::{Arrangement, Colour, Mode, Position};
use crate::format::is_separator;

/// For queens that are printed without their colour. With two colours, they take turns.
pub fn coloured(placements: &[Vec<Position>], mode: Mode) -> Vec<Arrangement> {
    let colours = mode.colours();
    let arrangement = |placements: &[Vec<Position>]| {
        let queens = |(&colour, squares): (&Colour, &Vec<Position>)| {
            squares.iter().map(|&at| (colour, at)).collect::<Vec<_>>()
        };
        Arrangement::new(colours.iter().zip(placements).flat_map(queens))
    };
    placements.chunks(colours.len()).map(arrangement).collect()
}

/// What may stand between two squares or two numbers.
pub fn is_between_values(c: char) -> bool {
    is_separator(c) || "[](){}/".contains(c)
}
