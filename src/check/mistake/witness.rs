//! One arrangement that a program miscounts.
//!
//! Squares are blocked for as long as the program stays wrong in the same direction. Every square
//! that is left is then needed for the error, and usually they are those of one arrangement.

use super::naming::Mistake;
use super::reference::{Flaw, Variation, Whose};
use super::transcript::Transcript;
use crate::board::{Arrangement, Board, Breach, ByColour, Colour, Position, Solution, Square};
use crate::solver::{Solver, Stopped};

#[derive(Clone, Debug)]
pub struct Witness {
    /// On which the program is wrong.
    pub board: Board,
    pub arrangement: Arrangement,
    pub claim: Claim,
    /// False if the counts would fit another arrangement as well.
    pub is_certain: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Claim {
    Illegal(Breach),
    Missed,
    /// It is printed more than once.
    Repeated,
    /// With this square blocked the program counts more, namely so many.
    LostOnOpening(Position, u128),
}

impl Witness {
    pub fn certain(board: &Board, arrangement: Arrangement, claim: Claim) -> Self {
        Self { board: board.clone(), arrangement, claim, is_certain: true }
    }
}

/// The program's answer for `wrong` is a number, and not the right one.
pub fn find_witness<E: From<Stopped>>(
    solver: &Solver,
    transcript: &mut Transcript<E>,
    wrong: &Board,
    mistake: Option<Mistake>,
) -> Result<Option<Witness>, E> {
    let Some(answer) = transcript.answer(wrong)? else { return Ok(None) };
    if !transcript.dialect.input.tells_the_blocks() {
        // Without blocks nothing can be narrowed down, but a count of 0 misses every solution.
        let first = solver.solutions(wrong).next().transpose()?.filter(|_| answer == 0);
        return Ok(first.map(|first| Witness::certain(wrong, (&first).into(), Claim::Missed)));
    }
    let direction = answer.cmp(&solver.count(wrong)?);
    let mut board = wrong.clone();
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for at in board.all(Square::Open).collect::<Vec<_>>() {
            let tighter = board.with([at], Square::Blocked);
            let expected = solver.count(&tighter)?;
            let can_be_wrong = direction.is_gt() || expected > 0;
            if can_be_wrong
                && transcript
                    .answer(&tighter)?
                    .is_some_and(|answer| answer.cmp(&expected) == direction)
            {
                board = tighter;
                has_changed = true;
            }
        }
    }
    let variation = match mistake {
        Some(Mistake::InSearch(flaw, whose)) => {
            Some(Variation { flaw, whose: whose.unwrap_or(Whose::Only(Colour::White)) })
        }
        _ => None,
    };
    if direction.is_lt() {
        return missed(solver, transcript, board, variation);
    }
    // Where a solution is left, the excess may be that solution counted again.
    let may_be_a_repeat = variation.is_none() && solver.count(&board)? > 0;
    Ok(if may_be_a_repeat { None } else { illegal(board, variation) })
}

fn missed<E: From<Stopped>>(
    solver: &Solver,
    transcript: &mut Transcript<E>,
    board: Board,
    variation: Option<Variation>,
) -> Result<Option<Witness>, E> {
    let answer = transcript.answer(&board)?.unwrap_or(0);
    let mut counted = Vec::new();
    variation.and_then(|variation| {
        variation.run(&board, |arrangement| counted.push(arrangement.clone()))
    });
    let uncounted = |board: &Board| {
        solver
            .solutions(board)
            .find(|solution| !solution.as_ref().is_ok_and(|solution| counted.contains(solution)))
            .transpose()
    };

    for at in board.all(Square::Open) {
        let tighter = board.with([at], Square::Blocked);
        let Some(arrangement) = uncounted(&tighter)? else { continue };
        if let Some(more) = transcript
            .answer(&tighter)?
            .filter(|&more| more > answer && Ok(more) == solver.count(&tighter))
        {
            return Ok(Some(Witness {
                board: board.clone(),
                arrangement: (&arrangement).into(),
                claim: Claim::LostOnOpening(at, more),
                is_certain: answer == 0,
            }));
        }
    }
    Ok(uncounted(&board)?.map(|arrangement| Witness {
        board: board.clone(),
        arrangement: (&arrangement).into(),
        claim: Claim::Missed,
        is_certain: answer == 0,
    }))
}

fn illegal(board: Board, variation: Option<Variation>) -> Option<Witness> {
    const MOST_KEPT: usize = 100_000;
    let mut candidates = Vec::new();
    match variation {
        // What it counts then is no arrangement of all the queens.
        Some(Variation { flaw: Flaw::EmptyFirstRow | Flaw::EmptyLastRow, .. }) => return None,
        Some(variation) => {
            variation.run(&board, |counted| {
                if candidates.len() < MOST_KEPT {
                    candidates.push(counted.clone());
                }
            });
        }
        None => candidates = arrangements_on_every_open_square(&board)?,
    }
    let mut judged: Vec<_> = candidates
        .into_iter()
        .map(|candidate| (Arrangement::from(&candidate).breaches(&board), candidate))
        .collect();
    judged.retain(|(breaches, _)| !breaches.is_empty());
    let (breaches, arrangement) = judged.iter().min_by_key(|(breaches, _)| breaches.len())?.clone();
    // Counts cannot tell the colours apart, so an arrangement with them swapped is the same claim.
    let is_certain =
        judged.iter().all(|(_, other)| *other == arrangement || *other == arrangement.swapped());
    Some(Witness {
        board,
        arrangement: (&arrangement).into(),
        claim: Claim::Illegal(breaches[0]),
        is_certain,
    })
}

/// A queen of each colour in each row, with no open square left over. `None` if the squares do not
/// have that shape, or if the arrangements are too many to mean anything.
fn arrangements_on_every_open_square(board: &Board) -> Option<Vec<Solution>> {
    const LARGEST: usize = 14;
    let colours = board.mode().colours();
    if board.size() > LARGEST {
        return None;
    }
    let mut all = vec![Solution::blank(board.size(), colours.len())];
    for row in 0..board.size() {
        let open: Vec<_> =
            board.all(Square::Open).filter(|at| at.row == row).map(|at| at.column as u8).collect();
        let ways = match open[..] {
            [only] => vec![ByColour { black: only, white: only }],
            [left, right] if colours.len() == 2 => {
                vec![ByColour { black: left, white: right }, ByColour { black: right, white: left }]
            }
            _ => return None,
        };
        let extended = |partial: &Solution, columns: &ByColour<u8>| {
            let mut extended = partial.clone();
            for &colour in colours {
                extended.columns_mut(colour)[row] = columns[colour];
            }
            extended
        };
        all = all
            .iter()
            .flat_map(|partial| ways.iter().map(|columns| extended(partial, columns)))
            .collect();
    }
    Some(all)
}
