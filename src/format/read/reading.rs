//! How the user has asked for boards to be taken.

use std::fmt;

use crate::board::{Board, Mode};

#[derive(Clone, Copy, Default)]
pub struct Reading {
    /// `None` leaves the format to be recognised.
    pub format: Option<InputFormat>,
    /// Whether open and blocked change places.
    pub inverts: bool,
    pub mode: ModeRule,
}

/// Which puzzle a board that is read is to pose.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum ModeRule {
    #[default]
    AsWritten,
    /// Whatever a header says. A board that is filled by column has one colour already, so
    /// [`Mode::OneColour`] leaves it as it is.
    Always(Mode),
    /// For boards that have no header.
    UnlessStated(Mode),
}

/// An option that chooses between two readings. It is shown as it is typed.
#[derive(Clone, Copy)]
pub enum Setting {
    From(InputFormat),
    Invert,
    OneColour,
    TwoColours,
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::From(format) => write!(f, "--from {}", format.name()),
            Self::Invert => f.write_str("--invert"),
            Self::OneColour => f.write_str("--colours 1"),
            Self::TwoColours => f.write_str("--colours 2"),
        }
    }
}

impl Reading {
    /// As if the option had been added.
    pub fn with(self, setting: Setting) -> Self {
        match setting {
            Setting::From(format) => Self { format: Some(format), ..self },
            Setting::Invert => Self { inverts: true, ..self },
            Setting::OneColour => Self { mode: ModeRule::UnlessStated(Mode::OneColour), ..self },
            Setting::TwoColours => Self { mode: ModeRule::UnlessStated(Mode::TwoColours), ..self },
        }
    }

    /// For a board that has no header.
    pub fn apply(self, board: Board) -> Board {
        self.with_mode(self.in_convention(board))
    }

    /// For a board whose header states this mode.
    pub(super) fn apply_below_a_header(self, board: Board, stated: Mode) -> Board {
        let board = self.in_convention(board).with_mode(stated);
        if let ModeRule::UnlessStated(_) = self.mode { board } else { self.with_mode(board) }
    }

    pub fn with_mode(self, board: Board) -> Board {
        match self.mode {
            ModeRule::AsWritten => board,
            ModeRule::Always(Mode::OneColour) if board.mode() == Mode::ByColumn => board,
            ModeRule::Always(mode) | ModeRule::UnlessStated(mode) => board.with_mode(mode),
        }
    }

    /// Between our meaning of open and blocked and that of the text being read or written.
    pub fn in_convention(self, board: Board) -> Board {
        if self.inverts { board.inverted() } else { board }
    }

    pub(super) fn is_from(self, format: InputFormat) -> bool {
        self.format == Some(format)
    }
}

/// A format that the user names, in place of having it decided.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InputFormat {
    Judge,
    /// Digits without a size.
    Grid,
    Picture,
    /// A picture whose mark is a queen, or a grid whose 1 is.
    Queens,
    Columns,
    Csplib,
    Sizes,
}

impl InputFormat {
    pub const ALL: [Self; 7] = [
        Self::Judge,
        Self::Grid,
        Self::Picture,
        Self::Queens,
        Self::Columns,
        Self::Csplib,
        Self::Sizes,
    ];

    /// As `--from` takes it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Judge => "judge",
            Self::Grid => "grid",
            Self::Picture => "picture",
            Self::Queens => "queens",
            Self::Columns => "columns",
            Self::Csplib => "csplib",
            Self::Sizes => "sizes",
        }
    }
}
