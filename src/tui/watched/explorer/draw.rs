//! Chooses the kind of picture, and draws the timeline.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::look::{DEAD_END, REFUSED, SOLUTION};
use super::nodes::Layout;
use super::{Explorer, ladder};

use crate::tui::canvas::{Canvas, Target};
use crate::tui::keys::Action;
use crate::tui::views::tree::InTree;

impl Explorer {
    /// Returns the picture's legend.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) -> Line<'static> {
        let lang = canvas.lang;
        let theme = canvas.theme;
        let order = self.order;
        let options = self.options;
        let Some(outline) = &self.outline else {
            canvas.text(area, &lang.measuring(), theme.quiet());
            return Line::default();
        };
        let fitting = |refusals| Layout::fitting(area, outline, order, refusals, lang);
        let with_refusals = self.wants_refusals().then(|| fitting(true)).flatten();
        let has_refusals = with_refusals.is_some();
        let mut legend = Line::default();
        if let Some(layout) = with_refusals.or_else(|| fitting(false)) {
            layout.draw(canvas, area, outline, order, options);
            let failure = if has_refusals {
                (REFUSED, lang.legend_refused())
            } else {
                (DEAD_END, lang.legend_dead_end())
            };
            for ((sign, word), style) in
                [((SOLUTION, lang.legend_solution()), theme.good()), (failure, theme.problem())]
            {
                legend.extend([
                    Span::styled(sign, style),
                    Span::styled(format!(" {word}   "), theme.quiet()),
                ]);
            }
            legend.extend(
                (!options.hides_future).then(|| Span::styled(lang.legend_to_come(), theme.quiet())),
            );
        } else {
            ladder::draw(canvas, area, outline, order, options);
            legend.push_span(Span::styled(lang.legend_ladder(), theme.quiet()));
            legend.extend(
                (!outline.whole().is_exact)
                    .then(|| Span::styled(lang.legend_estimates(), theme.quiet())),
            );
        }
        if self.wants_refusals() && !has_refusals {
            return Line::styled(lang.zoom_for_refusals(&InTree::ZoomIn.key_name()), theme.quiet());
        }
        legend
    }

    /// Whether the picture has every leaf that was asked for in this much room.
    pub fn fits(&self, canvas: &Canvas, area: Rect) -> bool {
        let fitting = |outline| {
            Layout::fitting(area, outline, self.order, self.wants_refusals(), canvas.lang)
        };
        self.outline.as_ref().and_then(fitting).is_some()
    }

    pub fn wants_refusals(&self) -> bool {
        self.options.shows_refusals && !self.order.strategy.looks_ahead()
    }

    /// The whole search from left to right, with a knob where it stands.
    pub fn draw_timeline(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let length = usize::from(area.width.saturating_sub(1));
        let share = self.outline.as_ref().map_or(0.0, |outline| outline.share_done);
        let done = ((share * length as f64).round() as usize).min(length);
        let parts = [
            Span::styled("━".repeat(done) + "●", theme.accent()),
            Span::styled("─".repeat(length - done), theme.rule()),
        ];
        canvas.lines(area, [Line::from_iter(parts)]);
        canvas.targets.add(area, Target::Timeline);
    }
}
