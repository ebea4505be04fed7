//! Cuts the placements of one colour into independent tasks, using the board's symmetry.
//!
//! Two middle rows and the matching two columns form a *cross* that every symmetry maps onto
//! itself. A placement has two to four queens on it. Each way to put them there is a task; a
//! symmetry maps one task's placements onto another's, so only the least task of each orbit is
//! kept, weighted by the orbit's size. On an open board that leaves an eighth of the work. Central
//! queens also attack the most squares, so what remains is a small search. This is symmetry breaking
//! by lex-leaders.

use crate::board::{Colour, Position, Symmetry};
use crate::solver::masks::Masks;
use crate::solver::{Problem, Solver};

pub struct Task {
    pub masks: Masks,
    pub images: Images,
}

/// The symmetries that turn a task's placements into all that they stand for, once each.
#[derive(Clone, Copy)]
pub struct Images(u8);

impl Images {
    const ITSELF: Self = Self(1 << Symmetry::Identity as u8);

    pub fn contains(self, symmetry: Symmetry) -> bool {
        self.0 >> symmetry as u8 & 1 == 1
    }

    pub fn weight(self) -> u8 {
        self.0.count_ones() as u8
    }
}

pub struct Plan {
    pub tasks: Vec<Task>,
    /// The symmetries that the weights stand for, the identity included.
    pub symmetries: Vec<Symmetry>,
}

impl Plan {
    /// Tasks that list one placement of `colour` for each set that the problem's symmetry repeats.
    pub fn symmetric(solver: &Solver, problem: &Problem, colour: Colour) -> Self {
        /// Beyond this the tasks alone would take more memory than they are worth.
        const MOST_CROSSES: u64 = 300_000;
        let masks = problem.masks(colour);
        if !is_large(solver, masks) {
            return Self::plain(solver, masks);
        }
        let cross = Cross::new(masks, problem.symmetries());
        if cross.symmetries.len() == 1 || cross.upper_bound() > MOST_CROSSES {
            return Self::plain(solver, masks);
        }
        let mut tasks = Vec::new();
        cross.fill(0, &mut Vec::new(), &mut tasks);
        Self { tasks, symmetries: cross.symmetries }
    }

    /// Tasks that list every placement: enough of them to keep threads busy and progress smooth.
    pub fn plain(solver: &Solver, masks: &Masks) -> Self {
        const ENOUGH: usize = 150;
        let mut parts = vec![masks.clone()];
        while parts.len() < ENOUGH.max(8 * solver.threads)
            && parts.iter().any(|part| is_large(solver, part))
        {
            let split = |part: &Masks| match super::sweep::row_order(part).first() {
                Some(&row) => part.split(row).collect(),
                None => vec![part.clone()],
            };
            parts = parts.iter().flat_map(split).collect();
        }
        let tasks = parts.into_iter().map(|masks| Task { masks, images: Images::ITSELF }).collect();
        Self { tasks, symmetries: vec![Symmetry::Identity] }
    }

    /// The share of the whole that one task is taken to be.
    pub fn share(&self) -> f64 {
        1.0 / self.tasks.len() as f64
    }
}

fn is_large(solver: &Solver, masks: &Masks) -> bool {
    masks.undecided_rows().count() >= solver.tuning.large_from
}

struct Cross<'a> {
    masks: &'a Masks,
    symmetries: Vec<Symmetry>,
    /// The usable squares of the two rows and the two columns.
    lines: Vec<Vec<Position>>,
}

impl<'a> Cross<'a> {
    fn new(masks: &'a Masks, symmetries: Vec<Symmetry>) -> Self {
        // On an odd board these flank the centre line: a queen in the very centre is fixed by
        // every symmetry, which would leave its large task undivided.
        let near = (masks.size() - 2) / 2;
        let middle = [near, masks.size() - 1 - near];
        let rows = middle.map(|row| masks.squares_in_row(row).collect());
        let columns =
            middle.map(|column| masks.squares().filter(|at| at.column == column).collect());
        Self { masks, symmetries, lines: [rows, columns].concat() }
    }

    fn upper_bound(&self) -> u64 {
        self.lines.iter().map(|line| line.len() as u64).product()
    }

    fn fill(&self, line: usize, queens: &mut Vec<Position>, tasks: &mut Vec<Task>) {
        let Some(squares) = self.lines.get(line) else {
            return tasks.extend(self.task(queens));
        };
        if queens.iter().any(|queen| squares.contains(queen)) {
            return self.fill(line + 1, queens, tasks);
        }
        for &at in squares {
            if queens.iter().all(|queen| !queen.attacks(at)) {
                queens.push(at);
                self.fill(line + 1, queens, tasks);
                queens.pop();
            }
        }
    }

    /// The task for these queens, unless a symmetry maps them to a lesser set.
    fn task(&self, queens: &[Position]) -> Option<Task> {
        let image = |symmetry: Symmetry| {
            let mut squares = [u16::MAX; 4];
            for (square, &queen) in squares.iter_mut().zip(queens) {
                let to = symmetry.apply(queen, self.masks.size());
                *square = (to.row << 8 | to.column) as u16;
            }
            squares.sort_unstable();
            squares
        };
        let own = image(Symmetry::Identity);
        let mut seen = Vec::new();
        let mut images = Images(0);
        for &symmetry in &self.symmetries {
            let other = image(symmetry);
            if other < own {
                return None;
            }
            if !seen.contains(&other) {
                seen.push(other);
                images.0 |= 1 << symmetry as u8;
            }
        }
        let mut masks = self.masks.clone();
        queens.iter().for_each(|&queen| masks.place(queen));
        Some(Task { masks, images })
    }
}
