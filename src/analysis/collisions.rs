//! Where black and white collide, when every pair of their placements does.
//!
//! Each pair gives the set of squares that it shares. What we want is a smallest set of squares
//! that meets every one of those: a hitting set. A greedy choice gives one, and a bounded search
//! then tries to do better.

use std::collections::{BTreeMap, BTreeSet};

use crate::board::{Colour, Position, Solution};
use crate::solver::{Problem, Solver, Stopped};

#[derive(Clone, Debug, PartialEq)]
pub enum Collisions {
    /// Every placement of either colour uses each of these.
    Needed(Vec<Position>),
    /// Every pair shares at least one of these. `smallest` says that no smaller set will do.
    Cover { squares: Vec<Position>, smallest: bool },
    /// There are too many placements to compare them all.
    TooMany,
}

const MOST_PLACEMENTS: usize = 2000;
/// How many shared sets the search for a smaller cover may look at.
const EFFORT: usize = 20_000_000;

/// `sample` is any placement of black.
pub fn collisions(
    solver: &Solver,
    problem: &Problem,
    sample: &Solution,
) -> Result<Collisions, Stopped> {
    let mut needed = Vec::new();
    for (_, at) in sample.queens() {
        let avoided_by = |colour| {
            let mut alone = problem.alone(colour);
            alone.forbid(Colour::Black, at);
            solver.find(&alone).map(|placement| placement.is_some())
        };
        if !avoided_by(Colour::Black)? && !avoided_by(Colour::White)? {
            needed.push(at);
        }
    }
    if !needed.is_empty() {
        return Ok(Collisions::Needed(needed));
    }

    let list = |colour| {
        solver.placements(problem, colour).take(MOST_PLACEMENTS + 1).collect::<Result<Vec<_>, _>>()
    };
    let blacks = list(Colour::Black)?;
    let whites = list(Colour::White)?;
    if blacks.len().max(whites.len()) > MOST_PLACEMENTS {
        return Ok(Collisions::TooMany);
    }
    let mut shared = BTreeSet::new();
    for black in &blacks {
        solver.check()?;
        let squares_shared_with = |white: &Solution| {
            black
                .queens()
                .map(|(_, at)| at)
                .filter(|&at| white.queen_at(at).is_some())
                .collect::<Vec<_>>()
        };
        shared.extend(whites.iter().map(squares_shared_with));
    }
    let shared: Vec<&[Position]> = shared.iter().map(Vec::as_slice).collect();

    smallest_cover(solver, &shared)
}

fn smallest_cover(solver: &Solver, shared: &[&[Position]]) -> Result<Collisions, Stopped> {
    let mut squares = greedy_cover(shared.to_vec());
    let mut effort = EFFORT;
    while !squares.is_empty()
        && let Some(smaller) = cover_within(shared, squares.len() - 1, &mut effort)
    {
        solver.check()?;
        squares = smaller;
    }
    squares.sort();
    Ok(Collisions::Cover { squares, smallest: effort > 0 })
}

fn greedy_cover(mut sets: Vec<&[Position]>) -> Vec<Position> {
    let mut cover = Vec::new();
    loop {
        let mut uses = BTreeMap::<Position, usize>::new();
        for &at in sets.iter().copied().flatten() {
            *uses.entry(at).or_default() += 1;
        }
        let Some((best, _)) = uses.into_iter().max_by_key(|&(_, uses)| uses) else { return cover };
        sets.retain(|set| !set.contains(&best));
        cover.push(best);
    }
}

/// A cover of at most `most` squares, unless there is none or the effort runs out.
fn cover_within(sets: &[&[Position]], most: usize, effort: &mut usize) -> Option<Vec<Position>> {
    let Some(&tightest) = sets.iter().min_by_key(|set| set.len()) else { return Some(Vec::new()) };
    let most = most.checked_sub(1)?;
    tightest.iter().find_map(|&at| {
        *effort = effort.saturating_sub(sets.len());
        if *effort == 0 {
            return None;
        }
        let missed: Vec<_> = sets.iter().copied().filter(|set| !set.contains(&at)).collect();
        let mut cover = cover_within(&missed, most, effort)?;
        cover.push(at);
        Some(cover)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_search_improves_on_a_greedy_cover() {
        // The first square is in most of the sets, but the next two meet them all.
        let [tempting, left, right] = [0, 1, 2].map(|column| Position::new(0, column));
        let sets: [&[Position]; 6] = [
            &[tempting, left],
            &[tempting, left],
            &[tempting, right],
            &[tempting, right],
            &[left],
            &[right],
        ];
        assert_eq!(greedy_cover(sets.to_vec()).len(), 3);
        let expected = Collisions::Cover { squares: vec![left, right], smallest: true };
        assert_eq!(smallest_cover(&Solver::new(), &sets), Ok(expected));
    }
}
