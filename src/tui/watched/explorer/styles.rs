//! The colours of a tree. Without colour, the search's path is reversed and the chosen node
//! underlined as well.

use ratatui::style::Style;

use crate::picture::{Look, Spot, TreeSign};
use crate::search::{Ending, Prospect, Role};
use crate::tui::palette::*;
use crate::tui::theme::Theme;

pub fn node_style(spot: &Spot, is_first: bool, theme: Theme) -> Style {
    match (spot.role, spot.look) {
        (Role::Refused(_), _) => theme.problem(),
        _ if spot.is_blamed => theme.lit_as_problem(),
        (_, Look::Pruned) => sign_style(TreeSign::Pruned, theme),
        (_, Look::Plain) => theme.plain(),
        (_, Look::Fruitful) => theme.good(),
        // Lit, it would run into the view's tab above it.
        (_, Look::Current) if is_first => theme.accent(),
        (_, Look::Current) => theme.lit(),
        (_, Look::AboveTheChosen) => theme.chosen(),
        (_, Look::Chosen) => theme.block(BLACK, GOLD).bold().underlined(),
    }
}

pub fn edge_style(look: Look, theme: Theme) -> Style {
    match look {
        Look::Pruned => theme.ink(VIOLET),
        Look::Plain => theme.rule(),
        Look::Fruitful => theme.ink(PINE),
        Look::Current => theme.accent(),
        Look::AboveTheChosen | Look::Chosen => theme.chosen(),
    }
}

pub fn sign_style(sign: TreeSign, theme: Theme) -> Style {
    match sign {
        TreeSign::Pruned | TreeSign::PrunedPart => theme.ink(VIOLET).bold(),
        TreeSign::Ending(Ending::Solution | Ending::Folded(Prospect::Solutions)) => theme.good(),
        TreeSign::Ending(Ending::DeadEnd) | TreeSign::Refused | TreeSign::Blame(_) => {
            theme.problem()
        }
        TreeSign::Ending(Ending::Folded(Prospect::NoneInSample)) => theme.quiet(),
        TreeSign::Ending(Ending::Folded(_)) | TreeSign::Number | TreeSign::Square => theme.plain(),
    }
}
