//! What the user should hear about an input that was read without an error.

use super::error::Unread;
use crate::board::Square;
use crate::format::SavedForm;

/// Another reading that the writer of an input may have meant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Doubt {
    OneColour,
    /// Each row has this sign once.
    Queens {
        sign: char,
        read_as: Square,
    },
    /// A matrix has a name such as `blocked`.
    OnesAreBlocked,
    /// A title gives one size, and the board has another.
    OtherSize {
        titled: usize,
        size: usize,
    },
    /// This line was read as a board.
    Read {
        line: usize,
        could_be: Otherwise,
    },
    Skipped {
        line: usize,
        why: Unread,
    },
}

/// What else a line that was read as a board could be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Otherwise {
    /// `1 2 3 4`, some way above a picture.
    Labels,
    /// `1243` among solutions.
    Title,
    /// `0` below a title.
    Answer,
    /// `used = {{0}}`.
    Code,
    /// A second `num`.
    MoreFacts,
}

impl Doubt {
    fn is_like(self, other: Self) -> bool {
        match (self, other) {
            (Self::Queens { .. }, Self::Queens { .. }) => true,
            (Self::OtherSize { .. }, Self::OtherSize { .. }) => true,
            (Self::Read { could_be: one, .. }, Self::Read { could_be, .. }) => one == could_be,
            (Self::Skipped { why: one, .. }, Self::Skipped { why, .. }) => one == why,
            _ => self == other,
        }
    }
}

/// What has been noticed so far.
#[derive(Default)]
pub struct Notes {
    pub form: SavedForm,
    /// The first of each kind.
    pub doubts: Vec<Doubt>,
}

impl Notes {
    pub fn saw(&mut self, form: SavedForm) {
        self.form = self.form.max(form);
    }

    pub fn doubt(&mut self, doubt: Doubt) {
        if !self.doubts.iter().any(|known| known.is_like(doubt)) {
            self.doubts.push(doubt);
        }
    }

    pub fn skipped(&mut self, line: usize, why: Unread) {
        self.saw(SavedForm::Annotated);
        self.doubt(Doubt::Skipped { line, why });
    }
}
