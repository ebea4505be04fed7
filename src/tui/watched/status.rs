//! The lines below the board or the tree: the caption, the two counters and the playback.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::commands::Activity;
use super::{Play, WatchedSearch};
use crate::search::{Direction, Step};
use crate::text::{Count, Lang};
use crate::tui::canvas::panel::Panel;
use crate::tui::canvas::{Canvas, KeyHint, split_off_bottom};

impl WatchedSearch {
    /// The two hints that Watch and Tree both start with.
    pub fn first_hints(&self, lang: Lang) -> Vec<KeyHint> {
        let steps = [Direction::Backward, Direction::Forward].map(Play::Step);
        let play = match self.report.activity {
            _ if self.moment().is_finished => KeyHint::new([Play::Restart], lang.hint_restart()),
            Activity::Paused => KeyHint::new([Play::ForwardOrPause], lang.hint_play()),
            Activity::Playing(_) | Activity::Running(..) => {
                KeyHint::new([Play::ForwardOrPause], lang.hint_pause())
            }
        };
        vec![KeyHint::new(steps, lang.hint_step()), play]
    }

    /// The speed matters while the search plays, and the choice of search while it does not.
    pub fn speed_or_search_hint(&self, lang: Lang) -> KeyHint {
        if self.report.activity == Activity::Paused {
            KeyHint::new([Play::Compare], lang.hint_search())
        } else {
            KeyHint::new([Play::Faster, Play::Slower], lang.hint_speed())
        }
    }

    /// What is happening, in one sentence. A long run has a bar below that.
    pub fn caption(&self, canvas: &Canvas, width: u16) -> Panel {
        let lang = canvas.lang;
        let theme = canvas.theme;
        let moment = self.moment();
        let mut panel = Panel::new(width, theme);
        if let Activity::Running(_, destination) = self.report.activity {
            panel.text(lang.running(), theme.strong());
            panel.bar(destination.share_done().unwrap_or(self.explorer.share_done()));
        } else {
            let is_good_news = moment.is_finished || matches!(moment.step, Step::Solution(_));
            let style = if is_good_news { theme.good() } else { theme.strong() };
            panel.text(lang.narration(&self.board, moment), style);
        }
        panel
    }

    /// The counters at the left and the playback at the right. Given two rows, the step has the first.
    pub fn draw_status(&self, canvas: &mut Canvas, area: Rect) {
        const GAP: &str = "   ";
        let lang = canvas.lang;
        let solutions = match self.moment().solutions {
            Some(count) => lang.solutions_so_far(Count(count)),
            None => lang.solutions_not_counted(),
        };
        let playback = self.playback(canvas);
        let [above, last_row] = split_off_bottom(area, 1);
        let beside = Rect {
            width: area.width.saturating_sub((playback.width() + GAP.len()) as u16),
            ..last_row
        };
        let theme = canvas.theme;
        let quiet = |text: String| [Line::styled(text, theme.quiet())];
        if above.is_empty() {
            let room = usize::from(beside.width).saturating_sub(GAP.len() + solutions.width());
            canvas.lines(beside, quiet(self.step_counter(lang, room) + GAP + &solutions));
        } else {
            canvas.lines(beside, quiet(solutions));
            canvas.lines(above, quiet(self.step_counter(lang, above.width.into())));
        }
        canvas.lines(last_row, [playback.right_aligned()]);
    }

    /// With the steps of the whole search, if that fits in `room`.
    fn step_counter(&self, lang: Lang, room: usize) -> String {
        let moment = self.moment();
        let steps = match moment.steps {
            Some(steps) if moment.is_finished && steps.is_exact => {
                return lang.steps_of(steps, steps);
            }
            _ if moment.is_finished => return lang.last_step(),
            None => return lang.step_unknown(),
            Some(steps) => steps,
        };
        // The size of the whole would tell a class how much is still to come.
        let whole = if self.explorer.options.hides_future { None } else { self.explorer.whole() };
        let in_full = whole.map(|whole| lang.steps_of(steps, whole.figure(|of| of.steps)));
        in_full.filter(|in_full| in_full.width() <= room).unwrap_or_else(|| lang.steps(steps))
    }

    fn playback(&self, canvas: &Canvas) -> Line<'static> {
        let lang = canvas.lang;
        let activity = match self.report.activity {
            Activity::Paused if self.moment().is_finished => lang.is_finished(),
            Activity::Paused => lang.is_paused(),
            Activity::Playing(Direction::Forward) => lang.is_playing(),
            Activity::Playing(Direction::Backward) => lang.is_reversing(),
            Activity::Running(..) => lang.is_running(),
        };
        let speed = self.playback.speed.name(lang);
        Line::from_iter([Span::raw(activity + " "), Span::styled(speed, canvas.theme.quiet())])
    }
}
