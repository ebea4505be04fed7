//! The live search: a small board, and how it is getting on.

use std::time::Duration;

use ratatui::layout::{Rect, Size};

use crate::board::Position;
use crate::text::{Count, Rough};
use crate::tui::canvas::board::Tile;
use crate::tui::canvas::panel::Panel;
use crate::tui::canvas::{Canvas, without_top};
use crate::tui::keys::Action;
use crate::tui::views::solve::actions::Solve;
use crate::tui::views::solve::run::Run;
use crate::tui::views::solve::stream::Rate;

/// Nobody waits longer than this for a search.
const LONGEST_WORTH_SAYING: Duration = Duration::from_secs(24 * 3600);
/// The figures keep this many rows whatever they say, so that what is below them stands still.
const FIGURE_ROWS: u16 = 4;
const NARROWEST_FIGURES: u16 = 17;

/// The small board takes at most `board_rows`. Returns the room that is left below.
pub fn draw(run: &Run, canvas: &mut Canvas, area: Rect, board_rows: u16) -> Rect {
    let lang = canvas.lang;
    let theme = canvas.theme;
    let mut head = Panel::new(area.width, theme);
    head.title(match (run.is_finished, run.is_paused) {
        (true, _) => lang.finished_title(),
        (false, true) => lang.paused_title(),
        (false, false) => lang.searching_title(),
    });
    if run.is_finished {
        head.text(lang.all_found(Count(run.found)), theme.good());
        head.text(lang.to_run_again(&Solve::FlatOutOrAgain.key_name()), theme.quiet());
        return canvas.panel(area, head);
    }
    let rest = canvas.panel(area, head);

    let room = Rect { height: board_rows.min(rest.height.saturating_sub(2)), ..rest };
    let board = canvas.miniature(room, run.board.size(), |at| tile(run, at)).unwrap_or(Size::ZERO);
    let indent = if board.width > 0 { board.width + 2 } else { 0 };
    let figures_area = match rest.width.checked_sub(indent) {
        Some(width @ NARROWEST_FIGURES..) => Rect { x: rest.x + indent, width, ..rest },
        _ => without_top(rest, board.height),
    };
    let mut lines = figures(run, canvas, figures_area.width).lines;
    lines.truncate(FIGURE_ROWS.into());
    canvas.lines(figures_area, lines);
    let rest = without_top(rest, board.height.max(figures_area.y - rest.y + FIGURE_ROWS));
    canvas.panel(rest, progress(run, canvas, rest.width))
}

fn tile(run: &Run, at: Position) -> Tile {
    let queen = run.position.queens.iter().find(|&&(_, there)| there == at);
    Tile::of(run.filters.board.get(at)).with_queen(queen.map(|&(colour, _)| colour))
}

fn figures(run: &Run, canvas: &Canvas, width: u16) -> Panel {
    let lang = canvas.lang;
    let theme = canvas.theme;
    let mut panel = Panel::new(width, theme);
    let found = Count(run.found);
    let text = match run.total() {
        Some(total) => lang.found_of(found, Count(total)),
        None => lang.found_so_far(found),
    };
    panel.text(text, theme.plain());
    if let Some(left) = run.position.time_left.filter(|&left| left < LONGEST_WORTH_SAYING) {
        panel.text(lang.time_left(left), theme.quiet());
    }
    if let Some(Rate::SlowedToSteps(_) | Rate::SlowedToSolutions(_)) = run.position.rate {
        panel.text(lang.to_go_flat_out(&Solve::FlatOutOrAgain.key_name()), theme.quiet());
    }
    panel
}

fn progress(run: &Run, canvas: &Canvas, width: u16) -> Panel {
    /// Beyond this the bar would never be seen to move.
    const MOST_FOR_A_BAR: f64 = 1e13;
    let lang = canvas.lang;
    let theme = canvas.theme;
    let mut panel = Panel::new(width, theme);
    if let Some(total) = run.rough_total().filter(|&total| total < MOST_FOR_A_BAR) {
        panel.bar(run.found as f64 / total);
    }
    let pace = match run.position.rate {
        _ if run.is_paused => lang.is_paused(),
        None => " ".to_owned(),
        Some(Rate::SlowedToSteps(rate)) => lang.slowed_to_steps(Rough(rate)),
        Some(Rate::SlowedToSolutions(rate)) => lang.slowed_to_solutions(Rough(rate)),
        Some(Rate::FlatOut(rate)) if rate < 1.0 => lang.flat_out(),
        Some(Rate::FlatOut(rate)) => lang.flat_out_at(Rough(rate)),
    };
    panel.text(pace, theme.quiet());
    if run.found == 0 && run.is_large() && run.side_list.is_none() {
        panel.line([]).text(lang.first_is_hard(), theme.plain());
    }
    panel
}
