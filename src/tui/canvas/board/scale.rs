//! The sizes at which a square is drawn.

/// A square's width and height in cells.
#[derive(Clone, Copy, PartialEq)]
pub struct Scale(pub u16, pub u16);

/// Largest first. A cell is about twice as tall as it is wide.
const SCALES: [Scale; 10] = [
    Scale(22, 10),
    Scale(18, 8),
    Scale(14, 6),
    Scale(11, 5),
    Scale(9, 4),
    Scale(7, 3),
    Scale(5, 2),
    Scale(3, 1),
    Scale(2, 1),
    Scale(1, 1),
];
/// For a board that scrolls anyway: the smallest with room for a queen and a mark.
const SCROLLING: Scale = Scale(2, 1);

/// How a board of some size fits some room.
#[derive(Clone, Copy)]
pub struct Fit {
    pub scale: Scale,
    pub size: usize,
    /// How many of the board's rows and columns are in sight.
    pub rows: u16,
    pub columns: u16,
}

impl Fit {
    pub fn new(size: usize, width: u16, height: u16) -> Self {
        let squares = size as u16;
        let scale = SCALES
            .into_iter()
            .find(|scale| scale.0 * squares <= width && scale.1 * squares <= height)
            .unwrap_or(SCROLLING);
        Self {
            scale,
            size,
            rows: squares.min(height / scale.1),
            columns: squares.min(width / scale.0),
        }
    }

    pub fn is_whole(self) -> bool {
        usize::from(self.rows.min(self.columns)) == self.size
    }

    pub fn width(self) -> u16 {
        self.columns * self.scale.0
    }

    pub fn height(self) -> u16 {
        self.rows * self.scale.1
    }
}
