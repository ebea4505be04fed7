//! Where boards are read from, kept so that they can be read again in another way.

use std::path::PathBuf;
use std::sync::Arc;

use super::contents::{Contents, Origin};
use crate::format::{Doubt, ReadError, Reading};

#[derive(Clone)]
pub enum Source {
    File(PathBuf),
    /// From a pipe or an option.
    Text(Arc<[u8]>),
    Paste(Arc<str>),
}

impl Source {
    pub fn contents(&self, reading: Reading) -> Result<Contents, ReadError> {
        match self {
            Self::File(path) => Contents::open(path, reading),
            Self::Text(text) => Contents::read(&text[..], Origin::Unnamed, reading),
            Self::Paste(text) => Contents::read(text.as_bytes(), Origin::Unnamed, reading),
        }
    }
}

/// An input that has two readings, of which the user has yet to choose one.
pub struct Unsettled {
    pub source: Source,
    pub reading: Reading,
    pub doubt: Doubt,
    pub error: ReadError,
}

impl Unsettled {
    /// Any other error comes back.
    pub fn new(error: ReadError, source: Source, reading: Reading) -> Result<Self, ReadError> {
        match error.doubt() {
            Some(doubt) => Ok(Self { source, reading, doubt, error }),
            None => Err(error),
        }
    }
}
