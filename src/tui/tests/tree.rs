use crossterm::event::{Event, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use insta::assert_snapshot;

use super::Tester;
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
    app.press("4").settle().shows("0▼4").shows("3▲18").shows("4▲18").shows("92 solutions");
    app.press("j l l l").settle().shows("0▲4").shows("3▼18").shows("leads to 18 solutions");
    assert_snapshot!("folded", app.press("Esc g 4958 Enter").settle().screen());
}

#[test]
fn a_deep_tree_shows_the_levels_around_the_node_and_the_path_above() {
    let mut app = Tester::preset(Preset::Moat);
    assert_snapshot!("deep", app.press("4 g 1091710 Enter").settle().screen());
    app.app.workspace.lang = Lang::Zh;
    assert_snapshot!("deep_in_chinese", app.screen());
    assert!(app.picture().contains("(3, 6) &#20043;&#19979;&#30340;"), "之下的");
    app.shows(" › ").press("k k k k k k k k k k k k").settle().lacks(" › ").shows("起点");
}

#[test]
fn on_the_largest_board_siblings_scroll_and_an_unknown_size_is_not_none() {
    let mut app = Tester::open(64);
    assert_snapshot!("largest", app.press("4").settle().lacks("~0").lacks("△ ").screen());
    app.press("j")
        .press(&["l"; 63].join(" "))
        .settle()
        .shows("Black on (0, 63)")
        .shows("+58  58△?");
}

#[test]
fn a_chosen_node_is_described_and_gone_to() {
    let mut app = Tester::classic(4);
    app.press("4 j")
        .settle()
        .shows("The queen on (0, 0) leads to no solution; finding that out takes 21 steps");
    app.press("l")
        .settle()
        .shows("(0, 1) leads to 1 solution, in 18 steps")
        .shows("23% of all steps");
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
fn what_is_hidden_can_be_neither_chosen_nor_read() {
    let mut app = Tester::classic(4);
    app.leads_to("4 F >", "place black 0 0").press("l").settle();
    app.shows("not yet finished with the queen on (0, 0)").lacks("steps").lacks("✓\n");
}

#[test]
fn the_mouse_chooses_nodes_and_drags_the_timeline() {
    let mut app = Tester::classic(4);
    app.press("4").settle().click_node(&[0]).shows("The queen on (0, 0)").click_node(&[0]);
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
    for part in [">18 found<", ">3,7<", ">7,5<"] {
        assert!(svg.contains(part), "{part}");
    }
    let svg = app.press("F").picture();
    assert!(svg.contains(">8 found<") && svg.contains(">3,7<"));
    for secret in [">18 found<", ">0,3<", ">7,5<", "17,868"] {
        assert!(!svg.contains(secret), "{secret}");
    }
}

#[test]
fn a_click_that_was_aimed_at_another_tree_does_nothing() {
    let mut app = Tester::classic(8);
    let screen = app.press("4").settle().buffer().area;
    let node = Some(Target::Node(vec![0, 7]));
    let point = screen.positions().find(|&point| app.app.targets.at(point) == node).unwrap();
    app.press("p ↓ ↓ ↓ Enter");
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
