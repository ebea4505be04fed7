//! The Tree view.
//!
//! ```text
//!            start              ┌───────┐
//!          ╭───┴───╮            │ board │    of the node in focus
//! row 0    0       1            └───────┘
//!          ×       ✓            its steps and solutions
//! A sentence on the step or the chosen node
//! the legend
//! ━━━━━━━━━━━━━●──────────────────────────   the timeline
//! counters                        playback
//! ```

use ratatui::layout::{Constraint, Layout, Rect};

use crate::search::{NodeStatus, Outline, Prospect};
use crate::text::Count;
use crate::tui::canvas::board::{Fit, Mark};
use crate::tui::canvas::panel::Panel;
use crate::tui::canvas::{Canvas, indented, split_off_bottom};
use crate::tui::watched::{MarkedBoard, WatchedSearch};

pub fn draw(watched: &WatchedSearch, canvas: &mut Canvas, area: Rect) {
    const FACTS_ROWS: u16 = 7;
    const NARROWEST_SIDE: u16 = 16;
    let explorer = &watched.explorer;
    let gap = Constraint::Length(u16::from(area.height > 16));
    let line = Constraint::Length(1);
    let [_, main, _, sentence, legend, timeline, status] =
        Layout::vertical([gap, Constraint::Fill(1), gap, line, line, line, line])
            .areas(indented(area));
    let room = (main.width * 2 / 7).max(NARROWEST_SIDE);
    let fit = Fit::new(watched.board().size(), room, main.height.saturating_sub(FACTS_ROWS).max(4));
    let widths = [Constraint::Fill(1), Constraint::Length(fit.width().max(NARROWEST_SIDE))];
    let [usual, side] = Layout::horizontal(widths).spacing(2).areas(main);

    // A whole tree is worth the blank lines around it, and refused tries are worth the board too.
    let tall = Rect { y: area.y, height: sentence.y - area.y, ..usual };
    let wide = explorer.wants_refusals().then_some(main);
    let mut roomier = [usual, tall].into_iter().chain(wide);
    let picture = roomier.find(|&area| explorer.fits(canvas, area)).unwrap_or(usual);
    if picture != main {
        node_in_focus(watched, canvas, side, fit);
    }
    let key = explorer.draw(canvas, picture);
    let mut words = chosen_sentence(watched, canvas, sentence.width)
        .unwrap_or_else(|| watched.caption(canvas, sentence.width))
        .lines;
    words.extend(canvas.notice.clone().or(Some(key)));
    canvas.lines(sentence.union(legend), words);
    explorer.draw_timeline(canvas, timeline);
    watched.draw_status(
        canvas,
        status,
        if explorer.options.hides_future { None } else { explorer.whole() },
    );
}

fn is_secret(watched: &WatchedSearch, outline: &Outline) -> bool {
    let position = &outline.wanted.position;
    watched.explorer.options.hides_future
        && !position.is_finished
        && position.status_of(outline.wanted.focus()) != NodeStatus::Done
}

fn chosen_sentence(watched: &WatchedSearch, canvas: &Canvas, width: u16) -> Option<Panel> {
    let lang = canvas.lang;
    let outline = watched.explorer.outline.as_ref()?;
    let queens = watched.explorer.tree.queens_at(outline.wanted.chosen.as_ref()?);
    let sentence = match queens.last() {
        None => lang.chosen_root(),
        Some(&(_, at)) if is_secret(watched, outline) => lang.not_explored(at),
        Some(&(_, at)) => lang.verdict_on(at, outline.effort_at(queens.len())),
    };
    let mut panel = Panel::new(width, canvas.theme);
    panel.text(sentence, canvas.theme.strong());
    Some(panel)
}

/// The board of the chosen node or else of the search, and the size of what is below it.
fn node_in_focus(watched: &WatchedSearch, canvas: &mut Canvas, area: Rect, fit: Fit) {
    let lang = canvas.lang;
    let theme = canvas.theme;
    let Some(outline) = &watched.explorer.outline else { return };
    let queens = watched.explorer.tree.queens_at(outline.wanted.focus());
    let marked = if outline.wanted.chosen.is_none() {
        MarkedBoard::of(watched.board(), watched.moment())
    } else {
        let mut marked = MarkedBoard::plain(watched.board(), watched.moment().order, &queens);
        if let Some(&(_, at)) = queens.last() {
            marked.mark(at, Mark::Arrived);
        }
        marked
    };
    canvas.small_board(area, fit, marked.focus, |at| marked.tile(at));
    let mut panel = Panel::new(area.width, theme);
    let title = queens
        .last()
        .map_or(lang.whole_search(), |&(colour, at)| lang.queen_on(&lang.colour(colour), at));
    panel.text(title, theme.accent());
    if !is_secret(watched, outline) {
        let effort = outline.effort_at(queens.len());
        panel.text(lang.step_count(effort.figure(|of| of.steps)), theme.plain());
        if !queens.is_empty() {
            let share = 100.0 * (effort.steps / outline.whole().steps).min(1.0);
            let percent = if share < 1.0 { "<1".into() } else { format!("{share:.0}") };
            panel.text(lang.share_of_all(&percent), theme.plain());
        }
        let solutions = match effort.prospect() {
            Prospect::NoneInSample => lang.none_sampled(),
            Prospect::Solutions | Prospect::NoSolution => {
                lang.solutions_below(effort.figure(|of| of.solutions))
            }
        };
        panel.text(solutions, theme.plain());
    }
    let zoom = outline.wanted.root().len();
    if zoom > 0 {
        panel.text(lang.zoomed_in(Count(zoom as u128)), theme.quiet());
    }
    canvas.lines(
        split_off_bottom(area, area.height.saturating_sub(fit.height() + 1))[1],
        panel.lines,
    );
}
