//! A file of solutions that a job is writing. It gets its name only once it is whole.

use std::fs::File;
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};
use std::time::Instant;

use tempfile::TempPath;

use super::files::{behind_links, stand_in_for};
use crate::board::{Board, Solution, SolutionNumber};
use crate::format::{SolutionFormat, SolutionWriter};
use crate::solver::{Solver, Stopped};
use crate::tui::jobs::{Job, Jobs, Link, TICK};

/// Dropping it stops the job and deletes what has been written.
pub struct Export {
    /// As it was typed.
    pub path: PathBuf,
    pub written: u128,
    /// How many there will be, if that is known.
    pub total: Option<u128>,
    _job: Job,
    part: TempPath,
    target: PathBuf,
}

/// What is to be written.
pub struct Listing {
    pub board: Board,
    pub format: SolutionFormat,
    /// For JSON, as [`SolutionWriter::name_the_board`] takes them.
    pub board_keys: String,
    pub total: Option<u128>,
    /// Called on the job's thread.
    pub solutions: Box<dyn FnOnce(&Solver) -> ListedSolutions + Send>,
}

pub type ListedSolutions = Box<dyn Iterator<Item = Result<Listed, Stopped>>>;

#[derive(Clone)]
pub struct Listed {
    /// In the order of `list`, where that is known.
    pub number: Option<SolutionNumber>,
    pub solution: Solution,
}

/// How many solutions are in the file.
pub enum Written {
    SoFar(u128),
    All(io::Result<u128>),
}

impl Export {
    pub fn start(jobs: &Jobs, path: &Path, listing: Listing) -> io::Result<Self> {
        let target = behind_links(path)?;
        // To write in place would lose the old file if the job were cancelled.
        let new = stand_in_for(&target)?.ok_or(io::ErrorKind::PermissionDenied)?;
        let (file, part) = new.into_parts();
        let total = listing.total;
        let job = jobs.spawn("export", |link| link.send(Written::All(write(link, file, listing))));
        Ok(Self { path: path.into(), written: 0, total, _job: job, part, target })
    }

    pub fn finish(self) -> io::Result<()> {
        Ok(self.part.persist(self.target)?)
    }
}

/// Nobody reads the result of a job that has been stopped.
fn write(link: &Link, file: File, listing: Listing) -> io::Result<u128> {
    let mut out = SolutionWriter::new(BufWriter::new(&file), listing.format);
    out.name_the_board(|| listing.board_keys);
    let mut written = 0;
    let mut shown_at = Instant::now();
    for listed in (listing.solutions)(&link.solver) {
        let Listed { number, solution } = listed.map_err(io::Error::other)?;
        out.write(&listing.board, number, &solution)?;
        written += 1;
        if shown_at.elapsed() > TICK {
            link.solver
                .check()
                .and(link.show(Written::SoFar(written)))
                .map_err(io::Error::other)?;
            shown_at = Instant::now();
        }
    }
    out.flush()?;
    file.sync_all()?;
    Ok(written)
}
