//! Routes keys, pastes and the mouse to whatever is in front.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position as Point;

use super::{App, Request};
use crate::search::{Direction, Strategy};
use crate::tui::action::{Action, Edit, General, InPrompt, Play, Scope, Solve, View, Watch, Way};
use crate::tui::burst::Burst;
use crate::tui::canvas::Target;
use crate::tui::dialog::{self, Choice, Dialog, Menu, Prompt, Purpose, Then};
use crate::tui::effect::{Effect, Redraw};
use crate::tui::keys::Key;
use crate::tui::watch::Watching;
use crate::tui::{edit, keys};

impl App {
    pub fn handle_burst(&mut self, burst: Burst) -> Redraw {
        let is_for_a_prompt = self.scope() == Scope::Prompt && burst.is_one_line();
        let inputs =
            if !is_for_a_prompt && burst.is_paste() { burst.into_paste() } else { burst.inputs };
        let mut redraw = Redraw::No;
        for input in inputs {
            if !self.requests.iter().any(|request| matches!(request, Request::Exit(_))) {
                redraw = redraw.max(self.handle(input));
            }
        }
        redraw
    }

    pub fn handle(&mut self, event: Event) -> Redraw {
        let effect = match event {
            // Windows reports releases too.
            Event::Key(key) if key.kind != KeyEventKind::Release => self.press(key),
            Event::Mouse(mouse) if mouse.kind != MouseEventKind::Moved => self.point(mouse),
            Event::Paste(text) => match self.dialog.take() {
                Some(Dialog::Prompt(mut prompt)) => {
                    prompt.insert(&text);
                    prompt.into()
                }
                _ => self.files().paste(&text),
            },
            Event::Resize(..) => Effect::None,
            _ => return Redraw::No,
        };
        self.apply(effect);
        Redraw::Now
    }

    fn scope(&self) -> Scope {
        match (&self.dialog, &self.watching) {
            (Some(Dialog::Menu(_)), _) | (None, Some(Watching { comparison: Some(_), .. })) => {
                Scope::Menu
            }
            (Some(Dialog::Prompt(_)), _) => Scope::Prompt,
            (None, Some(Watching { aim: Some(_), .. })) => Scope::Aim,
            (None, _) => Scope::View(self.view),
        }
    }

    fn press(&mut self, event: KeyEvent) -> Effect {
        let action = keys::action(self.scope(), Key::from(event));
        if let Some(action @ Action::General(General::Interrupt | General::Suspend)) = action {
            return self.act(action);
        }
        let running = self.watching.as_mut().filter(|watching| watching.is_on_a_long_run());
        match (self.dialog.take(), running) {
            (Some(Dialog::Menu(mut menu)), _) => {
                let choice = menu.press(event.into(), self.view);
                self.choose(choice, menu)
            }
            (Some(Dialog::Prompt(prompt)), _) => self.press_in_prompt(prompt, action, event),
            (None, Some(watching)) => {
                watching.pause();
                Effect::Say(self.lang.interrupted())
            }
            (None, None) => action.map_or(Effect::None, |action| self.act(action)),
        }
    }

    /// The menu stays open until there is a choice.
    fn choose(&mut self, choice: Option<Choice>, menu: Menu) -> Effect {
        match choice {
            None => menu.into(),
            Some(Choice::Act(action)) => self.act(action),
            Some(Choice::Open(preset)) => self.files().open_preset(preset),
            Some(Choice::SaveAndQuit) => self.files().save(Then::Quit),
            Some(Choice::Quit) => Effect::Quit,
            Some(Choice::Replace(path, then)) => self.files().write_or_ask_again(path, then),
            Some(Choice::ReplacePicture(path)) => self.save_picture(path),
            Some(Choice::Nothing) => Effect::None,
        }
    }

    fn press_in_prompt(
        &mut self,
        mut prompt: Prompt,
        action: Option<Action>,
        event: KeyEvent,
    ) -> Effect {
        match action {
            Some(Action::Prompt(InPrompt::Cancel)) => return Effect::None,
            Some(Action::Prompt(InPrompt::Complete)) => prompt.complete(),
            Some(Action::Prompt(InPrompt::Confirm)) => {
                match self.answer(prompt.purpose, prompt.input.value()) {
                    Ok(effect) => return effect,
                    Err(problem) => prompt.problem = Some(problem),
                }
            }
            _ => prompt.edit(event),
        }
        prompt.into()
    }

    fn answer(&mut self, purpose: Purpose, text: &str) -> Result<Effect, String> {
        let lang = self.lang;
        let path = self.document.origin().respell(dialog::path(text));
        match (purpose, &mut self.solving, &mut self.watching) {
            (Purpose::Open | Purpose::SaveAs(_) | Purpose::Picture, ..)
                if text.trim().is_empty() =>
            {
                Err(lang.needs_a_name())
            }
            (Purpose::Open, ..) => self.files().open_path(&path),
            (Purpose::SaveAs(then), ..) => self.files().save_as(path, then),
            (Purpose::Picture, ..) => Ok(self.save_picture_if_new(path)),
            (Purpose::Size, ..) => {
                edit::resize(dialog::number(text).unwrap_or(0), &mut self.document, lang)
            }
            (Purpose::Solution, Some(solving), _) => {
                let number = dialog::number(text).ok_or(lang.not_a_number())?;
                solving.go_to(number, &self.editor.survey.findings, lang).map(|()| Effect::None)
            }
            (Purpose::Step, _, Some(watching)) => {
                // As a float, so that `1e20` can be typed for a tree that large.
                let step =
                    dialog::number(text).filter(|step: &f64| *step >= 0.0 && step.fract() == 0.0);
                watching.go_to_step(step.ok_or(lang.not_a_number())?);
                Ok(Effect::None)
            }
            (Purpose::Solution | Purpose::Step, ..) => Ok(Effect::None),
        }
    }

    fn point(&mut self, mouse: MouseEvent) -> Effect {
        let point = Point::new(mouse.column, mouse.row);
        // The frame may be older than the board.
        let square = self.viewport.square_at(point).filter(|&at| self.board().get(at).is_some());
        match (mouse.kind, self.scope(), square, &mut self.watching) {
            (MouseEventKind::Down(MouseButton::Left), Scope::View(View::Edit), Some(at), _) => {
                return self.editor.start_stroke(at, &mut self.document, self.lang);
            }
            (MouseEventKind::Down(MouseButton::Left), Scope::Aim, Some(at), Some(watching)) => {
                return watching.run_to_square(at, self.lang);
            }
            (MouseEventKind::Down(MouseButton::Left), ..) => {
                return self.click(point);
            }
            (MouseEventKind::Drag(MouseButton::Left), Scope::View(View::Edit), Some(at), _) => {
                // The notice names the stroke's first square only.
                let has_spread = self.editor.continue_stroke(at, &mut self.document);
                self.notice.take_if(|_| has_spread);
            }
            (MouseEventKind::Drag(MouseButton::Left), ..) if self.is_dragging_timeline => {
                self.scrub(point)
            }
            (MouseEventKind::Up(_), ..) => {
                self.editor.end_stroke();
                self.is_dragging_timeline = false;
            }
            (MouseEventKind::ScrollUp, ..) => {
                return self.wheel(Direction::Backward, Way::Up, KeyCode::Up);
            }
            (MouseEventKind::ScrollDown, ..) => {
                return self.wheel(Direction::Forward, Way::Down, KeyCode::Down);
            }
            _ => {}
        }
        Effect::None
    }

    fn click(&mut self, point: Point) -> Effect {
        match (self.dialog.take(), self.targets.at(point)) {
            (Some(Dialog::Menu(menu)), Some(Target::MenuItem(index))) => {
                self.choose(menu.choice(index), menu)
            }
            (Some(dialog), _) => Effect::Open(dialog),
            (None, Some(Target::Tab(view))) => self.act(General::Show(view).into()),
            (None, Some(Target::Node(node))) => {
                self.watching.iter_mut().for_each(|watching| watching.click_node(node.clone()));
                Effect::Show(View::Tree)
            }
            (None, Some(Target::MenuItem(index))) if self.scope() == Scope::Menu => {
                self.watching.iter_mut().for_each(|watching| watching.comparison = None);
                Strategy::ALL.get(index).map_or(Effect::None, |&strategy| Effect::Search(strategy))
            }
            (None, Some(Target::Timeline)) => {
                self.is_dragging_timeline = true;
                self.scrub(point);
                Effect::None
            }
            (None, _) => Effect::None,
        }
    }

    fn scrub(&mut self, point: Point) {
        let share = self.targets.share_along(&Target::Timeline, point.x);
        if let Some((watching, share)) = self.watching.as_mut().zip(share) {
            watching.go_to_share(share);
        }
    }

    fn wheel(&mut self, direction: Direction, way: Way, arrow: KeyCode) -> Effect {
        match self.scope() {
            Scope::View(View::Edit) => self.act(Edit::Move(way).into()),
            Scope::View(View::Solve) => self.act(Solve::Step(direction).into()),
            Scope::View(View::Watch) => self.act(Watch::Browse(direction).into()),
            Scope::View(View::Tree) => self.act(Play::Step(direction).into()),
            Scope::Menu | Scope::Prompt | Scope::Aim => self.press(arrow.into()),
        }
    }
}
