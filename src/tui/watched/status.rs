//! The lines below the board or the tree: the step's sentences, the counters and the playback.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::commands::Activity;
use super::{Play, WatchedSearch};
use crate::search::{Direction, Step};
use crate::text::{Count, Lang};
use crate::tui::canvas::panel::Panel;
use crate::tui::canvas::{Canvas, KeyHint};
use crate::tui::jobs::pace::Pace;
use crate::tui::keys::Action;

impl WatchedSearch {
    /// The hints that Watch and Tree both start with.
    pub fn first_hints(&self, lang: Lang) -> Vec<KeyHint> {
        let is_finished = self.moment().is_finished;
        let play = if self.report.activity == Activity::Paused {
            lang.hint_play()
        } else {
            lang.hint_pause()
        };
        vec![
            KeyHint::new([Play::Restart], lang.hint_restart()).only_if(is_finished),
            KeyHint::new([Play::ForwardOrPause], play).only_if(!is_finished),
            KeyHint::new(
                [Direction::Backward, Direction::Forward].map(Play::Step),
                lang.hint_step(),
            ),
            KeyHint::new([Play::Compare], lang.hint_search()),
        ]
    }

    pub fn draw_sentences(&self, canvas: &mut Canvas, area: Rect) {
        let lang = canvas.lang;
        let theme = canvas.theme;
        let moment = &self.report.moment;
        let mut panel = self.headline(canvas, area.width);
        let to_solution = Play::ToSolution(Direction::Forward).key_name();
        let free = lang.free_squares(&lang.colour(moment.colour_in_hand()));
        if let Some(notice) = canvas.notice.clone() {
            panel.lines.truncate(1);
            panel.text(notice.to_string(), notice.style);
        } else if let Activity::Running(_, destination) = self.report.activity {
            panel.bar(destination.share_done().unwrap_or(self.share_done()));
        } else if moment.is_finished {
            panel.text(lang.search_over(), theme.good());
        } else if let Some(commentary) = lang.commentary(moment) {
            panel.text(commentary, theme.plain());
        } else if moment.step == Step::Start {
            let step = Play::Step(Direction::Forward).key_name();
            let play = Play::ForwardOrPause.key_name();
            panel.text(lang.how_to_start(&step, &play, &to_solution), theme.plain());
        } else if !matches!(moment.step, Step::Solution(_)) {
            panel.text(free, theme.quiet());
        }
        canvas.lines(area, panel.lines);
    }

    /// What is happening, in one sentence.
    pub fn headline(&self, canvas: &Canvas, width: u16) -> Panel {
        let lang = canvas.lang;
        let theme = canvas.theme;
        let moment = self.moment();
        let mut panel = Panel::new(width, theme);
        if let Activity::Running(..) = self.report.activity {
            panel.text(lang.running(), theme.strong());
        } else {
            let is_solution = matches!(moment.step, Step::Solution(_));
            panel.text(
                lang.narration(&self.board, moment),
                if is_solution { theme.good() } else { theme.strong() },
            );
        }
        panel
    }

    /// Counters at the left, as many as fit, and the playback at the right.
    pub fn draw_status(&self, canvas: &mut Canvas, area: Rect) {
        let playback = self.playback(canvas);
        let mut room = usize::from(area.width).saturating_sub(playback.width());
        let mut line = Line::default();
        for (index, counter) in self.counters(canvas.lang).into_iter().enumerate() {
            if let Some(left) = room.checked_sub(counter.width() + 2) {
                let style = if index == 1 { canvas.theme.strong() } else { canvas.theme.quiet() };
                line.push_span(Span::styled(counter + "  ", style));
                room = left;
            }
        }
        canvas.lines(area, [line]);
        canvas.lines(area, [playback.right_aligned()]);
    }

    fn share_done(&self) -> f64 {
        self.explorer.outline.as_ref().map_or(0.0, |outline| outline.share_done)
    }

    /// The step and the solutions so far.
    fn counters(&self, lang: Lang) -> Vec<String> {
        let moment = &self.report.moment;
        let whole = self.explorer.outline.as_ref().map(|outline| outline.whole());
        let steps = match (moment.steps, whole) {
            (Some(steps), _) if moment.is_finished && steps.is_exact => lang.steps_of(steps, steps),
            _ if moment.is_finished => lang.last_step(),
            (None, _) => lang.step_unknown(),
            // The size of the whole would tell a class how much is still to come.
            (Some(steps), Some(whole)) if !self.explorer.options.hides_future => {
                lang.steps_of(steps, whole.figure(|effort| effort.steps))
            }
            (Some(steps), _) => lang.steps(steps),
        };
        let solutions = match moment.solutions {
            Some(count) => lang.solutions_so_far(Count(count)),
            None => lang.solutions_not_counted(),
        };
        vec![steps, solutions]
    }

    fn playback(&self, canvas: &Canvas) -> Line<'static> {
        let lang = canvas.lang;
        let playback = self.playback;
        let activity = match self.report.activity {
            Activity::Paused if self.report.moment.is_finished => lang.is_finished(),
            Activity::Paused => lang.is_paused(),
            Activity::Playing(Direction::Forward) => lang.is_playing(),
            Activity::Playing(Direction::Backward) => lang.is_reversing(),
            Activity::Running(..) => lang.is_running(),
        };
        let name = (playback.speed.name)(lang);
        let speed = match playback.speed.pace {
            Pace::PerSecond(rate) => lang.named_speed(&name, Count(rate as u128)),
            Pace::Paused | Pace::FlatOut => name,
        };
        let details = [Some(speed), playback.hide_refusals.then(|| lang.hidden_flag())];
        let details: String =
            details.into_iter().flatten().map(|detail| format!(" {detail}")).collect();
        Line::from_iter([Span::raw(activity + ","), Span::styled(details, canvas.theme.quiet())])
    }
}
