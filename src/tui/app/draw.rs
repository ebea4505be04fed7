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
use ratatui::layout::{Constraint, Layout, Position as Point, Rect, Size};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::{App, Notice};
use crate::format::printable_path;
use crate::text::{Count, Lang};
use crate::tui::canvas::fit_text::tail;
use crate::tui::canvas::{Canvas, KeyHint, Target, Targets, ascii, indented};
use crate::tui::document::{Document, Origin};
use crate::tui::general::General;
use crate::tui::overlay::Overlay;
use crate::tui::theme::Theme;

const SMALLEST: Size = Size::new(56, 16);

impl App {
    pub fn draw(&mut self, frame: &mut Frame, theme: Theme) {
        let screen = frame.area();
        let lang = self.lang();
        let mut targets = Targets::default();
        let mut viewport = std::mem::take(&mut self.viewport);
        viewport.hide();
        let canvas = &mut Canvas {
            buffer: frame.buffer_mut(),
            lang,
            theme,
            viewport: &mut viewport,
            targets: &mut targets,
            notice: self.notice_line(theme),
        };
        let cursor = if screen.width < SMALLEST.width || screen.height < SMALLEST.height {
            canvas.text(screen, &lang.too_small(SMALLEST.width, SMALLEST.height), theme.strong());
            None
        } else {
            self.draw_all(canvas, screen)
        };
        self.viewport = viewport;
        self.targets = targets;

        if theme.ascii {
            ascii::transliterate(frame.buffer_mut(), lang);
        }
        if let Some(cursor) = cursor {
            frame.set_cursor_position(cursor);
        }
    }

    fn notice_line(&self, theme: Theme) -> Option<Line<'static>> {
        match &self.notice {
            Some(Notice::Remark(text)) => Some(Line::raw(text.clone())),
            Some(Notice::Problem(text)) => Some(Line::styled(text.clone(), theme.problem())),
            None if self.workspace.survey.puzzle.is_some() => {
                Some(Line::raw(self.lang().making_puzzle()))
            }
            None => None,
        }
    }

    /// Returns where the terminal's cursor belongs, if anywhere.
    fn draw_all(&mut self, canvas: &mut Canvas, screen: Rect) -> Option<Point> {
        let lang = canvas.lang;
        let rows = [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1)];
        let [top, body, bottom] = Layout::vertical(rows).areas(indented(screen));
        // Row numbers are their own margin.
        let body = Rect { y: body.y, height: body.height, ..screen };
        if let Some(overlay) = &mut self.overlay
            && matches!(overlay, Overlay::Menu(menu) if menu.hides_the_view())
        {
            return overlay.draw(canvas, screen);
        }
        let beside_the_tabs = self.draw_tabs(canvas, top);
        self.draw_title(canvas, beside_the_tabs);

        let view = &mut self.views[self.in_sight];
        view.draw(canvas, body, &self.workspace);
        // The view's keys do nothing under an overlay, which has hints of its own.
        if let Some(overlay) = &mut self.overlay {
            return overlay.draw(canvas, screen);
        }
        let mut hints = view.hints(canvas, &self.workspace);
        hints.push(KeyHint::new([General::Quit], lang.hint_quit()));
        canvas.hints(bottom, &hints, &KeyHint::new([General::Help], lang.hint_help()));
        None
    }

    /// Returns the room that they leave in the line.
    fn draw_tabs(&self, canvas: &mut Canvas, line: Rect) -> Rect {
        let mut x = line.x;
        let in_sight = self.view().tab();
        let mut tabs: Vec<_> = self.tabs().collect();
        if !tabs.contains(&in_sight) {
            tabs.push(in_sight);
        }
        for tab in tabs {
            let label = format!(" {} {} ", tab.key, (tab.name)(canvas.lang));
            let area = Rect { x, width: label.width() as u16, ..line };
            let style = if tab == in_sight { canvas.theme.lit() } else { canvas.theme.quiet() };
            canvas.lines(area, [Line::styled(label, style)]);
            canvas.targets.add(area, Target::Tab(tab));
            x = area.right();
        }
        Rect { x: x + 1, width: line.right().saturating_sub(x + 1), ..line }
    }

    /// What does not fit goes: first the size, which the board shows anyway, then the name, and then the facts.
    fn draw_title(&self, canvas: &mut Canvas, area: Rect) {
        const SHORTEST_NAME: usize = 5;
        let document = &self.workspace.document;
        let name = name_of(document, canvas.lang);
        let search = self.view().name_of_search(&self.workspace);
        let search = search.map_or(String::new(), |name| format!("  {name}"));

        let room = usize::from(area.width).saturating_sub(search.width());
        let mut facts = facts_of(document, canvas.lang, true);
        let says_more = document.pages().len() > 1 || !matches!(document.origin(), Origin::Unnamed);
        if says_more && name.width() + facts.width() > room {
            facts = facts_of(document, canvas.lang, false);
        }
        let name_room = room.saturating_sub(facts.width());
        let name = if name_room >= name.width().min(SHORTEST_NAME) {
            tail(&name, name_room)
        } else {
            String::new()
        };
        let parts = [
            Span::raw(name),
            Span::styled(tail(&facts, room), canvas.theme.quiet()),
            Span::styled(search, canvas.theme.accent()),
        ];
        canvas.lines(area, [Line::from_iter(parts).right_aligned()]);
    }
}

fn name_of(document: &Document, lang: Lang) -> String {
    let name = match document.origin() {
        Origin::Preset(preset)
            if !document.is_modified() || preset.is_recognisable_in(document.board()) =>
        {
            preset.name().into()
        }
        Origin::Preset(_) | Origin::Unnamed => lang.untitled(),
        Origin::File { path, .. } => printable_path(path.file_name().map_or(path, AsRef::as_ref)),
    };
    if document.is_modified() { name + "*" } else { name }
}

fn facts_of(document: &Document, lang: Lang, with_the_size: bool) -> String {
    let board = document.board();
    let size = if with_the_size { format!("  {0}×{0}", board.size()) } else { String::new() };
    let facts = format!("{size}  {}", lang.mode(board.mode()));
    if document.pages().len() == 1 {
        return facts;
    }
    let page =
        lang.page_of(Count(document.page() as u128 + 1), Count(document.pages().len() as u128));
    format!("  {page}{facts}")
}
