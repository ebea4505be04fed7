//! The queens that have just moved, for the moment in which they stand out.

use std::time::{Duration, Instant};

use crate::board::{Position, Solution};

#[derive(Default)]
pub struct Emphasis {
    shown: Option<Solution>,
    /// The one before it, until the emphasis ends.
    left: Option<Solution>,
    pub ends: Option<Instant>,
}

impl Emphasis {
    /// Before each frame, with the solution that it shows.
    pub fn follow(&mut self, shown: Option<&Solution>) {
        const LENGTH: Duration = Duration::from_millis(600);
        if shown != self.shown.as_ref() {
            self.left = std::mem::replace(&mut self.shown, shown.cloned());
            self.ends = Some(Instant::now() + LENGTH);
        } else if self.ends.take_if(|ends| *ends <= Instant::now()).is_some() {
            self.left = None;
        }
    }

    pub fn has_arrived_on(&self, at: Position) -> bool {
        let (Some(shown), Some(left)) = (&self.shown, &self.left) else { return false };
        shown.queen_at(at).is_some_and(|queen| left.queen_at(at) != Some(queen))
    }
}
