//! Menus and prompts, in a box over the view.

use ratatui::layout::{Margin, Position as Point, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Widget};
use unicode_width::UnicodeWidthStr;

use super::actions::{InMenu, InPrompt};
use super::menu::Menu;
use super::prompt::Prompt;
use crate::format::printable;
use crate::search::Direction::{Backward, Forward};
use crate::text::padded;
use crate::tui::canvas::fit_text::tail;
use crate::tui::canvas::panel::{Panel, window};
use crate::tui::canvas::{Canvas, Target};
use crate::tui::keys::Action;
use crate::tui::theme::Theme;

const WIDTH: u16 = 66;
/// The border and the padding inside it.
const MARGIN: Margin = Margin::new(2, 1);

/// A line of a menu.
struct MenuRow {
    /// The index of its item; `None` for a heading.
    item: Option<usize>,
    line: Line<'static>,
}

fn empty_panel(screen: Rect, theme: Theme) -> Panel {
    Panel::new(WIDTH.min(screen.width) - 2 * MARGIN.horizontal, theme)
}

fn menu_rows(menu: &Menu, theme: Theme) -> Vec<MenuRow> {
    let tag_width = menu.items.iter().map(|item| item.tag.width()).max().unwrap_or(0) + 3;
    let mut rows = Vec::new();
    let mut last_heading = None;
    for (index, item) in menu.items.iter().enumerate() {
        if let Some(heading) = &item.heading
            && last_heading != Some(heading)
        {
            last_heading = Some(heading);
            let title = Span::styled(heading.clone(), theme.strong());
            let rule = Span::styled(format!(" {}", "─".repeat(WIDTH.into())), theme.rule());
            rows.push(MenuRow { item: None, line: Line::from_iter([title, rule]) });
        }
        let style = |usual| if index == menu.selected { theme.lit() } else { usual };
        let tag = Span::styled(padded(&format!(" {}", item.tag), tag_width), style(theme.accent()));
        let label = Span::styled(padded(&item.label, WIDTH.into()), style(theme.plain()));
        rows.push(MenuRow { item: Some(index), line: Line::from_iter([tag, label]) });
    }
    rows
}

pub fn draw_menu(canvas: &mut Canvas, screen: Rect, menu: &Menu) {
    let lang = canvas.lang;
    let theme = canvas.theme;
    let mut panel = empty_panel(screen, theme);
    let room = usize::from(screen.height - 2 - 2 * MARGIN.vertical);
    if let Some(note) = &menu.note {
        panel.text(note.clone(), theme.plain()).lines.truncate(room - 1 - menu.items.len());
        panel.line([]);
    }
    let first_row = usize::from(panel.height());

    let rows = menu_rows(menu, theme);
    let focus = rows.iter().position(|row| row.item == Some(menu.selected)).unwrap_or(0);
    let shown = window(rows.len(), room - first_row, focus);
    panel.lines.extend(rows[shown.clone()].iter().map(|row| row.line.clone()));

    let mut position = String::new();
    if shown.len() < rows.len() {
        let above = if shown.start > 0 { " ↑" } else { "" };
        let below = if shown.end < rows.len() { " ↓" } else { "" };
        position = format!(" {}/{}{above}{below} ", menu.selected + 1, menu.items.len());
    }
    let arrows = InMenu::Move(Backward).key_name() + &InMenu::Move(Forward).key_name();
    let keys = [
        format!("{arrows} {}", lang.hint_choose()),
        format!("{} {}", InMenu::Run.key(), lang.hint_run()),
        format!("{} {}", InMenu::Close.key(), lang.hint_close()),
    ];
    let inside = in_a_box(canvas, screen, &menu.title, position, keys.join("  "), panel);
    for (area, row) in inside.rows().skip(first_row).zip(&rows[shown]) {
        if let Some(index) = row.item {
            canvas.targets.add(area, Target::MenuItem(index));
        }
    }
}

/// Returns where the terminal's cursor belongs.
pub fn draw_prompt(canvas: &mut Canvas, screen: Rect, prompt: &Prompt) -> Point {
    let mut panel = empty_panel(screen, canvas.theme);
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
    let hint = |action: InPrompt, label| format!("{} {label}", action.key());
    let mut keys = vec![hint(InPrompt::Confirm, lang.hint_confirm())];
    if prompt.is_for_a_path() {
        keys.push(hint(InPrompt::Complete, lang.hint_complete()));
    }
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
