//! The 2n-queens puzzle: n black and n white queens on an n×n board with blocked squares, so that
//! no two of one colour attack each other. Classic N-queens is its one-colour case.
//!
//! Make a [`Board`], or read some with [`read_boards`], and give it to a [`Solver`].
//!
//! ```
//! use queens::{Board, Solver};
//!
//! let board: Board = "
//!     ..#..
//!     .....
//!     #....
//!     ...#.
//!     .....".parse()?;
//! let solver = Solver::new();
//! assert_eq!(solver.count(&board)?, 12);
//!
//! for solution in solver.solutions(&board).take(2) {
//!     assert_eq!(solution?.black()[0], 0);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod board;
mod cli;
mod format;
mod search;
mod solver;
mod text;
mod tui;

pub use board::{Board, BoardError, Colour, Mode, Position, Solution, Square};
pub use cli::run;
pub use format::{Boards, ReadError, read_boards};
pub use solver::{CancelToken, HeatMap, Progress, Solutions, Solver, Stopped};
