//! Watch and Tree on a pseudo-terminal, against each search written as a plain recursion.

use std::thread::sleep;
use std::time::Duration;

use crate::Target::{AtLeast, Under};
use crate::app::{figure, latency, report_latency};
use crate::pty::{self, Pty};
use crate::solver::known;
use crate::{QUEENS, memory, milliseconds, percentile, report, time};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Textbook,
    BlackFirst,
    Forward,
    Fewest,
}

/// With the size at which each takes about half a second.
const SEARCHES: [(Kind, &str, usize); 4] = [
    (Kind::Textbook, "textbook", 9),
    (Kind::BlackFirst, "black-first", 10),
    (Kind::Forward, "forward", 9),
    (Kind::Fewest, "fewest", 10),
];

/// A search of an open board on arrays of booleans, as a student would write it.
struct Plain {
    kind: Kind,
    size: usize,
    /// For each colour: its columns, and its two kinds of diagonal.
    marks: [[[bool; 128]; 3]; 2],
    /// The column of each row's black and white queen.
    queens: [[Option<usize>; 2]; 64],
    tries: u64,
    solutions: u128,
}

impl Plain {
    fn fits(&self, colour: usize, row: usize, column: usize) -> bool {
        let marks = &self.marks[colour];
        !(marks[0][column] || marks[1][row + column] || marks[2][self.size - row + column])
            && self.queens[row][1 - colour] != Some(column)
    }

    fn mark(&mut self, colour: usize, row: usize, column: usize, stands: bool) {
        for (marks, index) in
            self.marks[colour].iter_mut().zip([column, row + column, self.size - row + column])
        {
            marks[index] = stands;
        }
        self.queens[row][colour] = stands.then_some(column);
    }

    /// The colour and row to fill, or `None` at a dead end.
    fn next(&self, depth: usize) -> Option<(usize, usize)> {
        let mut unfilled = (0..2 * self.size)
            .map(|line| (line % 2, line / 2))
            .filter(|&(colour, row)| self.queens[row][colour].is_none());
        let free =
            |(colour, row)| (0..self.size).filter(move |&column| self.fits(colour, row, column));
        match self.kind {
            Kind::Textbook => Some((depth % 2, depth / 2)),
            Kind::BlackFirst => Some((depth / self.size, depth % self.size)),
            Kind::Forward => {
                unfilled.all(|line| free(line).next().is_some()).then_some((depth % 2, depth / 2))
            }
            Kind::Fewest => unfilled.min_by_key(|&line| free(line).count()),
        }
    }

    fn place(&mut self, depth: usize) {
        if depth == 2 * self.size {
            self.solutions += 1;
            return;
        }
        let Some((colour, row)) = self.next(depth) else { return };
        for column in 0..self.size {
            let fits = self.fits(colour, row, column);
            self.tries += u64::from(fits || matches!(self.kind, Kind::Textbook | Kind::BlackFirst));
            if fits {
                self.mark(colour, row, column, true);
                self.place(depth + 1);
                self.mark(colour, row, column, false);
            }
        }
    }
}

/// From the speed that Watch starts with.
const FLAT_OUT: &str = "+++++++++";

fn app(size: usize, search: &str) -> Pty {
    let mut app = Pty::spawn(pty::command(QUEENS, &["-n", &size.to_string(), "--search", search]));
    app.wait_for("Solutions");
    app
}

pub fn rates() {
    for (kind, search, size) in SEARCHES {
        let mut tries = 0;
        let plain = time(|| {
            let mut plain = Plain {
                kind,
                size,
                marks: [[[false; 128]; 3]; 2],
                queens: [[None; 2]; 64],
                tries: 0,
                solutions: 0,
            };
            plain.place(0);
            assert_eq!(plain.solutions, known(size, 2));
            tries = plain.tries;
        });

        let mut watching = app(size, search);
        watching
            .resize(120, 24)
            .send("3")
            .send(pty::HOME)
            .send(FLAT_OUT)
            .wait_for("flat out")
            .wait_for("step 0 of");
        let mut runs = [Vec::new(), Vec::new()];
        for _ in 0..5 {
            runs[0].push(latency(&mut watching, 0, " ", "finished"));
            assert_eq!(figure(&watching, "  ", " solutions found"), known(size, 2));
            runs[1].push(latency(&mut watching, 0, "r", "step 0 "));
        }
        for (direction, times) in ["forwards", "backwards"].into_iter().zip(runs) {
            let [ours, plain] =
                [percentile(times, 50), plain].map(|time| tries as f64 / time.as_secs_f64());
            let work = format!("Watch flat out, {search}, {direction}, open {size}×{size}");
            report(
                &work,
                format!("{ours:.2e} tries/s; plain {plain:.2e}"),
                ours / plain,
                "×",
                AtLeast(0.5),
            );
        }
    }
}

pub fn tree() {
    let mut measuring = Vec::new();
    let mut jumping = Vec::new();
    for round in 0..20 {
        let mut app = app(8, "textbook");
        measuring.push(latency(&mut app, round, "4", "step 0 of 8,018,654"));
        let thousands = 8018 - 350 * round;
        app.send(&format!("g{thousands}321")).wait_for("321");
        let shown = format!("step {},{:03},321 of", thousands / 1000, thousands % 1000);
        jumping.push(latency(&mut app, round, "\r", &shown));
    }
    for (work, times) in
        [("The exact tree of the open 8×8", measuring), ("A jump to one of its steps", jumping)]
    {
        report(
            work,
            "slowest of 20".into(),
            milliseconds(percentile(times, 100)),
            " ms",
            Under(100.0),
        );
    }

    for (view, name, search) in
        [("4", "Tree", "textbook"), ("4", "Tree", "fewest"), ("3", "Watch", "textbook")]
    {
        let mut playing = app(64, search);
        playing.send(view).send(FLAT_OUT).send(" ").wait_for("playing");
        sleep(Duration::from_secs(5));
        let early = memory(playing.id(), "VmRSS:");
        let toggle = |round: usize| {
            latency(
                &mut playing,
                round,
                ["-", "+"][round % 2],
                ["20,000,000/s", "flat out"][round % 2],
            )
        };
        let work = format!("{name} playing {search} on 64×64");
        report_latency(
            &format!("{work}: key to frame, 99th percentile"),
            (0..500).map(toggle).collect(),
        );
        if let Some((early, late)) = early.zip(memory(playing.id(), "VmRSS:")) {
            report(
                &format!("{work}: growth in memory"),
                format!("{early:.1} MB, then {late:.1} MB"),
                late - early,
                " MB",
                Under(1.0),
            );
        }
    }
}
