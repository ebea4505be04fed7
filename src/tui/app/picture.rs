//! Saves what is in view as a picture, off the screen's thread: a tree may need measuring first.

use std::path::PathBuf;

use super::App;
use crate::format::{printable_path, svg};
use crate::text::Drawing;
use crate::tui::document::write_safely;
use crate::tui::effect::Effect;
use crate::tui::overlay::{Choice, Menu, Prompt, Purpose};
use crate::tui::view::PictureSubject;

impl App {
    pub(super) fn ask_for_picture(&self) -> Effect {
        let name = |number| format!("queens-{number}.svg");
        let unused = (1..1000).map(name).find(|name| !PathBuf::from(name).exists());
        Prompt::new(Purpose::Picture, None, &unused.unwrap_or_default()).into()
    }

    pub(super) fn save_picture_if_new(&mut self, path: PathBuf) -> Effect {
        if !path.exists() {
            return self.save_picture(path);
        }
        let warning = self.lang().already_exists(&printable_path(&path));
        Menu::replace(self.lang(), warning, Choice::ReplacePicture(path)).into()
    }

    pub(super) fn save_picture(&mut self, path: PathBuf) -> Effect {
        let lang = self.lang();
        let board = self.workspace.board().clone();
        let subject = self.view().picture(&self.workspace);
        self.picture = Some(self.workspace.jobs.spawn("picture", move |link| {
            let drawing = match subject {
                PictureSubject::Ready(drawing) => drawing,
                PictureSubject::Tree { tree, root, strategy } => {
                    Drawing::Tree(strategy, tree.folded(&root, &link.solver)?)
                }
            };
            let sheet = svg::sheet("queens", &[lang.picture(&board, &drawing, "")]);
            let name = printable_path(&path);
            link.send(match write_safely(&path, &sheet) {
                Ok(()) => Effect::Say(lang.saved(&name)),
                Err(error) => Effect::Complain(lang.save_failed(&name, &lang.io_error(&error))),
            })
        }));
        Effect::Say(lang.drawing())
    }
}
