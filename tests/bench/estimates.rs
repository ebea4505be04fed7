//! How often the range of `count --estimate --report` holds the count.

use serde_json::Value;

use crate::Target::AtLeast;
use crate::commands::printed;
use crate::report;

pub fn ranges() {
    let mut holds = Vec::new();
    for (size, blocked, colours) in
        [(12, 10, 2), (14, 25, 2), (18, 48, 2), (14, 5, 1), (18, 40, 1), (26, 68, 1), (36, 78, 1)]
    {
        let boards = tempfile::NamedTempFile::new().unwrap();
        let generate = format!("generate -n {size} --blocked {blocked} --boards 30 --seed 1");
        std::fs::write(&boards, printed(&generate)).unwrap();
        let count = format!("count {} --colours {colours}", boards.path().display());
        let reports = printed(&format!("{count} --estimate --report"));
        for (report, count) in reports.lines().zip(printed(&count).lines()) {
            let report: Value = serde_json::from_str(report).unwrap();
            // An exact count is no test of the range. A board that gets none counts against it.
            if report["count"].is_null() {
                let range = report["low"].as_f64().zip(report["high"].as_f64());
                let count: f64 = count.parse().unwrap();
                holds.push(range.is_some_and(|(low, high)| (low..=high).contains(&count)));
            }
        }
    }
    let held = holds.iter().filter(|&&holds| holds).count();
    let percent = 100.0 * held as f64 / holds.len() as f64;
    let measured = format!("{held} of {} random boards", holds.len());
    report("An estimate's range holds the count", measured, percent, "%", AtLeast(90.0));
}
