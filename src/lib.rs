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
//!
//! With `default-features = false` the app and the command line are left out, and with them
//! nearly every dependency.

// The lower layers also hold what only the app uses.
#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]

#[cfg(feature = "app")]
mod analysis;
mod board;
#[cfg(feature = "app")]
mod check;
#[cfg(feature = "app")]
mod cli;
mod format;
#[cfg(feature = "app")]
mod picture;
#[cfg(feature = "app")]
mod puzzle;
#[cfg(feature = "app")]
mod search;
mod solver;
#[cfg(feature = "app")]
mod survey;
#[cfg(feature = "app")]
mod text;
#[cfg(feature = "app")]
mod tui;

pub use board::{Board, BoardError, Colour, Mode, Position, Solution, Square};
#[cfg(feature = "app")]
pub use cli::run;
pub use format::{Boards, ReadError, read_boards};
pub use solver::{CancelToken, HeatMap, Progress, Solutions, Solver, Stopped};
