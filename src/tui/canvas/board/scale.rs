//! The sizes at which a square is drawn.

/// A square's width and height in cells.
#[derive(Clone, Copy, PartialEq)]
pub struct Scale {
    pub width: u16,
    pub height: u16,
}

/// Largest first. A cell is about twice as tall as it is wide.
const SCALES: [Scale; 12] = [
    Scale { width: 22, height: 10 },
    Scale { width: 18, height: 8 },
    Scale { width: 14, height: 6 },
    Scale { width: 11, height: 5 },
    Scale { width: 9, height: 4 },
    Scale { width: 7, height: 3 },
    Scale { width: 6, height: 3 },
    Scale { width: 5, height: 2 },
    Scale { width: 4, height: 2 },
    Scale { width: 3, height: 1 },
    Scale { width: 2, height: 1 },
    Scale { width: 1, height: 1 },
];
/// For a board that scrolls anyway: the smallest with room for a queen and a mark.
const SCROLLING: Scale = Scale { width: 2, height: 1 };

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
            .find(|scale| scale.width * squares <= width && scale.height * squares <= height)
            .unwrap_or(SCROLLING);
        Self {
            scale,
            size,
            rows: squares.min(height / scale.height),
            columns: squares.min(width / scale.width),
        }
    }

    pub fn is_whole(self) -> bool {
        usize::from(self.rows.min(self.columns)) == self.size
    }

    pub fn has_crowns(self) -> bool {
        self.scale.height > 1
    }

    pub fn width(self) -> u16 {
        self.columns * self.scale.width
    }

    pub fn height(self) -> u16 {
        self.rows * self.scale.height
    }
}
