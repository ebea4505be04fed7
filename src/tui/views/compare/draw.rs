//! The comparison: a bar for each search on this board, and a table for larger boards.
//!
//! ```text
//! Queens placed on this board ───────────────────────────
//! textbook  ████████████████████ 2,056  the baseline
//! forward   ████████████████▊ 1,724  16% fewer
//!
//! Queens placed as an open board grows ──────────────────
//!             4×4   6×6     8×8
//! textbook     16   152   2,056
//! forward      16   130   1,724
//!
//! A sentence on the chosen search
//! ```

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::board::Mode;
use crate::picture::{Comparison, CostBar};
use crate::search::Strategy;
use crate::text::right_aligned;
use crate::tui::canvas::panel::Panel;
use crate::tui::canvas::{Canvas, Target, indented, split_off_bottom, without_top};
use crate::tui::palette::SLATE_BLUE;

/// For the longest name, a space at each side of it, and a gap.
const NAMES: u16 = 14;

/// How the rows of the screen are shared.
#[derive(Clone, Copy)]
struct Spacing {
    thickness: u16,
    /// Below each bar.
    gap: u16,
    /// For each row of the table.
    table_row: u16,
}

impl Spacing {
    const ROOMIEST_FIRST: [Self; 4] = [
        Self { thickness: 3, gap: 2, table_row: 2 },
        Self { thickness: 2, gap: 1, table_row: 1 },
        Self { thickness: 1, gap: 1, table_row: 1 },
        Self::TIGHTEST,
    ];
    const TIGHTEST: Self = Self { thickness: 1, gap: 0, table_row: 1 };

    fn rows_of_the_bars(self, searches: u16) -> u16 {
        1 + self.gap + searches * (self.thickness + self.gap)
    }

    fn rows_of_the_table(self, searches: u16) -> u16 {
        1 + (1 + searches) * self.table_row
    }
}

pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    comparison: &Comparison,
    chosen: Strategy,
    mode: Mode,
) {
    let [main, words] = split_off_bottom(indented(area), 2);
    let searches = comparison.searches.len() as u16;
    let rows =
        |spacing: Spacing| spacing.rows_of_the_bars(searches) + spacing.rows_of_the_table(searches);
    let fits = |&spacing: &Spacing| rows(spacing) < main.height;
    let spacing = Spacing::ROOMIEST_FIRST.into_iter().find(fits).unwrap_or(Spacing::TIGHTEST);
    let spare = main.height.saturating_sub(rows(spacing));
    let heights = [
        Constraint::Length(u16::from(spare > 1)),
        Constraint::Length(spacing.rows_of_the_bars(searches) + spare / 3),
        Constraint::Fill(1),
    ];
    let [_, bars, table] = Layout::vertical(heights).areas(main);
    draw_bars(canvas, bars, comparison, chosen, spacing);
    draw_growth(canvas, table, comparison, chosen, spacing);

    let mut sentence = Panel::new(words.width, canvas.theme);
    sentence.text(canvas.lang.strategy(chosen, mode), canvas.theme.strong());
    canvas.caption(words, sentence, Line::default());
}

fn draw_bars(
    canvas: &mut Canvas,
    area: Rect,
    comparison: &Comparison,
    chosen: Strategy,
    spacing: Spacing,
) {
    let theme = canvas.theme;
    let mut title = Panel::new(area.width, theme);
    title.title(canvas.lang.compare_title());
    let mut rest = without_top(canvas.panel(area, title), spacing.gap);
    let longest = longest_bar(canvas, &comparison.bars, area.width - NAMES);
    for (index, &search) in comparison.searches.iter().enumerate() {
        let row = Rect { height: spacing.thickness, ..rest }.intersection(area);
        rest = without_top(rest, spacing.thickness + spacing.gap);
        let middle = without_top(row, (spacing.thickness - 1) / 2);
        draw_name(canvas, middle, search, chosen);
        canvas.targets.add(row, Target::Search(search));
        let Some(bar) = comparison.bars.get(index) else {
            canvas.put(row, row.x + NAMES, middle.y, &canvas.lang.comparing(), theme.quiet());
            continue;
        };
        let blocks = blocks(bar.share * longest);
        let ink = if search == chosen { theme.accent() } else { theme.ink(SLATE_BLUE) };
        for y in row.top()..row.bottom() {
            canvas.put(row, row.x + NAMES, y, &blocks, ink);
        }
        let x = row.x + NAMES + blocks.width() as u16;
        let after = Rect { x, ..middle }.intersection(row);
        let mut label = label(canvas, bar);
        if label.width() > after.width.into() {
            label.spans.pop();
        }
        canvas.lines(after, [label]);
    }
}

/// In cells: as long as leaves room for the label of every bar.
fn longest_bar(canvas: &Canvas, bars: &[CostBar], room: u16) -> f64 {
    let room = f64::from(room);
    let allowed = |bar: &CostBar| (room - label(canvas, bar).width() as f64 - 1.0) / bar.share;
    bars.iter().map(allowed).fold(room, f64::min).max(room / 4.0)
}

/// Its last span can be spared.
fn label(canvas: &Canvas, bar: &CostBar) -> Line<'static> {
    let theme = canvas.theme;
    let mut label = Line::from_iter([
        Span::styled(format!(" {}  ", bar.figure), theme.strong()),
        Span::raw(bar.ratio.clone()),
    ]);
    let verdict = if bar.is_cheapest {
        format!("  ✓ {}", canvas.lang.the_cheapest())
    } else {
        String::new()
    };
    label.push_span(Span::styled(verdict, theme.good()));
    label
}

/// To the nearest eighth of a cell, and never nothing.
fn blocks(cells: f64) -> String {
    const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = ((8.0 * cells).round() as usize).max(1);
    "█".repeat(eighths / 8) + EIGHTHS[eighths % 8]
}

fn draw_name(canvas: &mut Canvas, area: Rect, search: Strategy, chosen: Strategy) {
    let style = if search == chosen { canvas.theme.lit() } else { Style::new() };
    canvas.put(area, area.x, area.y, &format!(" {} ", search.name()), style);
}

/// As many of the sizes as there is room for.
fn draw_growth(
    canvas: &mut Canvas,
    area: Rect,
    comparison: &Comparison,
    chosen: Strategy,
    spacing: Spacing,
) {
    let theme = canvas.theme;
    let mut title = Panel::new(area.width, theme);
    let remark = Span::styled(canvas.lang.is_an_estimate(), theme.quiet());
    title.title_ending_in(canvas.lang.growth_title(), remark.into());
    let area = without_top(canvas.panel(area, title), spacing.table_row - 1);
    let row = |index: usize| without_top(area, (1 + index as u16) * spacing.table_row);
    for (index, &search) in comparison.searches.iter().enumerate() {
        draw_name(canvas, row(index), search, chosen);
    }
    let gap = usize::from(area.width.saturating_sub(50) / 10).max(3);
    let mut x = area.x + NAMES - 1;
    for column in &comparison.growth {
        let cells = column.figures.iter().chain([&column.heading]);
        let width = gap + cells.map(|words| words.width()).max().unwrap_or(0);
        if x + width as u16 > area.right() {
            break;
        }
        canvas.put(area, x, area.y, &right_aligned(&column.heading, width), theme.quiet());
        for (index, figure) in column.figures.iter().enumerate() {
            let style =
                if comparison.searches[index] == chosen { theme.strong() } else { theme.plain() };
            canvas.put(area, x, row(index).y, &right_aligned(figure, width), style);
        }
        x += width as u16;
    }
}
