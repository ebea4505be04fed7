use std::collections::BTreeSet;
use std::sync::Arc;

use proptest::prelude::*;

use super::Explorer;
use crate::board::Board;
use crate::search::testing::strategies;
use crate::search::{Direction, Path, Search, Tree};
use crate::solver::Solver;
use crate::solver::testing::{boards, seeded};
use crate::tui::jobs::Jobs;
use crate::tui::watched::SearchSource;
use crate::tui::way::Way;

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
    fn every_node_can_be_reached_by_the_arrows(strategy in strategies(), board in boards(1..=5), steps in 0..300u64) {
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
