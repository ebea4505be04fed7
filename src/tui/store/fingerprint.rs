//! Tells whether a file has changed. Its time does not: `cp -p` and quick writers keep it.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::{Arc, Mutex};

use super::files::ensure_regular;
use crate::solver::lock;

/// Drafts and the names of games hold these, so the hash is FNV-1a. Unlike the standard library's,
/// it is the same in every release.
#[derive(Clone, Copy, PartialEq)]
pub struct Fingerprint {
    pub length: u64,
    pub hash: u64,
}

impl Fingerprint {
    const OF_NOTHING: Self = Self { length: 0, hash: 0xcbf2_9ce4_8422_2325 };

    pub fn of(bytes: &[u8]) -> Self {
        Self::OF_NOTHING.then(bytes)
    }

    fn then(self, bytes: &[u8]) -> Self {
        let step = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        Self { length: self.length + bytes.len() as u64, hash: bytes.iter().fold(self.hash, step) }
    }

    pub fn is_of(self, path: &Path) -> bool {
        // The length comes first, so that a file that has become huge is not read.
        ensure_regular(path).is_ok_and(|file| file.len() == self.length)
            && std::fs::read(path).is_ok_and(|bytes| Self::of(&bytes) == self)
    }
}

/// A file whose fingerprint is taken as it is read, and so is of just what was read.
#[derive(Clone)]
pub struct Fingerprinted {
    file: Arc<File>,
    so_far: Arc<Mutex<Fingerprint>>,
}

impl Fingerprinted {
    /// Only a regular file: reading a pipe or a device could freeze the screen.
    pub fn open(path: &Path) -> io::Result<Self> {
        ensure_regular(path)?;
        Ok(Self {
            file: File::open(path)?.into(),
            so_far: Mutex::new(Fingerprint::OF_NOTHING).into(),
        })
    }

    pub fn so_far(&self) -> Fingerprint {
        *lock(&self.so_far)
    }
}

impl Read for Fingerprinted {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.file.read(buffer)?;
        let mut so_far = lock(&self.so_far);
        *so_far = so_far.then(&buffer[..length]);
        Ok(length)
    }
}
