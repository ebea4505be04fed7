//! The Edit view: the board with its cursor, and what is known about it.
//!
//! ```text
//!  ┌─────────┐  Solutions ───────    then Puzzle, or Why zero and Repair
//!  │  board  │  Square ──────────
//!  │         │  ┌─┐ one of them      as many of these as fit
//!  └─────────┘  Board ───────────
//!  The rule, and a notice or what to do next
//! ```

use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::actions::Edit;
use super::heat::{Heat, legend};
use super::tool::Tool;
use super::{EditView, panels};
use crate::board::{ByColour, Square};
use crate::survey::Answer;
use crate::text::Lang;
use crate::tui::canvas::board::{BoardLayout, Fit, Mark, Threats, Tile};
use crate::tui::canvas::panel::Panel;
use crate::tui::canvas::{Canvas, split_off_bottom};
use crate::tui::general::General;
use crate::tui::keys::Action;
use crate::tui::views::{play, watch};
use crate::tui::workspace::Survey;

/// The most that the panel on a square takes. It must not change sides as the cursor moves.
const SQUARE_ROWS: u16 = 3;

impl EditView {
    pub(super) fn draw_all(&self, canvas: &mut Canvas, area: Rect, survey: &Survey) {
        let layout = BoardLayout::largest(area, survey.board.size());
        let heat = survey
            .heat()
            .zip(survey.findings.count.known())
            .map(|(usage, &total)| Heat::new(usage, total));
        self.draw_board(canvas, &layout, survey, heat.as_ref());
        self.draw_side(canvas, &layout, survey, heat.as_ref());
        self.draw_caption(canvas, layout.caption, survey);
    }

    fn draw_board(
        &self,
        canvas: &mut Canvas,
        layout: &BoardLayout,
        survey: &Survey,
        heat: Option<&Heat>,
    ) {
        let board = &survey.board;
        let findings = &survey.findings;
        let threats = Threats::of(board);
        let trouble = findings.cause.known().map(|cause| cause.squares(board)).unwrap_or_default();
        let repair = findings.repair.known().and_then(Option::as_ref);
        let to_open = repair.map_or(&[][..], |repair| &repair.squares);

        canvas.main_board(layout, Some(self.cursor), |at| {
            let is_attacked = ByColour::from_fn(|colour| threats.attack(colour, at));
            let plain = Tile {
                has_cursor: at == self.cursor,
                is_pinned: false,
                is_attacked,
                ..Tile::of(board.get(at))
            };
            let mut tile = plain
                .marked_if(
                    matches!(self.tool, Tool::Selection { .. }) && self.covers(at),
                    Mark::Selected,
                )
                .marked_if(to_open.contains(&at), Mark::Mend)
                .marked_if(trouble.contains(&at), Mark::Trouble);
            tile.mark = tile.mark.or(threats.mark(at));
            if let Some(heat) = heat {
                tile = tile.marked_if(self.shows_heat && !tile.is_blocked, heat.mark(at));
            }
            tile
        });
    }

    fn draw_side(
        &self,
        canvas: &mut Canvas,
        layout: &BoardLayout,
        survey: &Survey,
        heat: Option<&Heat>,
    ) {
        let board = &survey.board;
        let findings = &survey.findings;
        let side = layout.side;
        let theme = canvas.theme;
        let new_panel = || Panel::new(side.width, theme);
        let mut panel = panels::solutions(survey, canvas, new_panel());
        if findings.is_puzzle {
            panels::puzzle(survey, canvas, &mut panel);
        }
        if findings.count == Answer::Known(0) {
            panels::why_zero(survey, canvas, &mut panel);
        }
        // In a puzzle a square's share would give the answer away, so it waits to be asked for.
        let shown_heat = if findings.is_puzzle && !self.shows_heat { None } else { heat };
        let square = |panel| panels::square(board, self.cursor, shown_heat, canvas, panel);
        if layout.below.height >= SQUARE_ROWS {
            let under_the_board = square(Panel::new(layout.below.width, theme));
            canvas.lines(layout.below, under_the_board.lines);
        } else {
            panel.append_if_room(square(new_panel()), side.height);
        }
        if self.shows_heat {
            let shows_levels = layout.fit.scale.height == 1;
            let legend = legend(&findings.count, canvas, new_panel(), heat, shows_levels);
            panel.append_if_room(legend, side.height);
        }
        let [_, below] = split_off_bottom(side, side.height.saturating_sub(panel.height() + 1));
        let example_rows = draw_example(canvas, below, layout.fit, survey);
        panel.lines.resize(usize::from(panel.height() + example_rows), Line::default());
        panel.append_if_room(panels::census(board, canvas, new_panel()), side.height);
        canvas.lines(side, panel.lines);
    }

    /// The rule and the keys to start with, and then the notice.
    fn draw_caption(&self, canvas: &mut Canvas, area: Rect, survey: &Survey) {
        let lang = canvas.lang;
        let theme = canvas.theme;
        let advice = match self.tool {
            Tool::Selection { .. } => Line::styled(lang.selecting(), theme.accent()),
            Tool::Brush { paint: Square::Blocked, .. } => {
                Line::styled(lang.painting_blocks(), theme.accent())
            }
            Tool::Brush { .. } => Line::styled(lang.painting_open(), theme.accent()),
            Tool::Typing(_) => Line::styled(lang.typing_rows(), theme.accent()),
            Tool::Cursor => Line::styled(what_next(survey, lang), theme.quiet()),
        };
        let mut panel = Panel::new(area.width, theme);
        panel.text(lang.rule_of(&survey.board), theme.strong());
        let [_, rest] = split_off_bottom(area, area.height.saturating_sub(panel.height()));
        canvas.lines(area, panel.lines);
        canvas.notice(rest, Some(advice));
    }
}

fn what_next(survey: &Survey, lang: Lang) -> String {
    if survey.findings.is_puzzle {
        return lang.invitation(play::TAB.key);
    }
    if survey.board.has_pins() {
        return lang.what_dots_mean();
    }
    lang.what_next(&Edit::Solve.key_name(), &watch::TAB.key.to_string(), &General::Open.key_name())
}

/// Any one solution on a small board, if all of it fits. Returns the rows that it took.
fn draw_example(canvas: &mut Canvas, area: Rect, main: Fit, survey: &Survey) -> u16 {
    let Answer::Known(Some(solution)) = &survey.findings.witness else { return 0 };
    if survey.findings.is_puzzle {
        return 0;
    }
    let board = &survey.board;
    let label = canvas.lang.one_of_them();
    let room = Rect {
        width: area.width.saturating_sub(label.width() as u16 + 2),
        height: area.height.min(main.height().div_ceil(2)),
        ..area
    };
    let tile = |at| Tile::of(board.get(at)).with_queen(solution.queen_at(at));
    let Some(taken) = canvas.miniature(room, board.size(), tile) else { return 0 };
    canvas.put(area, area.x + taken.width + 2, area.y, &label, canvas.theme.quiet());
    1 + taken.height
}
