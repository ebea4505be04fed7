//! Menus and prompts, in a box over the view.

use ratatui::layout::{Constraint, Layout, Margin, Position as Point, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Widget};
use unicode_width::UnicodeWidthStr;

use super::actions::{InMenu, InPrompt};
use super::menu::{Menu, MenuRow};
use super::prompt::Prompt;
use crate::format::printable;
use crate::search::Direction::{Backward, Forward};
use crate::text::{Lang, padded};
use crate::tui::canvas::fit_text::tail;
use crate::tui::canvas::panel::{Panel, window};
use crate::tui::canvas::{Canvas, Target, split_off_bottom};
use crate::tui::keys::Action;
use crate::tui::theme::Theme;

const WIDTH: u16 = 66;
const TWO_COLUMNS: u16 = 80;
/// The border and the padding inside it.
const MARGIN: Margin = Margin::new(2, 1);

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

fn menu_keys(lang: Lang) -> String {
    let arrows = InMenu::Move(Backward).key_name() + &InMenu::Move(Forward).key_name();
    [
        format!("{arrows} {}", lang.hint_choose()),
        format!("{} {}", InMenu::Run.key(), lang.hint_run()),
        format!("{} {}", InMenu::Close.key(), lang.hint_close()),
    ]
    .join("  ")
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
    let title = prompt.title(lang);
    let frame = BoxFrame { title: &title, corner: String::new(), keys: keys.join("  ") };
    let inside = frame.draw(canvas, screen, WIDTH, panel.height());
    canvas.lines(inside, panel.lines);
    Point::new(inside.x + column, inside.y + row)
}

/// The words on a box's border.
struct BoxFrame<'a> {
    title: &'a str,
    corner: String,
    keys: String,
}

impl BoxFrame<'_> {
    /// Draws an empty box for so many rows in the middle of the screen, and returns its inside.
    fn draw(self, canvas: &mut Canvas, screen: Rect, width: u16, rows: u16) -> Rect {
        let width = width.min(screen.width);
        let height = rows + 2 * MARGIN.vertical;
        let area = Rect::new(
            (screen.width - width) / 2,
            screen.height.saturating_sub(height) / 2,
            width,
            height,
        )
        .intersection(screen);
        // A cell to spare on each side: a wide character cut by the border would hide it.
        Clear.render(area.outer(Margin::new(1, 0)).intersection(screen), canvas.buffer);
        let keys = Line::styled(format!(" {} ", self.keys), canvas.theme.quiet().not_bold());
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(canvas.theme.accent())
            .title(format!(" {} ", self.title))
            .title(Line::raw(self.corner).right_aligned())
            .title_bottom(keys.right_aligned())
            .render(area, canvas.buffer);
        area.inner(MARGIN)
    }
}
