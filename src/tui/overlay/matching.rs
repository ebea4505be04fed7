//! Which of some names match what has been typed.

use frizbee::{CaseMatching, Config, Matcher, Matching, Pattern, PatternConfig};

/// The indices of the names that match every word of the query, best first. Equals keep their order.
pub fn matching(query: &str, names: &[String], how: Matching) -> Vec<usize> {
    // Each word is taken as it is. The crate's own parser would read `!` and `^` as operators.
    let words: Vec<Pattern> =
        query.split_whitespace().map(|word| Pattern::new(word, PatternConfig::default())).collect();
    let config = Config::default().matching(how).casing(CaseMatching::Ignore);
    let matches = Matcher::from_patterns(&words, &config).match_list(names);
    matches.into_iter().map(|found| found.index as usize).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_text_matches_as_text() {
        let names = ["八皇后", "!a$.txt", "Moat-12.TXT", ""].map(String::from);
        for how in [Matching::Fuzzy, Matching::Substring] {
            assert_eq!(matching(" ", &names, how), [0, 1, 2, 3]);
            assert_eq!(matching("皇后", &names, how), [0]);
            assert_eq!(matching("!a$", &names, how), [1]);
            assert_eq!(matching("txt moat", &names, how), [2]);
            assert!(matching(&"后t".repeat(2000), &names, how).is_empty());
        }
        assert_eq!(matching("m12", &names, Matching::Fuzzy), [2]);
        assert!(matching("m12", &names, Matching::Substring).is_empty());
    }
}
