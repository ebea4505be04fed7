//! Finds the solutions around a rank again, in a search's own order, by walking to each.

use crate::board::{Ordinal, Solution};
use crate::search::{Direction, Goal, Rank, STEPS_IN_A_MOMENT, Search};
use crate::solver::{Solver, Stopped};
use crate::tui::browser::{FetchRequest, Fetched};
use crate::tui::jobs::Link;

/// Sets out from the anchor or from where the `live` search stands, whichever is nearer.
pub fn fetch(
    link: &Link<Fetched<Rank, Solution>>,
    live: Search,
    request: FetchRequest<Rank, Solution>,
) -> Result<(), Stopped> {
    let FetchRequest { wanted, around, anchor } = request;
    let from_live = live.latest_solution().unwrap_or(Rank::FIRST).distance(wanted);
    let mut search = match anchor {
        Some((rank, solution)) if rank.distance(wanted) <= from_live => {
            live.at_solution(rank, &solution)
        }
        _ => live,
    };
    let backwards = around.start().through(wanted).rev();
    let forwards = wanted.plus(1).through(*around.end());
    for rank in backwards.chain(forwards) {
        if !walk_to(rank, &mut search, &link.solver)? {
            break;
        }
        link.send(Fetched::Solutions(vec![(rank, search.solution())]))?;
    }
    link.send(Fetched::Done)
}

/// False if the search ends first.
fn walk_to(rank: Rank, search: &mut Search, solver: &Solver) -> Result<bool, Stopped> {
    let is_ahead = Some(rank) > search.latest_solution();
    let direction = if is_ahead { Direction::Forward } else { Direction::Backward };
    while search.announced() != Some(rank) {
        solver.check()?;
        if search.run(direction, STEPS_IN_A_MOMENT, |search| search.is_at(Goal::Solution)) == 0 {
            return Ok(false);
        }
    }
    Ok(true)
}
