//! The programs that people write, written plainly. Every ratio is against one of these.

use std::io::Write;
use std::process::{Command, Stdio};

use queens::{Board, Position, Square};

fn is_open(board: &Board, row: usize, column: usize) -> bool {
    board.get(Position::new(row, column)) == Some(Square::Open)
}

fn row_masks(board: &Board) -> Vec<u32> {
    let mask = |row| {
        (0..board.size()).map(|column| u32::from(is_open(board, row, column)) << column).sum()
    };
    (0..board.size()).map(mask).collect()
}

/// One colour: recursion on three masks, with no symmetry.
pub fn bitboard(board: &Board) -> u128 {
    fn place(rows: &[u32], columns: u32, left: u32, right: u32) -> u64 {
        let Some((open, below)) = rows.split_first() else { return 1 };
        let mut free = open & !(columns | left | right);
        let mut count = 0;
        while free != 0 {
            let queen = free & free.wrapping_neg();
            free ^= queen;
            count += place(below, columns | queen, (left | queen) << 1, (right | queen) >> 1);
        }
        count
    }
    place(&row_masks(board), 0, 0, 0).into()
}

/// Two colours: lists the placements as 256-bit sets, and ANDs every unordered pair.
pub fn all_pairs(board: &Board) -> u128 {
    type Set = [u64; 4];
    fn list(
        rows: &[u32],
        row: usize,
        [columns, left, right]: [u32; 3],
        set: Set,
        all: &mut Vec<Set>,
    ) {
        let Some(open) = rows.get(row) else { return all.push(set) };
        let mut free = open & !(columns | left | right);
        while free != 0 {
            let queen = free & free.wrapping_neg();
            let mut set = set;
            free ^= queen;
            set[row / 4] |= u64::from(queen) << (16 * (row % 4));
            list(
                rows,
                row + 1,
                [columns | queen, (left | queen) << 1, (right | queen) >> 1],
                set,
                all,
            );
        }
    }
    let mut all = Vec::new();
    list(&row_masks(board), 0, [0; 3], [0; 4], &mut all);
    let apart =
        |a: &Set, b: &Set| (a[0] & b[0]) | (a[1] & b[1]) | (a[2] & b[2]) | (a[3] & b[3]) == 0;
    all.iter()
        .enumerate()
        .map(|(index, a)| 2 * all[..index].iter().filter(|b| apart(a, b)).count() as u128)
        .sum()
}

/// Two colours: the students' nested search, on arrays of booleans.
pub struct Textbook {
    size: usize,
    open: Vec<Vec<bool>>,
    /// For each colour: column, slash and backslash.
    marks: [[Vec<bool>; 3]; 2],
    pub solutions: u128,
}

impl Textbook {
    pub fn run(board: &Board) -> Self {
        let size = board.size();
        let open = (0..size)
            .map(|row| (0..size).map(|column| is_open(board, row, column)).collect())
            .collect();
        let marks = [(); 2].map(|()| [(); 3].map(|()| vec![false; 2 * size]));
        let mut search = Self { size, open, marks, solutions: 0 };
        search.place(0);
        search
    }

    fn fits(&self, colour: usize, row: usize, column: usize) -> bool {
        let [columns, slashes, backslashes] = &self.marks[colour];
        self.open[row][column]
            && !columns[column]
            && !slashes[row + column]
            && !backslashes[self.size - row + column]
    }

    fn mark(&mut self, colour: usize, row: usize, column: usize, value: bool) {
        let [columns, slashes, backslashes] = &mut self.marks[colour];
        columns[column] = value;
        slashes[row + column] = value;
        backslashes[self.size - row + column] = value;
    }

    fn place(&mut self, row: usize) {
        if row == self.size {
            self.solutions += 1;
            return;
        }
        for i in 0..self.size {
            if !self.fits(0, row, i) {
                continue;
            }
            self.mark(0, row, i, true);
            for j in 0..self.size {
                if j != i && self.fits(1, row, j) {
                    self.mark(1, row, j, true);
                    self.place(row + 1);
                    self.mark(1, row, j, false);
                }
            }
            self.mark(0, row, i, false);
        }
    }
}

/// One colour, any solution: a Boolean for each square. `None` if clingo is not installed.
pub fn clingo(board: &Board) -> Option<bool> {
    let size = board.size();
    let mut program = format!(
        "num(1..{size}).
         {{ q(R,C) }} :- num(R), num(C), not block(R,C).
         :- num(R), not 1 {{ q(R,C) }} 1.
         :- num(C), not 1 {{ q(R,C) }} 1.
         :- D = 2..2*{size}, 2 {{ q(R,D-R) }}.
         :- D = -{size}..{size}, 2 {{ q(R,R+D) }}.\n"
    );
    for (row, column) in (0..size).flat_map(|row| (0..size).map(move |column| (row, column))) {
        if !is_open(board, row, column) {
            program += &format!("block({},{}).\n", row + 1, column + 1);
        }
    }
    let mut clingo = Command::new("python3")
        .args(["-m", "clingo", "--quiet", "--warn=none"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .ok()?;
    clingo.stdin.take()?.write_all(program.as_bytes()).ok()?;
    let output = String::from_utf8(clingo.wait_with_output().ok()?.stdout).ok()?;
    output.contains("SATISFIABLE").then(|| !output.contains("UNSATISFIABLE"))
}
