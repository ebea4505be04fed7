//! The key table itself, and the manual's page on it.

use crate::text::Lang;
use crate::tui::action::{Action, Scope, View};
use crate::tui::keys::{self, Binding};

#[test]
fn no_key_has_two_meanings_in_one_view() {
    for view in
        View::ALL.map(Scope::View).into_iter().chain([Scope::Menu, Scope::Prompt, Scope::Aim])
    {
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
    let mut missing = String::new();
    let section = |action| match action {
        Action::General(_) => "Everywhere",
        Action::Edit(_) => "Edit",
        Action::Solve(_) => "Solve",
        Action::Play(_) => "Watch and Tree",
        Action::Watch(_) => "Watch",
        Action::Tree(_) => "Tree",
        Action::Menu(_) => "Menus",
        Action::Prompt(_) => "Prompts",
        Action::Aim(_) => "Choosing a square",
    };
    for bindings in
        keys::all().collect::<Vec<_>>().chunk_by(|a, b| section(a.action) == section(b.action))
    {
        let title = section(bindings[0].action);
        let mut table = format!("## {title}\n\n| Keys | Action |\n|---|---|\n");
        for Binding { keys, label, .. } in bindings {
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
