//! Opening a preset, and the two that are lessons.

use super::App;
use crate::format::Preset;
use crate::search::{Direction, Strategy};
use crate::tui::effect::Effect;
use crate::tui::keys::Action;
use crate::tui::view::Tabbed;
use crate::tui::views::playing::InPlayback;
use crate::tui::views::tree::{self, InTree};
use crate::tui::views::{play, watch};
use crate::tui::watched::SearchSource;
use crate::tui::way::Way;

impl App {
    /// A lesson or the puzzle leads to its own view. Any other preset is shown in the view in sight.
    pub(super) fn open_preset(&mut self, preset: Preset) -> Effect {
        let tab =
            if self.tab().is_numbered() { self.tab() } else { self.views[self.came_from].tab };
        let leaves_edits = self.workspace.document.is_modified();
        let opened = self.files().open_preset(preset);
        self.apply(opened);
        if preset == Preset::Puzzle {
            return Effect::Show(play::TAB);
        }
        if !preset.is_a_lesson() {
            return Effect::Show(tab);
        }
        // The way back to unsaved edits matters more than the lesson's first words.
        let warning = if leaves_edits { self.notice.take() } else { None };
        self.workspace.choose_search(SearchSource::Search(Strategy::Textbook));
        self.begin_lesson(preset);
        self.notice = warning.or(self.notice.take());
        Effect::None
    }

    /// For a preset that is open. It does nothing unless that is a lesson.
    pub fn begin_lesson(&mut self, preset: Preset) {
        let lang = self.lang();
        let (tab, first_words) = match preset {
            Preset::Backtracking => {
                (watch::TAB, lang.first_lesson(&InPlayback::Step(Direction::Forward).key_name()))
            }
            Preset::Pruning => (
                tree::TAB,
                lang.second_lesson(
                    &InTree::Choose(Way::Down).key_name(),
                    &InPlayback::Compare.key_name(),
                ),
            ),
            _ => return,
        };
        // The board may be the one that was open, and then nothing else starts afresh.
        self.workspace.forget_searches();
        for Tabbed { view, .. } in &mut self.views {
            view.board_changed(&self.workspace);
        }
        self.carry_out(Effect::Say(first_words));
        self.apply(Effect::Show(tab));
    }
}
