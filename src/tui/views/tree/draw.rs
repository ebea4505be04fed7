//! The Tree view.
//!
//! ```text
//!            start              ┌───────┐
//! row 0    0───┴───1            │ board │    of the node in focus
//!          △       ▲            └───────┘
//!                               its solutions and its cost
//! A sentence on the step or the chosen node
//! the legend
//! ━━━━━━━━━━━━━●──────────────────────────   the timeline
//! counters                        playback
//! ```

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use crate::picture::{Mark, MarkedBoard, TreeArea, TreePlan};
use crate::search::{Ahead, Figure, Folded, Outline, Prospect, Role, Sight};
use crate::text::{Count, Lang};
use crate::tui::canvas::board::Fit;
use crate::tui::canvas::panel::Panel;
use crate::tui::canvas::{Canvas, indented, split_off_bottom, without_top};
use crate::tui::watched::{Activity, Replay, Scene, WatchedSearch};

/// Returns the size of the tree itself.
pub fn draw(watched: &WatchedSearch, canvas: &mut Canvas, area: Rect) -> TreeArea {
    let explorer = &watched.explorer;
    let TreeLayout { tree, board, fit, facts: below, words, timeline, status } =
        TreeLayout::new(area, watched.board().size());

    let mut caption = watched.caption(canvas, words.width);
    let mut legend = Line::default();
    if let (Some(plan), Some(outline)) = (explorer.draw(canvas, tree), &explorer.outline) {
        legend = canvas.tree_legend(&plan, words.width);
        small_board(watched, outline, canvas, board, fit);
        let mut panel = Panel::new(below.width, canvas.theme);
        match watched.scene() {
            Scene::Search(_) => add_facts(watched, outline, canvas, &mut panel),
            Scene::Program(replay) => replay.add_verdict(canvas, &mut panel),
        }
        canvas.lines(below, panel.lines);
        if let Some(sentence) = about_the_tree(watched, outline, &plan, canvas.lang) {
            caption = Panel::new(words.width, canvas.theme);
            caption.text(sentence, canvas.theme.strong());
        }
    }
    canvas.caption(words, caption, legend);
    canvas.timeline(timeline, explorer.share_done());
    watched.draw_status(canvas, status);
    tree.into()
}

/// `None` where the sentence on the search's last step says more.
pub fn about_the_tree(
    watched: &WatchedSearch,
    outline: &Outline,
    plan: &TreePlan,
    lang: Lang,
) -> Option<String> {
    if outline.wanted.chosen.is_some() {
        return plan
            .pruning
            .clone()
            .or_else(|| Some(about_the_chosen(watched.scene(), outline, lang)));
    }
    let is_running = matches!(watched.activity(), Activity::Running(..));
    plan.pruning.clone().filter(|_| !is_running && !watched.scene().is_finished())
}

fn about_the_chosen(scene: &Scene, outline: &Outline, lang: Lang) -> String {
    // What a wrong program finds below a queen says nothing about what is there.
    if let Scene::Program(Replay { recording, .. }) = scene {
        let place = recording.frame_of(outline.wanted.focus()).unwrap_or(0);
        return lang.told(recording, &recording.frames[place]);
    }
    let node = outline.in_focus();
    match node.placement() {
        None => lang.chosen_root(),
        Some(queen) if node.sight != Sight::Whole => lang.not_explored(queen.at),
        Some(queen) => lang.verdict_on(queen.at, node.effort()),
    }
}

/// Of the chosen node, or else of the search.
fn small_board(
    watched: &WatchedSearch,
    outline: &Outline,
    canvas: &mut Canvas,
    area: Rect,
    fit: Fit,
) {
    let marked = match (&outline.wanted.chosen, watched.moment()) {
        (None, Some(moment)) => MarkedBoard::of_the_beat(watched.board(), moment),
        (None, None) => watched.scene().marked(watched.board()),
        (Some(chosen), _) => {
            let nodes = outline.along_the_spine().into_iter().filter_map(Folded::placement);
            let queens: Vec<_> =
                nodes.take(chosen.len()).map(|queen| (queen.slot.colour, queen.at)).collect();
            let order = watched.scene().order();
            let mut marked = MarkedBoard::plain(watched.board(), order, &queens);
            if let Some(&(_, latest)) = queens.last() {
                marked.mark(latest, Mark::Arrived);
            }
            match outline.ahead {
                Some(Ahead { slot, free: 0, .. }) => marked.mark_line(slot, Mark::Dead),
                Some(Ahead { slot, .. }) if order.strategy.chooses_its_lines() => {
                    marked.mark_line(slot, Mark::InLine)
                }
                _ => {}
            }
            marked
        }
    };
    canvas.small_board(area, fit, marked.focus, |at| marked.at(at).into());
}

/// The size of what is below the node in focus.
fn add_facts(watched: &WatchedSearch, outline: &Outline, canvas: &Canvas, panel: &mut Panel) {
    let lang = canvas.lang;
    let theme = canvas.theme;
    let node = outline.in_focus();
    let order = watched.scene().order();
    let title = node.placement().map_or(lang.whole_search(), |queen| lang.node_title(order, queen));
    panel.text(title, theme.accent());
    if node.sight == Sight::Whole {
        let effort = node.effort();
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
        panel.text(lang.queens_placed(effort.figure(|of| of.placed)), theme.plain());
        if !is_root && outline.root.sight == Sight::Whole {
            let percent = 100.0 * (effort.placed / outline.root.below.placed).min(1.0);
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
}

struct TreeLayout {
    pub tree: Rect,
    pub board: Rect,
    pub fit: Fit,
    /// Below the board.
    pub facts: Rect,
    /// For a sentence and the legend.
    pub words: Rect,
    pub timeline: Rect,
    pub status: Rect,
}

impl TreeLayout {
    pub fn new(area: Rect, size: usize) -> Self {
        const FACTS_ROWS: u16 = 7;
        const NARROWEST_SIDE: u16 = 16;
        let gap = Constraint::Length(u16::from(area.height >= 24));
        let line = Constraint::Length(1);
        let heights = [gap, Constraint::Fill(1), gap, Constraint::Length(2), line, line];
        let [_, main, _, words, timeline, status] = Layout::vertical(heights).areas(indented(area));

        let room = (main.width * 2 / 7).max(NARROWEST_SIDE);
        let fit = Fit::new(size, room, main.height.saturating_sub(FACTS_ROWS).max(4));
        let widths = [Constraint::Fill(1), Constraint::Length(fit.width().max(NARROWEST_SIDE))];
        let [tree, side] = Layout::horizontal(widths).spacing(2).areas(main);
        // The tree needs every row, but the board would touch the title.
        let [_, board] = split_off_bottom(side, side.height - u16::from(side.y == area.y));
        let facts = without_top(board, fit.height() + 1);
        Self { tree, board, fit, facts, words, timeline, status }
    }
}
