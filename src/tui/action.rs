//! Everything that a key, a click or the help menu can ask for.

use crate::board::{Colour, Position};
use crate::search::Direction;
use crate::text::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Edit,
    Solve,
    Watch,
    Tree,
}

impl View {
    pub const ALL: [Self; 4] = [Self::Edit, Self::Solve, Self::Watch, Self::Tree];

    /// Watch and Tree show one search, and share its position.
    pub fn shows_a_search(self) -> bool {
        matches!(self, Self::Watch | Self::Tree)
    }

    pub fn name(self, lang: Lang) -> String {
        match self {
            Self::Edit => lang.edit_view(),
            Self::Solve => lang.solve_view(),
            Self::Watch => lang.watch_view(),
            Self::Tree => lang.tree_view(),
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
    Play(Play),
    Watch(Watch),
    Tree(Tree),
    Menu(InMenu),
    Prompt(InPrompt),
    Aim(InAim),
}

/// Where a key works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    View(View),
    Menu,
    Prompt,
    /// Watch is asking which square to run to.
    Aim,
}

impl Action {
    pub fn works_in(self, scope: Scope) -> bool {
        match self {
            Self::General(General::Interrupt | General::Suspend) => true,
            Self::General(_) => matches!(scope, Scope::View(_)),
            Self::Edit(_) => scope == Scope::View(View::Edit),
            Self::Solve(_) => scope == Scope::View(View::Solve),
            Self::Play(_) => matches!(scope, Scope::View(view) if view.shows_a_search()),
            Self::Tree(_) => scope == Scope::View(View::Tree),
            Self::Watch(_) => scope == Scope::View(View::Watch),
            Self::Menu(_) => scope == Scope::Menu,
            Self::Prompt(_) => scope == Scope::Prompt,
            Self::Aim(_) => scope == Scope::Aim,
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
    Picture,
    Open,
    Language,
    Recover,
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
    Check,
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
    Distinct,
    Copy,
    Scroll(Way),
}

/// What Watch and Tree have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play {
    Forward,
    Reverse,
    Step(Direction),
    Over,
    Out,
    ToSolution(Direction),
    ToStep,
    Faster,
    Slower,
    Restart,
    PauseOnSolution,
    Compare,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Watch {
    ToSquare,
    Browse(Direction),
    Panel,
    HideRefusals,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tree {
    Choose(Way),
    GoThere,
    ZoomIn,
    ZoomOut,
    HideFuture,
    ShowRefusals,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InMenu {
    Move(Direction),
    Page(Direction),
    End(Direction),
    Run,
    Yes,
    No,
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InPrompt {
    Confirm,
    Complete,
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InAim {
    Move(Way),
    Run,
    Cancel,
}

impl Way {
    /// So many squares this way, stopping at the edge of the board.
    pub fn step_from(
        self,
        Position { row, column }: Position,
        squares: usize,
        size: usize,
    ) -> Position {
        let (row, column) = match self {
            Self::Up => (row.saturating_sub(squares), column),
            Self::Down => (row + squares, column),
            Self::Left => (row, column.saturating_sub(squares)),
            Self::Right => (row, column + squares),
        };
        Position::new(row.min(size - 1), column.min(size - 1))
    }
}

/// Lets a view name its actions without their wrapper.
macro_rules! into_action {
    ($($kind:ident),*) => {
        $(impl From<$kind> for Action {
            fn from(action: $kind) -> Self {
                Self::$kind(action)
            }
        })*
    };
}

into_action!(General, Edit, Solve, Play, Watch, Tree);
