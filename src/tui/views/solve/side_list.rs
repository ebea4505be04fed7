//! A browser on some other sequence than all the solutions in order.

use super::browser::{Browser, FetchRequest, Fetched};
use super::filters::Filters;
use crate::board::{Solution, SolutionNumber};
use crate::solver::{Solutions, Solver, Stopped, Symmetries};
use crate::tui::jobs::{Jobs, Link};
use crate::tui::store::export::{Listed, ListedSolutions};

#[derive(Clone, Copy, PartialEq)]
pub enum Sequence {
    /// The first of each class of symmetric solutions.
    Distinct,
    /// Whichever come quickest, while the next in order does not come.
    AnyOrder,
}

pub struct SideList {
    pub sequence: Sequence,
    pub browser: Browser<Listed>,
    /// Known once a fetch has met the end.
    length: Option<u128>,
}

impl SideList {
    pub fn new(sequence: Sequence) -> Self {
        Self { sequence, browser: Browser::new(SolutionNumber::FIRST), length: None }
    }

    /// `None` if the sequence is empty.
    fn last(&self) -> Option<SolutionNumber> {
        self.length.map_or(Some(SolutionNumber::MAX), SolutionNumber::last_of)
    }

    pub fn select(&mut self, place: SolutionNumber) {
        self.browser.select(place.min(self.last().unwrap_or(SolutionNumber::FIRST)));
    }

    pub fn awaits_answer(&self) -> bool {
        self.last().is_some() && self.browser.solution().is_none()
    }

    pub fn fill(&mut self, jobs: &Jobs, filters: &Filters) {
        let Some(last) = self.last() else { return };
        let fetch = match self.sequence {
            Sequence::Distinct => fetch_distinct,
            Sequence::AnyOrder => fetch_in_any_order,
        };
        self.browser.fill_up_to(last, |request| {
            let filters = filters.clone();
            jobs.spawn("fetch", move |link| fetch(link, &filters, request))
        });
    }

    pub fn take_in(&mut self, fetched: Fetched<Listed>) {
        if let Some(place) = self.browser.take_in_fetched(fetched) {
            self.length = Some(place.skipped());
            self.select(self.browser.selected());
        }
    }
}

/// A whole sequence or, for `None`, every solution in order.
pub fn from_the_start(
    solver: &Solver,
    filters: &Filters,
    sequence: Option<Sequence>,
) -> ListedSolutions {
    let board = &filters.narrowed_board();
    let numbers = SolutionNumber::FIRST.through(SolutionNumber::MAX);
    let listed =
        |number, solution: Result<Solution, Stopped>| Ok(Listed { number, solution: solution? });
    match sequence {
        None => Box::new(
            numbers
                .zip(solver.solutions(board))
                .map(move |(number, solution)| listed(Some(number), solution)),
        ),
        Some(Sequence::Distinct) => Box::new(distinct(filters, numbers, solver.solutions(board))),
        Some(Sequence::AnyOrder) => Box::new(
            solver.solutions_in_any_order(board).map(move |solution| listed(None, solution)),
        ),
    }
}

/// These cannot be walked backwards, but they come quickly and the same each time.
fn fetch_in_any_order(
    link: &Link,
    filters: &Filters,
    request: FetchRequest<Listed>,
) -> Result<(), Stopped> {
    let unnumbered = from_the_start(&link.solver, filters, Some(Sequence::AnyOrder));
    let ending =
        send_along(link, SolutionNumber::FIRST.through(*request.around.end()), unnumbered)?;
    link.send(ending)
}

/// Sifts the solutions to each side of the anchor.
fn fetch_distinct(
    link: &Link,
    filters: &Filters,
    request: FetchRequest<Listed>,
) -> Result<(), Stopped> {
    let (first, last) = request.around.into_inner();
    let solver = &link.solver;
    let board = &filters.narrowed_board();
    let Some((place, Listed { number: Some(number), solution })) = request.anchor else {
        let all = from_the_start(solver, filters, Some(Sequence::Distinct));
        return link.send(send_along(link, SolutionNumber::FIRST.through(last), all)?);
    };

    let earlier_numbers = SolutionNumber::FIRST.through(number).rev().skip(1);
    let earlier = distinct(filters, earlier_numbers, solver.solutions_before(board, &solution));
    send_along(link, first.through(place).rev().skip(1), earlier)?;

    let later_numbers = number.plus(1).through(SolutionNumber::MAX);
    let later = distinct(filters, later_numbers, solver.solutions_after(board, &solution));
    link.send(send_along(link, place.plus(1).through(last), later)?)
}

/// Those of the solutions, which have these numbers, that are the first of their class to pass.
fn distinct<Numbers: Iterator<Item = SolutionNumber>>(
    filters: &Filters,
    numbers: Numbers,
    solutions: Solutions,
) -> impl Iterator<Item = Result<Listed, Stopped>> + use<Numbers> {
    let symmetries = Symmetries::of(&filters.board);
    let filters = filters.clone();
    numbers.zip(solutions).filter_map(move |(number, solution)| match solution {
        Ok(solution) if !symmetries.is_first_among(&solution, |image| filters.pass(image)) => None,
        solution => Some(solution.map(|solution| Listed { number: Some(number), solution })),
    })
}

/// Sends a solution for each place as it comes, and returns the message that says how that ended.
fn send_along(
    link: &Link,
    places: impl Iterator<Item = SolutionNumber>,
    mut solutions: impl Iterator<Item = Result<Listed, Stopped>>,
) -> Result<Fetched<Listed>, Stopped> {
    for place in places {
        let Some(listed) = solutions.next() else { return Ok(Fetched::PastTheEnd(place)) };
        link.send(Fetched::Solutions(vec![(place, listed?)]))?;
    }
    Ok(Fetched::Done)
}
