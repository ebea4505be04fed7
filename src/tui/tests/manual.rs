//! The key table itself, and the manual's page on it.

use crate::tui::Lang;
use crate::tui::action::View;
use crate::tui::keys::{self, BINDINGS};

#[test]
fn no_key_has_two_meanings_in_one_view() {
    for view in View::ALL {
        for &(action, keys) in
            BINDINGS.iter().filter(|(action, _)| action.view().is_none_or(|own| own == view))
        {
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
        let title = view.map_or("Everywhere".into(), |view| Lang::En.view(view));
        let mut table = format!("## {title}\n\n| Keys | Action |\n|---|---|\n");
        for &(action, keys) in BINDINGS.iter().filter(|(action, _)| action.view() == view) {
            let keys: Vec<_> =
                keys.iter().map(|key| format!("`{key}`").replace('^', "Ctrl-")).collect();
            table += &format!("| {} | {} |\n", keys.join(" "), Lang::En.action(action));
        }
        assert!(
            page.contains(&format!("{table}\n")),
            "assets/docs/keys.md should have:\n\n{table}"
        );
    }
}
