use proptest::prelude::*;
use serde_json::Value;

use super::search_page;
use crate::board::{Board, Mode, Square};
use crate::search::Strategy;
use crate::search::testing::{plain_trace, strategies};
use crate::solver::testing::{boards, seeded};
use crate::text::Lang;

fn data(page: &str) -> Value {
    let (_, rest) = page.split_once(r#"id="data">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

/// What each cell of the page holds at the first frame of each step after the start.
fn steps(page: &str) -> Vec<Vec<String>> {
    let data = data(page);
    let markup = page.split_once("<script").unwrap().0;
    let mut cells = vec![String::new(); markup.matches(" data-").count()];
    let mut steps = Vec::new();
    for frame in data["frames"].as_array().unwrap() {
        let numbers: Vec<_> =
            frame.as_array().unwrap().iter().map(|n| n.as_u64().unwrap() as usize).collect();
        for change in numbers[1..].chunks(2) {
            cells[change[0]] = data["values"][change[1]].as_str().unwrap().into();
        }
        if numbers[0] > steps.len() {
            assert_eq!(numbers[0], steps.len() + 1);
            steps.push(cells.clone());
        }
    }
    steps
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_frames_agree_with_the_trace(strategy in strategies(), board in boards(1..=5)) {
        let page = search_page(&board, strategy, "", Lang::En);
        let trace = plain_trace(&board, strategy);
        let steps = steps(&page);
        prop_assert_eq!(steps.len(), trace.len());
        let size = board.size();
        let code: Vec<_> = page.lines().filter_map(|line| line.split_once("<div data-look>")).map(|(_, code)| code.trim()).collect();
        let pins = board.squares().filter_map(|(at, square)| match square {
            Square::Pinned(colour) => Some((at.row * size + at.column, format!("{colour:?}").to_lowercase())),
            _ => None,
        });
        let mut queens: Vec<_> = pins.collect();
        for (line, cells) in trace.iter().zip(&steps) {
            let words: Vec<_> = line.split(' ').collect();
            let square = || words[2].parse::<usize>().unwrap() * size + words[3].parse::<usize>().unwrap();
            let has = |square: usize, class: &str| cells[square].split(' ').any(|word| word == class);
            let (statement, is_marked) = match words[0] {
                "place" => {
                    queens.push((square(), words[1].into()));
                    ("put(", has(square(), "arrived"))
                }
                "lift" => {
                    queens.pop();
                    ("lift(", has(square(), "lifted"))
                }
                "refuse" => ("if safe(", has(square(), "refused")),
                "dead" => ("if some_", true),
                _ => ("if ", cells[cells.len() - 2].starts_with(&format!("Solution {}:", words[1]))),
            };
            prop_assert!(is_marked, "{line}");
            let lights = &cells[size * size + size..][..code.len()];
            let lit = lights.iter().position(|light| light == "running" || light == "refusing").unwrap();
            prop_assert!(code[lit].starts_with(statement), "{line}: {}", code[lit]);
            for square in 0..size * size {
                for colour in ["black", "white"] {
                    prop_assert_eq!(has(square, colour), queens.contains(&(square, colour.into())));
                }
            }
        }
    }
}

#[test]
fn a_page_stays_under_2_mb_and_says_where_it_is_cut() {
    for (size, strategy) in
        [(8, Strategy::Textbook), (12, Strategy::Forward), (64, Strategy::Fewest)]
    {
        let page = search_page(&Board::open(size).unwrap(), strategy, "", Lang::Zh);
        assert!(page.len() < 2_000_000 && page.is_ascii(), "{size}: {}", page.len());
    }
    let page = search_page(&Board::open(64).unwrap(), Strategy::Forward, "", Lang::En);
    let last = data(&page)["frames"].as_array().unwrap().last().unwrap()[0].clone();
    let notice = format!("only the first {last} steps");
    assert_eq!(page.matches(&notice).count(), 2, "at the top, and as the last caption");
    let classic = Board::open(8).unwrap().with_mode(Mode::OneColour);
    let page = search_page(&classic, Strategy::Textbook, "", Lang::En);
    assert!(page.contains("the whole search, which takes 17,868 steps"));
}
