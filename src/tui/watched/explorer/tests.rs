use std::collections::BTreeSet;
use std::sync::Arc;

use proptest::prelude::*;

use super::Explorer;
use super::fold::{Fold, Room};
use super::label::Labeller;
use super::layout::lay_out;
use crate::board::Board;
use crate::search::testing::{plain_trace, strategies};
use crate::search::{
    Direction, Ending, Folded, Order, Outline, Outlined, Path, Role, Search, Tree, TreeOptions,
    Wanted,
};
use crate::solver::Solver;
use crate::solver::testing::{boards, seeded};
use crate::text::Lang;
use crate::tui::jobs::Jobs;
use crate::tui::watched::SearchSource;
use crate::tui::way::Way;

fn outline(tree: &Tree, search: &Search, shows_refusals: bool) -> Outline {
    let options = TreeOptions { shows_refusals, hides_future: false };
    tree.outline(Wanted { position: search.position(), chosen: None, options }, &Solver::new())
        .unwrap()
}

fn labeller(search: &Search) -> Labeller {
    Labeller { lang: Lang::En, order: search.order() }
}

/// The steps and the solutions that are drawn. Only a triangle is taken at its word.
fn drawn(node: &Folded, order: Order) -> [f64; 2] {
    let looks_ahead = order.strategy.looks_ahead();
    let own = if matches!(node.role, Role::Queen(_)) { 2.0 } else { 0.0 };
    let queens = |child: &Folded| match child.role {
        Role::Queen(_) => 1,
        Role::Others(count) => count,
        _ => 0,
    };
    let refused =
        if looks_ahead { 0 } else { order.size - node.children.iter().map(queens).sum::<usize>() };
    match node.ending() {
        Some(Ending::Triangle) => [own + node.below.steps, node.below.solutions],
        Some(Ending::Solution) => [own + 1.0, 1.0],
        Some(Ending::DeadEnd) if looks_ahead => [own + 1.0, 0.0],
        _ if node.is_refused() => [0.0, 0.0],
        _ => node
            .children
            .iter()
            .map(|child| drawn(child, order))
            .fold([own + refused as f64, 0.0], |a, b| [a[0] + b[0], a[1] + b[1]]),
    }
}

fn every_node(board: &Board, search: &Search) -> BTreeSet<Path> {
    let mut nodes = BTreeSet::from([Path::new()]);
    let mut search = Search::new(board, search.order().strategy);
    while search.forward() {
        nodes.insert(search.position().path);
    }
    nodes
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn nodes_and_triangles_sum_to_the_whole_search(strategy in strategies(), board in boards(1..=6), steps in 0..3000u64, width in 10..120usize, shows_refusals: bool) {
        let mut search = Search::new(&board, strategy);
        let tree = Tree::of(&search);
        search.run(Direction::Forward, steps, |_| false);
        let room = Room { width, levels: search.order().full_depth() };
        let fold = Fold::of(&outline(&tree, &search, shows_refusals), room, labeller(&search));
        let trace = plain_trace(&board, strategy);
        let solutions = trace.iter().filter(|line| line.starts_with("solution")).count();
        prop_assert_eq!(drawn(&fold.root, search.order()), [trace.len() as f64, solutions as f64]);
    }

    #[test]
    fn the_focus_is_in_the_picture_and_nothing_overlaps(strategy in strategies(), board in boards(1..=14), steps in 0..3000u64, width in 24..120usize, levels in 1..12usize, shows_refusals: bool) {
        let mut search = Search::new(&board, strategy);
        search.run(Direction::Forward, steps, |_| false);
        let outline = outline(&Tree::hasty(&search), &search, shows_refusals);
        let fold = Fold::of(&outline, Room { width, levels }, labeller(&search));
        let mut spots = lay_out(&fold, &outline.spine[..fold.depth], width, labeller(&search));
        prop_assert!(spots.iter().any(|spot| spot.path == search.position().path));
        spots.sort_by_key(|spot| (spot.level, spot.x));
        let mut end = (0, 0);
        for spot in &spots[1..] {
            let start = usize::from(spot.x) - spot.label.name.len() / 2;
            prop_assert!((spot.level, start) >= end && spot.level <= levels);
            end = (spot.level, start + spot.label.width());
            prop_assert!(end.1 <= width);
        }
    }

    #[test]
    fn every_node_can_be_reached_by_keys(strategy in strategies(), board in boards(1..=5), steps in 0..300u64) {
        let mut search = Search::new(&board, strategy);
        search.run(Direction::Forward, steps, |_| false);
        let (jobs, _mailbox) = Jobs::new(Solver::new(), || {});
        let mut explorer = Explorer::start(&jobs, SearchSource::Search(strategy), Arc::new(Tree::of(&search)), search.order(), search.position());
        let mut reached = BTreeSet::new();
        let mut unexplored = vec![None];
        while let Some(from) = unexplored.pop() {
            for way in [Way::Up, Way::Down, Way::Left, Way::Right] {
                explorer.choose(from.clone());
                explorer.move_choice(way);
                let to = explorer.chosen().unwrap().clone();
                if reached.insert(to.clone()) { unexplored.push(Some(to)); }
            }
        }
        prop_assert_eq!(reached, every_node(&board, &search));
    }
}

#[test]
fn the_picture_stays_still_while_the_search_is_in_the_part_that_is_whole() {
    let board = Board::open(8).unwrap().with_mode(crate::board::Mode::OneColour);
    let mut search = Search::new(&board, Default::default());
    let tree = Tree::of(&search);
    let mut last: Option<(Path, Vec<(Path, u16)>)> = None;
    let mut changes = 0;
    while search.run(Direction::Forward, 100, |_| true) > 0 {
        let outline = outline(&tree, &search, false);
        let fold = Fold::of(&outline, Room { width: 53, levels: 8 }, labeller(&search));
        let spots: Vec<_> = lay_out(&fold, &[], 53, labeller(&search))
            .into_iter()
            .map(|spot| (spot.path, spot.x))
            .collect();
        if let Some((whole, before)) = &last
            && *before != spots
        {
            assert!(!search.position().path.starts_with(whole));
            changes += 1;
        }
        last = Some((outline.spine[..fold.sibling_rows].to_vec(), spots));
    }
    assert!((8..100).contains(&changes), "{changes}");
}
