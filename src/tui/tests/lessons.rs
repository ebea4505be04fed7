//! The manual's two lessons, given as they are written.

use super::Tester;
use crate::text::Lang;

/// `` `→` ×2 `3` `` as `→ → 3`.
fn keys(cell: &str) -> String {
    let mut keys: Vec<&str> = Vec::new();
    for word in cell.split_whitespace() {
        match word.strip_prefix('×') {
            Some(times) => {
                keys.extend(vec![keys[keys.len() - 1]; times.parse::<usize>().unwrap() - 1])
            }
            None => keys.push(word.trim_matches('`')),
        }
    }
    keys.join(" ")
}

#[test]
fn each_row_of_a_lesson_shows_what_it_quotes() {
    let pages = [
        (Lang::En, include_str!("../../../assets/docs/lessons.md")),
        (Lang::Zh, include_str!("../../../assets/docs/lessons-zh.md")),
    ];
    for (lang, page) in pages {
        for size in [(80, 24), (160, 48)] {
            let mut app = Tester::open(1);
            app.app.workspace.lang = lang;
            app.size = size;
            let mut rows = 0;
            for (lesson, opening) in page.split("\n## ").skip(1).zip(["p Enter", "p ↓ Enter"]) {
                app.press(opening);
                for row in lesson.lines().filter(|line| line.starts_with("| `")) {
                    // A run that is not over would take the next key as its interruption.
                    for key in keys(row.split('|').nth(1).unwrap()).split(' ') {
                        app.press(key).settle().wait_until("a pause", |app| {
                            !app.app
                                .workspace
                                .watched()
                                .is_some_and(|watched| watched.is_on_a_long_run())
                        });
                    }
                    app.shows(row.split(['“', '”']).nth(1).unwrap());
                    rows += 1;
                }
            }
            assert_eq!(rows, 16);
        }
    }
}
