//! Crowns for large squares, drawn with quadrant blocks: four pixels to a cell.
//!
//! Each picture is a crown's left half. `o` is a jewel, which only white's crown has cut out, so
//! that the two differ in shape as well as in colour. The smallest two have no room for one.

use super::Scale;
use crate::board::Colour;

#[rustfmt::skip]
const HALVES: [&[&str]; 6] = [
    &[".#.#",
      ".#.#",
      ".###",
      "..##"],
    &[".....",
      ".#..#",
      ".##.#",
      "..###"],

    &["......",
      ".#...#",
      ".##.##",
      "..###o",
      "..####",
      "......"],
    &[".......",
      "..#...#",
      "..##.##",
      "...###o",
      "...####",
      "......."],

    &[".........",
      "..#.....#",
      "..##...##",
      "..###.###",
      "...#####o",
      "....#####",
      "....#####",
      "........."],

    &["...........",
      "..........#",
      "..##.....##",
      "..###...###",
      "...###.####",
      "...#######o",
      "....#######",
      "....#######",
      "...........",
      "..........."],
];

/// Indexed by the pixels that are set: upper left, upper right, lower left, lower right.
const QUADRANTS: [char; 16] =
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];

/// The block for one cell of a square. The largest scales are smaller pictures, doubled.
pub fn cell(colour: Colour, scale: Scale, x: u16, y: u16) -> char {
    let width = usize::from(scale.width);
    let Some(half) = HALVES.iter().find(|half| {
        [width, width / 2].contains(&half[0].len())
            && usize::from(2 * scale.height) * half[0].len() == half.len() * width
    }) else {
        return ' ';
    };
    let zoom = width / half[0].len();
    let pixel = |quadrant: usize| {
        let x = 2 * usize::from(x) + quadrant % 2;
        let y = 2 * usize::from(y) + quadrant / 2;
        match half[y / zoom].as_bytes()[x.min(2 * width - 1 - x) / zoom] {
            b'o' => colour == Colour::Black,
            other => other == b'#',
        }
    };
    QUADRANTS[(0..4).map(|quadrant| usize::from(pixel(quadrant)) << quadrant).sum::<usize>()]
}
