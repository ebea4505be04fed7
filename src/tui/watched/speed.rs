//! The speeds at which a search plays.

use crate::search::Detail;
use crate::text::{Count, Lang};
use crate::tui::jobs::pace::Pace;

/// In steps, or at the slow speeds in pictures.
const SPEEDS: [Pace; 8] = [
    Pace::PerSecond(1.0),
    Pace::PerSecond(2.0),
    Pace::PerSecond(5.0),
    Pace::PerSecond(20.0),
    Pace::PerSecond(200.0),
    Pace::PerSecond(5_000.0),
    Pace::PerSecond(200_000.0),
    Pace::FlatOut,
];

#[derive(Clone, Copy, PartialEq)]
pub struct PlaySpeed {
    /// Of [`SPEEDS`].
    index: usize,
}

impl PlaySpeed {
    pub const USUAL: Self = Self { index: 2 };

    pub fn pace(self) -> Pace {
        SPEEDS[self.index]
    }

    /// As much of the detail as there is time to see; `None` if not even every step is drawn.
    pub fn followable(self, detail: Detail) -> Option<Detail> {
        match self.pace() {
            Pace::PerSecond(..=5.0) => Some(detail),
            Pace::PerSecond(..=20.0) => Some(Detail { calls: false, ..detail }),
            Pace::PerSecond(_) | Pace::FlatOut | Pace::Paused => None,
        }
    }

    pub fn name(self, lang: Lang) -> String {
        match self.pace() {
            Pace::PerSecond(rate) => lang.steps_a_second(Count(rate as u128)),
            Pace::Paused | Pace::FlatOut => lang.flat_out(),
        }
    }

    pub fn faster(self) -> Self {
        Self { index: (self.index + 1).min(SPEEDS.len() - 1) }
    }

    pub fn slower(self) -> Self {
        Self { index: self.index.saturating_sub(1) }
    }
}
