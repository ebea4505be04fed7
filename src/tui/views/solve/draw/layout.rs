//! Where the parts of Solve go. Only the sizes of the screen and of the board decide it.

use ratatui::layout::{Rect, Size};

use crate::tui::canvas::board::{LABELS, Zoom};
use crate::tui::canvas::{indented, split_off_bottom};
use crate::tui::theme::Theme;

const HEADING_ROWS: u16 = 1;
const WORD_ROWS: u16 = 2;
/// The line, and one row of bars.
const LEAST_FOR_THE_TIMELINE: u16 = 2;
const MOST_FOR_THE_TIMELINE: u16 = 7;
/// What a heading needs, unless its numbers are very long.
const HEADING_WIDTH: u16 = 39;

pub struct SolveLayout {
    /// Of both boards.
    pub zoom: Zoom,
    pub solution: Pane,
    /// `None` where a second board would blur the solution's squares together.
    pub search: Option<Pane>,
    pub timeline: Rect,
    pub words: Rect,
}

#[derive(Clone, Copy)]
pub struct Pane {
    pub heading: Rect,
    /// Without its numbers, which are to the left of it and above.
    pub board: Rect,
}

impl SolveLayout {
    pub fn new(area: Rect, size: usize, theme: Theme) -> Self {
        let [above, words] = split_off_bottom(indented(area), WORD_ROWS);
        let rows = above.height - LEAST_FOR_THE_TIMELINE - HEADING_ROWS - LABELS.height;
        // A cell is kept clear at the right of each board.
        let zoom_in = |width| Zoom::fitting(size, Size::new(width - LABELS.width - 1, rows), theme);
        let alone = zoom_in(area.width);
        let paired = zoom_in(area.width / 2);
        let has_two = paired.rows_as_one(theme) == alone.rows_as_one(theme);
        let zoom = if has_two { paired } else { alone };
        let board = zoom.cells();

        // Spare rows make a margin above the boards and one below, and then taller bars.
        let spare = rows - board.height;
        let timeline_rows =
            (LEAST_FOR_THE_TIMELINE + spare.saturating_sub(2)).min(MOST_FOR_THE_TIMELINE);
        let [boards, timeline] = split_off_bottom(above, timeline_rows);
        let margins = boards.height - HEADING_ROWS - LABELS.height - board.height;
        let top = boards.y + margins / 2;

        let pane = |x: u16, width: u16| {
            let needed = (LABELS.width + board.width + 1).max(HEADING_WIDTH + 1).min(width);
            let left = x + (width - needed) / 2;
            Pane {
                heading: Rect::new(left + 1, top, x + width - left - 1, HEADING_ROWS),
                board: Rect::new(
                    left + LABELS.width,
                    top + HEADING_ROWS + LABELS.height,
                    board.width,
                    board.height,
                ),
            }
        };
        let half = area.width / 2;
        Self {
            zoom,
            solution: pane(area.x, if has_two { half } else { area.width }),
            search: has_two.then(|| pane(area.x + half, half)),
            timeline,
            words,
        }
    }
}
