//! The lines below the board or the tree: the step's sentences, the counters and the playback.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::commands::Activity;
use super::{Play, WatchedSearch};
use crate::search::{Direction, Effort, Figure, Step, Tally};
use crate::text::{Count, Lang};
use crate::tui::canvas::panel::{Panel, percent};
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

    /// Most important first. Those that a jump has lost are estimated from the share done.
    fn counters(&self, lang: Lang) -> Vec<String> {
        let moment = &self.report.moment;
        let whole = self.explorer.outline.as_ref().map(|outline| outline.whole());
        let figure = |known: Option<u128>, of: fn(Effort) -> f64| match known {
            Some(count) => Figure { value: count as f64, is_exact: true },
            None => Figure { value: whole.map_or(0.0, of) * self.share_done(), is_exact: false },
        };
        let tallied = |of: fn(Tally) -> u64| moment.tally.map(|tally| of(tally).into());
        let steps = figure(tallied(|tally| tally.steps), |effort| effort.steps);
        // The size of the whole would tell a class how much is still to come.
        let whole =
            if self.explorer.options.hides_future || moment.is_finished { None } else { whole };
        let mut counters = vec![
            whole.map_or(lang.steps(steps), |whole| {
                lang.steps_of(steps, whole.figure(|effort| effort.steps))
            }),
            lang.solutions_below(figure(moment.solutions, |effort| effort.solutions)),
            lang.tries(figure(tallied(|tally| tally.tries), |effort| effort.tries)),
            lang.backtracks(figure(tallied(|tally| tally.backtracks), |effort| effort.placed)),
        ];
        counters.extend(whole.map(|whole| {
            lang.share_done(Figure {
                value: percent(self.share_done()).into(),
                is_exact: whole.is_exact,
            })
        }));
        counters.push(lang.depth(moment.queens.len(), moment.order.full_depth()));
        counters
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
