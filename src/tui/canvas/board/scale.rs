//! The sizes at which a square is drawn.

/// A square's width and height in cells.
#[derive(Clone, Copy, PartialEq)]
pub struct Scale(pub u16, pub u16);
