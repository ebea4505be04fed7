//! One strict parser for each form that spans lines. None knows of another.
//!
//! Each has a `read`, which begins at the next line, and a test of whether its form begins there.

pub mod asp;
pub mod essence;
pub mod judge;
pub mod list;
pub mod matrix;
pub mod rows;
pub mod sheet;
mod tokens;
