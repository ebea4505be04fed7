//! The key table itself, and the manual's page on it.

use crate::text::Lang;
use crate::tui::action::View;
use crate::tui::keys::{self, BINDINGS, Binding};

#[test]
fn no_key_has_two_meanings_in_one_view() {
    for view in View::ALL {
        for &Binding { action, keys, .. } in keys::bindings(view) {
            assert!(
                keys.iter().all(|&key| keys::action(view, key) == Some(action)),
                "{action:?} is shadowed in {view:?}"
            );
        }
    }
}

#[test]
fn the_keys_page_has_exactly_the_key_table() {
    let page = include_str!("../../../assets/docs/keys.md");
    for view in [None, Some(View::Edit), Some(View::Solve), Some(View::Watch)] {
        let title = view.map_or("Everywhere".into(), |view| view.name(Lang::En));
        let mut table = format!("## {title}\n\n| Keys | Action |\n|---|---|\n");
        for Binding { keys, label, .. } in
            BINDINGS.iter().filter(|binding| binding.action.view() == view)
        {
            let keys: Vec<_> =
                keys.iter().map(|key| format!("`{key}`").replace('^', "Ctrl-")).collect();
            table += &format!("| {} | {} |\n", keys.join(" "), label(Lang::En));
        }
        assert!(
            page.contains(&format!("{table}\n")),
            "assets/docs/keys.md should have:\n\n{table}"
        );
    }
}
