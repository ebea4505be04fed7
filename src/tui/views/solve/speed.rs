//! The speeds of Solve's search, which are relative to the size of the board's search.

use crate::tui::jobs::pace::Pace;

#[derive(Clone, Copy, PartialEq)]
pub enum Speed {
    TimesUsual(f64),
    FlatOut,
}

/// What one key changes the speed by.
const FACTOR: f64 = 3.0;
const SLOWEST: f64 = 1e-7;
/// One step faster than this is flat out.
const FASTEST: f64 = 243.0;

impl Speed {
    pub const USUAL: Self = Self::TimesUsual(1.0);

    pub fn faster(self) -> Self {
        match self {
            Self::TimesUsual(times) if times * FACTOR <= FASTEST => {
                Self::TimesUsual(times * FACTOR)
            }
            Self::TimesUsual(_) | Self::FlatOut => Self::FlatOut,
        }
    }

    pub fn slower(self) -> Self {
        match self {
            Self::TimesUsual(times) => Self::TimesUsual((times / FACTOR).max(SLOWEST)),
            Self::FlatOut => Self::TimesUsual(FASTEST),
        }
    }

    /// The most that the search may take.
    pub fn share_of_a_core(self) -> f64 {
        const USUAL_SHARE: f64 = 1.0 / 16.0;
        match self {
            Self::TimesUsual(times) => (times * USUAL_SHARE).clamp(USUAL_SHARE, 1.0),
            Self::FlatOut => 1.0,
        }
    }

    pub fn pace(self, usual_rate: f64) -> Pace {
        match self {
            Self::TimesUsual(times) => Pace::PerSecond(times * usual_rate),
            Self::FlatOut => Pace::FlatOut,
        }
    }
}
