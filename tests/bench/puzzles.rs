//! Making puzzles of a level, as whole commands.

use crate::Target::Under;
use crate::commands::printed;
use crate::{milliseconds, percentile, report, time_once};

pub fn making() {
    for (size, colours, target) in [(8, 1, 200.0), (8, 2, 200.0), (10, 2, 2000.0)] {
        let median = |level: &str| {
            let make = |seed| {
                let command = format!(
                    "generate -n {size} --colours {colours} --difficulty {level} --seed {seed}"
                );
                time_once(|| assert_eq!(printed(&command).lines().count(), size + 2))
            };
            percentile((1..=21).map(make).collect(), 50)
        };
        let slowest = ["easy", "medium", "hard"].map(median).into_iter().max().unwrap();
        let work = format!("`generate -n {size} --colours {colours} --difficulty`");
        report(
            &work,
            "median of 21 seeds, slowest level".into(),
            milliseconds(slowest),
            " ms",
            Under(target),
        );
    }
}
