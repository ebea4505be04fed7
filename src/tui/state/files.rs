//! Opening, pasting, saving and quitting: the steps at which work could be lost, and so must ask.

use std::fs;
use std::path::{Path, PathBuf};

use super::disk::{self, Contents, Origin};
use super::overlay::{Menu, Overlay};
use super::prompt::{Prompt, Purpose};
use super::{App, Request};
use crate::format::{Preset, ReadError, SavedForm, printable_path, saved_file};
use crate::text::Count;
use crate::tui::action::{Action, Edit, View};
use crate::tui::keys;

/// What follows a successful save.
#[derive(Clone, Copy, PartialEq)]
pub enum Then {
    Stay,
    Quit,
}

impl App {
    pub(super) fn open_path(&mut self, path: &Path) -> Result<(), String> {
        let contents = Contents::open(path).map_err(|error| {
            format!("{}: {}", printable_path(path), self.lang.read_error(&error))
        })?;
        self.open(contents.with_default_mode(self.default_mode), printable_path(path));
        Ok(())
    }

    pub(super) fn open_preset(&mut self, preset: Preset) {
        match preset.board().and_then(|board| Contents::single(board, Origin::Preset(preset))) {
            Ok(contents) => self.open(contents, preset.name().into()),
            Err(error) => self.refuse(&error),
        }
    }

    /// One pasted board is an edit of the present one; several are a new, unnamed input.
    pub(super) fn paste(&mut self, text: &str) {
        let contents = Contents::read(text.as_bytes(), Origin::Unnamed);
        match contents.map(|contents| contents.with_default_mode(self.board().mode())) {
            Ok(Contents { mut boards, .. }) if boards.len() == 1 => {
                self.show(View::Edit);
                self.edit(boards.remove(0), self.lang.pasted());
            }
            Ok(contents) => self.open(contents, self.lang.the_paste()),
            Err(error) => self.refuse(&error),
        }
    }

    fn refuse(&mut self, error: &ReadError) {
        self.overlay = Some(Overlay::Menu(Menu::problem(
            self.lang,
            self.lang.not_a_board(),
            self.lang.read_error(error),
        )));
    }

    fn open(&mut self, contents: Contents, name: String) {
        let (leaves_edits, boards) =
            (self.document.is_modified(), Count(contents.boards.len() as u128));
        self.change(|document| document.open(contents));
        self.show(View::Edit);
        self.say(match (leaves_edits, boards) {
            (true, _) => self.lang.opened_over_edits(&name, &keys::key(Action::Edit(Edit::Undo))),
            (false, Count(1)) => self.lang.opened(&name),
            (false, _) => self.lang.opened_several(&name, boards),
        });
    }

    pub(super) fn save(&mut self, then: Then) {
        let Origin::File { path, modified } = self.document.origin().clone() else {
            return self.ask_for_name(None, then);
        };
        if let Some(loss) = self.loss_on_saving() {
            self.ask_for_name(Some(loss), then);
        } else if disk::modified(&path).is_some_and(|now| Some(now) != modified) {
            self.confirm_replacing(self.lang.changed_on_disk(&printable_path(&path)), path, then);
        } else {
            self.write_or_ask_again(path, then);
        }
    }

    /// What the opened file would lose by being written again.
    fn loss_on_saving(&self) -> Option<String> {
        let name = printable_path(self.document.origin().path()?);
        match (self.document.form_on_disk()?, SavedForm::of(self.document.boards())) {
            (old, new) if old == new => None,
            (SavedForm::Annotated, _) => Some(self.lang.would_drop_titles(&name)),
            (_, SavedForm::Judge) => Some(self.lang.would_become_judge(&name)),
            _ => Some(self.lang.would_become_picture(&name)),
        }
    }

    pub(super) fn ask_for_name(&mut self, why: Option<String>, then: Then) {
        let suggestion = self.document.origin().path().map(unused_name).unwrap_or_default();
        self.overlay = Some(Overlay::Prompt(Prompt::new(
            Purpose::SaveAs(then),
            why,
            &suggestion.to_string_lossy(),
        )));
    }

    pub(super) fn save_as(&mut self, path: PathBuf, then: Then) -> Result<(), String> {
        if !path.is_file() {
            return self.write(path, then);
        }
        let is_own = self
            .document
            .origin()
            .path()
            .is_some_and(|own| fs::canonicalize(own).ok() == fs::canonicalize(&path).ok());
        let warning = self
            .loss_on_saving()
            .filter(|_| is_own)
            .unwrap_or_else(|| self.lang.already_exists(&printable_path(&path)));
        self.confirm_replacing(warning, path, then);
        Ok(())
    }

    fn confirm_replacing(&mut self, warning: String, path: PathBuf, then: Then) {
        self.overlay = Some(Overlay::Menu(Menu::replace(self.lang, warning, path, then)));
    }

    pub(super) fn write_or_ask_again(&mut self, path: PathBuf, then: Then) {
        if let Err(problem) = self.write(path.clone(), then) {
            let prompt = Prompt::new(Purpose::SaveAs(then), None, &path.to_string_lossy());
            self.overlay = Some(Overlay::Prompt(prompt.with_problem(problem)));
        }
    }

    fn write(&mut self, path: PathBuf, then: Then) -> Result<(), String> {
        let name = printable_path(&path);
        disk::write_atomically(&path, &saved_file(self.document.boards()))
            .map_err(|error| self.lang.save_failed(&name, &self.lang.io_error(&error)))?;
        self.document.mark_saved(Origin::file(path));
        self.say(self.lang.saved(&name));
        self.requests.extend((then == Then::Quit).then_some(Request::Exit(0)));
        Ok(())
    }

    /// Edits that belong to no file do not ask: the command that brings them back is printed.
    pub(super) fn quit(&mut self) {
        let Some(path) = self.document.unsaved_file() else {
            return self.requests.push(Request::Exit(0));
        };
        let is_open = self.document.is_modified() && self.document.origin().path() == Some(path);
        self.overlay = Some(Overlay::Menu(Menu::quit(self.lang, &printable_path(path), is_open)));
    }
}

/// `board-2.txt` for `board.csv`, or the first such name that is free.
fn unused_name(path: &Path) -> PathBuf {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    (2..1000)
        .map(|number| path.with_file_name(format!("{stem}-{number}.txt")))
        .find(|path| !path.exists())
        .unwrap_or_default()
}
