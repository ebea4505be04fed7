//! The fewest blocked squares to open so that a solution exists.
//!
//! A repair is a solution of the unblocked board, priced by the blocked squares that it uses. On a
//! small board every placement is priced, which is exact. On a large one, blocks are put back in
//! ever smaller handfuls for as long as a solution can still be found (delta debugging).

use crate::board::{Board, Colour, Position, Solution, Square};
use crate::solver::{Problem, Random, Solver, Stopped, Verdict};

#[derive(Clone, Debug, PartialEq)]
pub struct Repair {
    pub squares: Vec<Position>,
    /// Whether it is proved that fewer will not do.
    pub fewest: bool,
}

impl Repair {
    pub fn applied_to(&self, board: &Board) -> Board {
        board.with(self.squares.iter().copied(), Square::Open)
    }
}

const EXACT_UP_TO: usize = 12;

/// `None` if opening squares cannot help. The caller knows that the board has no solution.
pub fn repair(solver: &Solver, board: &Board) -> Result<Option<Repair>, Stopped> {
    let unblocked = board.with(board.all(Square::Blocked), Square::Open);
    let Some(any) = solver.solve(&unblocked)? else { return Ok(None) };
    let mut squares = blocks_under(board, &any);
    if board.size() <= EXACT_UP_TO {
        let squares = cheapest(solver, board, &Problem::new(&unblocked), squares)?;
        return Ok(Some(Repair { squares, fewest: true }));
    }
    let at_least = lower_bound(board);
    for seed in 0..3 {
        if squares.len() > at_least {
            squares = std::cmp::min_by_key(squares, whittle(solver, board, &any, seed)?, Vec::len);
        }
    }
    Ok(Some(Repair { fewest: squares.len() <= at_least, squares }))
}

fn blocks_under(board: &Board, solution: &Solution) -> Vec<Position> {
    let mut blocks: Vec<_> = solution
        .queens()
        .map(|(_, at)| at)
        .filter(|&at| board.get(at) == Some(Square::Blocked))
        .collect();
    blocks.sort();
    blocks
}

fn cheapest(
    solver: &Solver,
    board: &Board,
    unblocked: &Problem,
    mut best: Vec<Position>,
) -> Result<Vec<Position>, Stopped> {
    let priced = |colour| -> Result<Vec<_>, Stopped> {
        let price = |placement: Solution| (blocks_under(board, &placement), placement);
        let mut list = solver
            .placements(unblocked, colour)
            .map(|placement| placement.map(price))
            .collect::<Result<Vec<_>, _>>()?;
        list.sort_by_key(|(blocks, _)| blocks.len());
        Ok(list)
    };
    let blacks = priced(Colour::Black)?;
    if unblocked.colours().len() == 1 {
        return Ok(blacks.into_iter().next().map_or(best, |(blocks, _)| blocks));
    }
    let whites = priced(Colour::White)?;
    for (black_blocks, black) in &blacks {
        solver.check()?;
        let mut affordable =
            whites.iter().take_while(|(blocks, _)| black_blocks.len() + blocks.len() < best.len());
        if let Some((white_blocks, _)) = affordable.find(|(_, white)| black.is_apart_from(white)) {
            best = [&black_blocks[..], white_blocks].concat();
        }
    }
    best.sort();
    Ok(best)
}

/// Every row needs a square for each colour, and so does every column.
fn lower_bound(board: &Board) -> usize {
    let shortfall = |line_of: fn(Position) -> usize| -> usize {
        let mut missing = vec![board.mode().colours().len(); board.size()];
        for (at, _) in board.squares().filter(|&(_, square)| square != Square::Blocked) {
            missing[line_of(at)] = missing[line_of(at)].saturating_sub(1);
        }
        missing.iter().sum()
    };
    shortfall(|at| at.row).max(shortfall(|at| at.column)).max(1)
}

fn whittle(
    solver: &Solver,
    board: &Board,
    any: &Solution,
    seed: u64,
) -> Result<Vec<Position>, Stopped> {
    /// A few milliseconds. A solution that is harder to find is treated as missing.
    const TURNS: usize = 40;
    let mut opened = Random::new(seed).shuffled(board.all(Square::Blocked));
    let mut used = blocks_under(board, any);
    let mut handful = opened.len();
    while handful > 1 {
        handful = handful.div_ceil(2);
        let mut start = 0;
        while start < opened.len() {
            let end = opened.len().min(start + handful);
            let rest = [&opened[..start], &opened[end..]].concat();
            if !opened[start..end].iter().any(|at| used.contains(at)) {
                opened = rest;
            } else if let Verdict::Known(Some(solution)) =
                solver.try_find(&Problem::new(&board.with(rest.clone(), Square::Open)), TURNS)?
            {
                used = blocks_under(board, &solution);
                opened = rest;
            } else {
                start = end;
            }
        }
    }
    Ok(used)
}
