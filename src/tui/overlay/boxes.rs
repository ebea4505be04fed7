//! Menus and prompts, in a box over the view.

use ratatui::layout::{Constraint, Layout, Position as Point, Rect};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::actions::{InMenu, InPrompt};
use super::frame::{BoxFrame, MARGIN};
use super::menu::{Menu, MenuRow};
use super::prompt::Prompt;
use crate::search::Direction::{Backward, Forward};
use crate::text::{Lang, padded};
use crate::tui::canvas::panel::{Panel, window};
use crate::tui::canvas::{Canvas, KeyHint, Target, split_off_bottom};
use crate::tui::theme::Theme;

const WIDTH: u16 = 66;
const TWO_COLUMNS: u16 = 80;

fn empty_panel(screen: Rect, theme: Theme) -> Panel {
    Panel::new(WIDTH.min(screen.width) - 2 * MARGIN.horizontal, theme)
}

fn menu_line(menu: &Menu, row: MenuRow, width: u16, theme: Theme) -> Line<'static> {
    let width = usize::from(width);
    let index = match row {
        MenuRow::Item(index) => index,
        MenuRow::Heading(heading) => {
            let rule = format!(" {}", "─".repeat(width.saturating_sub(heading.width() + 1)));
            return Line::from_iter([
                Span::styled(heading.to_owned(), theme.strong()),
                Span::styled(rule, theme.rule()),
            ]);
        }
    };
    let item = &menu.items[index];
    let gap = if width > usize::from(TWO_COLUMNS / 2) { 2 } else { 1 };
    let tag_width = 1 + menu.items.iter().map(|item| item.tag.width()).max().unwrap_or(0) + gap;
    let style = |usual| if index == menu.selected { theme.lit() } else { usual };
    Line::from_iter([
        Span::styled(padded(&format!(" {}", item.tag), tag_width), style(theme.accent())),
        Span::styled(padded(&item.label, width.saturating_sub(tag_width)), style(theme.plain())),
    ])
}

pub fn draw_menu(canvas: &mut Canvas, screen: Rect, menu: &Menu) {
    let rows = menu.rows();
    let room = usize::from(screen.height - 2 * MARGIN.vertical);
    let fits =
        |&second: &usize| screen.width >= TWO_COLUMNS && second.max(rows.len() - second) <= room;
    match menu.second_column().filter(fits) {
        Some(second) => draw_two_columns(canvas, screen, menu, [&rows[..second], &rows[second..]]),
        None => draw_one_column(canvas, screen, menu, &rows),
    }
}

fn draw_two_columns(canvas: &mut Canvas, screen: Rect, menu: &Menu, columns: [&[MenuRow]; 2]) {
    let frame =
        BoxFrame { title: &menu.title, corner: String::new(), keys: menu_keys(canvas.lang) };
    let inside =
        frame.draw(canvas, screen, TWO_COLUMNS, columns[0].len().max(columns[1].len()) as u16);
    let areas: [Rect; 2] = Layout::horizontal([Constraint::Fill(1); 2]).spacing(2).areas(inside);
    for (area, rows) in areas.into_iter().zip(columns) {
        draw_rows(canvas, area, menu, rows);
    }
}

/// It scrolls if it has to.
fn draw_one_column(canvas: &mut Canvas, screen: Rect, menu: &Menu, rows: &[MenuRow]) {
    let mut note = empty_panel(screen, canvas.theme);
    let room = usize::from(screen.height - 2 * MARGIN.vertical);
    if let Some(text) = &menu.note {
        note.text(text.clone(), canvas.theme.plain()).lines.truncate(room - 1 - menu.items.len());
        note.line([]);
    }
    let focus = rows.iter().position(|row| row.item() == Some(menu.selected)).unwrap_or(0);
    let shown = window(rows.len(), room - usize::from(note.height()), focus);
    let mut corner = String::new();
    if shown.len() < rows.len() {
        let above = if shown.start > 0 { " ↑" } else { "" };
        let below = if shown.end < rows.len() { " ↓" } else { "" };
        corner = format!(" {}/{}{above}{below} ", menu.selected + 1, menu.items.len());
    }
    let frame = BoxFrame { title: &menu.title, corner, keys: menu_keys(canvas.lang) };
    let inside = frame.draw(canvas, screen, WIDTH, note.height() + shown.len() as u16);
    let [_, list] = split_off_bottom(inside, shown.len() as u16);
    canvas.lines(inside, note.lines);
    draw_rows(canvas, list, menu, &rows[shown]);
}

fn draw_rows(canvas: &mut Canvas, area: Rect, menu: &Menu, rows: &[MenuRow]) {
    for (place, &row) in area.rows().zip(rows) {
        canvas.lines(place, [menu_line(menu, row, area.width, canvas.theme)]);
        if let Some(index) = row.item() {
            canvas.targets.add(place, Target::MenuItem(index));
        }
    }
}

fn menu_keys(lang: Lang) -> Vec<KeyHint> {
    vec![
        KeyHint::new([Backward, Forward].map(InMenu::Move), lang.hint_choose()),
        KeyHint::new([InMenu::Run], lang.hint_run()),
        KeyHint::new([InMenu::Close], lang.hint_close()),
    ]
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
    panel.line([]);
    if let Some(problem) = &prompt.problem {
        panel.line([]).text(problem.clone(), theme.problem()).lines.truncate(room);
    }
    let hint = |action: InPrompt, label| KeyHint::new([action], label);
    let mut keys = vec![hint(InPrompt::Confirm, lang.hint_confirm())];
    if prompt.is_for_a_path() {
        keys.push(hint(InPrompt::Complete, lang.hint_complete()));
    }
    keys.push(hint(InPrompt::Cancel, lang.hint_cancel()));
    let title = prompt.title(lang);
    let frame = BoxFrame { title: &title, corner: String::new(), keys };
    let inside = frame.draw(canvas, screen, WIDTH, panel.height());
    canvas.lines(inside, panel.lines);
    prompt.line.draw(canvas, Rect { y: inside.y + row, height: 1, ..inside }, "")
}
