//! Opening a preset.

use super::App;
use crate::format::Preset;
use crate::tui::effect::Effect;
use crate::tui::views::play;

impl App {
    /// A lesson or the puzzle leads to its own view. Any other preset is shown in the view in sight.
    pub(super) fn open_preset(&mut self, preset: Preset) -> Effect {
        let tab =
            if self.tab().is_numbered() { self.tab() } else { self.views[self.came_from].tab };
        let leaves_edits = self.workspace.document.is_modified();
        let opened = self.files().open_preset(preset);
        self.apply(opened);
        if self.begin_lesson(preset) {
            // The way back to unsaved edits is all that needs saying.
            return if leaves_edits { Effect::None } else { Effect::ClearNotice };
        }
        Effect::Show(if preset == Preset::Puzzle { play::TAB } else { tab })
    }
}
