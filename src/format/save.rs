//! The files that the app saves: boards, each below its name.

use super::read::Reading;
use super::write::{NAME_START, SavedForm, header, judge, picture_with_header};
use crate::board::{Board, Mode};

#[derive(Clone, Copy)]
pub struct Named<'a> {
    pub board: &'a Board,
    /// One line.
    pub name: Option<&'a str>,
}

impl<'a> From<&'a Board> for Named<'a> {
    fn from(board: &'a Board) -> Self {
        Self { board, name: None }
    }
}

/// The text of a file from which these boards and their names read back identical.
pub fn saved_file<'a>(boards: impl IntoIterator<Item: Into<Named<'a>>>) -> String {
    let mut text = String::new();
    let mut last_form = SavedForm::Judge;
    for (Named { board, name }, form) in with_their_forms(boards) {
        if let Some(name) = name {
            // A name such as `Box` must not touch a picture, or it could be another row.
            if last_form == SavedForm::Picture {
                text.push('\n');
            }
            if !reads_as_a_title(name, form) {
                text += NAME_START;
            }
            text += name;
            text.push('\n');
        }
        text += &if form == SavedForm::Judge { judge(board) } else { picture_with_header(board) };
        last_form = form;
    }
    text
}

impl SavedForm {
    /// The form that these boards are saved in.
    pub fn of<'a>(boards: impl IntoIterator<Item: Into<Named<'a>>>) -> Self {
        with_their_forms(boards).map(|(_, form)| form).max().unwrap_or_default()
    }
}

fn with_their_forms<'a>(
    boards: impl IntoIterator<Item: Into<Named<'a>>>,
) -> impl Iterator<Item = (Named<'a>, SavedForm)> {
    let mut boards = boards.into_iter().map(Into::into).peekable();
    let mut form = SavedForm::Judge;
    std::iter::from_fn(move || {
        let named @ Named { board, name } = boards.next()?;
        // A bare 0 is a board only between judge boards, with no title near it.
        let is_between_plain_boards = form == SavedForm::Judge
            && name.is_none()
            && boards.peek().is_some_and(|next: &Named| next.name.is_none());
        let fits_the_judges = board.mode() == Mode::TwoColours
            && !board.has_pins()
            && (board.size() > 0 || is_between_plain_boards);
        form = if fits_the_judges { SavedForm::Judge } else { SavedForm::Picture };
        Some((named, form))
    })
}

/// The reader is asked, so that no list of its rules has to be kept here.
fn reads_as_a_title(name: &str, form: SavedForm) -> bool {
    let below = match form {
        SavedForm::Judge => "2\n1 1\n1 1\n".to_owned(),
        _ => header(Mode::OneColour) + "\n2\n..\n..\n",
    };
    let text = format!("1\n1\n{name}\n{below}");
    let mut reader = Reading::default().boards(text.as_bytes());
    matches!(reader.nth(1), Some(Ok(_)))
        && reader.name() == Some(name)
        && reader.next().is_none()
        && reader.form() <= form
}
