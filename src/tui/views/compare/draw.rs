//! The comparison: a table of sizes by searches, and a few words on them.
//!
//! ```text
//!              textbook   black-first   forward   fewest   try all
//! this board   5,766      506           3,250     368      2.2e9
//!              ███▌       ██▌           ███▎      ██▍      ████████▊
//! 4×4          …
//! ```

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::board::{Board, Mode};
use crate::picture::{Bar, BarTable};
use crate::search::{Growth, SearchCost, Strategy};
use crate::text::{Count, padded, short};
use crate::tui::canvas::panel::Panel;
use crate::tui::canvas::{Canvas, Target, indented, split_off_bottom};
use crate::tui::palette::SLATE_BLUE;

const LABEL_WIDTH: u16 = 12;
/// For the longest figure, `~1.5e132`, and a gap.
const NARROWEST_COLUMN: u16 = 10;
/// The title, the headings, this board, and a blank line below the table.
const FIXED_ROWS: u16 = 5;

/// Returns the table that it has drawn.
pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    board: &Board,
    chosen: Strategy,
    costs: &[SearchCost],
    growth: &[Growth],
) -> BarTable {
    const FEWEST_SIZES: u16 = 2;
    let area = indented(area);
    let [_, area] = split_off_bottom(area, area.height - u16::from(area.height > 22));
    let mut words = words(canvas, area.width, board.mode(), chosen, costs);
    let sizes = (area.height.saturating_sub(FIXED_ROWS + words.height()) / 2).max(FEWEST_SIZES);
    let table = BarTable::of_costs(board, costs, &spread(growth, sizes.into()), canvas.lang);
    let used = draw_table(canvas, area, &table, &Strategy::offered(board.mode()), chosen);

    let [_, below] = split_off_bottom(area, area.height.saturating_sub(used));
    // The notice has the blank line.
    words.lines.insert(0, canvas.notice.clone().unwrap_or_default());
    canvas.lines(below, words.lines);
    table
}

/// At most `room` of the sizes: every other one, where so few would not show the growth.
fn spread(growth: &[Growth], room: usize) -> Vec<Growth> {
    const ENOUGH: usize = 8;
    let step = if room < ENOUGH { 2 } else { 1 };
    growth.iter().copied().step_by(step).take(room).collect()
}

fn words(canvas: &Canvas, width: u16, mode: Mode, chosen: Strategy, costs: &[SearchCost]) -> Panel {
    let lang = canvas.lang;
    let theme = canvas.theme;
    let cost = costs.iter().find(|cost| cost.strategy == chosen);
    let here = cost.map_or(lang.comparing(), |cost| {
        let tries = short(cost.effort.figure(|of| of.tries));
        match cost.first {
            Some(first) => lang.cost_here_and_first(&tries, Count(first.into())),
            None => lang.cost_here(&tries),
        }
    });
    let mut panel = Panel::new(width, theme);
    panel.text(lang.strategy(chosen, mode), theme.strong());
    panel.text(here, theme.plain());
    panel.text(lang.try_all_is(), theme.quiet());
    if mode == Mode::TwoColours {
        panel.text(lang.why_black_first_wins(), theme.quiet());
    }
    panel
}

/// Returns how many rows it took.
fn draw_table(
    canvas: &mut Canvas,
    area: Rect,
    table: &BarTable,
    offered: &[Strategy],
    chosen: Strategy,
) -> u16 {
    let lang = canvas.lang;
    let theme = canvas.theme;
    let mut title = Panel::new(area.width, theme);
    title.title_ending_in(
        lang.compare_title(),
        Span::styled(lang.log_scale(), theme.quiet()).into(),
    );
    canvas.lines(area, title.lines);
    let top = |row: usize| area.y + 2 + 2 * row as u16;
    for (index, row) in table.rows.iter().enumerate() {
        let style = if index == 0 { theme.strong() } else { theme.quiet() };
        canvas.put(area, area.x, top(index), &row.label, style);
    }

    // A narrow screen loses the last column, where it would otherwise cut a figure short.
    let room = area.width - LABEL_WIDTH + 1;
    let columns = (room / NARROWEST_COLUMN).min(table.headings.len() as u16);
    let width = room / columns;
    let height = top(table.rows.len()) - area.y - 1;
    for (column, heading) in table.headings.iter().take(columns.into()).enumerate() {
        let x = area.x + LABEL_WIDTH + width * column as u16;
        let cells = Rect::new(x, area.y + 1, width - 1, height).intersection(area);
        let strategy = offered.get(column).copied();
        let is_chosen = strategy == Some(chosen);
        let ink = match strategy {
            _ if is_chosen => theme.accent(),
            Some(_) => theme.ink(SLATE_BLUE),
            None => theme.problem(),
        };
        let style = if is_chosen { theme.lit() } else { theme.strong() };
        canvas.put(cells, x, cells.y, &padded(heading, cells.width.into()), style);
        for (index, row) in table.rows.iter().enumerate() {
            let Some(bar) = row.bars.get(column) else { continue };
            let figure = Line::styled(
                bar.figure.clone(),
                if is_chosen { theme.strong() } else { theme.plain() },
            );
            let place = Rect { y: top(index), height: 2, ..cells }.intersection(area);
            canvas.lines(place, [figure, blocks(bar, cells.width, ink).into()]);
        }
        if let Some(strategy) = strategy {
            canvas.targets.add(cells, Target::Search(strategy));
        }
    }
    height + 1
}

/// To the nearest eighth of a cell. One that is off the scale ends in an arrow.
fn blocks(bar: &Bar, width: u16, style: Style) -> Span<'static> {
    const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    if bar.share > 1.0 {
        return Span::styled("█".repeat(usize::from(width).saturating_sub(1)) + "›", style);
    }
    let eighths = (bar.share * f64::from(8 * width)).round() as usize;
    Span::styled("█".repeat(eighths / 8) + EIGHTHS[eighths % 8], style)
}
