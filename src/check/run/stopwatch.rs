//! The time that a checked program has had, without any for which the check was suspended.

use std::time::{Duration, Instant};

/// It is read every few milliseconds. A long gap therefore means that the check has been stopped,
/// or the machine asleep, which no signal need have announced.
const LONGEST_GAP: Duration = Duration::from_millis(100);

pub struct Stopwatch {
    last_read: Instant,
    total: Duration,
}

impl Stopwatch {
    pub fn start() -> Self {
        Self { last_read: Instant::now(), total: Duration::ZERO }
    }

    pub fn read(&mut self) -> Duration {
        self.read_at(Instant::now())
    }

    fn read_at(&mut self, now: Instant) -> Duration {
        self.total += (now - self.last_read).min(LONGEST_GAP);
        self.last_read = now;
        self.total
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_suspension_is_not_charged() {
        let mut stopwatch = Stopwatch::start();
        let start = stopwatch.last_read;
        let mut read =
            |millis| stopwatch.read_at(start + Duration::from_millis(millis)).as_millis();
        assert_eq!([read(10), read(30), read(60_000), read(60_010)], [10, 30, 130, 140]);
    }
}
