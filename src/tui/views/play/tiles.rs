//! How each square of a game looks, with the hint drawn over it.

use super::moves::Player;
use crate::board::{ByColour, Colour, Mode, Position, Square};
use crate::picture::{Mark, Trace};
use crate::puzzle::{Attempt, Hint, Queen};
use crate::tui::canvas::board::{Threats, Tile, Traces};
use crate::tui::store::games::Game;

pub struct Tiles<'a> {
    game: &'a Game,
    player: &'a Player,
    /// The player's, with the queens of a trial added while one is shown.
    attempt: Attempt,
    /// Squares that are closed to this colour are grey.
    colour: Colour,
    threats: Threats,
}

impl<'a> Tiles<'a> {
    pub fn new(game: &'a Game, player: &'a Player) -> Self {
        let mut attempt = game.attempt().clone();
        let mut colour = player.colour;
        if let Some(Hint::Trial(trial)) = &player.hint {
            trial.queens().for_each(|queen| attempt.put(queen));
            colour = trial.empty.colour;
        }
        Self { game, player, colour, threats: Threats::of(&attempt.board), attempt }
    }

    pub fn at(&self, at: Position) -> Tile {
        let square = self.attempt.board.get(at);
        let plain = Tile { is_pinned: self.game.is_fixed(at), ..Tile::of(square) };
        if self.game.is_finished() {
            return plain;
        }
        let trace =
            |colour| self.trace(Queen { colour, at }).filter(|_| square == Some(Square::Open));
        let traces = if self.attempt.board.mode() == Mode::TwoColours {
            Traces { only: None, by_colour: ByColour::from_fn(trace) }
        } else {
            Traces { only: trace(Colour::Black), ..Traces::default() }
        };
        let mark = self.player.hint.as_ref().and_then(|hint| mark_of(hint, at));
        // The cursor would cover these two signs.
        let has_cursor =
            at == self.player.cursor && !matches!(mark, Some(Mark::Perhaps | Mark::Refused));
        Tile { has_cursor, traces, mark: mark.or(self.threats.mark(at)), ..plain }
            .marked_if(trace(self.colour).is_some(), Mark::Closed)
    }

    fn trace(&self, queen: Queen) -> Option<Trace> {
        if self.threats.attack(queen.colour, queen.at) {
            Some(Trace::Attacked)
        } else {
            self.attempt.has_struck(queen).then_some(Trace::Refused)
        }
    }
}

fn mark_of(hint: &Hint, at: Position) -> Option<Mark> {
    let is_the_subject = hint.subject().at == at;
    match hint {
        Hint::Mistake(_) => is_the_subject.then_some(Mark::Trouble),
        Hint::Forced(_) | Hint::FromTheAnswer(_) if is_the_subject => Some(Mark::Mend),
        Hint::FromTheAnswer(_) => None,
        Hint::Forced(forced) => forced.line.contains(at).then_some(Mark::InLine),
        Hint::Squeeze(squeeze) if squeeze.struck.contains(&at) => Some(Mark::Refused),
        Hint::Squeeze(squeeze) if squeeze.left.contains(&at) => Some(Mark::Perhaps),
        Hint::Squeeze(squeeze) => squeeze.line.contains(at).then_some(Mark::InLine),
        Hint::Trial(_) if is_the_subject => Some(Mark::Perhaps),
        Hint::Trial(trial) => match trial.forced.iter().position(|forced| forced.queen.at == at) {
            Some(index) => Some(Mark::Step(index + 1)),
            None => trial.empty.contains(at).then_some(Mark::Dead),
        },
    }
}
