//! Cutting text to a width.

use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

use crate::format::excerpt;

/// A board's name, which may be a whole line of any text.
pub fn shown_name(name: &str) -> String {
    const WIDER_THAN_ANY_PLACE: usize = 200;
    excerpt(name, WIDER_THAN_ANY_PLACE)
}

/// The start of the text, as much as fits in `width` cells.
pub fn head(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let (start, _) = text.unicode_truncate(width.saturating_sub("…".width()));
    format!("{start}…")
}

/// The end of the text, as much as fits in `width` cells.
pub fn tail(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let (end, _) = text.unicode_truncate_start(width.saturating_sub("…".width()));
    format!("…{end}")
}
