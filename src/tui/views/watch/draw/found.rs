//! One of the solutions found so far, on a small board.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::board::Position;
use crate::search::Direction;
use crate::text::Count;
use crate::tui::canvas::Canvas;
use crate::tui::canvas::board::{Fit, Tile};
use crate::tui::canvas::panel::Panel;
use crate::tui::keys::Action;
use crate::tui::watched::{Play, WatchedSearch};

pub fn draw(watched: &WatchedSearch, canvas: &mut Canvas, area: Rect) {
    let lang = canvas.lang;
    let theme = canvas.theme;
    let moment = watched.moment();
    let browser = &watched.browser;
    let next = Play::ToSolution(Direction::Forward).key_name();
    let mut panel = Panel::new(area.width, theme);
    panel.title(lang.found_title());
    match (moment.solutions, browser.solution()) {
        (Some(0), _) if moment.is_finished => panel.text(lang.none_found(), theme.quiet()),
        (Some(0), _) => panel.text(lang.none_found_yet(&next), theme.quiet()),
        (None, None) => panel.text(lang.none_since_the_jump(&next), theme.quiet()),
        (found, _) => {
            let below = Rect { y: area.y + 2, height: area.height.saturating_sub(2), ..area };
            let fit = Fit::new(moment.order.size, below.width, below.height);
            let queen_at = |at| browser.solution().and_then(|solution| solution.queen_at(at));
            canvas.small_board(below, fit, Position::default(), |at| {
                Tile::of(watched.board().get(at)).with_queen(queen_at(at))
            });
            let title = match browser.selected().number().zip(found) {
                Some((number, found)) => lang.solution_of_found(number.into(), Count(found)),
                None => lang.unnumbered(),
            };
            panel.line([Span::styled(title, theme.strong())])
        }
    };
    canvas.lines(area, panel.lines);
}
