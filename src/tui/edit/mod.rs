//! The Edit view: a cursor, the changes that it makes, and what is known about the board.

mod draw;
mod heat;
mod survey;

use survey::{Puzzle, Survey};

use super::action::{Edit, View};
use super::dialog::{Menu, Purpose};
use super::document::Document;
use super::effect::{Effect, Redraw};
use super::jobs::{Job, Jobs};
use super::keys;
use crate::analysis::{Answer, Hint, random_blocks};
use crate::board::{Board, Colour, MAX_SIZE, Mode, Position, Solution, Square, Symmetry};
use crate::format::saved_file;
use crate::search::Direction;
use crate::solver::{HeatMap, Random};
use crate::text::{Count, Lang};

pub struct Editor {
    pub survey: Survey,
    cursor: Position,
    /// The selection's other corner.
    anchor: Option<Position>,
    shows_heat: bool,
    /// What a drag of the mouse is painting.
    brush: Option<Square>,
    random: Random,
    jobs: Jobs,
}

impl Editor {
    /// `seed` decides the random blocks and puzzles.
    pub fn new(board: &Board, jobs: Jobs, seed: u64) -> Self {
        Self {
            survey: Survey::start(&jobs, board),
            cursor: Position::default(),
            anchor: None,
            shows_heat: false,
            brush: None,
            random: Random::new(seed),
            jobs,
        }
    }

    /// The board that the survey is of.
    pub fn board(&self) -> &Board {
        &self.survey.board
    }

    /// Drops every job and result of the old board.
    pub fn start_on(&mut self, board: &Board) {
        let last = board.size() - 1;
        self.survey = Survey::start(&self.jobs, board);
        self.cursor = Position::new(self.cursor.row.min(last), self.cursor.column.min(last));
        self.deselect();
    }

    pub fn shown_heat(&self) -> Option<&HeatMap> {
        self.survey.heat().filter(|_| self.shows_heat)
    }

    pub fn deselect(&mut self) {
        self.anchor = None;
    }

    pub fn poll(&mut self, document: &mut Document, lang: Lang) -> (Redraw, Effect) {
        let has_news = self.survey.poll();
        if self.shows_heat {
            self.survey.want_heat(&self.jobs);
        }
        match Job::result(&mut self.survey.puzzle) {
            Some(puzzle) => (Redraw::Now, self.finish_puzzle(puzzle, document, lang)),
            None => (if has_news { Redraw::Now } else { Redraw::No }, Effect::None),
        }
    }

    pub fn act(&mut self, action: Edit, document: &mut Document, lang: Lang) -> Effect {
        const RANDOM_PERCENT: usize = 12;
        let board = self.board().clone();
        match action {
            Edit::Move(way) => self.cursor = way.step_from(self.cursor, 1, board.size()),
            Edit::Select => self.anchor = self.anchor.xor(Some(self.cursor)),
            Edit::Heat => {
                self.shows_heat ^= true;
                if self.shows_heat {
                    self.survey.want_heat(&self.jobs);
                }
            }
            Edit::Page(direction) if document.turn_page(direction) => {}
            Edit::Page(_) => return Effect::Say(lang.no_more_boards()),
            Edit::Block => return self.fill(self.toggled(), document, lang),
            Edit::Clear => return self.fill(Square::Open, document, lang),
            Edit::Pin(colour) => return self.pin(colour, document, lang),
            Edit::Grow => {
                return resize(board.size() + 1, document, lang).unwrap_or_else(Effect::Complain);
            }
            Edit::Shrink => {
                return resize(board.size() - 1, document, lang).unwrap_or_else(Effect::Complain);
            }
            Edit::Size => return Effect::ask(Purpose::Size),
            Edit::Mode => {
                let mode = match board.mode() {
                    Mode::TwoColours => Mode::OneColour,
                    Mode::OneColour => Mode::ByColumn,
                    Mode::ByColumn => Mode::TwoColours,
                };
                return edit(document, board.with_mode(mode), lang.mode_changed(&lang.mode(mode)));
            }
            Edit::Undo if document.undo_or_redo(Direction::Backward) => {
                return Effect::Say(lang.undone());
            }
            Edit::Undo => return Effect::Say(lang.nothing_to_undo()),
            Edit::Redo if document.undo_or_redo(Direction::Forward) => {
                return Effect::Say(lang.redone());
            }
            Edit::Redo => return Effect::Say(lang.nothing_to_redo()),
            Edit::Presets => return Menu::presets(lang).into(),
            Edit::Solve => return Effect::Show(View::Solve),
            Edit::Repair => return self.repair(document, lang),
            Edit::Check => return self.check(lang),
            Edit::Hint => return self.hint(document, lang),
            Edit::Puzzle => return self.start_puzzle(None, lang),
            Edit::Invert => return edit(document, board.inverted(), lang.inverted()),
            Edit::ClearAll => return edit(document, board.cleared(), lang.cleared()),
            Edit::Rotate => {
                return edit(document, board.transformed(Symmetry::Clockwise), lang.rotated());
            }
            Edit::Mirror => {
                return edit(document, board.transformed(Symmetry::Mirror), lang.mirrored());
            }
            Edit::Random => {
                let blocked = random_blocks(&board, RANDOM_PERCENT as f64, &mut self.random);
                return edit(document, blocked, lang.randomised());
            }
            Edit::Copy => return Effect::Copy(saved_file([&board])),
        }
        Effect::None
    }

    /// Whether the square is in the selection or, without one, under the cursor.
    fn covers(&self, at: Position) -> bool {
        let anchor = self.anchor.unwrap_or(self.cursor);
        let between = |a: usize, b: usize, x| (a.min(b)..=a.max(b)).contains(&x);
        between(anchor.row, self.cursor.row, at.row)
            && between(anchor.column, self.cursor.column, at.column)
    }

    fn covered(&self) -> Vec<Position> {
        self.board().squares().map(|(at, _)| at).filter(|&at| self.covers(at)).collect()
    }

    /// Blocked, unless everything covered already is.
    fn toggled(&self) -> Square {
        let all_blocked =
            self.covered().into_iter().all(|at| self.board().get(at) == Some(Square::Blocked));
        if all_blocked { Square::Open } else { Square::Blocked }
    }

    fn fill(&self, square: Square, document: &mut Document, lang: Lang) -> Effect {
        let covered = self.covered();
        let what = match covered[..] {
            [only] => only.to_string(),
            _ => lang.squares(Count(covered.len() as u128)),
        };
        let notice =
            if square == Square::Blocked { lang.blocked(&what) } else { lang.unblocked(&what) };
        edit(document, self.board().with(covered, square), notice)
    }

    fn pin(&self, colour: Colour, document: &mut Document, lang: Lang) -> Effect {
        let board = self.board();
        let at = self.cursor;
        let pin = Square::Pinned(colour);
        if board.get(at) == Some(Square::Blocked) {
            Effect::Complain(lang.pin_on_a_block(at, &keys::key(Edit::Block.into())))
        } else if board.get(at) == Some(pin) {
            edit(document, board.with([at], Square::Open), lang.unpinned(at))
        } else {
            edit(document, board.with([at], pin), lang.pinned(&lang.colour(colour), at))
        }
    }

    /// A press of the mouse toggles a square, and picks up that change as the brush.
    pub fn start_stroke(&mut self, at: Position, document: &mut Document, lang: Lang) -> Effect {
        self.cursor = at;
        self.anchor = None;
        let square = *self.brush.insert(self.toggled());
        self.fill(square, document, lang)
    }

    /// Paints from the cursor to here, since a quick drag is not reported at every square. Says
    /// whether that went beyond the square that was painted last.
    pub fn continue_stroke(&mut self, to: Position, document: &mut Document) -> bool {
        let Some(brush) = self.brush.filter(|_| to != self.cursor) else { return false };
        document.amend(self.board().with(self.cursor.path_to(to), brush));
        self.cursor = to;
        true
    }

    pub fn end_stroke(&mut self) {
        self.brush = None;
    }

    fn repair(&self, document: &mut Document, lang: Lang) -> Effect {
        match (&self.survey.findings.witness, &self.survey.findings.repair) {
            _ if self.survey.findings.is_puzzle => Effect::Say(lang.puzzle_needs_no_repair()),
            (Answer::Known(Some(_)), _) => Effect::Say(lang.needs_no_repair()),
            (_, Answer::Known(Some(repair))) => {
                let notice = lang.unblocked(&lang.listed(&repair.squares, 6));
                edit(document, repair.applied_to(self.board()), notice)
            }
            (_, Answer::Known(None)) => Effect::Complain(lang.no_repair(self.board())),
            (Answer::OutOfReach, _) | (_, Answer::OutOfReach) => Effect::Complain(lang.too_large()),
            _ => Effect::Say(lang.still_working()),
        }
    }

    fn check(&self, lang: Lang) -> Effect {
        match &self.survey.findings.witness {
            Answer::Pending => Effect::Say(lang.still_working()),
            _ if !self.survey.findings.is_puzzle => Effect::Say(lang.needs_no_check()),
            Answer::Known(Some(_)) => Effect::Say(lang.check_passed()),
            Answer::Known(None) => Effect::Complain(lang.check_failed()),
            Answer::OutOfReach => Effect::Complain(lang.too_large()),
        }
    }

    fn hint(&mut self, document: &mut Document, lang: Lang) -> Effect {
        match self.survey.findings.hint(self.board()) {
            Answer::Known(Hint::Queen(colour, at)) => {
                self.cursor = at;
                let pinned = self.board().with([at], Square::Pinned(colour));
                edit(document, pinned, lang.hinted(&lang.colour(colour), at))
            }
            Answer::Known(Hint::AlreadySolved) => Effect::Say(lang.solved()),
            Answer::Known(Hint::NoSolution) => Effect::Complain(lang.no_hint()),
            Answer::OutOfReach => Effect::Complain(lang.too_large()),
            Answer::Pending => Effect::Say(lang.still_working()),
        }
    }

    /// From this solution, or from a random one.
    pub fn start_puzzle(&mut self, solution: Option<Solution>, lang: Lang) -> Effect {
        if self.survey.findings.count == Answer::Known(0) {
            return Effect::Complain(lang.no_solution_to_keep());
        }
        self.survey.start_puzzle(&self.jobs, solution, self.random.split());
        Effect::None
    }

    fn finish_puzzle(&self, puzzle: Puzzle, document: &mut Document, lang: Lang) -> Effect {
        let blocks = |board: &Board| board.all(Square::Blocked).count() as u128;
        match puzzle {
            Answer::Known(Some(puzzle)) => {
                let added = Count(blocks(&puzzle) - blocks(self.board()));
                edit(document, puzzle, lang.made_unique(added))
            }
            Answer::Known(None) => Effect::Complain(lang.second_colouring()),
            Answer::OutOfReach | Answer::Pending => Effect::Complain(lang.too_large()),
        }
    }
}

fn edit(document: &mut Document, board: Board, notice: String) -> Effect {
    document.edit(board);
    Effect::Edited(notice)
}

pub fn resize(size: usize, document: &mut Document, lang: Lang) -> Result<Effect, String> {
    if !(1..=MAX_SIZE).contains(&size) {
        return Err(lang.size_range(MAX_SIZE));
    }
    Ok(edit(document, document.board().resized(size), lang.resized(size)))
}
