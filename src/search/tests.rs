use std::collections::HashSet;

use proptest::prelude::*;

use super::calls::Call;
use super::compare::whole_effort;
use super::effort::{self, Effort};
use super::node::Rules;
use super::testing::{plain_positions, plain_trace, strategies};
use super::{
    Beat, Detail, Direction, Exposure, Feedback, Goal, Moment, Move, NodeStatus, Outlined,
    Playhead, Quiz, Reason, Ruler, Search, Sighting, Slot, Step, Tree, Wanted,
};
use crate::board::{Board, Colour, Mode, Position, SolutionNumber, Square};
use crate::solver::testing::{boards, seeded};
use crate::solver::{Random, Solver};

fn moment(search: &Search) -> Moment {
    Playhead::at(search.clone()).moment()
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn takes_the_plain_recursions_steps_in_both_directions(strategy in strategies(), board in boards(0..=6)) {
        let plain = plain_trace(&board, strategy);
        let mut search = Search::new(&board, strategy);
        for line in plain.iter().map(String::as_str) {
            prop_assert!(!search.is_finished() && search.forward());
            prop_assert_eq!(search.step().to_string(), line);
        }
        prop_assert!(search.is_finished() && !search.forward());
        for line in plain.iter().map(String::as_str).rev() {
            prop_assert_eq!(search.step().to_string(), line);
            prop_assert!(search.back());
        }
        prop_assert!(!search.back());
        prop_assert_eq!(moment(&search), moment(&Search::new(&board, strategy)));
    }

    #[test]
    fn an_exposure_shows_only_what_the_plain_search_did(strategy in strategies(), board in boards(3..=6), start in 0..600usize, strides in proptest::collection::vec(1..60usize, 0..12)) {
        let positions = plain_positions(&board, strategy);
        let mut search = Search::new(&board, strategy);
        let first = search.run(Direction::Forward, start as u64, |_| false) as usize;
        let mut last = first;
        let mut exposure = Exposure::new(board.size(), &search.standing());
        for stride in strides {
            last += search.run(Direction::Forward, stride as u64, |_| false) as usize;
            exposure.record(&search.standing());
        }
        let frame = &positions[first..=last];
        for (at, _) in board.squares() {
            let stood = |colour| frame.iter().filter(|queens| queens.contains(&(colour, at))).count();
            match exposure.at(at) {
                Some(Sighting::Steady(colour)) => prop_assert_eq!(stood(colour), frame.len()),
                Some(Sighting::Passing { colour, .. }) => prop_assert!((1..frame.len()).contains(&stood(colour))),
                None => prop_assert!([Colour::Black, Colour::White].iter().all(|&colour| stood(colour) < frame.len())),
            }
        }
    }

    #[test]
    fn the_ruler_keeps_the_order_of_the_search_and_can_be_read_backwards(board in boards(4..=7), place in 0.0..1.0f64) {
        let ruler = Ruler::of(&board);
        let mut search = Search::new(&board, super::Strategy::Textbook);
        let mut reached = 0.0;
        let mut paths = Vec::new();
        while search.forward() {
            let here = ruler.place_of_search(&search);
            prop_assert!(here > reached - 1e-9 && here < 1.0 + 1e-9);
            reached = here;
            if search.is_at(Goal::Solution) {
                prop_assert_eq!(ruler.place_of_solution(&search.solution()), here);
                paths.push((search.position().path, here));
            }
        }
        let branch = ruler.branch_at(place, 0.01);
        let before = paths.partition_point(|(path, _)| *path < branch);
        prop_assert_eq!(Solver::new().count_before(&board, &branch), Ok(before as u128));
        prop_assert!(paths[..before].iter().all(|&(_, here)| here < place));
        prop_assert!(paths[before..].iter().all(|(path, here)| *here > place - 0.01 || path.len() == branch.len()));
    }

    #[test]
    fn k_steps_forward_and_k_back_restore_everything(strategy in strategies(), board in boards(1..=64), start in 0..3000u64, k in 0..3000u64) {
        let mut search = Search::new(&board, strategy);
        search.run(Direction::Forward, start, |_| false);
        let before = moment(&search);
        let mut stepwise = search.clone();
        let taken = search.run(Direction::Forward, k, |_| false);
        prop_assert_eq!(taken, (0..k).take_while(|_| stepwise.forward()).count() as u64);
        prop_assert_eq!(moment(&search), moment(&stepwise));
        prop_assert_eq!(search.run(Direction::Backward, taken, |_| false), taken);
        prop_assert_eq!(moment(&search), before);
    }

    #[test]
    fn meets_the_listed_solutions_and_can_start_from_one(strategy in strategies(), board in boards(4..=7)) {
        let mut search = Search::new(&board, strategy);
        let listed: Vec<_> = Solver::new().solutions(&board).map(Result::unwrap).collect();
        let mut unmet: HashSet<_> = listed.iter().collect();
        for (number, in_list) in (0..).map(SolutionNumber::after).zip(&listed) {
            search.run(Direction::Forward, u64::MAX, |search| search.is_at(Goal::Solution));
            let met = search.solution();
            prop_assert_eq!(search.step(), Step::Solution(Some(number)));
            prop_assert!(unmet.remove(&met) && (met == *in_list || !search.order().is_that_of_list()));

            if number.get() == 2 {
                let mut jumped = search.at_solution(number, &met);
                prop_assert_eq!(jumped.steps(), None);
                let undone = jumped.run(Direction::Backward, u64::MAX, |_| false);
                prop_assert_eq!(undone, search.counted_steps().unwrap());
                prop_assert_eq!((jumped.counted_steps(), jumped.solutions()), (Some(0), Some(0)));
            }
        }
        search.run(Direction::Forward, u64::MAX, |search| search.is_at(Goal::Solution));
        prop_assert!(search.is_finished());
    }

    #[test]
    fn k_pictures_forward_and_k_back_restore_everything(strategy in strategies(), board in boards(1..=9), start in 0..200, k in 0..200, calls: bool, refusals: bool) {
        let detail = Detail { calls, refusals };
        let mut playhead = Playhead::at(Search::new(&board, strategy));
        (0..start).for_each(|_| playhead.advance(Direction::Forward, detail));
        let mut seen = Vec::new();
        while seen.len() < k as usize && !playhead.is_at_end(Direction::Forward) {
            seen.push(playhead.moment());
            playhead.advance(Direction::Forward, detail);
        }
        for before in seen.into_iter().rev() {
            playhead.advance(Direction::Backward, detail);
            prop_assert_eq!(playhead.moment(), before);
        }
    }

    #[test]
    fn the_calls_are_those_of_a_stack_that_is_kept_as_it_goes(strategy in strategies(), board in boards(1..=5)) {
        let mut playhead = Playhead::at(Search::new(&board, strategy));
        let order = playhead.search().order();
        let fresh = Call { found: Some(0), ..Call::default() };
        let mut stack = vec![fresh];
        while !playhead.is_at_end(Direction::Forward) {
            playhead.advance(Direction::Forward, Detail { calls: true, refusals: true });
            let moment = playhead.moment();
            let returned = matches!((moment.beat, moment.step), (Beat::Step, Step::Lift(_))).then(|| stack.pop().unwrap());
            let top = stack.last_mut().unwrap();
            match (moment.beat, moment.step) {
                (Beat::Call, _) => stack.push(fresh),
                (Beat::Loop, _) => top.slot = moment.slot_below,
                (Beat::Return, _) | (_, Step::Start | Step::Dead(_)) => {}
                (_, Step::Solution(_)) => top.found = Some(1),
                (_, Step::Place(queen) | Step::Refuse(queen, _) | Step::Lift(queen)) => {
                    let index = order.index_of(queen.at);
                    prop_assert_eq!(top.slot, Some(Slot { colour: queen.colour, line: order.line_of(queen.at) }));
                    top.reached = Some(index);
                    if let Some(returned) = returned {
                        top.tried.insert(index);
                        top.found = Some(top.found.unwrap() + returned.found.unwrap());
                    } else if matches!(moment.step, Step::Refuse(..)) {
                        top.refused.insert(index);
                    }
                }
            }
            prop_assert_eq!(&moment.calls, &stack);
        }
        prop_assert_eq!(stack[0].found, Solver::new().count(&board).ok());
    }

    #[test]
    fn only_the_next_move_of_the_trace_is_a_right_guess(strategy in strategies(), board in boards(1..=5), start in 0..120usize) {
        let trace = plain_trace(&board, strategy);
        let mut playhead = Playhead::at(Search::new(&board, strategy));
        playhead.run(Direction::Forward, start as u64, |_| false);
        let mut quiz = Quiz::starting_at(&playhead);
        let moves = trace.iter().skip(start).filter(|line| line.starts_with("place") || line.starts_with("lift"));
        for (asked, line) in (1..=10).zip(moves) {
            let is_right = |&guess: &Move| match guess {
                Move::LandAt(at) => line.starts_with("place") && line.ends_with(&format!(" {} {}", at.row, at.column)),
                _ => line.starts_with("lift"),
            };
            let guesses = board.squares().map(|(at, _)| Move::LandAt(at)).chain([Move::GoBack]);
            let (right, wrong): (Vec<_>, Vec<_>) = guesses.partition(is_right);
            let before = playhead.moment();
            // Every other move is guessed at the first attempt.
            for guess in wrong.into_iter().filter(|_| asked % 2 == 0) {
                quiz.guess(&mut playhead, guess);
                prop_assert!(quiz.objection().is_some());
            }
            prop_assert_eq!(playhead.moment(), before);
            let order = playhead.search().order();
            let guess = match right[0] {
                Move::LandAt(at) if asked % 3 == 0 => Move::Land(order.index_of(at)),
                guess => guess,
            };
            quiz.guess(&mut playhead, guess);
            prop_assert_eq!(&playhead.search().step().to_string(), line);
            prop_assert_eq!(quiz, Quiz { made: asked, right: asked.div_ceil(2), feedback: Some(Feedback::Right), ..quiz });
        }
        // Only the last return, which lifts no queen, can be left.
        quiz.guess(&mut playhead, Move::GoBack);
        prop_assert!(quiz.is_over());
    }

    #[test]
    fn every_refusal_names_a_cause_that_is_on_the_board(strategy in strategies(), board in boards(1..=12)) {
        let mut search = Search::new(&board, strategy);
        for _ in 0..2000 {
            search.forward();
            let Step::Refuse(tried, reason) = search.step() else { continue };

            let stands = |colour, at| board.get(at) == Some(Square::Pinned(colour)) || search.standing().contains(&(colour, at));
            let holds = match reason {
                Reason::Taken => stands(tried.colour.other(), tried.at),
                Reason::Blocked => board.get(tried.at) == Some(Square::Blocked),
                Reason::Pinned(_, pin) => board.get(pin) == Some(Square::Pinned(tried.colour)) && pin.attacks(tried.at),
                Reason::Attacked(line, from) => stands(tried.colour, from) && from != tried.at && line.index(from, 99) == line.index(tried.at, 99),
            };
            prop_assert!(holds, "{}", search.step());
        }
    }
}

#[test]
fn steps_on_the_open_boards() {
    for (size, steps) in [(4, 418), (6, 40_308), (8, 8_018_654)] {
        let mut search = Search::new(&Board::open(size).unwrap(), super::Strategy::Textbook);
        search.run(Direction::Forward, u64::MAX, |_| false);
        assert_eq!(search.counted_steps(), Some(steps));
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn counted_effort_is_that_of_the_trace(strategy in strategies(), board in boards(0..=6)) {
        let trace = plain_trace(&board, strategy);
        let rules = Rules::new(&board, strategy);
        let lines = |start: &str| trace.iter().filter(|line| line.starts_with(start)).count() as f64;
        let expected = Effort { steps: lines(""), tries: lines("place") + lines("refuse"), placed: lines("place"), solutions: lines("solution"), is_exact: true };
        prop_assert_eq!(effort::count(&rules, &rules.root, u64::MAX), Some(expected));
        prop_assert_eq!(effort::estimate(&rules, &rules.root, 1 << 20, &mut Random::new(0)), expected);

        let before_first = trace.iter().take_while(|line| !line.starts_with("solution"));
        let placed = before_first.filter(|line| line.starts_with("place")).count() as u64;
        prop_assert_eq!(effort::placed_before_first(&rules, u64::MAX), (expected.solutions > 0.0).then_some(placed));
    }
}

#[test]
fn estimated_effort_is_near_the_counted() {
    let blocked = Board::open(9)
        .unwrap()
        .with((0..9).map(|row| Position::new(row, row * row % 9)), Square::Blocked);
    for board in
        [Board::open(8).unwrap(), Board::open(12).unwrap().with_mode(Mode::ByColumn), blocked]
    {
        for strategy in super::Strategy::ALL {
            let [estimate, exact] =
                [0, u64::MAX].map(|budget| whole_effort(&board, strategy, budget));
            assert!(exact.is_exact && !estimate.is_exact);
            for ratio in [estimate.steps / exact.steps, estimate.placed / exact.placed] {
                assert!((0.9..1.1).contains(&ratio), "{strategy:?} on {}: {ratio}", board.size());
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn a_jump_gives_what_walking_gives(strategy in strategies(), board in boards(0..=6), steps in 0..3000u64) {
        let mut walked = Search::new(&board, strategy);
        let solver = Solver::new();
        let tree = Tree::of(&walked);
        let taken = walked.run(Direction::Forward, steps, |_| false);
        prop_assert_eq!(moment(&tree.go_to_step(&walked, steps as f64, &solver).unwrap()), moment(&walked));

        let outline = tree.outline(Wanted { position: walked.position(), chosen: None, options: Default::default() }, &solver).unwrap();
        prop_assert!((outline.share_done * outline.root.below.steps - taken as f64).abs() < 1e-6 || matches!(walked.step(), Step::Solution(_) | Step::Dead(_)));

        walked.run(Direction::Backward, u64::MAX, |search| matches!(search.step(), Step::Place(_)));
        let path = walked.position().path;
        prop_assert_eq!(moment(&tree.go_to_node(&walked, &path, &solver).unwrap()), moment(&walked));
        prop_assert_eq!(walked.position().status_of(&path), NodeStatus::Current);

        walked.run(Direction::Forward, u64::MAX, |search| search.is_at(Goal::Solution));
        if walked.is_at(Goal::Solution) {
            prop_assert_eq!(moment(&tree.go_to_solution(&walked, &walked.solution(), &solver).unwrap()), moment(&walked));
        }
    }
}

#[test]
fn a_jump_by_estimates_lands_near_and_knows_that_it_lost_count() {
    let solver = Solver::new();
    for strategy in super::Strategy::ALL {
        let start = Search::new(&Board::open(8).unwrap(), strategy);
        let total = whole_effort(start.board(), strategy, u64::MAX).steps;
        let mut jumped = Tree::hasty(&start).go_to_step(&start, 0.6 * total, &solver).unwrap();
        assert_eq!((jumped.counted_steps(), jumped.solutions()), (None, None));
        assert!((jumped.steps().unwrap().value / total - 0.6).abs() < 0.001);
        let share = jumped.run(Direction::Backward, u64::MAX, |_| false) as f64 / total;
        assert!((0.55..0.65).contains(&share), "{strategy:?}: {share}");
        assert_eq!(moment(&jumped), moment(&start));
    }
}

#[test]
fn estimated_branches_differ_far_less_than_their_noise() {
    // A search of this size spends about as long below any first queen. Single estimates of that differ
    // by orders of magnitude, which a picture must not show as if it were so.
    let search = Search::new(&Board::open(64).unwrap(), super::Strategy::Textbook);
    let fork = Tree::hasty(&search).fork(&[], &Solver::new()).unwrap();
    let steps = || fork.branches.iter().map(|branch| branch.below.steps);
    let ratio = steps().fold(0.0, f64::max) / steps().fold(f64::MAX, f64::min);
    assert!(ratio < 100.0, "{ratio}");
}

#[test]
fn a_jump_to_a_step_lands_within_a_factor_of_three_or_says_that_it_is_lost() {
    const STEP: u64 = 3_000_000;
    let mut numbered = 0;
    for (size, mode) in [(20, Mode::TwoColours), (64, Mode::TwoColours), (20, Mode::ByColumn)] {
        for strategy in super::Strategy::ALL {
            let mut walked = Search::new(&Board::open(size).unwrap().with_mode(mode), strategy);
            let step = STEP / walked.order().cost_of_a_queen();
            let jumped =
                Tree::hasty(&walked).go_to_step(&walked, step as f64, &Solver::new()).unwrap();
            let Some(shown) = jumped.steps() else { continue };
            numbered += 1;
            assert!(
                (shown.value / step as f64 - 1.0).abs() < 0.001,
                "{strategy:?} on {size}: {shown:?}"
            );
            let landing = jumped.position().path;
            walked.run(Direction::Forward, step / 3, |_| false);
            assert_eq!(
                walked.position().status_of(&landing),
                NodeStatus::ToCome,
                "{strategy:?} on {size}"
            );
            walked.run(Direction::Forward, 3 * step - step / 3, |_| false);
            assert_eq!(
                walked.position().status_of(&landing),
                NodeStatus::Done,
                "{strategy:?} on {size}"
            );
        }
    }
    assert!(numbered >= 8, "{numbered}");
}
