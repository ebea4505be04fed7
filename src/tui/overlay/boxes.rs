//! Menus and prompts, in a box over the view.

use ratatui::layout::{Position as Point, Rect};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::actions::{InMenu, InPrompt};
use super::frame::{BoxFrame, MARGIN};
use super::menu::Menu;
use super::prompt::Prompt;
use crate::search::Direction::{Backward, Forward};
use crate::text::{Lang, padded};
use crate::tui::canvas::panel::Panel;
use crate::tui::canvas::{Canvas, KeyHint, Target, split_off_bottom};
use crate::tui::theme::Theme;

const WIDTH: u16 = 66;

fn empty_panel(screen: Rect, theme: Theme) -> Panel {
    Panel::new(WIDTH.min(screen.width) - 2 * MARGIN.horizontal, theme)
}

fn menu_line(menu: &Menu, index: usize, width: usize, theme: Theme) -> Line<'static> {
    let item = &menu.items[index];
    let tag_width = 3 + menu.items.iter().map(|item| item.tag.width()).max().unwrap_or(0);
    let style = |usual| if index == menu.selected { theme.lit() } else { usual };
    Line::from_iter([
        Span::styled(padded(&format!(" {}", item.tag), tag_width), style(theme.accent())),
        Span::styled(padded(&item.label, width.saturating_sub(tag_width)), style(theme.plain())),
    ])
}

pub fn draw_menu(canvas: &mut Canvas, screen: Rect, menu: &Menu) {
    let mut note = empty_panel(screen, canvas.theme);
    let room = usize::from(screen.height - 2 * MARGIN.vertical);
    if let Some(text) = &menu.note {
        note.text(text.clone(), canvas.theme.plain()).lines.truncate(room - 1 - menu.items.len());
        note.line([]);
    }
    let items = menu.items.len() as u16;
    let frame =
        BoxFrame { title: &menu.title, corner: String::new(), keys: menu_keys(canvas.lang) };
    let inside = frame.draw(canvas, screen, WIDTH, note.height() + items);
    let [_, list] = split_off_bottom(inside, items);
    canvas.lines(inside, note.lines);
    for (index, place) in list.rows().enumerate() {
        canvas.lines(place, [menu_line(menu, index, list.width.into(), canvas.theme)]);
        canvas.targets.add(place, Target::MenuItem(index));
    }
}

fn menu_keys(lang: Lang) -> Vec<KeyHint> {
    vec![
        KeyHint::new([Backward, Forward].map(InMenu::Move), lang.hint_choose()),
        KeyHint::new([InMenu::Run], lang.hint_confirm()),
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
    prompt.line.draw(
        canvas,
        Rect { y: inside.y + row, height: 1, ..inside },
        &prompt.invitation(lang),
    )
}
