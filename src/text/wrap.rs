//! Breaking English and Chinese into lines.

use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};
use unicode_width::UnicodeWidthChar;

pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let options = Options::new(width)
        .word_separator(WordSeparator::Custom(words))
        .word_splitter(WordSplitter::NoHyphenation);
    text.lines()
        .flat_map(|paragraph| textwrap::wrap(paragraph, &options))
        .map(String::from)
        .collect()
}

/// The pieces between which a line may break, each with the spaces after it. Neither of the crate's
/// own separators keeps a square such as `(3, 5)` together.
fn words(paragraph: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let mut words = Vec::new();
    let mut start = 0;
    for (index, next) in paragraph.char_indices() {
        if may_break(&paragraph[..index], next) {
            words.push(Word::from(&paragraph[start..index]));
            start = index;
        }
    }
    words.push(Word::from(&paragraph[start..]));
    Box::new(words.into_iter())
}

/// After spaces and beside Chinese characters, but never inside `(3, 5)` or `1.7 × 10^7`, or before
/// a stop.
fn may_break(before: &str, next: char) -> bool {
    let is_wide = |c: char| c.width() == Some(2);
    match before.chars().next_back() {
        None => false,
        Some(_) if next == ' ' => false,
        Some(' ') if next == '×' || before.ends_with("× ") => false,
        Some(' ') => !ends_inside_a_square(before),
        Some(previous) => {
            (is_wide(previous) || is_wide(next)) && !"，。：；、！？）".contains(next)
        }
    }
}

/// Whether the text ends as `(3, ` does.
fn ends_inside_a_square(text: &str) -> bool {
    let Some(up_to_comma) = text.strip_suffix(", ") else { return false };
    up_to_comma.ends_with(|c: char| c.is_ascii_digit()) && text.rfind('(') > text.rfind(')')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_square_and_a_chinese_stop_are_never_split_off() {
        assert_eq!(wrap("on (3, 5), 3, 5", 8), ["on", "(3, 5),", "3, 5"]);
        assert_eq!(wrap("of 1.7 × 10^7", 11), ["of", "1.7 × 10^7"]);
        assert_eq!(wrap("皇后放好，计数", 8), ["皇后放", "好，计数"]);
        assert_eq!(wrap("black-first\n\nx", 8), ["black-fi", "rst", "", "x"]);
    }
}
