//! The top line and the notice, which every view has.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::Canvas;
use super::panel::tail;
use crate::format::printable_path;
use crate::text::Count;
use crate::tui::action::{Action, General, View};
use crate::tui::keys;
use crate::tui::state::Origin;

impl Canvas<'_> {
    pub(super) fn top_line(&mut self, area: Rect) {
        let (lang, theme, document) = (self.lang, self.theme, &self.app.document);
        let mut x = area.x;
        for view in View::ALL {
            let label = format!(
                " {} {} ",
                keys::key(Action::General(General::Show(view))),
                view.name(lang)
            );
            let tab = Rect { x, width: label.width() as u16, ..area };
            self.lines(
                tab,
                [Line::styled(
                    label,
                    if view == self.app.view { theme.lit() } else { theme.quiet() },
                )],
            );
            self.geometry.tabs.push((tab, view));
            x = tab.right();
        }
        let area = Rect { x: x + 1, width: area.right() - x - 1, ..area };

        let name = match document.origin() {
            Origin::Unnamed => lang.untitled(),
            Origin::Preset(preset) => preset.name().into(),
            Origin::File { path, .. } => {
                printable_path(path.file_name().map_or(path, AsRef::as_ref))
            }
        } + if document.is_modified() { "*" } else { "" };
        let page = (document.pages() > 1).then(|| {
            lang.page_of(Count(document.page() as u128 + 1), Count(document.pages() as u128))
        });
        let facts = page.into_iter().chain([
            format!("{0}×{0}", document.board().size()),
            lang.mode(document.board().mode()),
        ]);
        let facts: String = facts.map(|fact| format!("  {fact}")).collect();
        let name = tail(&name, usize::from(area.width).saturating_sub(facts.width()).max(8));
        let line = Line::from_iter([Span::raw(name), Span::styled(facts, theme.quiet())]);
        let fits = line.width() <= area.width.into();
        self.lines(area, [if fits { line.right_aligned() } else { line }]);
    }

    /// The notice or, if there is none, `otherwise`.
    pub(super) fn notice(&mut self, area: Rect, otherwise: Option<Line<'static>>) {
        let theme = self.theme;
        let notice = self.app.notice.as_ref().map(|notice| {
            Line::styled(
                notice.text.clone(),
                if notice.is_problem { theme.problem() } else { theme.plain() },
            )
        });
        let making_puzzle =
            self.app.survey.puzzle.as_ref().map(|_| Line::raw(self.lang.making_puzzle()));
        self.lines(area, notice.or(making_puzzle).or(otherwise));
    }
}
