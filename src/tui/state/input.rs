//! Routes keys, pastes and the mouse to whatever is in front.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position as Point;

use super::overlay::{Menu, Overlay};
use super::{App, Redraw};
use crate::search::Direction;
use crate::tui::action::{Action, Edit, General, Solve, View, Watch, Way};
use crate::tui::geometry::hit;
use crate::tui::keys::{self, Key};

impl App {
    pub fn handle(&mut self, event: Event) -> Redraw {
        match event {
            // Windows reports releases too.
            Event::Key(key) if key.kind != KeyEventKind::Release => self.press(key),
            Event::Mouse(mouse) if mouse.kind != MouseEventKind::Moved => self.point(mouse),
            Event::Paste(text) => match &mut self.overlay {
                Some(Overlay::Prompt(prompt)) => prompt.insert(&text),
                _ => {
                    self.overlay = None;
                    self.paste(&text);
                }
            },
            Event::Resize(..) => {}
            _ => return Redraw::No,
        }
        Redraw::Now
    }

    fn press(&mut self, event: KeyEvent) {
        let key = Key::from(event);
        let action = keys::action(self.view, key);
        if let Some(action @ Action::General(General::Interrupt | General::Suspend)) = action {
            return self.act(action);
        }
        match self.overlay.take() {
            Some(Overlay::Menu(menu)) => self.press_in_menu(menu, key),
            Some(Overlay::Prompt(prompt)) => self.press_in_prompt(prompt, event),
            Some(Overlay::Aim(at)) => self.press_in_aim(at, key),
            None => match (
                self.watching.as_mut().filter(|watching| watching.is_on_a_long_run()),
                action,
            ) {
                (Some(watching), _) => {
                    watching.pause();
                    self.say(self.lang.interrupted());
                }
                (None, Some(action)) => self.act(action),
                (None, None) => {}
            },
        }
    }

    fn point(&mut self, mouse: MouseEvent) {
        let point = Point::new(mouse.column, mouse.row);
        // The frame may be older than the board.
        let square = self.geometry.square_at(point).filter(|&at| self.board().get(at).is_some());
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => match (self.overlay.take(), square) {
                (Some(Overlay::Menu(menu)), _) => match hit(&self.geometry.items, point)
                    .filter(|&index| index < menu.items.len())
                {
                    Some(selected) => self.choose(Menu { selected, ..menu }),
                    None => self.overlay = Some(Overlay::Menu(menu)),
                },
                (Some(Overlay::Aim(_)), Some(at)) => self.run_to_square(at),
                (None, Some(at)) if self.view == View::Edit => self.start_stroke(at),
                (None, _) => hit(&self.geometry.tabs, point)
                    .into_iter()
                    .for_each(|view| self.act(Action::General(General::Show(view)))),
                (overlay, _) => self.overlay = overlay,
            },
            MouseEventKind::Drag(MouseButton::Left)
                if self.view == View::Edit && self.overlay.is_none() =>
            {
                square.into_iter().for_each(|at| self.continue_stroke(at));
            }
            MouseEventKind::Up(_) => self.editor.brush = None,
            MouseEventKind::ScrollUp => self.wheel(Direction::Backward, Way::Up, KeyCode::Up),
            MouseEventKind::ScrollDown => self.wheel(Direction::Forward, Way::Down, KeyCode::Down),
            _ => {}
        }
    }

    fn wheel(&mut self, direction: Direction, way: Way, arrow: KeyCode) {
        match self.view {
            _ if self.overlay.is_some() => self.press(arrow.into()),
            View::Edit => self.act(Action::Edit(Edit::Move(way))),
            View::Solve => self.act(Action::Solve(Solve::Step(direction))),
            View::Watch => self.act(Action::Watch(Watch::Browse(direction))),
        }
    }
}
