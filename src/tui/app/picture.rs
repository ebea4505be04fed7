//! Saves what is in view as a picture.

use std::path::{Path, PathBuf};

use super::App;
use crate::format::printable_path;
use crate::picture;
use crate::tui::effect::Effect;
use crate::tui::overlay::{Choice, Menu, Prompt, Purpose};
use crate::tui::store::files::{unused_name, write_safely};

impl App {
    pub(super) fn ask_for_picture(&mut self) -> Effect {
        // It is drawn at once, as a search may play on while the name is typed.
        let drawing = self.view().picture(&self.workspace);
        let prefix = self.lang().name_in_a_caption(self.workspace.document.name());
        let picture = drawing.picture(self.workspace.board(), &prefix, self.lang());
        self.picture = picture::sheet("queens", &[picture]);
        let suggestion = unused_name(Path::new("queens"), 1, "svg");
        Prompt::new(Purpose::Picture, None, &suggestion.to_string_lossy()).into()
    }

    /// The error is for the prompt to show.
    pub(super) fn save_picture_if_new(&self, mut path: PathBuf) -> Result<Effect, String> {
        match path.extension() {
            None => {
                path.set_extension("svg");
            }
            Some(extension) if extension.eq_ignore_ascii_case("svg") => {}
            Some(_) => return Err(self.lang().picture_is_svg()),
        }
        if !path.exists() {
            return Ok(self.save_picture(path));
        }
        let warning = self.lang().already_exists(&printable_path(&path));
        Ok(Menu::replace(self.lang(), warning, Choice::ReplacePicture(path)).into())
    }

    pub(super) fn save_picture(&self, path: PathBuf) -> Effect {
        let lang = self.lang();
        let name = printable_path(&path);
        match write_safely(&path, &self.picture) {
            Ok(()) => Effect::Say(lang.saved(&name)),
            Err(error) => Effect::Complain(lang.save_failed(&name, &lang.io_error(&error))),
        }
    }
}
