//! The bottom line: the keys that matter now, most useful first, for as long as there is room.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::Canvas;
use crate::analysis::Answer;
use crate::board::Colour;
use crate::search::Direction::{Backward, Forward};
use crate::tui::action::{Action, Edit, General, Solve, View, Watch, Way};
use crate::tui::jobs::watch::Activity;
use crate::tui::keys;
use crate::tui::state::{Solving, Watching};

/// Whether it applies now, its actions, and its label.
type Hint = (bool, Vec<Action>, String);

impl Canvas<'_> {
    pub(super) fn hints(&mut self, area: Rect) {
        let lang = self.lang;
        let mut hints = match (self.app.view, &self.app.solving, &self.app.watching) {
            (View::Solve, Some(solving), _) => self.solve_hints(solving),
            (View::Watch, _, Some(watching)) => self.watch_hints(watching),
            _ => self.edit_hints(),
        };
        hints.push((true, vec![Action::General(General::Quit)], lang.hint_quit()));

        let help = self.hint(&[Action::General(General::Help)], lang.hint_help());
        let mut line = Line::default();
        for (_, actions, label) in hints.into_iter().filter(|(applies, ..)| *applies) {
            let hint = self.hint(&actions, label + "  ");
            if line.width() + hint.width() + help.width() <= area.width.into() {
                line.extend(hint);
            }
        }
        line.extend(help);
        self.lines(area, [line]);
    }

    pub(super) fn hint(&self, actions: &[Action], label: String) -> Line<'static> {
        let keys: Vec<_> = actions.iter().map(|&action| keys::key(action)).collect();
        // A slash between brackets would look like a third key.
        let between = if keys.iter().any(|key| key == "[") { " " } else { "/" };
        Line::from_iter([
            Span::styled(keys.join(between), self.theme.accent()),
            Span::styled(format!(" {label}"), self.theme.quiet()),
        ])
    }

    fn edit_hints(&self) -> Vec<Hint> {
        let (lang, app) = (self.lang, self.app);
        let edit = |actions: &[Edit]| actions.iter().copied().map(Action::Edit).collect();
        let (selecting, count) = (app.editor.anchor.is_some(), &app.survey.findings.count);
        let is_puzzle = matches!(count, Answer::Known(1 | 2))
            || (app.board().has_pins() && matches!(count, Answer::Known(1..)));
        vec![
            (true, edit(&[Edit::Block]), lang.hint_block()),
            (selecting, edit(&[Edit::Clear]), lang.hint_open()),
            (selecting, vec![Action::General(General::Back)], lang.hint_cancel()),
            (
                !selecting,
                edit(&[Edit::Pin(Colour::Black), Edit::Pin(Colour::White)]),
                lang.hint_pin(),
            ),
            (!selecting, edit(&[Edit::Solve]), lang.hint_solve()),
            (
                matches!(app.survey.findings.repair, Answer::Known(Some(_))),
                edit(&[Edit::Repair]),
                lang.hint_repair(),
            ),
            (is_puzzle, edit(&[Edit::Hint]), lang.hint_hint()),
            (
                app.document.pages() > 1,
                edit(&[Edit::Page(Backward), Edit::Page(Forward)]),
                lang.hint_boards(),
            ),
            (app.document.is_modified(), edit(&[Edit::Undo]), lang.hint_undo()),
            (app.document.is_modified(), vec![Action::General(General::Save)], lang.hint_save()),
            (true, edit(&[Edit::Grow, Edit::Shrink]), lang.hint_size()),
            (true, edit(&[Edit::Presets]), lang.hint_presets()),
            (true, edit(&[Edit::Heat]), lang.hint_heat()),
            (true, edit(&[Edit::Mode]), lang.hint_colours()),
        ]
    }

    fn solve_hints(&self, solving: &Solving) -> Vec<Hint> {
        let lang = self.lang;
        let solve = |actions: &[Solve]| actions.iter().copied().map(Action::Solve).collect();
        let (running, any) = (!solving.is_finished, !solving.has_no_solution());
        let cropped = self.geometry.board.is_some_and(|view| {
            usize::from(view.area.height / view.square_height)
                .min((view.area.width / view.square_width).into())
                < self.app.board().size()
        });
        vec![
            (any, solve(&[Solve::Step(Backward), Solve::Step(Forward)]), lang.hint_browse()),
            (
                cropped,
                solve(&[Way::Up, Way::Down, Way::Left, Way::Right].map(Solve::Scroll)),
                lang.hint_scroll(),
            ),
            (any, solve(&[Solve::GoTo]), lang.hint_go_to()),
            (running, solve(&[Solve::Follow]), lang.hint_follow()),
            (
                running,
                solve(&[Solve::Pause]),
                if solving.is_paused { lang.hint_resume() } else { lang.hint_pause() },
            ),
            (!running && any, solve(&[Solve::FlatOut]), lang.hint_again()),
            (true, solve(&[Solve::Watch]), lang.hint_watch()),
            (running, solve(&[Solve::Faster, Solve::Slower]), lang.hint_speed()),
            (true, vec![Action::General(General::Back)], lang.hint_edit()),
            (any, solve(&[Solve::Unique]), lang.hint_unique()),
            (running, solve(&[Solve::FlatOut]), lang.hint_flat_out()),
        ]
    }

    fn watch_hints(&self, watching: &Watching) -> Vec<Hint> {
        let lang = self.lang;
        let watch = |actions: &[Watch]| actions.iter().copied().map(Action::Watch).collect();
        let (paused, finished) =
            (watching.now.activity == Activity::Paused, watching.now.moment.is_finished);
        vec![
            (finished, watch(&[Watch::Restart]), lang.hint_restart()),
            (
                !finished,
                watch(&[Watch::Play]),
                if paused { lang.hint_play() } else { lang.hint_pause() },
            ),
            (true, watch(&[Watch::Step(Backward), Watch::Step(Forward)]), lang.hint_step()),
            (!finished, watch(&[Watch::Over]), lang.hint_over()),
            (!finished, watch(&[Watch::Out]), lang.hint_out()),
            (
                true,
                watch(&[Watch::ToSolution(Backward), Watch::ToSolution(Forward)]),
                lang.hint_solution(),
            ),
            (true, watch(&[Watch::Faster, Watch::Slower]), lang.hint_speed()),
            (true, watch(&[Watch::Reverse]), lang.hint_reverse()),
            (true, watch(&[Watch::ToStep]), lang.hint_go_to()),
            (!finished, watch(&[Watch::Restart]), lang.hint_restart()),
        ]
    }
}
