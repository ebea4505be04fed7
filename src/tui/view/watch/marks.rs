//! Each colour's three arrays of marks, with the index of the last step picked out.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::colour_in_hand;
use crate::board::{Colour, Position};
use crate::solver::{Line, Step, Textbook};
use crate::tui::view::Canvas;
use crate::tui::view::panel::{Panel, padded, window};

/// For one colour.
pub const HEIGHT: u16 = 4;
const LABEL_WIDTH: usize = 17;

impl Canvas<'_> {
    /// Only the colour in hand, if there is no room for both.
    pub(super) fn marks(&mut self, area: Rect, search: &Textbook) {
        let in_hand = [colour_in_hand(search)];
        let colours =
            if area.height > 2 * HEIGHT { search.board().mode().colours() } else { &in_hand };
        let mut panel = Panel::new(area.width, self.theme);
        for &colour in colours {
            panel.title(self.lang.marks_of(colour));
            for line in search.lines() {
                panel.line(self.array(
                    search,
                    colour,
                    line,
                    usize::from(area.width).saturating_sub(LABEL_WIDTH + 1),
                ));
            }
        }
        self.lines(area, panel.lines);
    }

    fn array(
        &self,
        search: &Textbook,
        colour: Colour,
        line: Line,
        room: usize,
    ) -> Vec<Span<'static>> {
        let (theme, size) = (self.theme, search.board().size());
        let (name, length) = match line {
            Line::Row => ("- row", size),
            Line::Column => ("| col", size),
            Line::Slash => ("/ row+col", 2 * size - 1),
            Line::Backslash => ("\\ n-row+col", 2 * size),
        };
        let index = |at: Position| line.index(at, size);
        let tested = search
            .step()
            .tried()
            .filter(|queen| queen.colour == colour)
            .map(|queen| index(queen.at));
        let marked: Vec<_> = search.attackers(colour).map(index).collect();
        let is_refusal = matches!(search.step(), Step::Refuse(..));

        let label = tested.map_or_else(|| name.to_owned(), |tested| format!("{name}={tested}"));
        let shown = window(length, room, tested.unwrap_or(0));
        let more = |more: bool| Span::styled(if more { "…" } else { " " }, theme.quiet());
        let digit = |index| match (marked.contains(&index), tested == Some(index)) {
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
            .chain([more(shown.end < length)])
            .collect()
    }
}
