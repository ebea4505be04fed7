//! The squares of the board, marked for the search's last step.

use crate::board::{Board, Position};
use crate::search::{Moment, Reason, Step};
use crate::tui::canvas::board::{Mark, Tile};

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
