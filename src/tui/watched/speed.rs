//! The speeds at which a search plays.

use crate::text::Lang;
use crate::tui::jobs::pace::Pace;

#[derive(Clone, Copy)]
pub struct PlaySpeed {
    /// In steps.
    pub pace: Pace,
    pub name: fn(Lang) -> String,
}

const SPEEDS: [PlaySpeed; 8] = [
    PlaySpeed { pace: Pace::PerSecond(1.0), name: Lang::crawl },
    PlaySpeed { pace: Pace::PerSecond(2.0), name: Lang::stroll },
    PlaySpeed::WALK,
    PlaySpeed { pace: Pace::PerSecond(20.0), name: Lang::jog },
    PlaySpeed { pace: Pace::PerSecond(200.0), name: Lang::run },
    PlaySpeed { pace: Pace::PerSecond(5_000.0), name: Lang::sprint },
    PlaySpeed { pace: Pace::PerSecond(200_000.0), name: Lang::fly },
    PlaySpeed { pace: Pace::FlatOut, name: Lang::flat_out },
];

impl PlaySpeed {
    pub const WALK: Self = Self { pace: Pace::PerSecond(5.0), name: Lang::walk };

    pub fn faster(self) -> Self {
        self.next_in(SPEEDS.into_iter())
    }

    pub fn slower(self) -> Self {
        self.next_in(SPEEDS.into_iter().rev())
    }

    /// The last stays as it is.
    fn next_in(self, speeds: impl Iterator<Item = Self>) -> Self {
        speeds.skip_while(|speed| speed.pace != self.pace).nth(1).unwrap_or(self)
    }
}
