//! A board at the largest scale that fits, with its row and column numbers. One that does not fit
//! at any scale scrolls.

mod crown;
mod scale;
mod tile;

use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::text::Line;
pub use scale::Scale;
pub use tile::{HEAT_LEVELS, Mark, Tile};

use super::panel::window;
use super::{Canvas, indented};
use crate::board::Position;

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

/// The room that the row and column numbers take.
const LABELS: Scale = Scale(3, 1);
pub const GAP: u16 = 2;
/// What a side panel needs, and what 80 columns leave beside an 8×8 board.
pub const PANEL_WIDTH: u16 = 35;

/// How a board of some size fits some room.
#[derive(Clone, Copy)]
pub struct Fit {
    pub scale: Scale,
    size: usize,
    rows: u16,
    columns: u16,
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

    pub fn width(self) -> u16 {
        self.columns * self.scale.0
    }

    pub fn height(self) -> u16 {
        self.rows * self.scale.1
    }
}

/// The main board's place, and the side panels'.
pub struct Stage {
    pub fit: Fit,
    /// The board with its numbers, and the rows left below it.
    pub board: Rect,
    pub below: Rect,
    pub side: Rect,
}

impl Stage {
    /// The side gets at least `side_width`, and the pair is centred.
    pub fn new(area: Rect, size: usize, side_width: u16, rows_below: u16) -> Self {
        const NARROWEST_CAPTION: u16 = 43;
        const SMALL_BOARD: u16 = 45;
        let side_width = side_width.min((area.width * 9 / 20).max(area.width - SMALL_BOARD));
        let room = area.width - side_width - GAP;
        let fit = Fit::new(size, room - LABELS.0, area.height - LABELS.1 - rows_below);
        let left_width = (LABELS.0 + fit.width()).max(NARROWEST_CAPTION.min(room));
        let side_width = (area.width - left_width - GAP).min(side_width + 6);
        let columns = [left_width, side_width].map(Constraint::Length);
        let [left, side] = Layout::horizontal(columns).spacing(GAP).flex(Flex::Center).areas(area);
        let board = Rect { height: LABELS.1 + fit.height(), ..left };
        let gap = u16::from(board.height + rows_below < area.height);
        let [_, below] =
            Layout::vertical([Constraint::Length(board.height + gap), Constraint::Fill(1)])
                .areas(left);
        Self { fit, board, below: Rect { x: below.x + 1, ..below }, side }
    }

    /// Rows of the screen, narrowed to the stage as far as a full sentence still fits.
    pub fn beneath(&self, rows: Rect) -> Rect {
        const SENTENCE: u16 = 80;
        indented(rows.centered_horizontally(Constraint::Length(
            SENTENCE.max(self.side.right() - self.board.x),
        )))
    }
}

impl Canvas<'_> {
    /// Keeps `focus` in sight.
    pub fn main_board(
        &mut self,
        stage: &Stage,
        focus: Option<Position>,
        tile: impl Fn(Position) -> Tile,
    ) {
        let fit = stage.fit;
        let area = Rect::new(
            stage.board.x + LABELS.0,
            stage.board.y + LABELS.1,
            fit.width(),
            fit.height(),
        );
        let first = self.viewport.show(area, Size::new(fit.scale.0, fit.scale.1), fit.size, focus);
        self.squares(area, fit, first, tile);
        self.labels(area, fit, first, focus);
    }

    /// A board without numbers. If it does not fit, the part around `focus`.
    pub fn small_board(
        &mut self,
        corner: Rect,
        fit: Fit,
        focus: Position,
        tile: impl Fn(Position) -> Tile,
    ) {
        let first = |shown: u16, focus| window(fit.size, shown.into(), focus).start;
        self.squares(
            corner,
            fit,
            Position::new(first(fit.rows, focus.row), first(fit.columns, focus.column)),
            tile,
        );
    }

    fn squares(&mut self, area: Rect, fit: Fit, first: Position, tile: impl Fn(Position) -> Tile) {
        let Scale(width, height) = fit.scale;
        for (down, across) in
            (0..fit.rows).flat_map(|down| (0..fit.columns).map(move |across| (down, across)))
        {
            let at =
                Position::new(first.row + usize::from(down), first.column + usize::from(across));
            let square = Rect::new(area.x + across * width, area.y + down * height, width, height);
            tile(at).paint(self.buffer, square, (at.row + at.column) % 2 == 1, self.theme);
        }
    }

    fn labels(&mut self, squares: Rect, fit: Fit, first: Position, focus: Option<Position>) {
        let (Scale(width, height), theme) = (fit.scale, self.theme);
        let style = |is_focus| if is_focus { theme.accent() } else { theme.quiet() };
        for down in 0..fit.rows {
            let row = first.row + usize::from(down);
            let more = match down {
                0 if row > 0 => '↑',
                _ if down + 1 == fit.rows && row + 1 < fit.size => '↓',
                _ => ' ',
            };
            let label = Line::styled(
                format!("{row:>2}{more}"),
                style(focus.is_some_and(|at| at.row == row)),
            );
            self.lines(
                Rect::new(
                    squares.x - LABELS.0,
                    squares.y + down * height + (height - 1) / 2,
                    LABELS.0,
                    1,
                ),
                [label],
            );
        }
        // Narrow squares have room for only some of the two-digit numbers.
        let every = if fit.size > 10 {
            [5, 2].get(usize::from(width) - 1).copied().unwrap_or(1)
        } else {
            1
        };
        for across in 0..fit.columns {
            let column = first.column + usize::from(across);
            if column.is_multiple_of(every) {
                let label = Line::styled(
                    column.to_string(),
                    style(focus.is_some_and(|at| at.column == column)),
                );
                let indent = width.saturating_sub(label.width() as u16) / 2;
                self.lines(
                    Rect::new(squares.x + across * width + indent, squares.y - 1, 2, 1),
                    [label],
                );
            }
        }
        for (more, x, arrow) in [
            (first.column > 0, squares.x - 2, "←"),
            (first.column + usize::from(fit.columns) < fit.size, squares.right(), "→"),
        ] {
            self.lines(
                Rect::new(x, squares.y - 1, 1, 1),
                more.then(|| Line::styled(arrow, theme.quiet())),
            );
        }
    }
}
