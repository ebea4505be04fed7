//! What someone's program prints: a count, among whatever words surround it.

#[cfg(test)]
mod tests;
mod totals;

pub use totals::count_among_words;
