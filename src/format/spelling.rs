//! The many ways in which people type one character, one value or one square.

use crate::board::{Colour, Square};

/// The ASCII character that a full-width or typographic one stands for.
pub fn ascii_twin(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - 0xfee0) as u8),
        '。' | '·' | '・' | '□' | '☐' => '.',
        '、' => ',',
        '【' | '「' => '[',
        '】' | '」' => ']',
        '│' | '┃' | '║' => '|',
        '×' => 'x',
        '−' => '-',
        '“' | '”' | '‘' | '’' => '"',
        c if c.is_whitespace() && c != '\t' => ' ',
        c => c,
    }
}

/// The line in ASCII as far as it goes, without invisible characters.
pub fn normalise(text: &str) -> String {
    if text.bytes().all(|byte| byte.is_ascii_graphic() || byte == b' ') {
        return text.trim().to_owned();
    }
    text.chars().filter(is_visible).map(ascii_twin).collect::<String>().trim().to_owned()
}

pub fn is_visible(c: &char) -> bool {
    // U+001A is the end-of-file mark of DOS editors.
    !matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{1a}')
}

pub fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '\t' | ',' | ';' | '|' | '"' | '\'' | '`')
}

/// What stands between the separators.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// Every character but the separators.
pub fn signs(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&c| !is_separator(c))
}

pub fn is_number(text: &str) -> bool {
    let digits = text.bytes().filter(u8::is_ascii_digit).count();
    digits > 0 && (digits == text.len() || text.parse::<f64>().is_ok())
}

/// `1` for `1.0`, as spreadsheets and NumPy write it; any other value unchanged.
pub fn whole_part(value: &str) -> &str {
    if value.len() == 1 {
        return value;
    }
    let plain =
        ["e+00", "E+00"].iter().find_map(|power| value.strip_suffix(power)).unwrap_or(value);
    let (whole, fraction) = plain.split_once(['.', ',']).unwrap_or((plain, ""));
    let is_whole = whole.parse::<u64>().is_ok() && fraction.bytes().all(|digit| digit == b'0');
    if is_whole { whole } else { value }
}

/// What a sign means in every board.
pub fn square(sign: char) -> Option<Square> {
    match sign.to_ascii_uppercase() {
        '1' | '.' => Some(Square::Open),
        '0' | '#' | '*' | 'X' => Some(Square::Blocked),
        'B' | 'Q' | '♛' => Some(Square::Pinned(Colour::Black)),
        'W' | '♕' => Some(Square::Pinned(Colour::White)),
        _ => None,
    }
}

/// Whether some people draw an empty square so. Elsewhere these signs make rulers and words.
pub fn may_be_empty(sign: char) -> bool {
    matches!(sign, '-' | '_' | '+' | 'o' | 'O')
}
