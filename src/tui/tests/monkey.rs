use crossterm::event::{Event, MouseButton, MouseEventKind};

use super::{Tester, event};
use crate::format::Preset;
use crate::search::Strategy;
use crate::solver::Random;
use crate::text::Lang;
use crate::tui::Theme;
use crate::tui::keys::Key;
use crate::tui::overlay::Overlay;
use crate::tui::watched::SearchSource;

#[test]
fn random_keys_at_random_sizes() {
    survives_random_keys(300);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn thousands_of_random_keys_at_random_sizes() {
    survives_random_keys(1500);
}

/// Nothing may panic or hang, and the app must still work afterwards.
fn survives_random_keys(count: usize) {
    let mut keys = Tester::open(1).app.all_keys();
    keys.extend("0456789皇（".chars().map(Key::Char));
    let buttons = [
        MouseEventKind::Down(MouseButton::Left),
        MouseEventKind::Drag(MouseButton::Left),
        MouseEventKind::ScrollUp,
        MouseEventKind::ScrollDown,
    ];
    for seed in 0..8 {
        let mut random = Random::new(seed);
        let mut app = Tester::preset(Preset::Moat);
        app.theme = Theme { colour: seed % 4 != 1, ascii: seed % 4 == 2 };
        app.app.workspace.choose_search(SearchSource::Search(Strategy::ALL[seed as usize % 4]));
        app.press(&format!("n {} Enter", [8, 1, 5, 7, 11, 20, 33, 64][seed as usize]));
        for _ in 0..count {
            let key = keys[random.below(keys.len())];
            // A path prompt is never confirmed: it would write to the working folder.
            let names_a_file =
                matches!(&app.app.overlay, Some(Overlay::Prompt(prompt)) if prompt.is_for_a_path());
            match random.below(40) {
                0 => app.size = (random.below(200) as u16, random.below(70) as u16),
                1..=4 => {
                    app.mouse(
                        buttons[random.below(4)],
                        random.below(100) as u16,
                        random.below(30) as u16,
                    );
                }
                5 => app.send(Event::Paste(
                    ["4\n1 1\x1b[2J", "B.../..../..#./...W", "1\n1\n0\n1\n0"][random.below(3)]
                        .into(),
                )),
                6..=9 => {
                    let tab = app.app.views[random.below(app.app.views.len())].tab;
                    app.press("Esc").send(event(Key::Char(tab.key)));
                }
                _ if names_a_file && key.to_string() == "Enter" => {
                    app.press("Esc");
                }
                _ => app.send(event(key)),
            }
            app.app.read_the_mail();
            assert!(!app.screen().contains('\x1b'));
            // Nor is a file ever picked: it would be one of this repository's, and be saved over.
            if matches!(&app.app.overlay, Some(Overlay::Picker(picker)) if picker.is_for_files()) {
                app.press("Esc");
            }
        }
        app.size = (80, 24);
        app.app.workspace.lang = Lang::En;
        app.press("Esc Esc Esc Esc p ↓ ↓ ↓ Enter Enter").wait_for(" of 424");
    }
}
