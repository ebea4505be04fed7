//! The whole search as one line, under bars for the solutions that it has found.

use ratatui::layout::Rect;

use crate::tui::canvas::{Canvas, Target, split_off_bottom};
use crate::tui::views::solve::density::{column_of, first_slice, slice_at};
use crate::tui::views::solve::run::Run;

pub const CHOSEN: &str = "▲";
pub const SEARCH: &str = "●";
pub const SEARCHED: &str = "━";
/// On a board that has not been counted, nothing is known of the rest, and a click cannot go there.
pub const UNKNOWN: &str = "┄";

pub fn draw(run: &Run, canvas: &mut Canvas, area: Rect) {
    let width = usize::from(area.width);
    let [bars, line] = split_off_bottom(area, 1);
    draw_bars(&run.density.bars(width), canvas, bars);
    draw_line(run, canvas, line);
    for (column, cells) in area.columns().enumerate() {
        canvas.targets.add(cells, Target::Slice(first_slice(column, width)));
    }
}

/// The highest fills the area, and even one solution shows.
fn draw_bars(bars: &[u128], canvas: &mut Canvas, area: Rect) {
    const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
    let highest = bars.iter().copied().max().unwrap_or(0).max(1);
    let style = canvas.theme.bars();
    for (x, &solutions) in (area.x..).zip(bars) {
        let mut eighths = (solutions * 8 * u128::from(area.height)).div_ceil(highest) as usize;
        for y in (area.top()..area.bottom()).rev() {
            canvas.put(area, x, y, EIGHTHS[eighths.min(8)], style);
            eighths = eighths.saturating_sub(8);
        }
    }
}

fn draw_line(run: &Run, canvas: &mut Canvas, area: Rect) {
    let theme = canvas.theme;
    let x_of = |place| area.x + column_of(slice_at(place), area.width.into()) as u16;
    let search = x_of(run.place_of_the_search());
    let ahead = if run.total().is_some() { "─" } else { UNKNOWN };
    for x in area.left()..area.right() {
        let (part, style) =
            if x < search { (SEARCHED, theme.accent()) } else { (ahead, theme.rule()) };
        canvas.put(area, x, area.y, part, style);
    }
    let chosen = run.shown().map(|shown| x_of(run.ruler.place_of_solution(&shown.solution)));
    // Where the two marks meet, the search's makes way.
    let search = match chosen {
        Some(chosen) if chosen == search && chosen + 1 == area.right() => search - 1,
        Some(chosen) if chosen == search => search + 1,
        _ => search,
    };
    canvas.put(area, search, area.y, SEARCH, theme.accent());
    if let Some(chosen) = chosen {
        canvas.put(area, chosen, area.y, CHOSEN, theme.chosen());
    }
}
