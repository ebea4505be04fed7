//! The board as the search sees it.

use ratatui::text::Line;

use crate::board::{Board, Position};
use crate::search::{Moment, Reason, Slot, Step};
use crate::tui::canvas::Canvas;
use crate::tui::canvas::board::{Mark, Stage, Tile};

/// `aim` is a square that is being chosen.
pub fn draw(
    canvas: &mut Canvas,
    stage: &Stage,
    board: &Board,
    moment: &Moment,
    aim: Option<Position>,
) {
    let order = moment.order;
    let colour = moment.colour_in_hand();
    let theme = canvas.theme;
    let dead_line =
        if let Step::Dead(slot) = moment.step { Some(order.square(slot.line, 0)) } else { None };
    let latest = moment.step.tried().or(moment.queens.last().copied()).map(|queen| queen.at);
    let focus = aim.or(dead_line).or(latest).unwrap_or_default();
    let tile = tiles(board, moment);
    canvas.main_board(stage, Some(focus), |at| Tile { has_cursor: aim == Some(at), ..tile(at) });

    if order.strategy.looks_ahead() {
        canvas.board_margin(stage, order.filled(), |line| {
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

/// Each square, marked for the last step.
pub fn tiles(board: &Board, moment: &Moment) -> impl Fn(Position) -> Tile {
    let tried = match moment.step {
        Step::Place(queen) => Some((queen.at, Mark::Arrived)),
        Step::Lift(queen) => Some((queen.at, Mark::Lifted(queen.colour))),
        Step::Refuse(queen, _) => Some((queen.at, Mark::Refused)),
        Step::Start | Step::Dead(_) | Step::Solution(_) => None,
    };
    let attack = match moment.step {
        Step::Refuse(queen, Reason::Attacked(axis, from) | Reason::Pinned(axis, from)) => {
            Some((from, axis, queen.at.path_to(from).collect::<Vec<_>>()))
        }
        _ => None,
    };
    move |at| {
        let queen = moment.queen_at(at);
        let mut tile = Tile::of(board.get(at)).with_queen(queen);
        tile.mark = tried.filter(|&(there, _)| there == at).map(|(_, mark)| mark);
        if let Some((from, axis, between)) = &attack {
            tile = tile
                .marked_if(at == *from, Mark::Trouble)
                .marked_if(between.contains(&at), Mark::Attack(*axis));
        }
        let is_dead =
            matches!(moment.step, Step::Dead(slot) if slot.line == moment.order.line_of(at));
        tile.marked_if(is_dead && tile.queen.is_none(), Mark::Dead)
            .marked_if(moment.struck.contains(&at), Mark::Struck)
            .marked_if(matches!(moment.step, Step::Solution(_)) && queen.is_some(), Mark::Arrived)
            .marked_if(
                tile.queen.is_none() && moment.is_free(moment.colour_in_hand(), at),
                Mark::Free,
            )
    }
}
