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

/// The first language of the system's list that we have, or else English.
fn from_locale() -> Lang {
    // The crate lists `LANGUAGE` first even in the locale `C`, by which a script asks for English.
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    let is_plain = locale.is_some_and(|name| matches!(name.split('.').next(), Some("C" | "POSIX")));
    if is_plain || !shows_unicode(variable) {
        return Lang::En;
    }
    let named = |locale: String| Lang::ALL.into_iter().find(|lang| locale.starts_with(lang.code()));
    sys_locale::get_locales().find_map(named).unwrap_or(Lang::En)
}
