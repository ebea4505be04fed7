//! The pseudo-code, with the line of the last step lit and the values of its variables.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::board::{Colour, Mode};
use crate::solver::{Step, Textbook};
use crate::tui::view::Canvas;
use crate::tui::view::panel::{Panel, padded, window};

/// The step that a line of code stands for.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Start,
    Count,
    Test(Colour),
    Put(Colour),
    Lift(Colour),
    Other,
}

use Colour::{Black, White};

fn listing(mode: Mode) -> &'static [(Role, &'static str)] {
    match mode {
        Mode::TwoColours => &[
            (Role::Start, "place(row):"),
            (Role::Count, " if row == n: count += 1; return"),
            (Role::Other, " for i in 0..n-1:"),
            (Role::Test(Black), "  if !fits(black, row, i): skip"),
            (Role::Put(Black), "  put(black, row, i)"),
            (Role::Other, "  for j in 0..n-1:"),
            (Role::Test(White), "   if !fits(white, row, j): skip"),
            (Role::Put(White), "   put(white, row, j)"),
            (Role::Other, "   place(row + 1)"),
            (Role::Lift(White), "   lift(white, row, j)"),
            (Role::Lift(Black), "  lift(black, row, i)"),
        ],
        Mode::OneColour => &[
            (Role::Start, "place(row):"),
            (Role::Count, " if row == n: count += 1; return"),
            (Role::Other, " for i in 0..n-1:"),
            (Role::Test(Black), "  if !fits(row, i): skip"),
            (Role::Put(Black), "  put(row, i)"),
            (Role::Other, "  place(row + 1)"),
            (Role::Lift(Black), "  lift(row, i)"),
        ],
        Mode::ByColumn => &[
            (Role::Start, "place(col):"),
            (Role::Count, " if col == n: count += 1; return"),
            (Role::Other, " for i in 0..n-1:"),
            (Role::Test(Black), "  if !fits(i, col): skip"),
            (Role::Put(Black), "  put(i, col)"),
            (Role::Other, "  place(col + 1)"),
            (Role::Lift(Black), "  lift(i, col)"),
        ],
    }
}

pub fn height(search: &Textbook) -> u16 {
    1 + listing(search.board().mode()).len() as u16
}

fn variables(search: &Textbook) -> String {
    let outer = if search.board().mode() == Mode::ByColumn { "col" } else { "row" };
    let Some(queen) = search.step().tried() else {
        return format!("{outer}={}", if search.depth() == 0 { 0 } else { search.board().size() });
    };
    let at = search.oriented(queen.at);
    match search.queens().nth(queen.depth.wrapping_sub(1)).filter(|_| queen.colour == White) {
        Some(black) => format!("{outer}={} i={} j={}", at.row, black.at.column, at.column),
        None => format!("{outer}={} i={}", at.row, at.column),
    }
}

impl Canvas<'_> {
    pub(super) fn code(&mut self, area: Rect, search: &Textbook) {
        let theme = self.theme;
        let (current, lit) = match search.step() {
            Step::Start => (Role::Start, theme.lit()),
            Step::Solution(_) => (Role::Count, theme.lit()),
            Step::Place(queen) => (Role::Put(queen.colour), theme.lit()),
            Step::Lift(queen) => (Role::Lift(queen.colour), theme.lit()),
            Step::Refuse(queen, _) => (Role::Test(queen.colour), theme.lit_as_problem()),
        };
        let listing = listing(search.board().mode());
        let focus = listing.iter().position(|&(role, _)| role == current).unwrap_or(0);
        // Two spaces to a level are easier to follow, where there is room for them.
        let spare = usize::from(area.width >= 36);
        let indented =
            |text: &str| " ".repeat(spare * (text.len() - text.trim_start().len())) + text;
        let mut panel = Panel::new(area.width, theme);
        panel.title_with(self.lang.code_title(), variables(search));
        for &(role, text) in &listing[window(listing.len(), usize::from(area.height) - 1, focus)] {
            panel.line([Span::styled(
                padded(&indented(text), area.width.into()),
                if role == current { lit } else { theme.plain() },
            )]);
        }
        self.lines(area, panel.lines);
    }
}
