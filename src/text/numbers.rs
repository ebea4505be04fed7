//! Numbers and times as people read them.

use std::fmt;
use std::time::Duration;

use super::Lang;
use crate::board::SolutionNumber;
use crate::search::Figure;

/// Shown with thousands separators. `{n:#}` is the English plural ending: `solution{n:#}`.
#[derive(Clone, Copy, PartialEq)]
pub struct Count(pub u128);

impl From<SolutionNumber> for Count {
    fn from(number: SolutionNumber) -> Self {
        Self(number.get())
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            return f.write_str(if self.0 == 1 { "" } else { "s" });
        }
        let mut digits = self.0.to_string();
        for comma in (1..digits.len()).rev().skip(2).step_by(3) {
            digits.insert(comma, ',');
        }
        f.pad(&digits)
    }
}

/// An estimate or a rate, to two significant figures. From a million up it is written as
/// `1.7 × 10^7`, which is the only way in which a large number is ever shortened.
#[derive(Clone, Copy)]
pub struct Rough(pub f64);

impl fmt::Display for Rough {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scientific = format!("{:.1e}", self.0);
        match scientific.parse().unwrap_or(self.0) {
            1e6.. => f.write_str(&scientific.replace('e', " × 10^")),
            rounded @ 10.0.. => Count(rounded as u128).fmt(f),
            small => small.fmt(f),
        }
    }
}

/// The size of a file, roughly.
#[derive(Clone, Copy)]
pub struct Bytes(pub f64);

impl fmt::Display for Bytes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let units = [(1e12, "TB"), (1e9, "GB"), (1e6, "MB"), (1e3, "kB")];
        let (size, unit) =
            units.into_iter().find(|&(size, _)| size <= self.0).unwrap_or((1.0, "B"));
        write!(f, "{} {unit}", Rough(self.0 / size))
    }
}

/// A counted figure in full, or an estimate after a `~`. `{n:#}` is the English plural ending.
impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_exact || f.alternate() {
            Count(self.value as u128).fmt(f)
        } else {
            f.pad(&format!("~{}", Rough(self.value.round())))
        }
    }
}

catalogue! {
    seconds(n: Rough) => "{n} s", "{n} 秒";
    minutes(n: Rough) => "{n} min", "{n} 分钟";
    hours(n: Rough) => "{n} h", "{n} 小时";
    left(time: &str) => "{time} left", "还需 {time}";
}

impl Lang {
    pub fn time_left(self, time: Duration) -> String {
        let seconds = time.as_secs_f64();
        let of = |unit: f64| Rough((seconds / unit).ceil());
        self.left(&match seconds {
            ..100.0 => self.seconds(of(1.0)),
            ..6_000.0 => self.minutes(of(60.0)),
            _ => self.hours(of(3_600.0)),
        })
    }
}
