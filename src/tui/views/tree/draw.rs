//! The Tree view.
//!
//! ```text
//!            start              ┌───────┐
//!          ╭───┴───╮            │ board │    of the node in focus
//! row 0    0      1▲2           └───────┘
//!          ×                    its steps and solutions
//! A sentence on the step or the chosen node
//! the legend
//! ━━━━━━━━━━━━━●──────────────────────────   the timeline
//! counters                        playback
//! ```

use ratatui::layout::Rect;

use super::layout::TreeLayout;
use crate::search::{Effort, Figure, Folded, Outline, Prospect, Role, Sight};
use crate::text::Count;
use crate::tui::canvas::Canvas;
use crate::tui::canvas::board::{Fit, Mark};
use crate::tui::canvas::panel::Panel;
use crate::tui::watched::{MarkedBoard, WatchedSearch};

/// Returns the area of the tree itself.
pub fn draw(watched: &WatchedSearch, canvas: &mut Canvas, area: Rect) -> Rect {
    let explorer = &watched.explorer;
    let TreeLayout { tree, board, fit, facts: below, words, timeline, status } =
        TreeLayout::new(area, watched.board().size());

    let legend = explorer.draw(canvas, tree, words.width);
    let mut caption = watched.caption(canvas, words.width);
    if let Some(outline) = &explorer.outline {
        small_board(watched, outline, canvas, board, fit);
        facts(watched, outline, canvas, below);
        if outline.wanted.chosen.is_some() {
            caption = about_the_chosen(outline.in_focus(), canvas, words.width);
        }
    }
    canvas.caption(words, caption, legend);
    canvas.timeline(timeline, explorer.share_done());
    watched.draw_status(canvas, status);
    tree
}

/// With the placing and lifting of its own queen.
fn effort_of(node: &Folded) -> Effort {
    if node.role == Role::Start { node.below } else { node.below.with_its_queen() }
}

fn about_the_chosen(node: &Folded, canvas: &Canvas, width: u16) -> Panel {
    let lang = canvas.lang;
    let sentence = match node.placement() {
        None => lang.chosen_root(),
        Some(queen) if node.sight != Sight::Whole => lang.not_explored(queen.at),
        Some(queen) => lang.verdict_on(queen.at, effort_of(node)),
    };
    let mut panel = Panel::new(width, canvas.theme);
    panel.text(sentence, canvas.theme.strong());
    panel
}

/// Of the chosen node, or else of the search.
fn small_board(
    watched: &WatchedSearch,
    outline: &Outline,
    canvas: &mut Canvas,
    area: Rect,
    fit: Fit,
) {
    let marked = match &outline.wanted.chosen {
        None => MarkedBoard::of_the_beat(watched.board(), watched.moment()),
        Some(chosen) => {
            let nodes = outline.along_the_spine().into_iter().filter_map(Folded::placement);
            let queens: Vec<_> =
                nodes.take(chosen.len()).map(|queen| (queen.slot.colour, queen.at)).collect();
            let mut marked = MarkedBoard::plain(watched.board(), watched.moment().order, &queens);
            if let Some(&(_, latest)) = queens.last() {
                marked.mark(latest, Mark::Arrived);
            }
            marked
        }
    };
    canvas.small_board(area, fit, marked.focus, |at| marked.tile(at));
}

/// The size of what is below the node in focus.
fn facts(watched: &WatchedSearch, outline: &Outline, canvas: &mut Canvas, area: Rect) {
    let lang = canvas.lang;
    let theme = canvas.theme;
    let node = outline.in_focus();
    let order = watched.moment().order;
    let mut panel = Panel::new(area.width, theme);
    let title = node.placement().map_or(lang.whole_search(), |queen| lang.node_title(order, queen));
    panel.text(title, theme.accent());
    if node.sight == Sight::Whole {
        let effort = effort_of(node);
        let is_root = node.role == Role::Start;
        if !is_root {
            panel.text(lang.this_branch(), theme.quiet());
        }
        let solutions = match (watched.total(), effort.prospect()) {
            (Some(count), _) if is_root => lang.solutions_counted(Count(count)),
            (_, Prospect::NoneInSample) => lang.solutions_not_known(),
            _ => lang.solutions_below(effort.figure(|of| of.solutions)),
        };
        panel.text(solutions, theme.plain());
        panel.text(lang.step_count(effort.figure(|of| of.steps)), theme.plain());
        if !is_root && outline.root.sight == Sight::Whole {
            let percent = 100.0 * (effort.steps / outline.root.below.steps).min(1.0);
            let share = if percent < 1.0 {
                lang.tiny_share()
            } else {
                lang.share_of_all(Figure {
                    value: percent.round(),
                    is_exact: outline.root.below.is_exact,
                })
            };
            panel.text(share, theme.quiet());
        }
    }
    canvas.lines(area, panel.lines);
}
