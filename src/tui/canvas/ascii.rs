//! `--ascii`: a last pass over the frame, so that no panel can let a symbol through.

use ratatui::buffer::Buffer;
use unicode_width::UnicodeWidthChar;

use crate::text::Lang;

pub fn transliterate(buffer: &mut Buffer, lang: Lang) {
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        let symbol = cell.symbol().chars().next().unwrap_or(' ');
        cell.set_char(match symbol {
            '×' | '╳' => 'x',
            '─' => '-',
            '━' => '=',
            '│' | '┃' => '|',
            '╱' => '/',
            '╲' => '\\',
            '✓' | '┬' | '┴' | '┼' | '├' | '┤' | '╭' | '╮' | '╰' | '╯' | '┏' | '┓' | '┗' | '┛' => {
                '+'
            }
            '·' | '…' | '░' | '┄' | '▁' | '▂' => '.',
            '┆' | '▃'..='▅' => ':',
            '•' | '○' => 'o',
            '●' => 'O',
            '★' => '*',
            '♛' => 'Q',
            '▆'..='▌' => '#',
            '▍'..='▏' => ' ',
            '▲' => '^',
            '△' => '_',
            '←' => '<',
            '→' | '›' => '>',
            '↑' => '^',
            '↓' | '▼' => 'v',
            '“' | '”' => '"',
            // Chinese is always two cells wide, so it lines up even where symbols do not.
            _ if lang == Lang::Zh && symbol.width() == Some(2) => symbol,
            _ => '?',
        });
    }
}
