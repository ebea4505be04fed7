//! A picture that fills a 16:9 slide, with a sentence at its foot.

use super::shapes::{FROM_THE_LEFT, Picture, text};
use super::sheet::{CAPTION_HEIGHT, MARGIN};
use crate::text::wrap;

/// With its caption and margins a slide is 1280 by 720.
pub(super) const WIDTH: f64 = 1280.0 - 2.0 * MARGIN;
pub(super) const HEIGHT: f64 = 720.0 - 2.0 * MARGIN - CAPTION_HEIGHT;
/// Where the picture proper ends, and the sentence starts.
pub(super) const FOOT: f64 = HEIGHT - 66.0;
/// The usual size of type, which is 16 points on a slide of the usual size.
pub(super) const TYPE: f64 = 22.0;
pub(super) const SMALLEST_TYPE: f64 = 19.0;

impl Picture {
    pub(super) fn slide(caption: String, mut shapes: String, sentence: &str) -> Self {
        const CELLS_TO_A_LINE: usize = 86;
        let bold = format!("{FROM_THE_LEFT} font-weight=\"bold\"");
        for (line, baseline) in wrap(sentence, CELLS_TO_A_LINE).iter().zip([34.0, 64.0]) {
            shapes += &text((0.0, FOOT + baseline), TYPE, &bold, line);
        }
        Self { width: WIDTH, height: HEIGHT, shapes, caption, largest_caption: 26.0 }
    }
}

/// Signs with their meanings, in the last line above the sentence.
pub(super) fn legend_line(entries: impl Iterator<Item = String>) -> String {
    let legend = entries.collect::<Vec<_>>().join("\u{2003}\u{2003}");
    text((0.0, FOOT), SMALLEST_TYPE, &format!("{FROM_THE_LEFT} fill=\"#555\""), &legend)
}
