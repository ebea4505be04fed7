//! The language of this run. Help is written before the arguments are parsed, so it is found first.

use std::sync::LazyLock;

use crate::text::Lang;

pub fn lang() -> Lang {
    static LANG: LazyLock<Lang> = LazyLock::new(|| asked_for().unwrap_or_else(Lang::from_locale));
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
