//! Lining up text in which a Chinese character takes two cells.

use unicode_width::UnicodeWidthStr;

/// Spaces added up to `width` cells, which `format!` cannot do for wide characters.
pub fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// As [`padded`], with the spaces in front.
pub fn right_aligned(text: &str, width: usize) -> String {
    format!("{}{text}", " ".repeat(width.saturating_sub(text.width())))
}
