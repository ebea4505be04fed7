//! Reads an input a batch at a time, so that a large file's first board can be shown at once.

use std::io::{BufRead, BufReader};
use std::path::Path;

use super::pages::Page;
use crate::format::{AnyInput, Boards, Fault, Limit, ReadError, Reading, SavedForm};
use crate::tui::jobs::{Job, Jobs};
use crate::tui::store::fingerprint::{Fingerprint, Fingerprinted};

/// Tells apart the inputs of one run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct InputId(u64);

impl InputId {
    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

pub struct PageReader<'a> {
    boards: Boards<AnyInput<'a>>,
    squares: usize,
    pub has_ended: bool,
}

impl<'a> PageReader<'a> {
    pub fn new(input: impl BufRead + Send + 'a, reading: Reading) -> Self {
        Self { boards: reading.boards(input), squares: 0, has_ended: false }
    }

    /// A few milliseconds' worth. The pages before an error are added too.
    pub fn add_a_batch(&mut self, pages: &mut Vec<Page>) -> Result<(), ReadError> {
        const MOST_BOARDS: usize = 1000;
        const MOST_SQUARES: usize = 100_000;
        let enough = self.squares + MOST_SQUARES;
        for _ in 0..MOST_BOARDS {
            let Some(board) = self.boards.next().transpose()? else {
                self.has_ended = true;
                break;
            };
            self.squares += board.size() * board.size();
            if self.squares > Limit::Squares.most() {
                return Err(Fault::Over(Limit::Squares).into());
            }
            pages.push(Page::new(board, self.boards.name()));
            if self.squares >= enough {
                break;
            }
        }
        Ok(())
    }

    pub fn add_the_rest(&mut self, pages: &mut Vec<Page>) -> Result<(), ReadError> {
        while !self.has_ended {
            self.add_a_batch(pages)?;
        }
        Ok(())
    }

    pub fn form(&self) -> SavedForm {
        self.boards.form()
    }
}

/// What has yet to be read of a file.
pub struct Rest {
    pub reader: PageReader<'static>,
    file: Fingerprinted,
}

/// What is known of a file only once all of it has been read.
pub struct Whole {
    pub form: SavedForm,
    pub fingerprint: Fingerprint,
}

/// What the job that reads on sends.
pub struct Loaded {
    pub input: InputId,
    pub part: Part,
}

pub enum Part {
    Pages(Vec<Page>),
    End(Result<Whole, ReadError>),
}

impl Rest {
    pub fn open(path: &Path, reading: Reading) -> Result<Self, ReadError> {
        let file = Fingerprinted::open(path).map_err(Fault::Io)?;
        Ok(Self { reader: PageReader::new(BufReader::new(file.clone()), reading), file })
    }

    pub fn whole(&self) -> Option<Whole> {
        let whole = || Whole { form: self.reader.form(), fingerprint: self.file.so_far() };
        self.reader.has_ended.then(whole)
    }

    pub fn load(mut self: Box<Self>, input: InputId, jobs: &Jobs) -> Job {
        jobs.spawn("load", move |link| {
            loop {
                let mut pages = Vec::new();
                let outcome = self.reader.add_a_batch(&mut pages);
                link.send(Loaded { input, part: Part::Pages(pages) })?;
                if let Some(end) = outcome.map(|()| self.whole()).transpose() {
                    return link.send(Loaded { input, part: Part::End(end) });
                }
            }
        })
    }
}
