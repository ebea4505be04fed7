//! The turns, flips and swaps of colour that leave a board as it is, and which of a solution's
//! images under them comes first in the order of `list`.

use std::cmp::Ordering;

use crate::board::{Board, Colour, Mode, Position, Solution, Square, Symmetry};

/// One way to turn a solution into another.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Image {
    symmetry: Symmetry,
    swaps_colours: bool,
}

impl Image {
    pub const OWN: Self = Self { symmetry: Symmetry::Identity, swaps_colours: false };

    fn of(self, solution: &Solution) -> Solution {
        let turned = solution.transformed(self.symmetry);
        if self.swaps_colours { turned.swapped() } else { turned }
    }
}

/// A queen that the search places: the one of this colour in its `line`th row, or column.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub colour: Colour,
    pub line: usize,
}

pub struct Symmetries {
    /// All but [`Image::OWN`].
    images: Vec<Image>,
    size: usize,
    mode: Mode,
}

impl Symmetries {
    pub fn of(board: &Board) -> Self {
        let swapped = board.map(|_, square| match square {
            Square::Pinned(colour) => Square::Pinned(colour.other()),
            other => other,
        });
        let mut images = Vec::new();
        for symmetry in Symmetry::ALL {
            let turned = board.transformed(symmetry);
            if turned == *board && symmetry != Symmetry::Identity {
                images.push(Image { symmetry, swaps_colours: false });
            }
            if turned == swapped && board.mode() == Mode::TwoColours {
                images.push(Image { symmetry, swaps_colours: true });
            }
        }
        Self { images, size: board.size(), mode: board.mode() }
    }

    pub(super) fn images(&self) -> &[Image] {
        &self.images
    }

    /// Without the identity.
    pub(super) fn keeping_colours(&self) -> impl Iterator<Item = Symmetry> {
        self.images.iter().filter(|image| !image.swaps_colours).map(|image| image.symmetry)
    }

    pub(super) fn swapping_colours(&self) -> impl Iterator<Item = Symmetry> {
        self.images.iter().filter(|image| image.swaps_colours).map(|image| image.symmetry)
    }

    /// Whether there is more to them than swapping the colours.
    pub fn move_squares(&self) -> bool {
        self.images.iter().any(|image| image.symmetry != Symmetry::Identity)
    }

    /// Whether a solution comes before all its images in the order of `list`.
    pub fn is_first_of_its_class(&self, solution: &Solution) -> bool {
        self.images.iter().all(|&image| self.order(solution, Image::OWN, image).is_le())
    }

    /// The same, where only the images for which `counts` holds are its rivals.
    pub fn is_first_among(&self, solution: &Solution, counts: impl Fn(&Solution) -> bool) -> bool {
        self.images.iter().all(|&image| {
            self.order(solution, Image::OWN, image).is_le() || !counts(&image.of(solution))
        })
    }

    pub(super) fn first_of_the_class(&self, solution: &Solution) -> Solution {
        let earlier = |a, &b| if self.order(solution, a, b).is_le() { a } else { b };
        self.images.iter().fold(Image::OWN, earlier).of(solution)
    }

    /// Compares two images without making them, since the first queen nearly always decides.
    fn order(&self, solution: &Solution, a: Image, b: Image) -> Ordering {
        for line in 0..self.size {
            for &colour in self.mode.colours() {
                let place = |image| self.place(solution, image, Turn { colour, line });
                match place(a).cmp(&place(b)) {
                    Ordering::Equal => {}
                    order => return order,
                }
            }
        }
        Ordering::Equal
    }

    /// How far along its line an image has the queen of this turn.
    #[inline(always)]
    fn place(&self, solution: &Solution, image: Image, turn: Turn) -> usize {
        let (colour, start) = self.source(image, turn, 0);
        let (_, end) = self.source(image, turn, self.size - 1);
        let columns = solution.columns(colour);
        if start.row == end.row {
            usize::from(columns[start.row]).abs_diff(start.column)
        } else {
            let row = columns.iter().position(|&column| usize::from(column) == start.column);
            row.map_or(0, |row| row.abs_diff(start.row))
        }
    }

    /// The queen that a solution has, if this image of it has that of `turn` so far along its line.
    #[inline(always)]
    pub(super) fn source(&self, image: Image, turn: Turn, place: usize) -> (Colour, Position) {
        let at = self.mode.orientation().apply(Position::new(turn.line, place), self.size);
        let colour = if image.swaps_colours { turn.colour.other() } else { turn.colour };
        (colour, image.symmetry.inverse().apply(at, self.size))
    }
}
