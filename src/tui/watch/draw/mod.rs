//! The Watch view.
//!
//! ```text
//!  ┌─────────┐  Code ─────────  Found ────
//!  │         │  Marks ────────
//!  │  board  │
//!  │         │  Tree ─────────────────────    on a small screen, panes take turns in one column
//!  └─────────┘
//!  The step, in a sentence or two
//!  counters                       playback
//! ```

mod arrange;
mod board;
mod code;
mod comparison;
mod found;
mod free;
mod marks;
mod status;
mod tree;

use arrange::arrange;
use ratatui::layout::{Constraint, Layout, Rect};

use super::commands::Activity;
use super::{Pane, Watching};
use crate::search::Direction::{Backward, Forward};
use crate::text::Lang;
use crate::tui::action::{Play, Watch};
use crate::tui::canvas::board::{PANEL_WIDTH, Stage};
use crate::tui::canvas::panel::Panel;
use crate::tui::canvas::{Canvas, KeyHint, split_off_bottom};

impl Watching {
    /// Returns the keys worth a hint.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) -> Vec<KeyHint> {
        let lang = canvas.lang;
        let moment = &self.now.moment;
        let stage = Stage::new(area, moment.order.size);
        board::draw(canvas, &stage, &self.board, moment, self.aim);
        let all_shown = self.panes(canvas, &stage);
        let [sentences, status] = split_off_bottom(stage.caption, 1);
        self.sentences(canvas, sentences);
        self.status(canvas, status);

        let has_found = self.browser.solution().is_some();
        let mut hints = self.first_hints(lang);
        hints.extend([
            KeyHint::new([Backward, Forward].map(Play::ToSolution), lang.hint_solution()),
            KeyHint::new([Watch::Panel], lang.hint_panel()).only_if(!all_shown),
            KeyHint::new([Play::Faster, Play::Slower], lang.hint_speed()),
            KeyHint::new([Backward, Forward].map(Watch::Browse), lang.browse()).only_if(has_found),
            KeyHint::new([Play::Over], lang.hint_over()).only_if(!moment.is_finished),
            KeyHint::new([Play::Out], lang.hint_out()).only_if(!moment.is_finished),
            KeyHint::new([Play::Reverse], lang.hint_reverse()),
            KeyHint::new([Play::ToStep], lang.hint_go_to()),
            KeyHint::new([Play::Restart], lang.hint_restart()).only_if(!moment.is_finished),
        ]);
        hints
    }

    /// Those that Watch and Tree both start with.
    fn first_hints(&self, lang: Lang) -> Vec<KeyHint> {
        let finished = self.now.moment.is_finished;
        let play = if self.now.activity == Activity::Paused {
            lang.hint_play()
        } else {
            lang.hint_pause()
        };
        vec![
            KeyHint::new([Play::Restart], lang.hint_restart()).only_if(finished),
            KeyHint::new([Play::Forward], play).only_if(!finished),
            KeyHint::new([Backward, Forward].map(Play::Step), lang.hint_step()),
            KeyHint::new([Play::Compare], lang.hint_search()),
        ]
    }

    /// The heights that a pane can use, least first.
    fn heights(&self, pane: Pane) -> Vec<u16> {
        let moment = &self.now.moment;
        let order = self.now.moment.order;
        let size = order.size as u16;
        let colours = order.colours.len() as u16;
        match pane {
            Pane::Code => vec![1 + moment.code.len() as u16],
            Pane::Lines if order.strategy.looks_ahead() => vec![2 + colours],
            Pane::Lines => (1..=colours).map(|colours| (marks::HEIGHT + 1) * colours - 1).collect(),
            Pane::Tree => ((size * colours + 1).min(8)..=3 * size * colours + 3).collect(),
            Pane::Found => (size.min(12) + 2..=2 * size + 2).collect(),
        }
    }

    /// Fills the stage with panes, and says whether all fit. If not, the front one comes first.
    fn panes(&self, canvas: &mut Canvas, stage: &Stage) -> bool {
        const NARROWEST_COLUMN: u16 = 24;
        const SHORTEST_TREE: u16 = 11;
        const SHORTEST_COLUMN: u16 = 12;
        let side = stage.side;
        let mut panes = Pane::ALL.to_vec();
        let mut places = Vec::new();
        let mut columns = vec![side];
        if side.width >= PANEL_WIDTH + 3 + NARROWEST_COLUMN {
            let mut band = side;
            if side.height > SHORTEST_COLUMN + SHORTEST_TREE {
                let tallest = |pane| self.heights(pane).pop().unwrap_or(0);
                let wanted = tallest(Pane::Code) + 1 + tallest(Pane::Lines);
                band.height = wanted.clamp(SHORTEST_COLUMN, side.height - SHORTEST_TREE - 1);
                places.push((Pane::Tree, split_off_bottom(side, side.height - band.height - 1)[1]));
                panes.retain(|&pane| pane != Pane::Tree);
            }
            let widths =
                [Constraint::Length(PANEL_WIDTH.max(side.width / 2 + 3)), Constraint::Fill(1)];
            columns = Layout::horizontal(widths).spacing(3).split(band).to_vec();
        }
        columns.extend((stage.below.height >= 6).then_some(stage.below));

        let mut arranged = arrange(panes.iter().copied(), &columns, |pane| self.heights(pane));
        let all_shown = arranged.len() == panes.len();
        if !all_shown {
            let front = panes.iter().position(|&pane| pane == self.front).unwrap_or(0);
            panes.rotate_left(front);
            let front_in_full = |pane| {
                let mut heights = self.heights(pane);
                heights.split_off(if pane == self.front { heights.len() - 1 } else { 0 })
            };
            arranged = arrange(panes.iter().copied(), &columns, front_in_full);
        }
        let moment = &self.now.moment;
        for (pane, area) in places.into_iter().chain(arranged) {
            match pane {
                Pane::Code => code::draw(canvas, area, moment),
                Pane::Lines if moment.order.strategy.looks_ahead() => {
                    free::draw(canvas, area, moment)
                }
                Pane::Lines => marks::draw(canvas, area, moment),
                Pane::Tree => self.tree_pane(canvas, area),
                Pane::Found => self.found(canvas, area),
            }
        }
        all_shown
    }

    fn tree_pane(&self, canvas: &mut Canvas, area: Rect) {
        let mut panel = Panel::new(area.width, canvas.theme);
        panel.title(canvas.lang.tree_view());
        canvas.lines(area, panel.lines);
        self.explorer.draw(canvas, split_off_bottom(area, area.height.saturating_sub(1))[1]);
    }
}
