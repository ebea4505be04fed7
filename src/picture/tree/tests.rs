use proptest::prelude::*;
use unicode_width::UnicodeWidthStr;

use super::fold::{Fold, Room};
use super::spot::Labeller;
use super::{Spot, TreeArea, TreePlan};
use crate::board::{Board, Mode};
use crate::search::testing::{plain_positions, plain_trace, strategies};
use crate::search::{
    Direction, Ending, Folded, Order, Outline, Outlined, Path, Role, Search, Strategy, Tree,
    TreeOptions, Wanted,
};
use crate::solver::Solver;
use crate::solver::testing::{boards, seeded};
use crate::text::Lang;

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
    let queens = node.children.iter().filter(|child| matches!(child.role, Role::Queen(_)));
    let refused = if looks_ahead { 0 } else { order.size - queens.count() };
    match node.ending() {
        Some(Ending::Folded(_)) => [own + node.below.steps, node.below.solutions],
        Some(Ending::Solution) => [own + 1.0, 1.0],
        Some(Ending::DeadEnd) if looks_ahead => [own + 1.0, 0.0],
        _ if node.is_refused() || node.is_pruned() => [0.0, 0.0],
        _ => node
            .children
            .iter()
            .map(|child| drawn(child, order))
            .fold([own + refused as f64, 0.0], |a, b| [a[0] + b[0], a[1] + b[1]]),
    }
}

/// The path of each queen that the plain search places.
fn plain_nodes(board: &Board, strategy: Strategy) -> Vec<Path> {
    let order = Order::new(board, strategy);
    let positions = plain_positions(board, strategy);
    let placings = positions.windows(2).filter(|two| two[1].len() > two[0].len());
    placings.map(|two| two[1].iter().map(|&(_, at)| order.index_of(at) as u8).collect()).collect()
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
    fn the_solid_and_the_dotted_nodes_are_the_textbook_tree(board in boards(1..=6), pick: prop::sample::Index) {
        let [forward, textbook] = [Strategy::Forward, Strategy::Textbook].map(|strategy| plain_nodes(&board, strategy));
        let search = Search::new(&board, Strategy::Forward);
        let chosen = (!forward.is_empty()).then(|| pick.get(&forward).clone());
        let wanted = Wanted { position: search.position(), chosen, options: Default::default() };
        let outline = Tree::of(&search).outline(wanted, &Solver::new()).unwrap();
        let plan = TreePlan::new(&outline, search.order(), TreeArea { width: 100_000, height: 30 }, Lang::En);

        // The whole tree, unless it is too large for any picture.
        let whole = plan.root.all().find(|spot| spot.children.iter().any(|child| child.row != spot.bar)).unwrap_or(&plan.root);
        let folded: Vec<_> = whole.all().filter(|spot| spot.role == Role::PrunedPart).map(|spot| &spot.path[..spot.path.len() - 1]).collect();
        let is_below = |path: &Path, top: &[u8]| path.len() > top.len() && path.starts_with(top);
        let in_sight = |nodes: &[Path]| -> Vec<Path> {
            nodes.iter().filter(|path| is_below(path, &whole.path) && !folded.iter().any(|top| is_below(path, top))).cloned().collect()
        };
        let drawn = |is_wanted: fn(Role) -> bool| -> Vec<Path> {
            whole.all().skip(1).filter(|spot| is_wanted(spot.role)).map(|spot| spot.path.clone()).collect()
        };
        prop_assert_eq!(drawn(|role| matches!(role, Role::Queen(_))), in_sight(&forward));
        prop_assert_eq!(drawn(|role| role != Role::PrunedPart), in_sight(&textbook));

        let below = |nodes: &[Path]| nodes.iter().filter(|path| is_below(path, &whole.path)).count();
        let saved = outline.along_the_spine()[whole.path.len()].saved();
        prop_assert!(!saved.is_exact || saved.placed == (below(&textbook) - below(&forward)) as f64);
    }

    #[test]
    fn the_focus_is_in_the_picture_and_no_names_overlap(strategy in strategies(), board in boards(1..=30), steps in 0..3000u64, width in 36..120usize, height in 4..26usize, shows_refusals: bool) {
        let mut search = Search::new(&board, strategy);
        search.run(Direction::Forward, steps, |_| false);
        let outline = outline(&Tree::hasty(&search), &search, shows_refusals);
        let plan = TreePlan::new(&outline, search.order(), TreeArea { width, height }, Lang::En);
        let mut named: Vec<_> = plan.root.all().filter(|spot| !spot.name.is_empty()).collect();
        prop_assert!(named.iter().any(|spot| spot.path == search.position().path));
        named.sort_by_key(|spot| (spot.row, spot.column()));
        let mut end = (0, 0);
        for spot in &named[1..] {
            let start = spot.column() - spot.name.width() / 2;
            prop_assert!((spot.row, start) >= end && spot.row + 1 < height);
            end = (spot.row, start + spot.name.width());
            prop_assert!(end.1 <= width);
        }
    }

    #[test]
    fn in_rows_of_siblings_a_column_has_one_place(strategy in strategies(), board in boards(9..=40), steps in 0..300u64, width in 36..120usize) {
        let mut search = Search::new(&board, strategy);
        search.run(Direction::Forward, steps, |_| false);
        let outline = outline(&Tree::hasty(&search), &search, false);
        let plan = TreePlan::new(&outline, search.order(), TreeArea { width, height: 12 }, Lang::En);
        let on_its_bar = |parent: &Spot| {
            let siblings = parent.children.iter().filter(|child| child.row == parent.bar);
            siblings.map(|child| (child.path[parent.path.len()], child.column())).collect::<Vec<_>>()
        };
        let mut places: Vec<_> = plan.root.all().flat_map(on_its_bar).collect();
        places.sort_unstable();
        for two in places.windows(2) {
            prop_assert!(two[0].1 <= two[1].1 && (two[0].0 < two[1].0 || two[0].1 == two[1].1));
        }
    }
}

#[test]
fn the_picture_stays_still_while_the_search_is_in_the_part_that_is_whole() {
    let board = Board::open(8).unwrap().with_mode(Mode::OneColour);
    let mut search = Search::new(&board, Default::default());
    let tree = Tree::of(&search);
    let mut last: Option<(Path, Vec<(Path, usize)>)> = None;
    let mut changes = 0;
    while search.run(Direction::Forward, 100, |_| true) > 0 {
        let outline = outline(&tree, &search, false);
        let fold = Fold::of(&outline, Room { width: 53, levels: 8 }, labeller(&search));
        let plan =
            TreePlan::new(&outline, search.order(), TreeArea { width: 59, height: 18 }, Lang::En);
        let spots: Vec<_> =
            plan.root.all().map(|spot| (spot.path.clone(), spot.column())).collect();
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
