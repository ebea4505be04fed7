use crossterm::event::{Event, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use insta::assert_snapshot;

use super::Tester;
use crate::board::{Board, Mode};
use crate::format::Preset;
use crate::search::Strategy;
use crate::text::Lang;
use crate::tui::canvas::Target;

const DOWN: MouseEventKind = MouseEventKind::Down(MouseButton::Left);

impl Tester {
    fn click_node(&mut self, path: &[u8]) -> &mut Self {
        let screen = self.buffer().area;
        let node = Some(Target::Node(path.to_vec()));
        let point = screen.positions().find(|&point| self.app.targets.at(point) == node).unwrap();
        assert_eq!(self.buffer()[point].symbol(), path.last().unwrap().to_string());
        self.mouse(DOWN, point.x, point.y).settle()
    }
}

#[test]
fn a_small_tree_has_nodes_and_edges() {
    let mut app = Tester::classic(4);
    app.leads_to("4 g 43 Enter", "refuse black 2 1 backslash").lights(&["4 Tree", "2", "0"]);
    assert_snapshot!("nodes", app.screen());
    assert_snapshot!("refused_leaves", app.press("x").settle().screen());
    app.app.workspace.lang = Lang::Zh;
    assert_eq!(app.settle().screen().matches('·').count(), 44 + 1, "with the legend's");
    app.app.workspace.lang = Lang::En;
    assert_snapshot!("future_hidden", app.press("x F").settle().lacks("of 78").screen());
}

#[test]
fn a_large_tree_is_folded_and_moving_the_choice_unfolds_it() {
    let mut app = Tester::classic(8);
    app.press("4").settle().shows("92 solutions").shows("▲ has solutions   △ has none").lacks("18");
    app.press("j l l l").settle().shows("(0, 3) holds 18 solutions");
    assert_snapshot!("folded", app.press("Esc g 4958 Enter").settle().screen());
}

#[test]
fn a_deep_tree_shows_the_levels_around_the_node_and_the_path_above() {
    let mut app = Tester::preset(Preset::Moat);
    assert_snapshot!("deep", app.press("4 g 1091710 Enter").settle().screen());
    app.app.workspace.lang = Lang::Zh;
    assert_snapshot!("deep_in_chinese", app.screen());
    assert!(app.picture().contains(">&#19978;&#23618;<"), "上层");
    app.shows(" › ").press("k k k k k k k k k k k k").settle().lacks(" › ").shows("起点");
}

#[test]
fn on_the_largest_board_siblings_share_cells_and_an_unknown_size_is_not_none() {
    let mut app = Tester::open(64);
    assert_snapshot!("largest", app.press("4").settle().lacks("~0").lacks("△").screen());
    app.press("j").press(&["l"; 63].join(" ")).settle().shows("Black on (0, 63)").shows("┬63");
}

#[test]
fn a_chosen_node_is_described_and_gone_to() {
    let mut app = Tester::classic(4);
    app.press("4 j").settle().shows("(0, 0) holds no solution. Finding that out costs 4 queens.");
    app.press("l")
        .settle()
        .shows("(0, 1) holds 1 solution, and costs 4 queens.")
        .shows("25% of the tree");
    let jumped = app.leads_to("j Enter", "place black 1 3").moment().clone();
    assert_eq!(app.leads_to("3 g 26 Enter", "place black 1 3").moment(), &jumped);
    app.press("4 k").settle().shows("Enter go there").press("Esc").settle().lacks("Enter go there");
}

#[test]
fn the_arrows_choose_a_node_and_a_step_lets_go_of_it() {
    let mut app = Tester::classic(4);
    app.press("4 ↓ ↓ →").settle().shows("Queen on (1, 3)").shows("step 0 of");
    app.press("→ ↓")
        .settle()
        .shows("Queen on (2, 0)")
        .press("← ↑ ↑")
        .settle()
        .shows("Queen on (0, 0)");
    app.leads_to("> Shift-→ <", "place black 0 0").lacks("Enter go there");
}

#[test]
fn forward_checking_shows_what_it_cuts_off() {
    let mut app = Tester::classic(8).searching(Strategy::Forward);
    app.press("4 ↓ → → → ↓").settle().shows("saves 21 of the 64 queens in the branch of (1, 0).");
    assert_eq!(app.screen().matches('○').count(), 21 + 1, "with the legend's");
    assert_snapshot!("pruned", app.screen());
    app.press("↓ ↓").settle().shows("has no free square, so turning back here saves 4 queens");
    app.press("F").settle().lacks("○").lacks("saves");
}

#[test]
fn a_cut_that_is_too_large_to_draw_is_still_measured() {
    let board = format!("{}{}", "......../".repeat(7), "########").parse::<Board>().unwrap();
    let mut app = Tester::on(board.with_mode(Mode::OneColour)).searching(Strategy::Forward);
    // All of the open board's queens but the last of each solution.
    app.press("4")
        .settle()
        .shows("○…")
        .shows("Row 7 has no free square")
        .shows("saves 1,964 queens");
}

#[test]
fn the_tree_of_fewest_says_which_line_it_chooses() {
    let mut app = Tester::classic(8).searching(Strategy::Fewest);
    app.press("4 g 4 Enter")
        .settle()
        .shows("Next it chooses row 7, because that has the fewest")
        .lacks("○");
}

#[test]
fn what_is_hidden_can_be_neither_chosen_nor_read() {
    let mut app = Tester::classic(4);
    app.leads_to("4 F >", "place black 0 0").press("l").settle();
    app.shows("not yet finished with the queen on (0, 0)").lacks("placed").lacks("✓\n");
}

#[test]
fn the_mouse_chooses_nodes_and_drags_the_timeline() {
    let mut app = Tester::classic(4);
    app.press("4").settle().click_node(&[0]).shows("The branch of (0, 0)").click_node(&[0]);
    assert_eq!(app.moment().step.to_string(), "place black 0 0");
    app.mouse(DOWN, 40, 21).settle().shows("step 40 of 78");
    app.mouse(MouseEventKind::Drag(MouseButton::Left), 79, 3).settle().shows("finished");
}

#[test]
fn watch_and_tree_are_swapped_in_mid_play() {
    let mut app = Tester::open(9);
    app.press("3 Home + + Space").settle().shows("playing").press("4");
    let steps = app.moment().steps.unwrap().value;
    app.wait_until("more steps", |app| app.moment().steps.unwrap().value > steps + 9.0)
        .shows("playing");
    app.press("1").wait_until("a pause", |app| app.press("3").screen().contains("paused"));
}

#[test]
fn every_search_can_be_sent_into_a_tree_of_any_size() {
    for strategy in Strategy::ALL {
        let mut app = Tester::open(40).searching(strategy);
        app.press("4").settle().shows("step 0 of ~").shows(strategy.name());
        app.mouse(DOWN, 40, 21).settle().shows("step unknown");
        assert!(
            (0.45..0.55).contains(&app.watching().explorer.outline.as_ref().unwrap().share_done)
        );
        app.leads_to("Home", "start");
    }
}

impl Tester {
    /// The SVG that `P` saves.
    pub fn picture(&mut self) -> String {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("view.svg");
        self.settle().buffer();
        self.press("P").send(Event::Paste(path.to_str().unwrap().into()));
        self.press("Enter");
        let svg = std::fs::read_to_string(path).unwrap();
        roxmltree::Document::parse(&svg).unwrap();
        svg
    }
}

#[test]
fn a_picture_is_of_the_tree_as_it_is_folded_without_what_is_hidden() {
    let mut app = Tester::classic(8);
    let svg = app.press("4 g 4958 Enter").picture();
    assert!(svg.contains(r#"width="1280" height="720""#));
    let signs = |text: &str| ["▲", "△", "×", "✓"].map(|sign| text.matches(sign).count());
    let on_the_slide = |svg: &str| {
        let document = roxmltree::Document::parse(svg).unwrap();
        let texts =
            document.descendants().filter(|node| node.is_text()).filter_map(|node| node.text());
        signs(&texts.filter(|text| text.chars().count() == 1).collect::<String>())
    };
    let on_the_screen = |app: &mut Tester| {
        let rows: Vec<String> = app
            .screen()
            .lines()
            .skip(1)
            .take(18)
            .map(|row| row.chars().take(61).collect())
            .collect();
        signs(&rows.concat())
    };
    let all = on_the_slide(&svg);
    assert_eq!(all, on_the_screen(&mut app));
    let svg = app.press("F").picture();
    assert_eq!(on_the_slide(&svg), on_the_screen(&mut app));
    assert!(on_the_slide(&svg)[0] < all[0] && !svg.contains("2,056"));
}

#[test]
fn a_click_that_was_aimed_at_another_tree_does_nothing() {
    let mut app = Tester::classic(8);
    let screen = app.press("4").settle().buffer().area;
    let node = Some(Target::Node(vec![0, 7]));
    let point = screen.positions().find(|&point| app.app.targets.at(point) == node).unwrap();
    app.press("p ↓ ↓ ↓ ↓ Enter");
    app.send(Event::Mouse(MouseEvent {
        kind: DOWN,
        column: point.x,
        row: point.y,
        modifiers: KeyModifiers::NONE,
    }));
    app.settle().shows("The whole search");
}

#[test]
fn a_long_path_above_is_cut_between_two_numbers() {
    let mut app = Tester::open(20);
    app.size = (100, 30);
    app.press("4 g 1e9 Enter").settle().shows(" … › 19 › 14 › 16 › 17 › 6 › 19 › 17 ");
}

#[test]
fn a_tree_can_be_drawn_and_saved_for_the_smallest_boards_and_screens() {
    for (size, strategy) in
        [1, 2, 3, 64].into_iter().flat_map(|size| Strategy::ALL.map(|strategy| (size, strategy)))
    {
        let mut app = Tester::open(size).searching(strategy);
        app.size = (56, 16);
        let svg = app.press("4 ↓ ↓ ← ←").picture();
        assert!(svg.contains(strategy.name()));
    }
}
