//! The key tables themselves, and the manual's page on them.

use super::Tester;
use crate::text::Lang;
use crate::tui::keys::{Action, Shortcut};
use crate::tui::overlay::{InMenu, InPicker, InPrompt};
use crate::tui::views::edit::Edit;
use crate::tui::views::solve::Solve;
use crate::tui::views::tree::InTree;
use crate::tui::views::watch::Watch;
use crate::tui::watched::Play;

#[test]
fn no_key_has_two_meanings_in_one_place() {
    let app = Tester::open(1).app;
    let mut places = vec![InMenu::shortcuts(), InPrompt::shortcuts(), InPicker::shortcuts()];
    for view in &app.views {
        places.push(view.shortcuts().into_iter().chain(app.general_shortcuts()).collect());
    }
    for shortcuts in places {
        let keys: Vec<_> = shortcuts.into_iter().flat_map(|shortcut| shortcut.keys).collect();
        for (index, key) in keys.iter().enumerate() {
            assert!(!keys[..index].contains(key), "{key} comes twice in {keys:?}");
        }
    }
}

#[test]
fn the_keys_page_has_exactly_the_key_tables() {
    let page = include_str!("../../../assets/docs/keys.md");
    let mut missing = String::new();
    for (title, shortcuts) in [
        ("Everywhere", Tester::open(1).app.general_shortcuts()),
        ("Edit", Edit::shortcuts()),
        ("Solve", Solve::shortcuts()),
        ("Watch and Tree", Play::shortcuts()),
        ("Watch", Watch::shortcuts()),
        ("Tree", InTree::shortcuts()),
        ("Menus", InMenu::shortcuts()),
        ("Prompts", InPrompt::shortcuts()),
        ("Choosing a square", InPicker::shortcuts()),
    ] {
        let mut table = format!("## {title}\n\n| Keys | Action |\n|---|---|\n");
        for Shortcut { keys, label, .. } in shortcuts {
            let keys: Vec<_> =
                keys.iter().map(|key| format!("`{key}`").replace('^', "Ctrl-")).collect();
            table += &format!("| {} | {} |\n", keys.join(" "), label(Lang::En));
        }
        if !page.contains(&format!("{table}\n")) {
            missing += &format!("\n{table}");
        }
    }
    assert!(missing.is_empty(), "assets/docs/keys.md should have:\n{missing}");
}
