//! The keys that matter in Edit just now.

use super::actions::{Edit, InRow};
use super::tool::Tool;
use crate::board::Square;
use crate::survey::Answer;
use crate::tui::canvas::KeyHint;
use crate::tui::general::General;
use crate::tui::way::Way;
use crate::tui::workspace::Workspace;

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
            KeyHint::new([Edit::Slant(Way::Right)], lang.hint_down_right()),
            KeyHint::new([Edit::Slant(Way::Left)], lang.hint_down_left()),
            KeyHint::new([Edit::Corner(Way::Down, Way::Right)], lang.hint_to_the_corner()),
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
        KeyHint::new([General::Boards], lang.hint_boards()).only_if(has_pages),
        KeyHint::new([Edit::Undo], lang.hint_undo()).only_if(document.is_modified()),
        KeyHint::new([General::Presets], lang.hint_presets()),
    ]
}
