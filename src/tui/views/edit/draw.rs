//! The Edit view: the board with its cursor, and what is known about it.
//!
//! ```text
//!  ┌─────────┐  Solutions ───────    always here, and always as tall
//!  │         │  Square ──────────    the same
//!  │  board  │  Why zero, Puzzle or Heat map, if they apply
//!  └─────────┘  ┌─┐ one solution     in the room that is left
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
use crate::picture::Mark;
use crate::survey::Answer;
use crate::text::Lang;
use crate::tui::canvas::board::{BoardLayout, Fit, Threats, Tile};
use crate::tui::canvas::panel::Panel;
use crate::tui::canvas::{Canvas, split_off_bottom, without_top};
use crate::tui::general::General;
use crate::tui::keys::Action;
use crate::tui::views::{play, watch};
use crate::tui::workspace::Survey;

/// With their titles.
const SOLUTIONS_ROWS: u16 = 4;
const SQUARE_ROWS: u16 = 3;

impl EditView {
    pub(super) fn draw_all(&self, canvas: &mut Canvas, area: Rect, survey: &Survey) {
        let layout = BoardLayout::largest(area, survey.board.size());
        let heat = survey
            .heat()
            .zip(survey.findings.count.known())
            .map(|(usage, &total)| Heat::new(usage, total));
        self.draw_board(canvas, &layout, survey, heat.as_ref());
        // Unlike the board's top, the side's does not depend on the board's size.
        let top = area.y + 1;
        let side = Rect { y: top, height: layout.side.bottom() - top, ..layout.side };
        self.draw_side(canvas, side, layout.fit, survey, heat.as_ref());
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
        side: Rect,
        fit: Fit,
        survey: &Survey,
        heat: Option<&Heat>,
    ) {
        let findings = &survey.findings;
        let mut occasional = Panel::new(side.width, canvas.theme);
        if findings.count == Answer::Known(0) {
            panels::why_zero(survey, canvas, &mut occasional);
        }
        if findings.is_puzzle {
            panels::puzzle(survey, canvas, &mut occasional);
        }
        if self.shows_heat {
            let shows_levels = fit.scale.height == 1;
            legend(&findings.count, canvas, &mut occasional, heat, shows_levels);
        }

        let mut panel = Panel::new(side.width, canvas.theme);
        panels::solutions(survey, canvas, &mut panel);
        panel.fix_height(SOLUTIONS_ROWS);
        // On a short side the square gives way, so that the reason for a zero is whole.
        let with_the_square = SOLUTIONS_ROWS + 1 + SQUARE_ROWS;
        if with_the_square + 1 + occasional.height() <= side.height {
            // In a puzzle a square's share would give the answer away, so it waits to be asked for.
            let shown_heat = heat.filter(|_| !findings.is_puzzle || self.shows_heat);
            panels::square(&survey.board, self.cursor, shown_heat, canvas, &mut panel);
            panel.fix_height(with_the_square);
        }
        if occasional.height() > 0 {
            panel.line([]).lines.extend(occasional.lines);
        }
        let rest = without_top(canvas.panel(side, panel), 1);
        draw_example(canvas, rest, fit, survey);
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
    if survey.findings.count == Answer::Known(0) {
        return lang.what_next_at_zero(&watch::TAB.key.to_string(), &General::Open.key_name());
    }
    if survey.board.has_pins() {
        return lang.what_dots_mean();
    }
    lang.what_next(&Edit::Solve.key_name(), &watch::TAB.key.to_string(), &General::Open.key_name())
}

/// Any one solution on a small board, if all of it fits.
fn draw_example(canvas: &mut Canvas, area: Rect, main: Fit, survey: &Survey) {
    let Answer::Known(Some(solution)) = &survey.findings.witness else { return };
    if survey.findings.is_puzzle {
        return;
    }
    let board = &survey.board;
    let label = canvas.lang.one_of_them();
    let room = Rect {
        width: area.width.saturating_sub(label.width() as u16 + 2),
        height: area.height.min(main.height().div_ceil(2)),
        ..area
    };
    let tile = |at| Tile::of(board.get(at)).with_queen(solution.queen_at(at));
    if let Some(taken) = canvas.miniature(room, board.size(), tile) {
        canvas.put(area, area.x + taken.width + 2, area.y, &label, canvas.theme.quiet());
    }
}
