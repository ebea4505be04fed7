//! Counts that take minutes, and what it costs to split one.

use std::io::Read;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::Target::Under;
use crate::commands::printed;
use crate::solver::known;
use crate::{QUEENS, memory, report, time_both, time_once, within};

pub fn shards() {
    let count = |arguments: &str| printed(arguments).trim().parse::<i128>().unwrap();
    let part = |number| count(&format!("count -n 15 --shard {number}/16"));
    let expected = known(15, 2) as i128;
    let [parts, whole] = time_both(
        || assert_eq!((1..=16).map(part).sum::<i128>(), expected),
        || assert_eq!(count("count -n 15"), expected),
    );
    within("Sixteen shards, open 15×15", parts, "count", whole, 2.0);
}

pub fn seventeen() {
    let mut peak = None;
    let mut count = |size: usize| time_once(|| peak = count_and_watch_memory(size));
    // One before and one after, in case the machine's speed drifts.
    let before = count(16);
    let seventeen = count(17);
    let sixteen = (before + time_once(|| _ = count_and_watch_memory(16))) / 2;
    within("Two colours, open 17×17, two threads", seventeen, "16×16", sixteen, 25.0);
    if let Some(peak) = peak {
        report(
            "Two colours, open 17×17, peak memory",
            "two threads".into(),
            peak,
            " MB",
            Under(1074.0),
        );
    }
}

fn count_and_watch_memory(size: usize) -> Option<f64> {
    let mut command = Command::new(QUEENS);
    command.args(["count", "--threads", "2", "-n", &size.to_string()]);
    let mut counting = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut peak = None;
    while counting.try_wait().unwrap().is_none() {
        peak = memory(counting.id(), "VmHWM:").or(peak);
        std::thread::sleep(Duration::from_millis(50));
    }
    let mut count = String::new();
    counting.stdout.take().unwrap().read_to_string(&mut count).unwrap();
    assert_eq!(count.trim().parse(), Ok(known(size, 2)));
    peak
}
