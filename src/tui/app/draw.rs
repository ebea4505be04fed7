//! The frame around the views.
//!
//! ```text
//!  1 Edit  2 Solve  3 Watch  4 Tree  file  size  mode     top line
//!  ┌─────────────┐  Title ─────────
//!  │    board    │  side panels                           the view
//!  └─────────────┘
//!  notice
//!  Space block  b/w pin  …  ? help                        hints
//! ```

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::{App, Notice};
use crate::format::printable_path;
use crate::search::Strategy;
use crate::text::Count;
use crate::tui::action::{Action, General, View};
use crate::tui::canvas::fit_text::tail;
use crate::tui::canvas::{Canvas, Target, Targets, ascii, indented};
use crate::tui::document::{Document, Origin};
use crate::tui::keys;
use crate::tui::theme::Theme;
use crate::tui::watch::Watching;

const SMALLEST: (u16, u16) = (56, 16);

impl App {
    pub fn draw(&mut self, frame: &mut Frame, theme: Theme) {
        let screen = frame.area();
        let lang = self.lang;
        let notice = match &self.notice {
            Some(Notice::Remark(text)) => Some(Line::raw(text.clone())),
            Some(Notice::Problem(text)) => Some(Line::styled(text.clone(), theme.problem())),
            None => self.editor.survey.puzzle.as_ref().map(|_| Line::raw(lang.making_puzzle())),
        };
        self.targets = Targets::default();
        self.viewport.hide();
        let viewport = &mut self.viewport;
        let targets = &mut self.targets;
        let canvas =
            &mut Canvas { buffer: frame.buffer_mut(), lang, theme, viewport, targets, notice };
        let mut cursor = None;
        if screen.width < SMALLEST.0 || screen.height < SMALLEST.1 {
            canvas.text(screen, &lang.too_small(SMALLEST.0, SMALLEST.1), theme.strong());
        } else {
            let rows = [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1)];
            let [top, body, bottom] = Layout::vertical(rows).areas(indented(screen));
            // Row numbers are their own margin.
            let body = Rect { y: body.y, height: body.height, ..screen };
            let search = self
                .watching
                .as_ref()
                .filter(|_| self.view.shows_a_search())
                .map(Watching::strategy);
            top_line(canvas, top, self.view, &self.document, search);
            let hints = match (self.view, &self.solving, &self.watching) {
                (View::Solve, Some(solving), _) => {
                    solving.draw(canvas, body, &self.editor.survey.findings);
                    solving.key_hints(canvas.viewport.is_cropped(), lang)
                }
                (_, _, Some(Watching { comparison: Some(comparison), .. })) => {
                    comparison.draw(canvas, body, self.document.board().mode().colours().len())
                }
                (View::Watch, _, Some(watching)) => watching.draw(canvas, body),
                (View::Tree, _, Some(watching)) => watching.draw_tree_view(canvas, body),
                _ => {
                    self.editor.draw(canvas, body);
                    self.editor.key_hints(&self.document, lang)
                }
            };
            canvas.hints(bottom, hints);
            cursor = self.dialog.as_ref().and_then(|dialog| dialog.draw(canvas, screen));
        }
        if theme.ascii {
            ascii::transliterate(frame.buffer_mut(), lang);
        }
        if let Some(cursor) = cursor {
            frame.set_cursor_position(cursor);
        }
    }
}

fn top_line(
    canvas: &mut Canvas,
    area: Rect,
    current: View,
    document: &Document,
    search: Option<Strategy>,
) {
    let lang = canvas.lang;
    let theme = canvas.theme;
    let mut x = area.x;
    for view in View::ALL {
        let label =
            format!(" {} {} ", keys::key(Action::General(General::Show(view))), view.name(lang));
        let tab = Rect { x, width: label.width() as u16, ..area };
        canvas.lines(
            tab,
            [Line::styled(label, if view == current { theme.lit() } else { theme.quiet() })],
        );
        canvas.targets.add(tab, Target::Tab(view));
        x = tab.right();
    }
    let area = Rect { x: x + 1, width: area.right() - x - 1, ..area };

    let name = match document.origin() {
        Origin::Unnamed => lang.untitled(),
        Origin::Preset(preset) => preset.name().into(),
        Origin::File { path, .. } => printable_path(path.file_name().map_or(path, AsRef::as_ref)),
    } + if document.is_modified() { "*" } else { "" };
    let page = (document.pages() > 1)
        .then(|| lang.page_of(Count(document.page() as u128 + 1), Count(document.pages() as u128)));
    let facts = page
        .into_iter()
        .chain([format!("{0}×{0}", document.board().size()), lang.mode(document.board().mode())]);
    let facts: String = facts.map(|fact| format!("  {fact}")).collect();
    let search = search.map(|strategy| format!("  {}", strategy.name())).unwrap_or_default();
    // What does not fit goes from the left: first the name, and then the facts.
    let room = usize::from(area.width).saturating_sub(search.width());
    let name_room = room.saturating_sub(facts.width());
    let name =
        if name_room >= name.width().min(5) { tail(&name, name_room) } else { String::new() };
    let parts = [
        Span::raw(name),
        Span::styled(tail(&facts, room), theme.quiet()),
        Span::styled(search, theme.accent()),
    ];
    canvas.lines(area, [Line::from_iter(parts).right_aligned()]);
}
