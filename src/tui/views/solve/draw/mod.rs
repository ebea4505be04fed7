//! The Solve view: one solution on the main board, the list around it, and the live search.
//!
//! ```text
//!  ┌───────┐  Searching ──        ┌───────┐  Searching ──
//!  │ board │  ▞▚ figures          │       │  ▞▚ figures
//!  └───────┘                      │ board │  Columns ────
//!  heading                   or   │       │  the list
//!  the list, in long rows         └───────┘
//!  legend or notice               heading, and legend or notice
//! ```

mod heading;
mod list;
mod row;
mod search;

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::actions::Solve;
use super::filters::Filter;
use super::run::Run;
use crate::board::{Mode, Position, Solution};
use crate::survey::{Answer, Findings};
use crate::tui::canvas::board::{BoardLayout, Mark, Tile, Trace};
use crate::tui::canvas::panel::Panel;
use crate::tui::canvas::{Canvas, Legend, split_off_bottom, without_top};
use crate::tui::general::General;
use crate::tui::keys::Action;

/// The heading, three solutions and the legend.
const ROWS_FOR_A_LIST: u16 = 5;

/// There is a `cursor` while a square is being chosen.
pub fn draw(
    run: &Run,
    cursor: Option<Position>,
    canvas: &mut Canvas,
    area: Rect,
    findings: &Findings,
) {
    let layout = BoardLayout::largest(area, run.board.size());
    board(run, cursor, canvas, &layout);
    if let (Some(at), None) = (cursor, &canvas.notice) {
        canvas.notice = Some(Line::styled(canvas.lang.choose_a_square(at), canvas.theme.accent()));
    }
    let under = without_top(
        Rect { y: area.y, height: area.height, ..layout.caption },
        layout.board.bottom() - area.y,
    );
    if run.has_no_solution() {
        no_solution(run, canvas, findings, layout.side);
        canvas.caption(
            layout.caption,
            heading::heading(run, canvas, layout.caption.as_size()),
            Line::default(),
        );
    } else if under.height >= ROWS_FOR_A_LIST && !list::has_room_for_a_row(run, layout.side.width) {
        with_the_list_below(run, canvas, &layout, under);
    } else {
        with_the_list_beside(run, canvas, &layout);
    }
}

fn board(run: &Run, cursor: Option<Position>, canvas: &mut Canvas, layout: &BoardLayout) {
    let shown = run.shown().map(|shown| shown.solution);
    let before = run.shown_before();
    canvas.main_board(layout, cursor, |at| {
        let queen_of = |solution: Option<&Solution>| solution?.queen_at(at);
        let queen = queen_of(shown.as_ref());
        let has_left = queen_of(before).filter(|&colour| Some(colour) != queen);
        let filter = run.filters.on(at);
        let mark = match filter {
            Some(Filter { queen: Some(_), .. }) => Some(Mark::Wanted),
            Some(Filter { queen: None, .. }) => Some(Mark::WantedEmpty),
            None => has_left.map(Mark::Stood),
        };
        let queen = queen.or(filter.and_then(|filter| filter.queen));
        Tile {
            mark,
            has_cursor: cursor == Some(at),
            ..Tile::of(run.filters.board.get(at)).with_queen(queen)
        }
    });
}

fn with_the_list_below(run: &Run, canvas: &mut Canvas, layout: &BoardLayout, under: Rect) {
    let side = Rect { height: layout.board.height, ..layout.side };
    search::draw(run, canvas, side, layout.fit.height().div_ceil(2));
    let gap = u16::from(under.height > ROWS_FOR_A_LIST + 2);
    let [body, last_row] = split_off_bottom(without_top(under, gap), 1);
    let rest = canvas.panel(body, heading::heading(run, canvas, Size::new(body.width, 1)));
    list::draw(run, canvas, rest, false);
    let mut legend = legend(run, canvas, last_row.width);
    legend.remark(columns_title(run, canvas));
    canvas.caption(last_row, Panel::new(0, canvas.theme), legend.line);
}

fn with_the_list_beside(run: &Run, canvas: &mut Canvas, layout: &BoardLayout) {
    let side = layout.side;
    let caption = layout.caption;
    let board_rows = layout.fit.height().div_ceil(2).min(side.height / 3);
    let rest = without_top(search::draw(run, canvas, side, board_rows), 1);
    if rest.height > 2 && run.at(run.place()).is_some() {
        let mut title = Panel::new(rest.width, canvas.theme);
        title.title(columns_title(run, canvas));
        let rest = canvas.panel(rest, title);
        list::draw(run, canvas, rest, true);
    }
    let legend = legend(run, canvas, caption.width);
    canvas.caption(caption, heading::heading(run, canvas, caption.as_size()), legend.line);
}

fn columns_title(run: &Run, canvas: &Canvas) -> String {
    match run.board.mode() {
        Mode::TwoColours => canvas.lang.columns_of_both(),
        Mode::OneColour | Mode::ByColumn => canvas.lang.columns_of_one(),
    }
}

fn legend(run: &Run, canvas: &Canvas, width: u16) -> Legend {
    let theme = canvas.theme;
    let mut legend = Legend::new(width, theme);
    if run.shown_before().is_some() {
        legend.sign(Trace::Tried.sign(), theme.plain(), canvas.lang.stood_here_before());
        legend.sign(canvas.lang.bold(), theme.strong(), canvas.lang.changed());
    }
    legend
}

fn no_solution(run: &Run, canvas: &mut Canvas, findings: &Findings, area: Rect) {
    let lang = canvas.lang;
    let theme = canvas.theme;
    let mut panel = Panel::new(area.width, theme);
    panel.title(lang.finished_title()).text(lang.no_solution(), theme.problem()).line([]);
    if findings.count != Answer::Known(0) && !run.filters.is_empty() {
        panel.text(lang.none_passes(&Solve::Unfilter.key_name()), theme.plain());
        return canvas.lines(area, panel.lines);
    }
    if let Some(cause) = findings.cause.known() {
        panel.text(lang.cause(&run.filters.board, cause, 4), theme.plain()).line([]);
    }
    panel.text(lang.see_why(&General::Back.key_name()), theme.quiet());
    canvas.lines(area, panel.lines);
}
