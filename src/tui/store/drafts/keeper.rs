//! Writes the drafts and the games on a thread of its own, so that a slow disk never holds up a key.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Weak};
use std::thread::{self, JoinHandle};
use std::time::Duration;
use std::{fs, io};

use super::folder::{Draft, LeftDraft};
use super::text;
use crate::format::saved_file;
use crate::tui::jobs::{Jobs, Link};
use crate::tui::store::document::{Document, InputId, Page, Unsaved};
use crate::tui::store::files::write_own_file;
use crate::tui::store::fingerprint::Fingerprint;
use crate::tui::store::games::{Games, KeptFile};
use crate::tui::store::state::create_state_folder;

enum Order {
    /// These are all the inputs that need a draft.
    Keep(Vec<Unsaved>),
    /// This input has just been read from this draft, which goes on as its own.
    Adopt(Unsaved, Draft),
    Discard(InputId),
    Game(KeptFile),
}

/// Sent when writing starts to fail, and when it works again.
pub struct Backup(pub io::Result<()>);

pub struct Keeper {
    orders: Sender<Order>,
    writer: JoinHandle<Vec<InputId>>,
    revision: u64,
}

impl Keeper {
    pub fn start(folder: Option<PathBuf>, jobs: &Jobs) -> io::Result<Self> {
        let (orders, received) = mpsc::channel();
        let link = jobs.link();
        let writer = Writer { folder, slots: BTreeMap::new(), games: BTreeMap::new() };
        let writer = thread::Builder::new()
            .name("draft".into())
            .spawn(move || writer.run(&received, &link))?;
        Ok(Self { orders, writer, revision: 0 })
    }

    /// Has whatever has changed written.
    pub fn keep(&mut self, document: &Document, games: &mut Games) {
        if self.revision != document.revision() {
            self.revision = document.revision();
            self.order(Order::Keep(document.unsaved()));
        }
        games.news().into_iter().for_each(|game| self.order(Order::Game(game)));
    }

    pub fn adopt(&self, input: Unsaved, draft: Draft) {
        self.order(Order::Adopt(input, draft));
    }

    pub fn discard(&self, input: InputId) {
        self.order(Order::Discard(input));
    }

    fn order(&self, order: Order) {
        // The thread ends early only by a panic, which ends the app too.
        let _ = self.orders.send(order);
    }

    /// Waits for the writing to end, and returns the inputs whose drafts are up to date.
    pub fn finish(self) -> Vec<InputId> {
        drop(self.orders);
        self.writer.join().unwrap_or_default()
    }
}

/// The thread's side.
struct Writer {
    folder: Option<PathBuf>,
    slots: BTreeMap<InputId, Slot>,
    /// Those that have yet to be written, by their names.
    games: BTreeMap<String, KeptFile>,
}

/// One input's draft.
#[derive(Default)]
struct Slot {
    /// `None` once the input has been saved, or all its edits have been undone.
    wanted: Option<Unsaved>,
    draft: Option<Draft>,
    /// The version of the input that the draft holds.
    written: Option<u64>,
    /// The pages that the draft's base holds.
    base: Weak<Vec<Page>>,
}

impl Writer {
    fn run(mut self, orders: &Receiver<Order>, link: &Link) -> Vec<InputId> {
        const BETWEEN_TRIES: Duration = Duration::from_secs(1);
        let mut is_failing = false;
        loop {
            match orders.recv_timeout(if is_failing { BETWEEN_TRIES } else { Duration::MAX }) {
                Ok(first) => {
                    [first].into_iter().chain(orders.try_iter()).for_each(|it| self.take(it))
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return self.finish(),
            }
            let outcome = self.write();
            if outcome.is_err() != is_failing {
                is_failing = outcome.is_err();
                // The app may be ending, and the writing goes on all the same.
                let _ = link.show(Backup(outcome));
            }
        }
    }

    fn take(&mut self, order: Order) {
        match order {
            Order::Keep(inputs) => {
                self.slots.values_mut().for_each(|slot| slot.wanted = None);
                for input in inputs {
                    let slot = self.slots.entry(input.id).or_default();
                    slot.wanted = Some(input);
                }
            }
            Order::Adopt(input, draft) => {
                let base = Arc::downgrade(input.pages.base());
                let id = input.id;
                let written = Some(input.version);
                self.slots
                    .insert(id, Slot { wanted: Some(input), draft: Some(draft), written, base });
            }
            Order::Discard(id) => {
                if let Some(draft) = self.slots.remove(&id).and_then(|slot| slot.draft) {
                    let _ = draft.discard();
                }
            }
            Order::Game(game) => {
                let unwritten = self.games.remove(&game.name);
                let game = game.after(unwritten);
                self.games.insert(game.name.clone(), game);
            }
        }
    }

    /// One failure does not keep the other files from being written.
    fn write(&mut self) -> io::Result<()> {
        let folder = || self.folder.as_deref().ok_or(io::Error::from(io::ErrorKind::NotFound));
        let mut outcome = Ok(());
        for slot in self.slots.values_mut() {
            outcome = slot.write(folder()).and(outcome);
        }
        self.games.retain(|_, game| match folder().and_then(|folder| write_game(game, folder)) {
            Ok(()) => false,
            Err(error) => {
                outcome = Err(error);
                true
            }
        });
        outcome
    }

    fn finish(mut self) -> Vec<InputId> {
        let _ = self.write();
        let mut kept = Vec::new();
        for (id, slot) in self.slots {
            match (slot.wanted, slot.draft) {
                (Some(input), _) if slot.written == Some(input.version) => kept.push(id),
                (_, Some(draft)) if slot.written.is_none() => draft.remove(),
                _ => {}
            }
        }
        // Now that ours are left too, any that equal an older one take its place.
        if let Some(folder) = &self.folder {
            LeftDraft::all_in(folder);
        }
        kept
    }
}

fn write_game(game: &KeptFile, folder: &Path) -> io::Result<()> {
    create_state_folder(folder)?;
    game.write_in(folder)
}

impl Slot {
    fn write(&mut self, folder: io::Result<&Path>) -> io::Result<()> {
        let Some(input) = &self.wanted else {
            self.clear();
            return Ok(());
        };
        if self.written == Some(input.version) {
            return Ok(());
        }
        let draft = match &mut self.draft {
            Some(draft) => draft,
            none => none.insert(Draft::new(folder?)?),
        };
        let pages = Arc::downgrade(input.pages.base());
        let base = match draft.base {
            _ if !text::needs_a_base(&input.pages) => None,
            Some(hash) if self.base.ptr_eq(&pages) => Some(hash),
            _ => {
                let boards = saved_file(input.pages.base().iter());
                let hash = Fingerprint::of(boards.as_bytes()).hash;
                write_own_file(&text::base_path(&draft.path, hash), &boards)?;
                Some(hash)
            }
        };
        write_own_file(&draft.path, &text::written(input, base))?;
        // Only now does nothing need the old base.
        if let Some(old) = draft.base.filter(|&old| Some(old) != base) {
            let _ = fs::remove_file(text::base_path(&draft.path, old));
        }
        draft.base = base;
        self.base = pages;
        self.written = Some(input.version);
        Ok(())
    }

    /// A base that is still in use stays, so that the next edit need not write it again.
    fn clear(&mut self) {
        self.written = None;
        let keeps_its_base = |draft: &Draft| draft.base.is_some() && self.base.strong_count() > 0;
        if let Some(draft) = self.draft.take_if(|draft| !keeps_its_base(draft)) {
            draft.remove();
        } else if let Some(draft) = &self.draft {
            let _ = fs::remove_file(&draft.path);
        }
    }
}
