//! The pseudo-code, with the line of the last step lit and the values of its variables.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::search::{CodeLine, Moment, Step};
use crate::text::padded;
use crate::tui::canvas::Canvas;
use crate::tui::canvas::panel::{Panel, window};

pub fn draw(canvas: &mut Canvas, area: Rect, moment: &Moment) {
    let lang = canvas.lang;
    let theme = canvas.theme;
    let lit = if matches!(moment.step, Step::Refuse(..) | Step::Dead(_)) {
        theme.lit_as_problem()
    } else {
        theme.lit()
    };
    // Two spaces to a level are easier to follow, where there is room for them.
    let spaces = 1 + usize::from(area.width >= 36);
    let variables: Vec<_> =
        moment.variables().iter().map(|&(name, value)| lang.variable(name, value)).collect();
    let mut panel = Panel::new(area.width, theme);
    panel.title_with(lang.code_title(), variables.join(" "));
    for index in window(moment.code.len(), usize::from(area.height) - 1, moment.code_line) {
        let CodeLine { indent, statement } = moment.code[index];
        let text = " ".repeat(spaces * indent) + &lang.statement(moment.order, statement);
        let style = if index == moment.code_line { lit } else { theme.plain() };
        panel.line([Span::styled(padded(&text, area.width.into()), style)]);
    }
    canvas.lines(area, panel.lines);
}
