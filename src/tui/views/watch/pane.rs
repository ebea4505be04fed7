//! The panels beside the board.

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Pane {
    #[default]
    Code,
    /// The marks, or for a search that looks ahead the free squares.
    Lines,
    Tree,
}

impl Pane {
    pub const ALL: [Self; 3] = [Self::Code, Self::Lines, Self::Tree];

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}
