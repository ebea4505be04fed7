//! How many free squares each line has, for a search that looks ahead.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::board::{Axis, Bitboard};
use crate::search::{Moment, Slot};
use crate::text::padded;
use crate::tui::canvas::Canvas;
use crate::tui::canvas::panel::{Panel, window};

const LABEL_WIDTH: usize = 6;

pub fn draw(canvas: &mut Canvas, area: Rect, moment: &Moment) {
    let lang = canvas.lang;
    let theme = canvas.theme;
    let order = moment.order;
    let next = moment.next_slot();
    let room = usize::from(area.width).saturating_sub(LABEL_WIDTH) / 3;
    let shown = window(order.size, room, next.map_or(0, |slot| slot.line));
    let label = |text: String| Span::styled(padded(&text, LABEL_WIDTH), theme.quiet());

    let mut panel = Panel::new(area.width, theme);
    panel.title(lang.free_title());
    let numbers = shown.clone().map(|line| Span::styled(format!("{line:>2} "), theme.quiet()));
    let kind = if order.filled() == Axis::Row { lang.rows_label() } else { lang.columns_label() };
    panel.line([label(kind)].into_iter().chain(numbers));
    for &colour in order.colours {
        let cell = |line| {
            let slot = Slot { colour, line };
            let Some(free) = moment.free(slot).map(Bitboard::len) else {
                return Span::styled(" ♛ ", theme.quiet());
            };
            let style = match free {
                0 => theme.lit_as_problem(),
                _ if next == Some(slot) => theme.lit(),
                _ => theme.strong(),
            };
            Span::styled(format!("{free:>2} "), style)
        };
        panel.line([label(lang.colour(colour))].into_iter().chain(shown.clone().map(cell)));
    }
    canvas.lines(area, panel.lines);
}
