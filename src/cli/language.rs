//! The language of this run. Help is written before the arguments are parsed, so it is found first.

use std::sync::LazyLock;

use super::looks::{shows_unicode, variable};
use crate::text::Lang;

pub fn lang() -> Lang {
    static LANG: LazyLock<Lang> = LazyLock::new(|| asked_for().unwrap_or_else(from_locale));
    *LANG
}

fn asked_for() -> Option<Lang> {
    let words = std::env::args_os().map(|word| word.to_string_lossy().into_owned());
    let words: Vec<_> = words.take_while(|word| word != "--").collect();
    let code = words.iter().enumerate().find_map(|(index, word)| match word.as_str() {
        "--lang" => words.get(index + 1).map(String::as_str),
        word => word.strip_prefix("--lang="),
    })?;
    Lang::ALL.into_iter().find(|lang| lang.code() == code)
}

/// As gettext chooses it, but English on a terminal that would show Chinese as garbage.
fn from_locale() -> Lang {
    // Only these systems keep the language somewhere other than the environment.
    let of_the_system = || cfg!(any(windows, target_os = "macos")).then(sys_locale::get_locale)?;
    let named = |locale: &str| Lang::ALL.into_iter().find(|lang| locale.starts_with(lang.code()));
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    let locale = locale.or_else(of_the_system).unwrap_or("C".into());
    let is_plain = matches!(locale.split('.').next(), Some("C" | "POSIX"));
    if is_plain || !shows_unicode(variable) {
        return Lang::En;
    }
    let preferred = variable("LANGUAGE").and_then(|list| list.split(':').find_map(named));
    preferred.or_else(|| named(&locale)).unwrap_or(Lang::En)
}
