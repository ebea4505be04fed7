//! Menus and prompts, in a box over the view.

use ratatui::layout::{Margin, Position as Point, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Widget};
use unicode_width::UnicodeWidthStr;

use super::{Dialog, Menu, Prompt};
use crate::format::printable;
use crate::search::Direction::{Backward, Forward};
use crate::text::padded;
use crate::tui::action::{Action, InMenu, InPrompt};
use crate::tui::canvas::fit_text::tail;
use crate::tui::canvas::panel::{Panel, window};
use crate::tui::canvas::{Canvas, Target};
use crate::tui::keys;

const WIDTH: u16 = 66;
/// The border and the padding inside it.
const MARGIN: Margin = Margin::new(2, 1);

impl Dialog {
    /// Returns where the terminal's cursor belongs, if anywhere.
    pub fn draw(&self, canvas: &mut Canvas, screen: Rect) -> Option<Point> {
        let panel = Panel::new(WIDTH.min(screen.width) - 2 * MARGIN.horizontal, canvas.theme);
        match self {
            Self::Menu(shown) => menu(canvas, screen, shown, panel),
            Self::Prompt(shown) => return Some(prompt(canvas, screen, shown, panel)),
        }
        None
    }
}

fn menu(canvas: &mut Canvas, screen: Rect, menu: &Menu, mut panel: Panel) {
    let theme = canvas.theme;
    let room = usize::from(screen.height - 2 - 2 * MARGIN.vertical);
    if let Some(note) = &menu.note {
        panel.text(note.clone(), theme.plain()).lines.truncate(room - 1 - menu.items.len());
        panel.line([]);
    }
    let first_row = panel.height();
    let tag_width = menu.items.iter().map(|item| item.tag.width()).max().unwrap_or(0) + 3;
    // Each row, with the index of its item unless it is a heading.
    let mut rows = Vec::new();
    for (index, item) in menu.items.iter().enumerate() {
        if let Some(heading) = &item.heading {
            let rule = format!(" {}", "─".repeat(WIDTH.into()));
            rows.push((
                None,
                [Span::styled(heading.clone(), theme.strong()), Span::styled(rule, theme.rule())],
            ));
        }
        let (tag, label) = if index == menu.selected {
            (theme.lit(), theme.lit())
        } else {
            (theme.accent(), theme.plain())
        };
        rows.push((
            Some(index),
            [
                Span::styled(padded(&format!(" {}", item.tag), tag_width), tag),
                Span::styled(padded(&item.label, WIDTH.into()), label),
            ],
        ));
    }
    let focus = rows.iter().position(|&(index, _)| index == Some(menu.selected)).unwrap_or(0);
    let shown = window(rows.len(), room - usize::from(first_row), focus);
    let arrows = [(shown.start > 0, " ↑"), (shown.end < rows.len(), " ↓")];
    let more: String =
        arrows.into_iter().filter_map(|(more, arrow)| more.then_some(arrow)).collect();
    let position = if more.is_empty() {
        more
    } else {
        format!(" {}/{}{more} ", menu.selected + 1, menu.items.len())
    };
    panel.lines.extend(rows[shown.clone()].iter().map(|(_, spans)| Line::from_iter(spans.clone())));
    let lang = canvas.lang;
    let key = |action| keys::key(Action::Menu(action));
    let keys = [
        format!(
            "{}{} {}",
            key(InMenu::Move(Backward)),
            key(InMenu::Move(Forward)),
            lang.hint_choose()
        ),
        format!("{} {}", key(InMenu::Run), lang.hint_run()),
        format!("{} {}", key(InMenu::Close), lang.hint_close()),
    ];
    let inside = in_a_box(canvas, screen, &menu.title, position, keys.join("  "), panel);
    for (row, (index, _)) in inside.rows().skip(first_row.into()).zip(&rows[shown]) {
        index.iter().for_each(|&index| canvas.targets.add(row, Target::MenuItem(index)));
    }
}

fn prompt(canvas: &mut Canvas, screen: Rect, prompt: &Prompt, mut panel: Panel) -> Point {
    let lang = canvas.lang;
    let theme = canvas.theme;
    let room = usize::from(screen.height - 2 * MARGIN.vertical);
    if let Some(note) = &prompt.note {
        panel.text(note.clone(), theme.plain()).lines.truncate(room / 2);
        panel.line([]);
    }
    let row = panel.height();
    let (before, after) = prompt.around_cursor();
    let before = tail(&printable(before), usize::from(WIDTH.min(screen.width)) - 12);
    let column = 2 + before.width() as u16;
    let style = if prompt.is_suggestion { theme.lit() } else { theme.strong() };
    panel.line([
        Span::styled("> ", theme.accent()),
        Span::styled(before, style),
        Span::styled(printable(after), style),
    ]);
    if let Some(problem) = &prompt.problem {
        panel.line([]).text(problem.clone(), theme.problem()).lines.truncate(room);
    }
    let hint = |action, label| format!("{} {label}", keys::key(Action::Prompt(action)));
    let mut keys = vec![hint(InPrompt::Confirm, lang.hint_confirm())];
    keys.extend(prompt.is_for_a_path().then(|| hint(InPrompt::Complete, lang.hint_complete())));
    keys.push(hint(InPrompt::Cancel, lang.hint_cancel()));
    let inside =
        in_a_box(canvas, screen, &prompt.title(lang), String::new(), keys.join("  "), panel);
    Point::new(inside.x + column, inside.y + row)
}

/// Draws the panel in a box in the middle of the screen, and returns the box's inside.
fn in_a_box(
    canvas: &mut Canvas,
    screen: Rect,
    title: &str,
    corner: String,
    keys: String,
    panel: Panel,
) -> Rect {
    let width = WIDTH.min(screen.width);
    let height = panel.height() + 2 * MARGIN.vertical;
    let area = Rect::new(
        (screen.width - width) / 2,
        screen.height.saturating_sub(height) / 2,
        width,
        height,
    )
    .intersection(screen);
    // A cell to spare on each side: a wide character cut by the border would hide it.
    Clear.render(area.outer(Margin::new(1, 0)).intersection(screen), canvas.buffer);
    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(canvas.theme.accent())
        .title(format!(" {title} "))
        .title(Line::raw(corner).right_aligned())
        .title_bottom(
            Line::styled(format!(" {keys} "), canvas.theme.quiet().not_bold()).right_aligned(),
        )
        .render(area, canvas.buffer);
    let inside = area.inner(MARGIN);
    canvas.lines(inside, panel.lines);
    inside
}
