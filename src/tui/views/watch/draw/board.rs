//! The board as the search sees it.

use ratatui::text::Line;

use crate::board::Board;
use crate::search::{Moment, Slot, Step};
use crate::tui::canvas::Canvas;
use crate::tui::canvas::board::BoardLayout;
use crate::tui::watched::tiles;

pub fn draw(canvas: &mut Canvas, layout: &BoardLayout, board: &Board, moment: &Moment) {
    let order = moment.order;
    let colour = moment.colour_in_hand();
    let theme = canvas.theme;
    let dead_line =
        if let Step::Dead(slot) = moment.step { Some(order.square(slot.line, 0)) } else { None };
    let latest = moment.step.tried().or(moment.queens.last().copied()).map(|queen| queen.at);
    let focus = dead_line.or(latest).unwrap_or_default();
    let tile = tiles(board, moment);
    canvas.main_board(layout, Some(focus), tile);

    if order.strategy.looks_ahead() {
        canvas.board_margin(layout, order.filled(), |line| {
            let slot = Slot { colour, line };
            let free = moment.free(slot)?.len();
            let style = match free {
                0 => theme.problem(),
                _ if moment.next_slot() == Some(slot) => theme.accent(),
                _ => theme.quiet(),
            };
            Some(Line::styled(free.to_string(), style))
        });
    }
}
