//! Everything that a key, a click or the help menu can ask for.

use crate::board::Colour;
use crate::search::Direction;
use crate::text::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Edit,
    Solve,
    Watch,
}

impl View {
    pub const ALL: [Self; 3] = [Self::Edit, Self::Solve, Self::Watch];

    pub fn name(self, lang: Lang) -> String {
        match self {
            Self::Edit => lang.edit_view(),
            Self::Solve => lang.solve_view(),
            Self::Watch => lang.watch_view(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Up,
    Down,
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    General(General),
    Edit(Edit),
    Solve(Solve),
    Watch(Watch),
}

impl Action {
    /// `None` for an action that works everywhere.
    pub fn view(self) -> Option<View> {
        match self {
            Self::General(_) => None,
            Self::Edit(_) => Some(View::Edit),
            Self::Solve(_) => Some(View::Solve),
            Self::Watch(_) => Some(View::Watch),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum General {
    Show(View),
    NextView,
    Back,
    Help,
    Save,
    SaveAs,
    Open,
    Language,
    Suspend,
    Quit,
    Interrupt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Move(Way),
    Block,
    Pin(Colour),
    Clear,
    Select,
    Grow,
    Shrink,
    Size,
    Mode,
    Undo,
    Redo,
    Presets,
    Heat,
    Solve,
    Repair,
    Hint,
    Puzzle,
    Invert,
    ClearAll,
    Rotate,
    Mirror,
    Random,
    Page(Direction),
    Copy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solve {
    Step(Direction),
    Page(Direction),
    First,
    Follow,
    GoTo,
    Pause,
    Faster,
    Slower,
    FlatOut,
    Watch,
    Unique,
    Copy,
    Scroll(Way),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Watch {
    Play,
    Reverse,
    Step(Direction),
    Over,
    Out,
    ToSolution(Direction),
    ToSquare,
    ToStep,
    Faster,
    Slower,
    Restart,
    Browse(Direction),
    Panel,
    PauseOnSolution,
    HideRefusals,
}
