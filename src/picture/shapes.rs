//! A drawing, and the text in it.

use crate::format::printable;

/// A board is drawn with squares of this side, and then scaled.
pub(super) const SQUARE: f64 = 40.0;

/// A drawing whose top left corner is the origin.
pub struct Picture {
    pub(super) width: f64,
    pub(super) height: f64,
    pub(super) shapes: String,
    pub(super) caption: String,
    /// The size of the caption's type, if it is short.
    pub(super) largest_caption: f64,
}

impl Picture {
    /// A long caption is set smaller, so that it stays above its own picture.
    pub(super) fn caption_size(&self) -> f64 {
        let cells: f64 = self.caption.chars().map(|c| if c.is_ascii() { 0.56 } else { 1.0 }).sum();
        (self.width / cells).min(self.largest_caption)
    }
}

/// Centred on `x`, with its baseline at `y`.
pub(super) fn text((x, y): (f64, f64), size: f64, attributes: &str, text: &str) -> String {
    format!(
        "<text x=\"{x:.1}\" y=\"{y:.1}\" font-size=\"{size:.1}\"{attributes}>{}</text>\n",
        escaped(text)
    )
}

/// For [`text`], in place of centring it.
pub(super) const FROM_THE_LEFT: &str = " text-anchor=\"start\"";
pub(super) const FROM_THE_RIGHT: &str = " text-anchor=\"end\"";

/// A file's name must stay text, whatever is in it. The text is all ASCII, which survives a shell
/// that encodes it anew, as Windows PowerShell's `>` does.
pub(super) fn escaped(text: &str) -> String {
    let allowed = printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    let reference = |character: char| match character {
        '&' => "&amp;".into(),
        '<' => "&lt;".into(),
        '>' => "&gt;".into(),
        _ if character.is_ascii() => character.to_string(),
        _ => format!("&#{};", u32::from(character)),
    };
    allowed.chars().map(reference).collect()
}
