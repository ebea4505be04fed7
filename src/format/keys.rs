//! The keys by which JSON says which board it is about.

use std::path::Path;

use serde_json::{Map, Value};

/// `file` is `None` for a board that is in none. The `index` counts from 1.
pub fn board_keys(file: Option<&Path>, index: usize) -> Map<String, Value> {
    let file = file.map(Path::to_string_lossy);
    Map::from_iter([("file".into(), file.into()), ("index".into(), index.into())])
}

/// Those keys as they stand between the braces.
pub fn board_keys_as_text(file: Option<&Path>, index: usize) -> String {
    let pairs =
        board_keys(file, index).into_iter().map(|(key, value)| format!("\"{key}\":{value}"));
    pairs.collect::<Vec<_>>().join(",")
}
