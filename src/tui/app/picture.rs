//! Saves what is in view as a picture, or the watched search as a web page.

use std::path::{Path, PathBuf};

use super::App;
use crate::format::printable_path;
use crate::picture;
use crate::tui::effect::Effect;
use crate::tui::keys::Subject;
use crate::tui::overlay::{Choice, Menu, Prompt, Purpose};
use crate::tui::store::files::{unused_name, write_safely};
use crate::tui::store::web_page::{MadePage, WebPage};
use crate::tui::watched::SearchSource;

impl App {
    pub(super) fn ask_for_picture(&mut self) -> Effect {
        // It is drawn at once, as a search may play on while the name is typed.
        let drawing = self.view().picture(&self.workspace);
        let prefix = self.lang().name_in_a_caption(self.workspace.document.name());
        let picture = drawing.picture(self.workspace.board(), &prefix, self.lang());
        self.picture = picture::sheet("queens", &[picture]);
        let suggestion = unused_name(Path::new("queens"), 1, "svg");
        let has_a_search = self.tab().subject == Subject::Search
            && self.workspace.source() != SearchSource::Program;
        let note = has_a_search.then(|| self.lang().page_too());
        Prompt::new(Purpose::Picture, note, &suggestion.to_string_lossy()).into()
    }

    /// The error is for the prompt to show.
    pub(super) fn save_picture_if_new(&mut self, mut path: PathBuf) -> Result<Effect, String> {
        match path.extension() {
            None => {
                path.set_extension("svg");
            }
            Some(extension) if extension.eq_ignore_ascii_case("svg") || is_for_a_page(&path) => {}
            Some(_) => return Err(self.lang().picture_is_svg()),
        }
        if !path.exists() {
            return Ok(self.save_picture(path));
        }
        let warning = self.lang().already_exists(&printable_path(&path));
        Ok(Menu::replace(self.lang(), warning, Choice::ReplacePicture(path)).into())
    }

    pub(super) fn save_picture(&mut self, path: PathBuf) -> Effect {
        if !is_for_a_page(&path) {
            return self.write_picture(&path, &self.picture);
        }
        let lang = self.lang();
        let page = WebPage {
            path: path.clone(),
            board: self.workspace.board().clone(),
            strategy: self.workspace.strategy(),
            prefix: lang.name_in_a_caption(self.workspace.document.name()),
            lang,
        };
        self.pages_in_making.insert(path, page.make(&self.workspace.jobs));
        Effect::Say(lang.page_is_being_saved())
    }

    pub(super) fn save_page(&mut self, page: MadePage) -> Effect {
        self.pages_in_making.remove(&page.path);
        self.write_picture(&page.path, &page.html)
    }

    fn write_picture(&self, path: &Path, text: &str) -> Effect {
        let lang = self.lang();
        let name = printable_path(path);
        match write_safely(path, text) {
            Ok(()) => Effect::Say(lang.saved(&name)),
            Err(error) => Effect::Complain(lang.save_failed(&name, &lang.io_error(&error))),
        }
    }
}

fn is_for_a_page(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("html"))
}
