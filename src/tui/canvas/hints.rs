//! The bottom line: the keys that matter now, most useful first, for as long as there is room.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::Canvas;
use crate::tui::action::{Action, General, Scope};
use crate::tui::keys;

pub struct KeyHint {
    applies: bool,
    actions: Vec<Action>,
    label: String,
}

impl KeyHint {
    pub fn new(actions: impl IntoIterator<Item = impl Into<Action>>, label: String) -> Self {
        Self { applies: true, actions: actions.into_iter().map(Into::into).collect(), label }
    }

    pub fn only_if(self, applies: bool) -> Self {
        Self { applies, ..self }
    }
}

impl Canvas<'_> {
    pub fn hints(&mut self, area: Rect, mut hints: Vec<KeyHint>) {
        let lang = self.lang;
        // In a menu the keys for quitting and for help close it instead.
        let is_menu =
            hints.iter().flat_map(|hint| &hint.actions).any(|action| action.works_in(Scope::Menu));
        hints.push(KeyHint::new([General::Quit], lang.hint_quit()).only_if(!is_menu));
        let help = if is_menu {
            Line::default()
        } else {
            self.hint(&[General::Help.into()], lang.hint_help())
        };
        let mut line = Line::default();
        for KeyHint { actions, label, .. } in hints.into_iter().filter(|hint| hint.applies) {
            let hint = self.hint(&actions, label + "  ");
            if line.width() + hint.width() + help.width() <= area.width.into() {
                line.extend(hint);
            }
        }
        line.extend(help);
        self.lines(area, [line]);
    }

    pub fn hint(&self, actions: &[Action], label: String) -> Line<'static> {
        let keys: Vec<_> = actions.iter().map(|&action| keys::key(action)).collect();
        // A slash between brackets would look like a third key.
        let between = match &keys[..] {
            [first, ..] if first == "[" || first == "," => " ",
            [first, _, _, _] if first.is_ascii() => "",
            _ => "/",
        };
        Line::from_iter([
            Span::styled(keys.join(between), self.theme.accent()),
            Span::styled(format!(" {label}"), self.theme.quiet()),
        ])
    }
}
