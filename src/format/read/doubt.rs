//! The boards that have two readings, and the option that chooses each.

use std::fmt;

use super::reading::{InputFormat, Setting};

/// Why a board has two readings.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Doubt {
    /// UVa, CSES and Luogu write `*`, and mean one colour.
    #[error("a picture with * does not say how many colours it has")]
    Colours,
    /// Luogu P1562 writes `*` for an open square.
    #[error("most of this picture is {0}")]
    Mostly(char),
    #[error("each row has a single {0}")]
    OneInEachRow(char),
    #[error("there is no size, and no row has more than a single 1")]
    FewOnes,
    #[error("a 1 stands among blank cells")]
    OneAmongBlanks,
    #[error("the list is named for its blocks")]
    NamedForBlocks,
}

/// One of the two readings.
#[derive(Clone, Copy)]
pub struct Alternative {
    pub meaning: Meaning,
    pub setting: Setting,
}

#[derive(Clone, Copy)]
pub enum Meaning {
    OneColour,
    TwoColours,
    Open(char),
    Blocked(char),
    Queen(char),
}

impl Doubt {
    pub fn alternatives(self) -> [Alternative; 2] {
        use InputFormat::{Grid, Picture, Queens};
        use Meaning::{Blocked, OneColour, Open, Queen, TwoColours};
        use Setting::{From, Invert};
        let pairs = match self {
            Self::Colours => [(OneColour, Setting::OneColour), (TwoColours, Setting::TwoColours)],
            Self::Mostly(sign) => [(Open(sign), Invert), (Blocked(sign), From(Picture))],
            Self::OneInEachRow(sign @ ('o' | 'O')) => {
                [(Queen(sign), From(Queens)), (Open(sign), From(Picture))]
            }
            Self::OneInEachRow(sign) => {
                [(Queen(sign), From(Queens)), (Blocked(sign), From(Picture))]
            }
            Self::FewOnes => [(Queen('1'), From(Queens)), (Open('1'), From(Grid))],
            Self::OneAmongBlanks => [(Queen('1'), From(Queens)), (Blocked('1'), From(Picture))],
            Self::NamedForBlocks => [(Blocked('1'), Invert), (Open('1'), From(Grid))],
        };
        pairs.map(|(meaning, setting)| Alternative { meaning, setting })
    }
}

impl fmt::Display for Meaning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OneColour => write!(f, "it has one colour"),
            Self::TwoColours => write!(f, "it has two colours"),
            Self::Open(sign) => write!(f, "{sign} is an open square"),
            Self::Blocked(sign) => write!(f, "{sign} is a blocked square"),
            Self::Queen(sign) => write!(f, "{sign} is a queen"),
        }
    }
}

impl fmt::Display for Alternative {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "if {}, add {}", self.meaning, self.setting)
    }
}
