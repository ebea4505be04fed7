//! The two boards: the chosen solution with its filters, and the search's long exposure.

use ratatui::layout::Rect;

use crate::board::Position;
use crate::picture::Mark;
use crate::search::{Order, Step, Strategy, Try};
use crate::tui::canvas::Canvas;
use crate::tui::canvas::board::{Tile, Zoom};
use crate::tui::views::solve::emphasis::Emphasis;
use crate::tui::views::solve::filters::Filter;
use crate::tui::views::solve::run::Run;

pub fn draw_solution(
    run: &Run,
    emphasis: &Emphasis,
    cursor: Option<Position>,
    canvas: &mut Canvas,
    area: Rect,
    zoom: Zoom,
) {
    let shown = run.shown().map(|shown| shown.solution);
    canvas.whole_board(area, zoom, &|at| {
        let filter = run.filters.on(at);
        let queen = shown.as_ref().and_then(|solution| solution.queen_at(at));
        let tile = Tile { has_cursor: cursor == Some(at), ..Tile::of(run.filters.board.get(at)) };
        tile.with_queen(queen.or(filter.and_then(|filter| filter.queen)))
            .marked_if(matches!(filter, Some(Filter { queen: Some(_), .. })), Mark::Wanted)
            .marked_if(filter.is_some(), Mark::WantedEmpty)
            .marked_if(emphasis.has_arrived_on(at), Mark::Arrived)
    });
    canvas.number_the_board(area, zoom, cursor);
    canvas.offer_to_the_mouse(area, zoom);
}

pub fn draw_search(run: &Run, canvas: &mut Canvas, area: Rect, zoom: Zoom) {
    let exposure = run.final_exposure.as_ref().or(run.frame.as_ref().map(|frame| &frame.exposure));
    let last_step = run.still_step().and_then(mark_of);
    let tile = |at| {
        let mark = last_step.filter(|(queen, _)| queen.at == at).map(|(_, mark)| mark);
        let tile = Tile { mark, ..Tile::of(run.filters.board.get(at)) };
        tile.exposed(exposure.and_then(|exposure| exposure.at(at)))
    };
    canvas.whole_board(area, zoom, &tile);
    canvas.number_the_board(area, zoom, None);
    if run.is_finished() {
        return;
    }
    let is_busy = |&at: &Position| {
        let Tile { dot, mark, .. } = tile(at);
        dot.is_some() || mark.is_some()
    };
    let busy = run.board.squares().map(|(at, _)| at).filter(is_busy);
    let lines = Order::new(&run.board, Strategy::Textbook).filled();
    for at in busy {
        canvas.flag_the_line(area, zoom.cells_of(at, area), lines);
    }
}

fn mark_of(step: Step) -> Option<(Try, Mark)> {
    match step {
        Step::Place(queen) => Some((queen, Mark::Arrived)),
        Step::Refuse(queen, _) => Some((queen, Mark::Refused)),
        Step::Lift(queen) => Some((queen, Mark::Lifted(queen.colour))),
        Step::Start | Step::Dead(_) | Step::Solution(_) => None,
    }
}
