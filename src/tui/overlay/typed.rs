//! What typed text stands for: a path, a number or a square.

use std::path::{MAIN_SEPARATOR, Path, PathBuf, is_separator};

use crate::board::Position;
use crate::format::ascii_twin;

/// A dragged file arrives in quotes or with backslashes, and no shell is here to expand `~`.
pub fn path(text: &str) -> PathBuf {
    let text = text.trim();
    let text = ['"', '\'']
        .iter()
        .find_map(|&quote| text.strip_prefix(quote)?.strip_suffix(quote))
        .unwrap_or(text);
    if cfg!(unix)
        && !Path::new(text).exists()
        && let Some([plain]) = shlex::split(text).as_deref()
        && Path::new(plain).exists()
    {
        return plain.into();
    }
    let in_home =
        || Some(std::env::home_dir()?.join(text.strip_prefix('~')?.strip_prefix(is_separator)?));
    in_home().unwrap_or_else(|| text.into())
}

/// What every name that starts with the typed text goes on with.
pub fn completion(typed: &str) -> Option<String> {
    let (folder, start) = typed.split_at(typed.rfind(is_separator).map_or(0, |index| index + 1));
    let rest = |entry: std::fs::DirEntry| {
        let rest = entry.file_name().to_str()?.strip_prefix(start)?.to_owned();
        Some(if entry.path().is_dir() { format!("{rest}{MAIN_SEPARATOR}") } else { rest })
    };
    let shared = |a: String, b: String| {
        a.chars().zip(b.chars()).take_while(|(a, b)| a == b).map(|(c, _)| c).collect()
    };
    path(folder).join(".").read_dir().ok()?.flatten().filter_map(rest).reduce(shared)
}

/// Accepts the thousands separators that the screen shows, and full-width digits.
pub fn number<T: std::str::FromStr>(text: &str) -> Option<T> {
    text.chars().map(ascii_twin).filter(|c| !", _".contains(*c)).collect::<String>().parse().ok()
}

/// A row and a column, as the screen writes them or with only a space between.
pub fn square(text: &str) -> Option<Position> {
    let plain: String = text.chars().map(ascii_twin).collect();
    let parts: Vec<&str> =
        plain.split(['(', ',', ' ', ')']).filter(|part| !part.is_empty()).collect();
    let [row, column] = parts[..] else { return None };
    Some(Position::new(row.parse().ok()?, column.parse().ok()?))
}
