//! The key tables themselves, and the manual's page on them.

use std::collections::BTreeSet;

use super::Tester;
use crate::text::Lang;
use crate::tui::keys::{Action, Key, Shortcut};
use crate::tui::overlay::{InMenu, InPrompt};
use crate::tui::views::watch::InQuiz;
use crate::tui::watched::Play;

#[test]
fn no_key_has_two_meanings_in_one_place() {
    let app = Tester::open(1).app;
    let mut places = vec![InQuiz::shortcuts(), InMenu::shortcuts(), InPrompt::shortcuts()];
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
    let app = Tester::open(1).app;
    let mut tables = vec![
        ("Everywhere".to_owned(), app.general_shortcuts()),
        ("Watch and Tree".into(), Play::shortcuts()),
        ("Your turn".into(), InQuiz::shortcuts()),
        ("Menus".into(), InMenu::shortcuts()),
        ("Prompts".into(), InPrompt::shortcuts()),
    ];
    for view in &app.views {
        // The keys that play the search come first, and have a table of their own.
        let shared = if view.shows_the_watched_search() { Play::shortcuts().len() } else { 0 };
        tables.push(((view.tab().name)(Lang::En), view.shortcuts().split_off(shared)));
    }
    for (title, shortcuts) in tables {
        let mut table = format!("## {title}\n\n| Keys | Action |\n|---|---|\n");
        for Shortcut { keys, label, .. } in shortcuts {
            let keys: Vec<_> = keys
                .iter()
                .map(|key| format!("`{key}`").replace('^', "Ctrl-").replace('|', "\\|"))
                .collect();
            table += &format!("| {} | {} |\n", keys.join(" "), label(Lang::En));
        }
        if !page.contains(&format!("{table}\n")) {
            missing += &format!("\n{table}");
        }
    }
    assert!(missing.is_empty(), "assets/docs/keys.md should have:\n{missing}");
}

/// The labels of what one letter does all start with the same verb.
#[test]
fn a_letter_means_one_thing_in_every_view() {
    let app = Tester::open(1).app;
    let mut shortcuts = app.general_shortcuts();
    shortcuts.extend(InQuiz::shortcuts());
    shortcuts.extend(app.views.iter().flat_map(|view| view.shortcuts()));
    for letter in ('a'..='z').chain('A'..='Z') {
        let with_it =
            shortcuts.iter().filter(|shortcut| shortcut.keys.contains(&Key::Char(letter)));
        let labels: Vec<_> = with_it.map(|shortcut| (shortcut.label)(Lang::En)).collect();
        let verbs: BTreeSet<_> = labels.iter().map(|label| label.split(' ').next()).collect();
        assert!(verbs.len() <= 1, "{letter}: {labels:?}");
    }
}
