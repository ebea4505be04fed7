//! Which solution is meant by what was typed: a number, `last`, `50%` or `random`.

use crate::board::SolutionNumber;
use crate::format::ascii_twin;
use crate::solver::Random;
use crate::survey::Answer;
use crate::text::{Count, Lang};
use crate::tui::keys::Words;
use crate::tui::overlay;

/// The error is for the prompt to show.
pub fn solution_meant(
    text: &str,
    total: &Answer<u128>,
    random: &mut Random,
    lang: Lang,
) -> Result<SolutionNumber, String> {
    let text = text.trim().chars().map(ascii_twin).collect::<String>().to_lowercase();
    // The start of a word will do, in either language.
    let is = |word: Words| {
        !text.is_empty() && Lang::ALL.into_iter().any(|lang| word(lang).starts_with(&text))
    };
    let known_total = || match *total {
        Answer::Known(0) => Err(lang.only_so_many(Count(0))),
        Answer::Known(total) => Ok(total),
        Answer::Pending => Err(lang.not_counted_yet()),
        Answer::OutOfReach => Err(lang.too_many_to_count()),
    };
    let number = if is(Lang::word_first) {
        1
    } else if is(Lang::word_last) {
        known_total()?
    } else if is(Lang::word_random) {
        1 + random.below_u128(known_total()?)
    } else if let Some(percent) = percentage(&text) {
        share_of(known_total()?, percent)
    } else {
        overlay::number(&text).ok_or_else(|| lang.not_a_solution_number())?
    };
    match *total {
        Answer::Known(total) if number > total => Err(lang.only_so_many(Count(total))),
        _ => SolutionNumber::from_one(number).ok_or_else(|| lang.numbered_from_one()),
    }
}

fn percentage(text: &str) -> Option<f64> {
    let percent: f64 = text.strip_suffix('%')?.trim().parse().ok()?;
    (0.0..=100.0).contains(&percent).then_some(percent)
}

/// In whole numbers, since a total may have more digits than a float.
fn share_of(total: u128, percent: f64) -> u128 {
    const PARTS_IN_A_PERCENT: u128 = 1_000_000;
    let parts = (percent * PARTS_IN_A_PERCENT as f64).round() as u128;
    (total * parts).div_ceil(100 * PARTS_IN_A_PERCENT).max(1)
}
