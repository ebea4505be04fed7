//! A block is the lines of one format that belong together. Most hold one board.

use std::sync::Arc;

use super::line::Line;
use super::squares::Alphabet;
use crate::board::Mode;

/// Which parser reads a block.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Asp,
    Essence,
    Columns,
    List,
    /// A spreadsheet's cells, some of them blank, with this between them.
    Table(char),
    /// Sizes and values, with no regard to lines.
    Judge,
    Rows {
        alphabet: Alphabet,
        is_labelled: bool,
    },
    Sizes,
}

pub struct Block {
    pub format: Format,
    /// Its first line, which is left for the parser to take.
    pub first: Arc<Line>,
    pub above: Above,
}

/// What the lines between the last board and a block say about it.
#[derive(Default)]
pub struct Above {
    pub previous: Option<Previous>,
    pub distance: Distance,
    pub header: Option<Given<Mode>>,
    /// A size on a line of its own.
    pub size: Option<Given<usize>>,
    /// A size in a title, such as `n = 8`.
    pub titled_size: Option<usize>,
    pub column_labels: Option<usize>,
    /// The nearest line of prose, or else the nearest comment or ruler.
    pub title: Option<Arc<Line>>,
}

pub struct Given<T> {
    pub value: T,
    pub line: Arc<Line>,
}

/// The last board.
#[derive(Clone, Copy)]
pub struct Previous {
    pub format: Format,
    pub size: usize,
    pub is_picture: bool,
}

/// What has come since the last board.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Distance {
    #[default]
    Touching,
    OnlyRulers,
    Apart,
}

impl Above {
    pub fn size(&self) -> Option<usize> {
        self.size.as_ref().map(|size| size.value)
    }

    pub fn has_prose(&self) -> bool {
        self.title.as_ref().is_some_and(|title| !title.is_filler())
    }

    pub fn follows(&self, format: Format) -> bool {
        self.previous.is_some_and(|previous| previous.format == format)
    }

    /// The last board, if it was made of rows and is no further away than this.
    pub fn rows_within(&self, distance: Distance) -> Option<Previous> {
        let is_rows =
            |format| matches!(format, Format::Rows { .. } | Format::Judge | Format::Table(_));
        self.previous.filter(|previous| is_rows(previous.format) && self.distance <= distance)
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
