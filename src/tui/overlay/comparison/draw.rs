//! The comparison: a bar for each search on this board, and their growth with the board's size.
//!
//! ```text
//! ● textbook     ████████████████████ 5,766     34,530    1,095
//!                Row by row: black, then white.
//! …
//!  6×6  ━━━━━◆■━━▲●╌╌╌╌╌╌╌╌╌╌╌╌○
//!       1        10^3      10^6      10^9
//! ```

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::Comparison;
use crate::search::Direction::{Backward, Forward};
use crate::search::{Figure, Growth, Strategy};
use crate::text::{Lang, padded, right_aligned, short};
use crate::tui::canvas::panel::Panel;
use crate::tui::canvas::{Canvas, KeyHint, Target, indented, split_off_bottom};
use crate::tui::overlay::InMenu;
use crate::tui::palette::*;
use crate::tui::theme::Theme;

const NAME_WIDTH: usize = 15;
const FIGURE_WIDTH: usize = 12;
const UNPRUNED: &str = "○";

/// The sign and the colour that stand for a search in both charts.
fn badge(strategy: Strategy, theme: Theme) -> (&'static str, Style) {
    let (sign, ink) = match strategy {
        Strategy::Textbook => ("●", RED),
        Strategy::BlackFirst => ("■", AMBER),
        Strategy::Forward => ("▲", SLATE_BLUE),
        Strategy::Fewest => ("◆", PINE),
    };
    (sign, theme.ink(ink))
}

impl Comparison {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, colours: usize) {
        let area = indented(area);
        let is_roomy = area.height >= 32;
        let area = split_off_bottom(area, area.height - u16::from(area.height > 22))[1];
        let used = self.bars(canvas, area, colours, is_roomy);
        self.chart(canvas, split_off_bottom(area, area.height.saturating_sub(used + 1))[1]);
    }

    pub fn hints(lang: Lang) -> Vec<KeyHint> {
        vec![
            KeyHint::new([Backward, Forward].map(InMenu::Move), lang.hint_choose()),
            KeyHint::new([InMenu::Run], lang.hint_watch_it()),
            KeyHint::new([InMenu::Close], lang.hint_close()),
        ]
    }

    /// Returns how many rows it took.
    fn bars(&self, canvas: &mut Canvas, area: Rect, colours: usize, is_roomy: bool) -> u16 {
        let lang = canvas.lang;
        let theme = canvas.theme;
        let room = usize::from(area.width) - NAME_WIDTH - 2 * FIGURE_WIDTH;
        let figures = |tries: String, first: String| {
            right_aligned(&tries, FIGURE_WIDTH) + &right_aligned(&first, FIGURE_WIDTH)
        };
        let brief = |figure: Figure| {
            Some(figure.to_string())
                .filter(|full| full.width() < FIGURE_WIDTH)
                .unwrap_or(short(figure))
        };
        let heading =
            self.costs.first().map_or(lang.comparing(), |any| lang.placed_for_all(any.solutions));
        let heading = if heading.width() <= room { heading } else { lang.column_placed() };
        let most = self.costs.iter().map(|cost| cost.effort.placed).fold(1.0, f64::max);

        let mut panel = Panel::new(area.width, theme);
        panel.title(lang.compare_title());
        let columns = " ".repeat(NAME_WIDTH)
            + &padded(&heading, room)
            + &figures(lang.column_tries(), lang.column_first());
        panel.line([Span::styled(columns, theme.quiet())]);
        for (index, strategy) in Strategy::ALL.into_iter().enumerate() {
            let (sign, ink) = badge(strategy, theme);
            let is_chosen = strategy == self.chosen;
            let name = padded(&format!(" {}", strategy.name()), NAME_WIDTH - 2);
            let mut spans = vec![
                Span::styled(sign, ink),
                Span::styled(name, if is_chosen { theme.lit() } else { theme.strong() }),
                Span::raw(" "),
            ];
            if let Some(cost) = self.costs.get(index) {
                let length = (cost.effort.placed / most * room.saturating_sub(FIGURE_WIDTH) as f64)
                    .ceil() as usize;
                let placed = format!(" {}", brief(cost.effort.figure(|of| of.placed)));
                spans.extend([
                    Span::styled("█".repeat(length), ink),
                    Span::styled(padded(&placed, room - length), theme.strong()),
                    Span::raw(figures(
                        brief(cost.effort.figure(|of| of.tries)),
                        lang.first_of(cost),
                    )),
                ]);
            }
            canvas.targets.add(
                Rect { y: area.y + panel.height(), height: 2, ..area },
                Target::MenuItem(index),
            );
            let sentence = " ".repeat(NAME_WIDTH.min(usize::from(area.width).saturating_sub(58)))
                + &lang.strategy(strategy, colours);
            panel.line(spans).line([Span::styled(
                sentence,
                if is_chosen { theme.plain() } else { theme.quiet() },
            )]);
            panel.lines.extend(is_roomy.then(Line::default));
        }
        let height = panel.height();
        canvas.lines(area, panel.lines);
        height
    }

    /// A line for each size, on which every search has its sign, and the chosen one its figure.
    fn chart(&self, canvas: &mut Canvas, area: Rect) {
        const LABEL_WIDTH: u16 = 7;
        let lang = canvas.lang;
        let theme = canvas.theme;
        let room = usize::from(area.height.saturating_sub(3));
        let spacing = if room >= 20 { 2 } else { 1 };
        let shown = &self.growth[..self.growth.len().min(room / spacing)];
        // One size alone shows no growth.
        let [_, .., largest] = shown else { return };
        let mut panel = Panel::new(area.width, theme);
        panel.title_with(lang.growth_title(), format!("{UNPRUNED} {}", lang.every_arrangement()));
        canvas.lines(area, panel.lines);

        let width = area.width - LABEL_WIDTH - FIGURE_WIDTH as u16;
        let decades = largest.arrangements.log10();
        let x = |value: f64| {
            area.x
                + LABEL_WIDTH
                + (value.max(1.0).log10() / decades * f64::from(width - 1)).round() as u16
        };
        for (y, growth) in (area.y + 1..).step_by(spacing).zip(shown) {
            canvas.put(
                area,
                area.x,
                y,
                &format!("{:>5}", format!("{0}×{0}", growth.size)),
                theme.quiet(),
            );
            self.line_of_signs(canvas, area, y, growth, x);
            let figure = right_aligned(&short(growth.placed[self.chosen as usize]), FIGURE_WIDTH);
            canvas.put(
                area,
                area.right() - FIGURE_WIDTH as u16,
                y,
                &figure,
                badge(self.chosen, theme).1,
            );
        }
        let y = area.y + 2 + (spacing * (shown.len() - 1)) as u16;
        let every = (8.0 * decades / f64::from(width)).ceil() as usize;
        for power in (0..=decades as i32).step_by(every) {
            let label = if power == 0 { "1".into() } else { format!("10^{power}") };
            canvas.put(area, x(10f64.powi(power)), y, &label, theme.quiet());
        }
        canvas.lines(
            Rect { y, height: 1, ..area },
            [Line::styled(lang.log_scale(), theme.quiet()).right_aligned()],
        );
    }

    fn line_of_signs(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        y: u16,
        growth: &Growth,
        x: impl Fn(f64) -> u16,
    ) {
        let theme = canvas.theme;
        let placed = |strategy: Strategy| growth.placed[strategy as usize].value;
        let mut signs =
            Strategy::ALL.map(|strategy| (placed(strategy), badge(strategy, theme))).to_vec();
        signs.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut next = x(1.0);
        for (value, (sign, ink)) in signs {
            // Signs that would fall on one cell stand side by side.
            let at = x(value).max(next);
            canvas.put(area, next, y, &("━".repeat((at - next).into()) + sign), ink);
            next = at + 1;
        }
        let gap = x(growth.arrangements).saturating_sub(next);
        canvas.put(area, next, y, &("·".repeat(gap.into()) + UNPRUNED), theme.quiet());
    }
}
