//! The Play view: the puzzle, and what there is to say about it.
//!
//! ```text
//!  ┌─────────┐  Puzzle ──────────    its level, and the queens so far
//!  │  board  │  Hint ────────────    or Solved, or Signs
//!  └─────────┘  How to reason ───    if it fits, and so the other colour's board
//!  The rule, and a notice or what to do next
//! ```

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::actions::InGame;
use super::moves::Player;
use super::panels;
use super::tiles::Tiles;
use crate::board::Mode;
use crate::puzzle::{Hint, Level};
use crate::search::Direction;
use crate::survey::Answer;
use crate::tui::canvas::board::{BoardLayout, Fit, Tile};
use crate::tui::canvas::panel::Panel;
use crate::tui::canvas::{Canvas, without_top};
use crate::tui::general::General;
use crate::tui::keys::Action;
use crate::tui::store::games::Game;
use crate::tui::workspace::Workspace;

pub fn all(canvas: &mut Canvas, area: Rect, player: &Player, workspace: &Workspace) {
    let lang = canvas.lang;
    let theme = canvas.theme;
    let board = workspace.board();
    let layout = BoardLayout::largest(area, board.size());
    let height = layout.side.height;
    let new_panel = || Panel::new(layout.side.width, theme);
    let mut side = new_panel();
    match workspace.game() {
        None => {
            canvas.main_board(&layout, None, |at| Tile::of(board.get(at)));
            let is_known = workspace.findings().witness != Answer::Pending;
            side.title(lang.not_a_puzzle_title());
            side.text(
                if is_known { lang.not_a_puzzle() } else { lang.still_working() },
                theme.plain(),
            );
        }
        Some(game) => {
            let tiles = Tiles::new(game, player);
            canvas.main_board(&layout, Some(player.cursor), |at| tiles.at(at));
            side = panels::state(game, player, workspace.findings().level, canvas, side);
            if let Some(hint) = &player.hint {
                let hint = panels::hint(hint, board.mode(), canvas, new_panel());
                // A long reason matters more than the count of queens.
                if !side.has_room_for(&hint, height) {
                    side = hint;
                } else {
                    side.append_if_room(hint, height);
                }
            } else if !game.is_finished() {
                side.append_if_room(
                    panels::signs(player, board.mode(), canvas, new_panel()),
                    height,
                );
            }
        }
    }
    // Where the three rules do not fit, the hardest that this puzzle needs.
    let mut rules = panels::rules(&Level::ALL, canvas, new_panel());
    if !side.has_room_for(&rules, height) {
        rules = panels::rules(
            &[workspace.findings().level.unwrap_or(Level::Easy)],
            canvas,
            new_panel(),
        );
    }
    side.append_if_room(rules, height);
    let rest = canvas.panel(layout.side, side);
    if let Some(game) = workspace.game() {
        other_colour(canvas, rest, game, player);
    }

    let mut rule = Panel::new(layout.caption.width, theme);
    rule.text(lang.rule_of(board), theme.strong());
    let rest = canvas.panel(layout.caption, rule);
    canvas.notice(rest, Some(Line::styled(what_next(player, workspace), theme.quiet())));
}

/// What is left to the colour that is not in hand, if the whole board fits.
fn other_colour(canvas: &mut Canvas, area: Rect, game: &Game, player: &Player) {
    let board = &game.puzzle;
    let mut title = Panel::new(area.width, canvas.theme);
    let other = Player { colour: player.colour.other(), hint: None, ..*player };
    title.title(canvas.lang.free_for(&canvas.lang.queen_in(board.mode(), other.colour)));
    let room = Rect {
        height: area.height.saturating_sub(2).min(2 * board.size() as u16),
        y: area.y + 2,
        ..area
    };
    let fit = Fit::new(board.size(), room.width, room.height);
    if board.mode() == Mode::TwoColours
        && !game.is_finished()
        && fit.is_whole()
        && fit.scale.width > 1
    {
        let tiles = Tiles::new(game, &other);
        canvas.panel(without_top(area, 1), title);
        canvas.small_board(room, fit, player.cursor, |at| {
            let mut tile = Tile { has_cursor: false, ..tiles.at(at) };
            tile.traces.by_colour[player.colour] = None;
            tile
        });
    }
}

fn what_next(player: &Player, workspace: &Workspace) -> String {
    let lang = workspace.lang;
    let put = InGame::Put.key_name();
    let hint = InGame::Hint.key_name();
    match (workspace.game(), &player.hint) {
        (None, _) => {
            lang.how_to_get_a_puzzle(&InGame::NewPuzzle.key_name(), &General::Open.key_name())
        }
        (_, Some(Hint::Mistake(_))) => lang.hint_to_mend(&hint),
        (_, Some(_)) => lang.again_to_move(&hint),
        (Some(game), _) if !game.is_finished() => {
            lang.how_to_play(&put, &InGame::Strike.key_name(), &hint)
        }
        _ if workspace.document.has_page(Direction::Forward) => lang.to_the_next_puzzle(&put),
        _ => lang.to_a_new_puzzle(&put),
    }
}
