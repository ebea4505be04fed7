//! The boards in `assets/boards`, built into the program.

use super::ReadError;
use crate::board::Board;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Preset {
    Moat,
    #[value(name = "sample-1")]
    Sample1,
    #[value(name = "sample-2")]
    Sample2,
    Classic,
    Lesson,
    Nauck,
    Overlap,
    Puzzle,
    Marathon,
}

impl Preset {
    pub fn all() -> &'static [Self] {
        clap::ValueEnum::value_variants()
    }

    /// As `--preset` takes it.
    pub fn name(self) -> String {
        clap::ValueEnum::to_possible_value(&self)
            .map(|value| value.get_name().to_owned())
            .unwrap_or_default()
    }

    pub fn board(self) -> Result<Board, ReadError> {
        match self {
            Self::Moat => include_str!("../../assets/boards/moat.txt"),
            Self::Sample1 => include_str!("../../assets/boards/sample-1.txt"),
            Self::Sample2 => include_str!("../../assets/boards/sample-2.txt"),
            Self::Classic => include_str!("../../assets/boards/classic.txt"),
            Self::Lesson => include_str!("../../assets/boards/lesson.txt"),
            Self::Nauck => include_str!("../../assets/boards/nauck.txt"),
            Self::Overlap => include_str!("../../assets/boards/overlap.txt"),
            Self::Puzzle => include_str!("../../assets/boards/puzzle.txt"),
            Self::Marathon => include_str!("../../assets/boards/marathon.txt"),
        }
        .parse()
    }
}
