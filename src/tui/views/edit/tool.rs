//! What the cursor is doing besides moving: selecting, painting, or typing whole rows.

use super::actions::{Edit, InRow};
use crate::board::{Board, Position, Square};
use crate::survey::Answer;
use crate::tui::canvas::KeyHint;
use crate::tui::effect::Effect;
use crate::tui::general::General;
use crate::tui::store::document::Document;
use crate::tui::way::Way;
use crate::tui::workspace::Workspace;

#[derive(Default)]
pub enum Tool {
    #[default]
    Cursor,
    /// A rectangle, from the anchor to the cursor.
    Selection {
        anchor: Position,
    },
    /// Every square that the cursor passes takes the paint.
    Brush {
        paint: Square,
        stroke: Stroke,
        is_dragged: bool,
    },
    Typing(Typing),
}

impl Tool {
    /// Whether the board is as this tool left it. A change from anywhere else puts the tool down.
    pub fn has_made(&self, board: &Board) -> bool {
        match self {
            Self::Cursor | Self::Selection { .. } => false,
            Self::Brush { stroke, .. } | Self::Typing(Typing { stroke, .. }) => {
                stroke.has_made(board)
            }
        }
    }
}

/// Typing rows straight onto the board, as a picture or as the judge's digits.
#[derive(Default)]
pub struct Typing {
    /// One undo takes back all that was typed.
    pub stroke: Stroke,
    /// The last square typed was the end of its row.
    has_filled_a_row: bool,
}

impl Typing {
    pub fn act(
        &mut self,
        action: InRow,
        cursor: &mut Position,
        workspace: &mut Workspace,
    ) -> Effect {
        let document = &mut workspace.document;
        let size = document.board().size();
        let has_filled_a_row = self.has_filled_a_row;
        // At the very end the cursor has nowhere to go, and stays on a square that is done.
        let is_past_the_end = has_filled_a_row && cursor.column == size - 1;
        self.has_filled_a_row = false;
        match action {
            InRow::Type(_) if is_past_the_end => {
                self.has_filled_a_row = true;
                return Effect::Complain(workspace.lang.typed_past_the_end());
            }
            InRow::Type(square) => {
                if is_allowed(square, document.board()) {
                    self.stroke.paint([*cursor], square, document);
                }
                self.has_filled_a_row = cursor.column == size - 1;
                *cursor = next(*cursor, size);
            }
            InRow::NextRow if has_filled_a_row => self.has_filled_a_row = is_past_the_end,
            InRow::NextRow => *cursor = Position::new((cursor.row + 1).min(size - 1), 0),
            InRow::Back if is_past_the_end => {}
            InRow::Back => *cursor = previous(*cursor, size),
            InRow::Move(way) => *cursor = way.step_from(*cursor, 1, size),
        }
        Effect::None
    }
}

fn is_allowed(square: Square, board: &Board) -> bool {
    match square {
        Square::Pinned(colour) => board.mode().colours().contains(&colour),
        Square::Open | Square::Blocked => true,
    }
}

/// In reading order.
fn next(at: Position, size: usize) -> Position {
    let index = (at.row * size + at.column + 1).min(size * size - 1);
    Position::new(index / size, index % size)
}

fn previous(at: Position, size: usize) -> Position {
    let index = (at.row * size + at.column).saturating_sub(1);
    Position::new(index / size, index % size)
}

/// A run of changes that one undo takes back.
#[derive(Default)]
pub struct Stroke {
    /// `None` until it has changed something.
    result: Option<Board>,
}

impl Stroke {
    pub fn has_made(&self, board: &Board) -> bool {
        self.result.as_ref() == Some(board)
    }

    pub fn paint(
        &mut self,
        squares: impl IntoIterator<Item = Position>,
        paint: Square,
        document: &mut Document,
    ) {
        let painted = document.board().with(squares, paint);
        if painted == *document.board() {
            return;
        }
        match self.result.replace(painted.clone()) {
            Some(_) => document.amend(painted),
            None => document.edit(painted),
        }
    }
}

/// The keys that matter just now.
pub fn hints(tool: &Tool, workspace: &Workspace) -> Vec<KeyHint> {
    let lang = workspace.lang;
    match tool {
        Tool::Cursor => for_the_cursor(workspace),
        Tool::Selection { .. } => vec![
            KeyHint::new([Edit::Block], lang.hint_block()),
            KeyHint::new([Edit::Clear], lang.hint_open()),
            KeyHint::new([General::Back], lang.hint_cancel()),
        ],
        Tool::Typing(_) => vec![
            KeyHint::new([InRow::Type(Square::Open)], lang.square_open()),
            KeyHint::new([InRow::Type(Square::Blocked)], lang.square_blocked()),
            KeyHint::new([InRow::NextRow], lang.hint_next_row()),
            KeyHint::new([InRow::Back], lang.hint_go_back()),
            KeyHint::new([General::Back], lang.hint_stop()),
        ],
        Tool::Brush { .. } => vec![
            KeyHint::new(
                [Way::Left, Way::Down, Way::Up, Way::Right].map(Edit::Move),
                lang.hint_paint(),
            ),
            KeyHint::new([Edit::GoTo], lang.hint_line_to()),
            KeyHint::new([Edit::Brush], lang.hint_stop()),
        ],
    }
}

fn for_the_cursor(workspace: &Workspace) -> Vec<KeyHint> {
    let lang = workspace.lang;
    let document = &workspace.document;
    let findings = workspace.findings();
    let pins = workspace.board().mode().colours().iter().copied().map(Edit::Pin);
    let can_repair = matches!(findings.repair, Answer::Known(Some(_)));
    let has_pages = document.pages().len() > 1;
    vec![
        KeyHint::new([Edit::Block], lang.hint_block()),
        KeyHint::new([Edit::Brush], lang.hint_brush()).only_if(!has_pages),
        KeyHint::new(pins, lang.hint_pin()),
        KeyHint::new([Edit::Repair], lang.hint_repair()).only_if(can_repair),
        KeyHint::new([Edit::Solve], lang.hint_solve()).only_if(!can_repair),
        KeyHint::new([Edit::Boards], lang.hint_boards()).only_if(has_pages),
        KeyHint::new([Edit::Undo], lang.hint_undo()).only_if(document.is_modified()),
        KeyHint::new([General::Presets], lang.hint_presets()),
    ]
}
