//! One of several parts of a count, each of which can run on a machine of its own.

/// Takes every `count`th piece of the work.
#[derive(Clone, Copy, PartialEq)]
pub struct Shard {
    index: usize,
    count: usize,
}

impl Shard {
    pub const WHOLE: Self = Self { index: 0, count: 1 };

    /// `None` unless `number` is from 1 to `count`.
    pub fn new(number: usize, count: usize) -> Option<Self> {
        (1..=count).contains(&number).then(|| Self { index: number - 1, count })
    }

    /// From 1.
    pub fn number(self) -> usize {
        self.index + 1
    }

    pub fn count(self) -> usize {
        self.count
    }

    pub(super) fn is_first(self) -> bool {
        self.index == 0
    }

    pub(super) fn pick<T>(self, pieces: impl IntoIterator<Item = T>) -> Vec<T> {
        pieces.into_iter().skip(self.index).step_by(self.count).collect()
    }
}
