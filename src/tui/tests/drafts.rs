//! Whatever is done, and however the app ends, the last state of each document can be had back.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crossterm::event::Event;

use super::Tester;
use crate::format::{Reading, saved_file};
use crate::solver::Random;
use crate::tui::store::document::{Contents, InputId};
use crate::tui::store::drafts::{DraftText, Keeper, LeftDraft};

/// What the user has seen, kept apart from the app's own account of what is unsaved.
struct Witness {
    files: [PathBuf; 2],
    state: PathBuf,
    /// For each input of this run that has been in sight.
    seen: BTreeMap<InputId, Seen>,
    /// The last states that earlier runs owe her.
    owed: Vec<String>,
}

struct Seen {
    /// `None` unless it is as it was opened or saved, and so no work of hers.
    clean: Option<String>,
    last: String,
}

impl Tester {
    fn document_text(&self) -> String {
        saved_file(self.app.workspace.document.pages().iter())
    }

    fn wait_for_the_disk(&mut self) -> &mut Self {
        self.wait_until("the disk", |it| {
            !it.app.awaits_answer() && !it.app.workspace.document.is_loading()
        })
    }
}

impl Witness {
    fn look(&mut self, app: &mut Tester, is_recovered: bool) {
        let now = app.wait_for_the_disk().document_text();
        let id = app.app.workspace.document.id();
        let is_new = !self.seen.contains_key(&id);
        if is_new && is_recovered {
            self.owed.retain(|state| *state != now);
        }
        let clean = Some(now.clone()).filter(|_| !is_recovered);
        self.seen.entry(id).or_insert(Seen { clean, last: String::new() }).last = now;
    }

    fn save(&mut self, app: &mut Tester, file: &Path) {
        app.press("S").send(Event::Paste(file.to_str().unwrap().into()));
        app.press("Enter y").shows("Saved");
        assert_eq!(fs::read_to_string(file).unwrap(), app.document_text());
        let id = app.app.workspace.document.id();
        self.seen.get_mut(&id).unwrap().clean = Some(app.document_text());
    }

    fn act(&mut self, app: &mut Tester, random: &mut Random) {
        let file = self.files[random.below(2)].clone();
        let keys =
            ["Space", "→ Space", "b", "B ^D Esc", "B ^X Esc", "PgDn Space", "u", "u", "U", "^N"];
        match random.below(16) {
            0 => app.send(Event::Paste(file.to_str().unwrap().into())),
            1 => self.save(app, &file),
            2 => _ = app.press("B Shift-↓ Esc"),
            3 => _ = app.press(&format!("B ^T Name{} Enter Esc", random.below(3))),
            4 | 5 => {
                app.press("D").wait_for_the_disk();
                if app.app.overlay.is_some() {
                    app.press(&("↓ ".repeat(random.below(4)) + "Enter"));
                }
                return self.look(app, true);
            }
            other => _ = app.press(keys[other - 6]),
        }
        self.look(app, false);
    }

    fn end(&mut self, mut app: Tester, way: usize) {
        let document = &app.app.workspace.document;
        let id = document.id();
        let is_asked = document.is_modified() && document.origin().path().is_some();
        match way {
            0 if is_asked => {
                app.press("q d");
                self.seen.remove(&id);
            }
            1 => _ = app.press(if is_asked { "q n" } else { "q" }),
            2 => _ = app.press("^C"),
            // Killed: the keeper has had its moment, but the app does nothing more.
            _ => drop(app.app.keeper.take().unwrap().finish()),
        }
        app.app.keep_the_edits();
        let seen = std::mem::take(&mut self.seen).into_values();
        self.owed.extend(seen.filter(|it| it.clean.as_ref() != Some(&it.last)).map(|it| it.last));
    }

    fn drafts(&self) -> Vec<String> {
        let text = |draft: LeftDraft| {
            let contents = DraftText::read(&draft.path)
                .unwrap()
                .into_contents(&draft.path, Reading::default());
            saved_file(contents.unwrap().pages.iter())
        };
        LeftDraft::all_in(&self.state).into_iter().map(text).collect()
    }
}

#[test]
fn the_last_state_that_was_not_discarded_is_in_a_draft() {
    let mut checked = 0;
    for seed in 0..24 {
        let mut random = Random::new(seed);
        let folder = tempfile::tempdir().unwrap();
        let files = ["a.txt", "b.txt"].map(|name| folder.path().join(name));
        fs::write(&files[0], "One\n2\n1 1\n1 1\n3\n1 1 1\n1 1 1\n1 1 1\n").unwrap();
        // Large enough to be read in the background, and for its draft to have a base.
        fs::write(&files[1], "2\n1 0\n1 1\n".repeat(if seed % 2 == 0 { 1100 } else { 2 })).unwrap();
        let state = folder.path().join("state");
        let mut witness = Witness { files, state, seen: BTreeMap::new(), owed: Vec::new() };
        for run in 0..4 {
            let mut app = with_drafts_in(&witness.state, Tester::open(3));
            witness.look(&mut app, false);
            for _ in 0..20 {
                witness.act(&mut app, &mut random);
            }
            witness.end(app, random.below(4));
            let drafts = witness.drafts();
            for state in &witness.owed {
                assert!(drafts.contains(state), "seed {seed}, run {run}: lost\n{state:.200}");
                checked += 1;
            }
        }
    }
    assert!(checked > 200, "{checked}");
}

fn with_drafts_in(state: &Path, mut app: Tester) -> Tester {
    app.app.workspace.games.folder = Some(state.into());
    app.app.keeper = Some(Keeper::start(Some(state.into()), &app.app.workspace.jobs).unwrap());
    app.app.offer_what_was_left();
    app
}

fn on_the_file(path: &Path) -> Tester {
    let app = Tester::new(Contents::open(path, Reading::default()).unwrap());
    with_drafts_in(&path.with_file_name("state"), app)
}

#[test]
fn edits_of_an_app_that_is_killed_while_it_reads_go_back_into_the_whole_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("many.txt");
    let many = "1\n1\n".repeat(50_000);
    for (keys, edited) in [
        ("PgDn Space", many.replacen("1\n1\n1\n1\n", "1\n1\n1\n0\n", 1)),
        ("B ^X Esc", many[4..].into()),
    ] {
        fs::write(&path, &many).unwrap();
        let mut killed = on_the_file(&path);
        assert!(killed.press(keys).app.workspace.document.is_loading());
        killed.app.keeper.take().unwrap().finish();

        let mut app = on_the_file(&path);
        app.press("D").wait_for_the_disk().press("^S").shows("Saved");
        assert!(fs::read_to_string(&path).unwrap() == edited, "{keys}");
        app.app.keep_the_edits();
    }
}

#[test]
fn undo_after_saving_a_draft_does_not_show_the_old_file_as_saved() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("w.txt");
    fs::write(&path, "1\n1\n").unwrap();
    let mut first = on_the_file(&path);
    first.press("Space");
    first.app.keep_the_edits();
    let mut app = on_the_file(&path);
    app.press("D").wait_for_the_disk().press("^S u").shows("Nothing to undo").has_board("#");
}
