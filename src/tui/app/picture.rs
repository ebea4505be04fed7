//! Saves what is in view as a picture, off the screen's thread: a tree may need measuring first.

use std::path::PathBuf;

use super::App;
use crate::format::{printable_path, svg};
use crate::solver::{Solver, Stopped};
use crate::text::Drawing;
use crate::tui::action::View;
use crate::tui::dialog::{Choice, Menu, Prompt, Purpose};
use crate::tui::document::write_safely;
use crate::tui::effect::Effect;

type Subject = Box<dyn FnOnce(&Solver) -> Result<Drawing, Stopped> + Send>;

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
        Menu::replace(
            self.lang,
            self.lang.already_exists(&printable_path(&path)),
            Choice::ReplacePicture(path),
        )
        .into()
    }

    pub(super) fn save_picture(&mut self, path: PathBuf) -> Effect {
        let lang = self.lang;
        let board = self.board().clone();
        let subject = self.subject();
        self.picture = Some(self.jobs.spawn("picture", move |link| {
            let picture = lang.picture(&board, &subject(&link.solver)?, "");
            let name = printable_path(&path);
            link.send(match write_safely(&path, &svg::sheet("queens", &[picture])) {
                Ok(()) => Effect::Say(lang.saved(&name)),
                Err(error) => Effect::Complain(lang.save_failed(&name, &lang.io_error(&error))),
            })
        }));
        Effect::Say(lang.drawing())
    }

    fn subject(&self) -> Subject {
        let drawing = match (self.view, &self.solving, &self.watching) {
            (View::Tree, _, Some(watching)) => {
                let tree = watching.explorer.tree.clone();
                let root = watching.explorer.root();
                let strategy = watching.strategy();
                return Box::new(move |solver| {
                    Ok(Drawing::Tree(strategy, tree.folded(&root, solver)?))
                });
            }
            (View::Watch, _, Some(watching)) => Drawing::Queens(watching.now.moment.standing()),
            (View::Solve, Some(solving), _) => {
                let shown = solving.shown(&self.editor.survey.findings);
                shown.map_or(Drawing::Board, |(_, solution)| {
                    Drawing::Queens(solution.queens().collect())
                })
            }
            _ => self.editor.shown_heat().cloned().map_or(Drawing::Board, Drawing::Heat),
        };
        Box::new(|_| Ok(drawing))
    }
}
