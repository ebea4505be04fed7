//! The sections beside a puzzle.

use ratatui::text::Span;

use super::moves::Player;
use crate::board::Mode;
use crate::picture::Trace;
use crate::puzzle::{Hint, Level};
use crate::text::Count;
use crate::tui::canvas::Canvas;
use crate::tui::canvas::panel::Panel;
use crate::tui::store::games::Game;

/// Only a broken rule shows unasked, so that nothing gives the answer away.
pub fn state(
    game: &Game,
    player: &Player,
    level: Option<Level>,
    canvas: &Canvas,
    mut panel: Panel,
) -> Panel {
    let lang = canvas.lang;
    let theme = canvas.theme;
    let board = &game.attempt().board;
    let level = lang.level_or_ungraded(level);
    panel.title(lang.puzzle_title()).text(lang.level_is(&level), theme.plain());
    if game.is_finished() {
        let summary = lang.solved_in(&lang.clock(game.time()), Count(game.hints().into()));
        panel.title(lang.solved_title()).text(summary, theme.good());
        return panel;
    }
    for &colour in board.mode().colours() {
        let placed = lang.placed_of(
            &lang.queen_in(board.mode(), colour),
            board.pins(colour).count(),
            board.size(),
        );
        let mut line = vec![Span::raw(placed + "  ")];
        if board.mode() == Mode::TwoColours && colour == player.colour {
            line.push(Span::styled(format!(" {} ", lang.in_hand()), theme.lit()));
        }
        panel.line(line);
    }
    if let Some([first, second]) = board.clashes().first().map(|clash| clash.queens) {
        panel.text(lang.queens_attack(first, second), theme.problem());
    }
    panel
}

pub fn hint(hint: &Hint, mode: Mode, canvas: &Canvas, mut panel: Panel) -> Panel {
    let lang = canvas.lang;
    let is_a_mistake = matches!(hint, Hint::Mistake(_));
    panel.title(if is_a_mistake { lang.mistake_title() } else { lang.hint_title() });
    for paragraph in lang.hint(hint, mode) {
        panel.text(
            paragraph,
            if is_a_mistake { canvas.theme.problem() } else { canvas.theme.strong() },
        );
    }
    panel
}

pub fn signs(player: &Player, mode: Mode, canvas: &Canvas, mut panel: Panel) -> Panel {
    let lang = canvas.lang;
    let theme = canvas.theme;
    panel.title(lang.signs_title());
    for (trace, meaning) in
        [(Trace::Attacked, lang.sign_attacked()), (Trace::Refused, lang.sign_struck())]
    {
        panel.line([Span::raw(format!("{} ", trace.sign())), Span::styled(meaning, theme.quiet())]);
    }
    if mode == Mode::TwoColours {
        panel.text(lang.sign_sides(), theme.quiet());
        if theme.colour {
            panel.text(lang.sign_grey(&lang.queen_in(mode, player.colour)), theme.quiet());
        }
    }
    panel
}

pub fn rules(levels: &[Level], canvas: &Canvas, mut panel: Panel) -> Panel {
    let lang = canvas.lang;
    panel.title(lang.rules_title());
    for &level in levels {
        panel.text(lang.level_item(&lang.level(level), &lang.rule(level)), canvas.theme.quiet());
    }
    panel
}
