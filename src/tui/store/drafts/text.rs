//! What a draft holds: a whole document, and the file that it belongs in.
//!
//! ```text
//! queens draft 1: board 2
//! {"file":"/home/jo/three.txt","fingerprint":[42,1234],"form":"judge"}
//! the boards, as the app saves them
//! ```
//!
//! The first line says which board to show. `fingerprint` and `form` are of the file as it was last
//! read or saved, and any of the three keys may be null. A path that is not Unicode is an object.
//!
//! A large document's draft has only the boards that differ from its *base*, which is a second file
//! that is written once. `base` is then that file's hash, and `order` says how the two fit together:
//! `[0,5]` stands for the first five boards of the base, and `null` for the draft's next board.
//!
//! While a file is still being read, a draft can only stand for its start. `start` then has the number
//! of the file's boards that it replaces, and their hash. The file gives the rest.
//!
//! A draft with no such first line is boards alone, and belongs to no file.

use std::ffi::OsString;
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::format::{Fault, ReadError, Reading, SavedForm, printable, saved_file};
use crate::tui::store::document::{Contents, Origin, Page, Pages, Piece, Unsaved};
use crate::tui::store::files::shortened;
use crate::tui::store::fingerprint::Fingerprint;

const FIRST_WORDS: &str = "queens draft ";
const FIRST_LINE: &str = "queens draft 1: board ";

const FORMS: [(SavedForm, &str); 6] = [
    (SavedForm::Judge, "judge"),
    (SavedForm::Picture, "picture"),
    (SavedForm::Other, "other"),
    (SavedForm::Annotated, "annotated"),
    (SavedForm::Undecoded, "undecoded"),
    (SavedForm::Partial, "partial"),
];

/// Whether writing all the boards at every edit would cost too much.
pub fn needs_a_base(pages: &Pages) -> bool {
    const MOST_BOARDS: usize = 1000;
    const MOST_SQUARES: usize = 100_000;
    let base = pages.base();
    base.len() > MOST_BOARDS
        || base.iter().map(|page| page.board().size().pow(2)).sum::<usize>() > MOST_SQUARES
}

/// Where the base with this hash lies, beside its draft.
pub fn base_path(draft: &Path, hash: u64) -> PathBuf {
    draft.with_extension(format!("{hash:016x}.base"))
}

/// `base` is the hash of the base, if one has been written.
pub fn written(
    Unsaved { origin, form, pages, is_a_start, .. }: &Unsaved,
    base: Option<u64>,
) -> String {
    let fingerprint = match origin {
        Origin::File { fingerprint: Some(known), .. } => json!([known.length, known.hash]),
        _ => Value::Null,
    };
    let mut heading = json!({
        "file": origin.path().map(path_as_json),
        "fingerprint": fingerprint,
        "form": FORMS.iter().find(|(named, _)| Some(*named) == *form).map(|(_, name)| name),
    });
    if *is_a_start {
        heading["start"] = json!([pages.base().len(), hash_of(pages.base())]);
    }
    let shown = pages.first_to_show();
    let boards = match base {
        None => saved_file(pages.iter()),
        Some(hash) => {
            // So that a preview need not read the base.
            let mut pages = pages.clone();
            let page = pages.remove(shown);
            pages.insert(shown, page);
            let place = |piece: &Piece| match piece {
                Piece::Base(range) => json!([range.start, range.end]),
                Piece::Own(_) => Value::Null,
            };
            heading["base"] = hash.into();
            heading["order"] = pages.pieces().iter().map(place).collect();
            saved_file(pages.own())
        }
    };
    format!("{FIRST_LINE}{}\n{heading}\n{boards}", shown + 1)
}

fn hash_of(pages: &[Page]) -> u64 {
    Fingerprint::of(saved_file(pages).as_bytes()).hash
}

fn path_as_json(path: &Path) -> Value {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    path.to_str().map_or_else(|| json!(path.as_os_str()), Value::from)
}

/// For the terminal, if the draft could not be written. Of a large document, only what has changed.
pub fn boards_to_print(pages: &Pages) -> String {
    let text = if needs_a_base(pages) { saved_file(pages.own()) } else { saved_file(pages.iter()) };
    text.lines().map(|line| printable(line) + "\n").collect()
}

/// The file that a draft belongs in, by its second line.
pub fn file_in(first_line: &str, second_line: &str) -> Option<PathBuf> {
    let heading: Value =
        serde_json::from_str(second_line).ok().filter(|_| first_line.starts_with(FIRST_LINE))?;
    file_named_by(&heading)
}

fn file_named_by(heading: &Value) -> Option<PathBuf> {
    match &heading["file"] {
        Value::String(path) => Some(path.into()),
        other => serde_json::from_value::<OsString>(other.clone()).ok().map(PathBuf::from),
    }
}

/// Drafts that differ only in the board that they show are equal.
pub fn without_the_board_to_show(text: &str) -> &str {
    text.strip_prefix(FIRST_LINE).and_then(|rest| rest.split_once('\n')).map_or(text, |it| it.1)
}

/// A draft that has been read, without its base.
pub struct DraftText {
    origin: Origin,
    form: Option<SavedForm>,
    shown: usize,
    own: Vec<Page>,
    base: Option<u64>,
    start: Option<Start>,
    /// `None` stands for the next of `own`.
    order: Vec<Option<Range<usize>>>,
}

/// The first boards of a file.
#[derive(Clone, Copy)]
struct Start {
    count: usize,
    hash: u64,
}

impl DraftText {
    /// No option changes how a draft is read: it holds its boards exactly as they were.
    pub fn read(path: &Path) -> Result<Self, ReadError> {
        let text = fs::read_to_string(path).map_err(Fault::Io)?;
        if !text.starts_with(FIRST_WORDS) {
            return Ok(Self::of(Page::all_in(text.as_bytes())?));
        }
        let [first, second, boards] = text.splitn(3, '\n').collect::<Vec<_>>()[..] else {
            return Err(Fault::DamagedDraft.into());
        };
        let shown: usize = first
            .strip_prefix(FIRST_LINE)
            .and_then(|it| it.parse().ok())
            .ok_or(Fault::UnknownHeader)?;
        let heading: Value = serde_json::from_str(second).map_err(|_| Fault::DamagedDraft)?;
        let mut draft = Self::of(Page::all_in(boards.as_bytes())?);
        draft.shown = shown.saturating_sub(1);
        draft.form = FORMS.iter().find(|(_, name)| heading["form"] == *name).map(|it| it.0);
        if let Some(path) = file_named_by(&heading) {
            let fingerprint =
                pair(&heading["fingerprint"]).map(|[length, hash]| Fingerprint { length, hash });
            draft.origin = Origin::File { path: shortened(&path), fingerprint };
        }
        draft.start =
            pair(&heading["start"]).map(|[count, hash]| Start { count: count as usize, hash });
        draft.base = heading["base"].as_u64();
        if let Some(order) = heading["order"].as_array() {
            let range = |place| pair(place).map(|[start, end]| start as usize..end as usize);
            draft.order = order.iter().map(range).collect();
        }
        Ok(draft)
    }

    fn of(own: Vec<Page>) -> Self {
        let order = vec![None; own.len()];
        Self { origin: Origin::Unnamed, form: None, shown: 0, own, base: None, start: None, order }
    }

    pub fn count(&self) -> usize {
        self.order.iter().map(|place| place.as_ref().map_or(1, Range::len)).sum()
    }

    /// The page that it will open on.
    pub fn shown(&self) -> Option<&Page> {
        let of_the_base = self.order.iter().flatten().next().is_some();
        let from = if of_the_base { 0 } else { self.shown };
        self.own.iter().skip(from).find(|page| page.has_squares())
    }

    /// The hash of its base, if the contents will have that base too.
    pub fn base(&self) -> Option<u64> {
        self.base.filter(|_| self.start.is_none())
    }

    /// `path` is the draft's. `reading` is for the rest of its file, if it has only the start.
    pub fn into_contents(self, path: &Path, reading: Reading) -> Result<Contents, ReadError> {
        let pages = match self.base {
            None => Pages::new(self.own),
            Some(hash) => {
                let base = fs::read(base_path(path, hash)).map_err(Fault::Io)?;
                let mut own = self.own.into_iter();
                let piece = |place: Option<Range<usize>>| {
                    place.map(Piece::Base).or_else(|| own.next().map(Piece::Own))
                };
                let pieces: Option<Vec<Piece>> = self.order.into_iter().map(piece).collect();
                let base = Page::all_in(&base)?;
                pieces
                    .and_then(|pieces| Pages::of_pieces(base, pieces))
                    .ok_or(Fault::DamagedDraft)?
            }
        };
        let index = pages.nearest_with_squares(self.shown).ok_or(Fault::NoBoard)?;
        let own = Contents { origin: self.origin, pages, index, form: self.form, rest: None };
        Ok(self.start.and_then(|start| start.with_the_rest(&own, reading)).unwrap_or(own))
    }
}

impl Start {
    /// `None` if the file no longer begins so. What there is can then be saved under another name.
    fn with_the_rest(self, draft: &Contents, reading: Reading) -> Option<Contents> {
        let file = Contents::open_whole(draft.origin.path()?, reading).ok()?;
        let has_that_start = hash_of(file.pages.base().get(..self.count)?) == self.hash;
        let pages =
            has_that_start.then(|| file.pages.with_another_start(self.count, &draft.pages))?;
        Some(Contents { pages, index: draft.index, ..file })
    }
}

fn pair(value: &Value) -> Option<[u64; 2]> {
    Some([value[0].as_u64()?, value[1].as_u64()?])
}
