//! Where the main board goes, and at what scale. Edit, Watch and Play all ask here, so it stays put
//! between them.
//!
//! ```text
//!  ┌─────────┐   ┌──────┐
//!  │  board  │   │ side │
//!  └─────────┘   │      │
//!                └──────┘
//!  caption
//! ```

use ratatui::layout::Rect;

/// The room that the row and column numbers take.
pub const LABELS: Scale = Scale { width: 3, height: 1 };
/// What a side panel needs, and what 80 columns leave beside an 8×8 board.
const PANEL_WIDTH: u16 = 33;
const WIDEST_SIDE: u16 = 76;
const GAP: u16 = 3;
const CAPTION_ROWS: u16 = 3;

pub struct BoardLayout {
    pub fit: Fit,
    /// The board with its numbers.
    pub board: Rect,
    pub side: Rect,
    /// At least three rows, for sentences.
    pub caption: Rect,
}

impl BoardLayout {
    /// The caption moves to the side if that is what it takes to show the whole board.
    pub fn new(area: Rect, size: usize) -> Self {
        Self::with_room_for(area, size, Fit::is_whole)
    }

    /// For a view that can spare part of its side: the caption also moves to make room for crowns.
    pub fn largest(area: Rect, size: usize) -> Self {
        let crowned = Self::with_room_for(area, size, Fit::has_crowns);
        if crowned.fit.has_crowns() { crowned } else { Self::new(area, size) }
    }

    fn with_room_for(area: Rect, size: usize, is_wanted: fn(Fit) -> bool) -> Self {
        const NARROWEST_LEFT: u16 = 43;
        // A cell is kept clear at the right; at the left the row numbers are their own margin.
        let width = area.width - 1;
        let room =
            width - GAP - PANEL_WIDTH.min((width * 9 / 20).max(width - NARROWEST_LEFT - GAP));
        let fit_above =
            |rows| Fit::new(size, room - LABELS.width, area.height - LABELS.height - rows);
        let is_tall = !is_wanted(fit_above(CAPTION_ROWS)) && is_wanted(fit_above(0));
        let caption_rows = if is_tall { 0 } else { CAPTION_ROWS };
        let fit = fit_above(caption_rows);

        let left_width = (LABELS.width + fit.width()).max(NARROWEST_LEFT.min(room));
        let side_width = (width - left_width - GAP).min(WIDEST_SIDE);
        let x = area.x + (width - left_width - GAP - side_width) / 2;
        let spare = area.height - LABELS.height - fit.height() - caption_rows;
        let y = area.y + u16::from(spare > 1);
        let end = area.bottom() - caption_rows - u16::from(spare > 0);
        let board = Rect::new(x, y, left_width, LABELS.height + fit.height());
        let mut side = Rect::new(x + left_width + GAP, y, side_width, end - y);
        let mut caption =
            Rect::new(x + 1, area.bottom() - caption_rows, side.right() - x - 1, caption_rows);
        if is_tall {
            side.height -= 2 * CAPTION_ROWS + 1;
            caption = Rect { y: side.bottom() + 1, height: 2 * CAPTION_ROWS, ..side };
        }
        Self { fit, board, side, caption }
    }

    /// The board without its numbers.
    pub fn squares(&self) -> Rect {
        Rect::new(
            self.board.x + LABELS.width,
            self.board.y + LABELS.height,
            self.fit.width(),
            self.fit.height(),
        )
    }
}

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
