//! The Solve view: the chosen solution, the live search, and the whole search as a line.
//!
//! ```text
//!  ▲ Solution 31 of 424      ● Searching  160 found, 38%     the headings
//!  ┌──────────────┐          ┌──────────────┐
//!  │   solution   │         ┃│    search    │                the boards
//!  └──────────────┘         ┃└──────────────┘
//!  ▂▃▂▅ ▁▂▆▂▃█
//!  ━━▲━━━━━━━━●──────────────────────────────                the timeline
//!  One sentence
//!  the legend or a notice                speed               the words
//! ```

mod boards;
mod headings;
mod layout;
mod signs;
mod timeline;
mod words;

use layout::SolveLayout;
use ratatui::layout::Rect;
pub use signs::signs;

use super::emphasis::Emphasis;
use super::run::Run;
use crate::board::Position;
use crate::tui::canvas::Canvas;

/// There is a `cursor` while a square is being chosen.
pub fn draw(
    run: &Run,
    emphasis: &Emphasis,
    cursor: Option<Position>,
    canvas: &mut Canvas,
    area: Rect,
) {
    let layout = SolveLayout::new(area, run.board.size(), canvas.theme);
    let heading = headings::of_the_solution(run, canvas, layout.solution.heading.width);
    canvas.lines(layout.solution.heading, [heading]);
    boards::draw_solution(run, emphasis, cursor, canvas, layout.solution.board, layout.zoom);
    if let Some(pane) = layout.search {
        canvas.lines(pane.heading, [headings::of_the_search(run, canvas, pane.heading.width)]);
        boards::draw_search(run, canvas, pane.board, layout.zoom);
    }
    timeline::draw(run, canvas, layout.timeline);
    words::draw(run, cursor, canvas, &layout);
}
