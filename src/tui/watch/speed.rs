//! The speeds at which a search plays.

use crate::text::Lang;

#[derive(Clone, Copy)]
pub struct Speed {
    /// Steps a second; `None` is flat out.
    pub rate: Option<u32>,
    pub name: fn(Lang) -> String,
}

const SPEEDS: [Speed; 8] = [
    Speed { rate: Some(1), name: Lang::crawl },
    Speed { rate: Some(2), name: Lang::stroll },
    Speed::WALK,
    Speed { rate: Some(20), name: Lang::jog },
    Speed { rate: Some(200), name: Lang::run },
    Speed { rate: Some(5_000), name: Lang::sprint },
    Speed { rate: Some(200_000), name: Lang::fly },
    Speed { rate: None, name: Lang::flat_out },
];

impl Speed {
    pub const WALK: Self = Self { rate: Some(5), name: Lang::walk };

    pub fn faster(self) -> Self {
        self.next_in(SPEEDS.into_iter())
    }

    pub fn slower(self) -> Self {
        self.next_in(SPEEDS.into_iter().rev())
    }

    fn next_in(self, speeds: impl Iterator<Item = Self>) -> Self {
        speeds.skip_while(|speed| speed.rate != self.rate).nth(1).unwrap_or(self)
    }
}
