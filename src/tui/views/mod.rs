//! The views. Each has a folder, with its state in `mod.rs`, its keys in `actions.rs`, and `draw`.

pub mod compare;
pub mod edit;
pub mod play;
pub mod playing;
pub mod solve;
pub mod tree;
pub mod watch;

use super::view::View;
use super::workspace::Workspace;

/// In the order of their tabs. The app starts on the first.
pub fn all(workspace: &Workspace) -> Vec<Box<dyn View>> {
    vec![
        Box::new(edit::EditView::default()),
        Box::new(solve::SolveView::new(workspace)),
        Box::new(watch::WatchView::default()),
        Box::new(tree::TreeView::default()),
        Box::new(play::PlayView::new(workspace)),
        Box::new(compare::CompareView::default()),
    ]
}
