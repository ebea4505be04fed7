//! Slow, obvious code to check the fast code against, and seeded boards to check it on.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{Random, Solver};
use crate::board::{Board, Colour, Mode, Position, Solution, Square, Symmetry};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

pub fn modes() -> impl Strategy<Value = Mode> {
    prop_oneof![2 => Just(Mode::TwoColours), 1 => Just(Mode::OneColour), 1 => Just(Mode::ByColumn)]
}

/// Boards with blocks, some with pins, and some with each kind of symmetry.
pub fn boards(sizes: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Board> {
    let symmetries = proptest::sample::subsequence(Symmetry::ALL.to_vec(), 0..=2);
    let pins = prop_oneof![3 => Just(0usize), 2 => 1..=3usize];
    (sizes, modes(), 0..16usize, pins, symmetries, any::<u64>()).prop_map(
        |(size, mode, percent, pins, symmetries, seed)| {
            let mut random = Random::new(seed);
            let mut board = Board::from_fn(size, |_| {
                if random.below(100) < percent { Square::Blocked } else { Square::Open }
            });
            // Three rounds close the blocks under a quarter turn, and under any two symmetries.
            for symmetry in symmetries.repeat(3) {
                board =
                    board.with(board.transformed(symmetry).all(Square::Blocked), Square::Blocked);
            }
            for _ in 0..pins {
                let colour = [Colour::Black, Colour::White][random.below(2)];
                board = board.with(
                    [Position::new(random.below(size), random.below(size))],
                    Square::Pinned(colour),
                );
            }
            board.with_mode(mode)
        },
    )
}

/// A large board with few solutions: a few solutions' squares and a sprinkling of others.
pub fn sparse_board(size: usize, mode: Mode, seed: u64) -> Board {
    let open = Board::open(size).unwrap().with_mode(mode);
    let solution = Solver::new().solve(&open).unwrap().unwrap();
    let mut random = Random::new(seed);
    let mirrored = solution.transformed(Symmetry::Mirror);
    let used =
        |at| solution.queen_at(at).is_some() || (size < 30 && mirrored.queen_at(at).is_some());
    open.map(
        |at, _| {
            if used(at) || random.below(4 * size) == 0 { Square::Open } else { Square::Blocked }
        },
    )
}

pub fn is_solution(board: &Board, solution: &Solution) -> bool {
    let queens: Vec<_> = solution.queens().collect();
    let peaceful = |&(colour, at): &(Colour, Position)| {
        queens
            .iter()
            .all(|&(other, there)| if other == colour { !at.attacks(there) } else { at != there })
    };
    let allowed = |&(colour, at): &(Colour, Position)| {
        [Square::Open, Square::Pinned(colour)].map(Some).contains(&board.get(at))
    };
    let pins_kept = board
        .mode()
        .colours()
        .iter()
        .all(|&colour| board.pins(colour).all(|at| queens.contains(&(colour, at))));
    queens.len() == board.size() * board.mode().colours().len()
        && queens.iter().all(peaceful)
        && queens.iter().all(allowed)
        && pins_kept
}

/// Why a queen may not stand on a square, given the pins and the queens that stand.
pub fn refusal(
    board: &Board,
    queens: &[(Colour, Position)],
    colour: Colour,
    at: Position,
) -> Option<&'static str> {
    let own = |test: &dyn Fn(Position) -> bool| {
        queens.iter().any(|&(other, there)| other == colour && there != at && test(there))
    };
    let row = || own(&|there| there.row == at.row);
    let column = || own(&|there| there.column == at.column);
    let by_column = board.mode() == Mode::ByColumn;
    if board.get(at) == Some(Square::Blocked) {
        Some("blocked")
    } else if queens.iter().any(|&queen| queen == (colour.other(), at)) {
        Some("taken")
    } else if if by_column { column() } else { row() } {
        Some("pinned")
    } else if row() {
        Some("row")
    } else if column() {
        Some("column")
    } else if own(&|there| there.row + there.column == at.row + at.column) {
        Some("slash")
    } else {
        own(&|there| there.row + at.column == at.row + there.column).then_some("backslash")
    }
}

/// The students' search, straight from its definition.
pub fn plain_solutions(board: &Board) -> Vec<Solution> {
    /// `queens` has the pins first, and then the `depth` queens that stand.
    fn place(
        board: &Board,
        queens: &mut Vec<(Colour, Position)>,
        depth: usize,
        found: &mut Vec<Solution>,
    ) {
        let size = board.size();
        let colours = board.mode().colours();
        if depth == size * colours.len() {
            let placed = queens[queens.len() - depth..].iter().copied();
            return found.push(Solution::from_queens(size, colours.len(), placed));
        }
        let line = depth / colours.len();
        let colour = colours[depth % colours.len()];
        for index in 0..size {
            let (row, column) =
                if board.mode() == Mode::ByColumn { (index, line) } else { (line, index) };
            if refusal(board, queens, colour, Position::new(row, column)).is_none() {
                queens.push((colour, Position::new(row, column)));
                place(board, queens, depth + 1, found);
                queens.pop();
            }
        }
    }
    let pins = |colour| board.pins(colour).map(move |at| (colour, at));
    let mut found = Vec::new();
    place(board, &mut pins(Colour::Black).chain(pins(Colour::White)).collect(), 0, &mut found);
    found
}
