//! Each colour's three arrays of marks, with the index of the last step picked out.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::board::{Axis, Colour, Position};
use crate::search::{Moment, Step};
use crate::text::padded;
use crate::tui::canvas::Canvas;
use crate::tui::canvas::panel::{Panel, window};

/// For one colour.
pub const HEIGHT: u16 = 4;
const LABEL_WIDTH: usize = 15;

/// Only the colour in hand, if there is no room for both.
pub fn draw(canvas: &mut Canvas, area: Rect, moment: &Moment) {
    let in_hand = [moment.colour_in_hand()];
    let colours = if area.height > 2 * HEIGHT { moment.order.colours } else { &in_hand };
    let room = usize::from(area.width).saturating_sub(LABEL_WIDTH + 1);
    let mut panel = Panel::new(area.width, canvas.theme);
    for &colour in colours {
        let title = canvas.lang.marks_of(colour);
        let longest = 2 * moment.order.size;
        if longest <= room {
            // The arrays start in one column, so one ruler of last digits serves all three.
            let ruler: String = (0..longest).map(|index| (index % 10).to_string()).collect();
            panel.lines.extend((panel.height() > 0).then(Default::default));
            panel.line([
                Span::styled(padded(&title, LABEL_WIDTH), canvas.theme.accent()),
                Span::styled(ruler, canvas.theme.rule().underlined()),
            ]);
        } else {
            panel.title(title);
        }
        for line in moment.order.tested() {
            panel.line(array(canvas, moment, colour, line, room));
        }
    }
    canvas.lines(area, panel.lines);
}

fn array(
    canvas: &Canvas,
    moment: &Moment,
    colour: Colour,
    line: Axis,
    room: usize,
) -> Vec<Span<'static>> {
    let theme = canvas.theme;
    let size = moment.order.size;
    let name = match line {
        Axis::Row => "- row",
        Axis::Column => "| col",
        Axis::Slash => "/ row+col",
        Axis::Backslash => "\\ n-row+col",
    };
    let index = |at: Position| line.index(at, size);
    let tested =
        moment.step.tried().filter(|queen| queen.colour == colour).map(|queen| index(queen.at));
    let marks = moment.marks(colour, line);
    let is_refusal = matches!(moment.step, Step::Refuse(..));

    let label = tested.map_or_else(|| name.to_owned(), |tested| format!("{name}={tested}"));
    let shown = window(marks.len(), room, tested.unwrap_or(0));
    let more = |more: bool| Span::styled(if more { "…" } else { " " }, theme.quiet());
    let digit = |index: usize| match (marks[index], tested == Some(index)) {
        (true, true) => {
            Span::styled("1", if is_refusal { theme.lit_as_problem() } else { theme.lit() })
        }
        (false, true) => Span::styled("0", theme.lit()),
        (true, false) => Span::styled("1", theme.strong()),
        (false, false) => Span::styled("0", theme.quiet()),
    };
    let start = [Span::raw(padded(&label, LABEL_WIDTH - 1)), more(shown.start > 0)];
    start
        .into_iter()
        .chain(shown.clone().map(digit))
        .chain([more(shown.end < marks.len())])
        .collect()
}
