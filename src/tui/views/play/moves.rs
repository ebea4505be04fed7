//! What the player's keys do to a game.

use super::actions::InGame;
use crate::board::{Board, Colour, Mode, Position};
use crate::puzzle::{Attempt, Hint, Mistake, Queen};
use crate::search::Direction;
use crate::text::Lang;
use crate::tui::effect::Effect;
use crate::tui::keys::Action;
use crate::tui::store::games::Game;

pub struct Player {
    pub cursor: Position,
    /// The colour in hand, for which squares are struck out and queens put down.
    pub colour: Colour,
    /// Shown until the next move.
    pub hint: Option<Hint>,
}

impl Player {
    /// Reasoning starts from the given queens, so their colour is in hand.
    pub fn new(board: &Board) -> Self {
        let given = |colour| board.pins(colour).count();
        let starts_with_white =
            board.mode() == Mode::TwoColours && given(Colour::White) > given(Colour::Black);
        let colour = if starts_with_white { Colour::White } else { Colour::Black };
        Self { cursor: Position::default(), colour, hint: None }
    }

    pub fn act(&mut self, action: InGame, game: &mut Game, lang: Lang) -> Effect {
        let before = game.attempt().clone();
        let effect = self.run(action, game, lang);
        if before != *game.attempt() {
            self.hint = None;
        }
        effect
    }

    fn run(&mut self, action: InGame, game: &mut Game, lang: Lang) -> Effect {
        let at = self.cursor;
        let queen = Queen { colour: self.colour, at };
        match action {
            InGame::Move(way) => self.cursor = way.step_from(at, 1, game.puzzle.size()),
            InGame::History(direction) if game.undo_or_redo(direction) => {}
            InGame::History(Direction::Backward) => return Effect::Say(lang.nothing_to_undo()),
            InGame::History(Direction::Forward) => return Effect::Say(lang.nothing_to_redo()),
            InGame::StartOver => {
                game.start_over();
                let undo = InGame::History(Direction::Backward).key_name();
                return Effect::Say(lang.started_over(&undo));
            }
            InGame::Page(_) | InGame::Boards | InGame::NewPuzzle => {}
            _ if game.is_finished() => {}
            InGame::Hint => match self.hint.take() {
                Some(hint) => game.change(|attempt| hint.make_the_move(attempt)),
                None => self.show(Hint::next(game.attempt(), &game.answer), game),
            },
            InGame::Check if matches!(self.hint, Some(Hint::Mistake(_))) => {}
            InGame::Check => match Mistake::first_in(game.attempt(), &game.answer) {
                None => return Effect::Say(lang.all_right_so_far()),
                mistake => self.show(mistake.map(Hint::Mistake), game),
            },
            InGame::OtherColour | InGame::PutColour(Colour::White)
                if game.puzzle.mode().colours().len() == 1 =>
            {
                return Effect::Complain(lang.only_one_colour());
            }
            InGame::OtherColour => self.colour = self.colour.other(),
            _ if game.is_fixed(at) => return Effect::Complain(lang.is_fixed(at)),
            InGame::Put => game.change(|attempt| toggle_queen(attempt, queen)),
            InGame::PutColour(colour) => {
                self.colour = colour;
                game.change(|attempt| toggle_queen(attempt, Queen { colour, at }));
            }
            InGame::Strike if game.attempt().has_struck(queen) => {
                game.change(|attempt| attempt.unstrike(queen))
            }
            InGame::Strike => game.change(|attempt| attempt.strike(queen)),
            InGame::Clear => game.change(|attempt| {
                attempt.lift(at);
                attempt.unstrike(queen);
                attempt.unstrike(Queen { colour: queen.colour.other(), at });
            }),
        }
        Effect::None
    }

    /// The cursor and the colour go where the hint is, so that the move can be made by hand.
    fn show(&mut self, hint: Option<Hint>, game: &mut Game) {
        if let Some(Queen { colour, at }) = hint.as_ref().map(Hint::subject) {
            self.cursor = at;
            self.colour = colour;
            game.count_a_hint();
        }
        self.hint = hint;
    }
}

fn toggle_queen(attempt: &mut Attempt, queen: Queen) {
    if attempt.has(queen) { attempt.lift(queen.at) } else { attempt.put(queen) }
}
