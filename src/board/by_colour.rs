//! One value for each colour.

use std::ops::{Index, IndexMut};

use super::square::Colour;

/// Indexed by [`Colour`], or used by name where the colour is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ByColour<T> {
    pub black: T,
    pub white: T,
}

impl<T> ByColour<T> {
    pub fn from_fn(mut value: impl FnMut(Colour) -> T) -> Self {
        Self { black: value(Colour::Black), white: value(Colour::White) }
    }
}

impl<T> Index<Colour> for ByColour<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, colour: Colour) -> &T {
        match colour {
            Colour::Black => &self.black,
            Colour::White => &self.white,
        }
    }
}

impl<T> IndexMut<Colour> for ByColour<T> {
    #[inline(always)]
    fn index_mut(&mut self, colour: Colour) -> &mut T {
        match colour {
            Colour::Black => &mut self.black,
            Colour::White => &mut self.white,
        }
    }
}
