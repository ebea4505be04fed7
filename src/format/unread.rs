//! Forms that people post and we do not read, recognised so that they can be refused by name.

use super::error::Fault;
use super::line::is_separator;

/// What a line that gave no board, or an error, seems to be.
pub fn form(text: &str) -> Option<Fault> {
    let first_word = text.split_whitespace().next()?;
    let is_rank =
        |rank: &str| !rank.is_empty() && rank.chars().all(|c| "12345678kqrbnpKQRBNP".contains(c));
    let words =
        || text.split(|c| is_separator(c) || "()[]{}".contains(c)).filter(|word| !word.is_empty());
    let is_square_name = |word: &str| {
        let word = word.strip_prefix('Q').unwrap_or(word);
        word.strip_prefix(|c: char| c.is_ascii_alphabetic())
            .is_some_and(|rank| rank.parse::<u8>().is_ok())
    };
    let is_pair = |part: &str| {
        part.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty()).count() == 2
    };
    let is_pairs = words().all(|word| word.parse::<u8>().is_ok())
        && text
            .split([')', ']', '}'])
            .filter(|part| part.contains(|c: char| c.is_ascii_digit()))
            .all(is_pair);
    let commented = |mark: &'static str| {
        text.strip_prefix(mark)
            .filter(|rest| {
                rest.contains(|c: char| c.is_ascii_digit())
                    && rest.chars().all(|c| c.is_ascii_digit() || c == ' ')
            })
            .map(|_| mark)
    };

    if first_word.matches('/').count() >= 3
        && first_word.split('/').all(is_rank)
        && first_word.contains(|c| ('2'..='8').contains(&c))
    {
        Some(Fault::Fen)
    } else if let Some(mark) = ["#", "//", "%", "*", ">", "--"].into_iter().find_map(commented) {
        Some(Fault::Commented(mark))
    } else if (words().count() > 1 && words().all(is_square_name))
        || (is_pairs && text.contains(|c| ('2'..='9').contains(&c)))
        || names_coordinates(text)
    {
        Some(Fault::Coordinates)
    } else {
        stated_size(text).map(Fault::OnlyASize)
    }
}

/// Whether a list on this line has a name that says it holds squares, and not rows.
pub fn names_coordinates(text: &str) -> bool {
    let name = text.split(['[', '(']).next().unwrap_or_default().to_lowercase();
    let name = name.rsplit([',', '{']).find(|part| !part.trim().is_empty()).unwrap_or_default();
    let words = [
        "block", "hole", "obstacle", "forbid", "pins", "init", "queens", "coord", "position",
        "cells",
    ];
    name.contains([':', '='])
        && text.contains(['[', '('])
        && words.iter().any(|word| name.contains(word))
}

/// The number in `n = 8` or `"size": 8`.
pub fn stated_size(text: &str) -> Option<usize> {
    text.match_indices(['=', ':']).take(8).find_map(|(sign, _)| {
        let name = text[..sign]
            .trim_end_matches(is_separator)
            .rsplit(|c: char| !c.is_alphanumeric())
            .next()?;
        let value = text[sign + 1..].trim_start().split(|c: char| !c.is_ascii_digit()).next()?;
        ["n", "N", "size"].contains(&name).then(|| value.parse().ok())?
    })
}
