//! The solutions around the selected one.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::row::{DIVIDER, RowFormat};
use crate::board::{Colour, SolutionNumber};
use crate::text::Count;
use crate::tui::canvas::fit_text::tail;
use crate::tui::canvas::{Canvas, Target};
use crate::tui::theme::Theme;
use crate::tui::views::solve::browser::IN_SIGHT;
use crate::tui::views::solve::run::Run;

/// The room that the list leaves for the solutions' numbers, at the least.
const NUMBER_WIDTH: usize = 4;

/// Whether a solution would take one line of this width, and be whole.
pub fn has_room_for_a_row(run: &Run, width: u16) -> bool {
    let width = usize::from(width).saturating_sub(NUMBER_WIDTH + 1);
    RowFormat::new(run.board.size(), run.board.mode().colours().len(), width, false).is_whole()
}

pub fn draw(run: &Run, canvas: &mut Canvas, area: Rect, may_stack: bool) {
    let colours = run.board.mode().colours();
    let selected = run.place();
    let format_beside = |number_width: usize| {
        let width = usize::from(area.width).saturating_sub(number_width + 1);
        RowFormat::new(run.board.size(), colours.len(), width, may_stack)
    };
    // The heading has the whole number, so the rows give up its start before their own columns.
    let highest = Count::from(selected.plus(area.height.into()));
    let widest = highest.to_string().len().max(NUMBER_WIDTH);
    let number_width = if format_beside(widest).is_whole() { widest } else { NUMBER_WIDTH };
    let format = format_beside(number_width);
    let lines_of_colours: Vec<&[Colour]> =
        if format.is_stacked { colours.chunks(1).collect() } else { vec![colours] };

    let rows = IN_SIGHT.min((usize::from(area.height) / lines_of_colours.len()) as u128);
    let after = selected.through(selected.plus(rows / 2)).skip(1);
    let known_after = after.take_while(|&place| run.at(place).is_some()).count() as u128;
    let first = selected.plus(1 + known_after.min(rows.saturating_sub(1))).minus(rows);
    let mut lines = area.rows();
    for place in first.through(SolutionNumber::MAX).take(rows as usize) {
        let mut number = tail(&Count::from(place).to_string(), number_width);
        for (colours, area) in lines_of_colours.iter().zip(&mut lines) {
            let label = format!("{:>number_width$} ", std::mem::take(&mut number));
            if let Some(line) = line(run, place, label, colours, format, canvas.theme) {
                canvas.buffer.set_style(area, line.style);
                canvas.lines(area, [line]);
                canvas.targets.add(area, Target::Solution(place));
            }
        }
    }
}

/// `None` if that solution has not come.
fn line(
    run: &Run,
    place: SolutionNumber,
    label: String,
    colours: &[Colour],
    format: RowFormat,
    theme: Theme,
) -> Option<Line<'static>> {
    let solution = run.at(place)?;
    let is_selected = place == run.place();
    let above = place.previous().and_then(|previous| run.at(previous));
    // The selected row's bold digits are the queens that have rings on the board.
    let before = if is_selected { run.shown_before() } else { above };
    let (usual, changed) = if is_selected {
        (theme.band(), theme.strong_on_a_band())
    } else {
        (theme.quiet(), theme.strong())
    };
    let mut line = Line::from(Span::styled(label, if is_selected { theme.lit() } else { usual }));
    for (index, &colour) in colours.iter().enumerate() {
        let divider = if index > 0 { DIVIDER } else { "" };
        line.push_span(Span::styled(format!("{divider}{}", format.margin()), usual));
        let pieces =
            format.pieces(solution.columns(colour), before.map(|before| before.columns(colour)));
        line.extend(pieces.into_iter().map(|piece| {
            Span::styled(piece.text, if piece.has_changed { changed } else { usual })
        }));
    }
    Some(if is_selected { line.style(usual) } else { line })
}
