//! The four lines below the board: the step's sentence, advice, the counters and the controls.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::search::{Direction, Step, Tally};
use crate::text::Count;
use crate::tui::action::{Action, Watch};
use crate::tui::jobs::watch::Activity;
use crate::tui::keys;
use crate::tui::state::{Overlay, SPEEDS, Watching};
use crate::tui::view::Canvas;
use crate::tui::view::board::Mark;
use crate::tui::view::panel::{Panel, percent};

impl Canvas<'_> {
    /// `more` tells how to see the panels that did not fit.
    pub(super) fn status(
        &mut self,
        area: Rect,
        under_the_board: Rect,
        watching: &Watching,
        more: Option<Line<'static>>,
    ) {
        const ROOM_FOR_ANY_COMMENTARY: u32 = 300;
        let row = |index| Rect { y: area.y + index, height: 1, ..area };
        // On a large screen the eye should not have to travel from the board to the bottom.
        if under_the_board.area() >= ROOM_FOR_ANY_COMMENTARY {
            self.lines(under_the_board, self.commentary(under_the_board.width, watching).lines);
            self.notice(row(1), None);
        } else {
            let mut lines = self.commentary(area.width, watching).lines.into_iter();
            self.lines(row(0), lines.next());
            self.notice(row(1), lines.next());
        }
        self.lines(row(2), [self.counters(area.width.into(), watching)]);

        let mut right = Line::from(Span::styled(
            self.lang.solutions_so_far(Count(watching.now.moment.solutions)) + "  ",
            self.theme.strong(),
        ));
        right.extend(
            self.hint(
                &[Direction::Backward, Direction::Forward]
                    .map(|direction| Action::Watch(Watch::Browse(direction))),
                self.lang.browse(),
            ),
        );
        let left = self.playback(watching);
        if let Some(more) =
            more.filter(|more| left.width() + right.width() + more.width() + 4 <= area.width.into())
        {
            right.push_span("  ");
            right.extend(more);
        }
        self.lines(row(3), [left]);
        self.lines(row(3), [right.right_aligned()]);
    }

    fn commentary(&self, width: u16, watching: &Watching) -> Panel {
        let (lang, theme, moment) = (self.lang, self.theme, &watching.now.moment);
        let key = |action| keys::key(Action::Watch(action));
        let to_solution = key(Watch::ToSolution(Direction::Forward));
        let mut panel = Panel::new(width, theme);
        if let Some(Overlay::Aim(at)) = self.app.overlay {
            panel.text(lang.aiming(at), theme.strong()).text(lang.aiming_keys(), theme.quiet());
        } else if let Activity::Running(run) = watching.now.activity {
            panel
                .text(lang.running(), theme.strong())
                .bar(run.share_done().unwrap_or_else(|| moment.share_done()));
        } else {
            panel.text(
                lang.narration(self.app.board(), moment),
                if matches!(moment.step, Step::Solution(_)) {
                    theme.good()
                } else {
                    theme.strong()
                },
            );
            let free = lang.free_squares(Mark::Free.sign(), &lang.colour(moment.colour_in_hand()));
            match moment.step {
                Step::Start => panel.text(
                    lang.how_to_start(
                        &key(Watch::Step(Direction::Forward)),
                        &key(Watch::Play),
                        &to_solution,
                    ),
                    theme.plain(),
                ),
                _ if moment.is_finished => {
                    panel.text(lang.search_over(Count(moment.solutions)), theme.good())
                }
                Step::Solution(_) => &mut panel,
                _ if moment.solutions == 0 => {
                    panel.text(format!("{free} {}", lang.way_to_first(&to_solution)), theme.quiet())
                }
                _ => panel.text(free, theme.quiet()),
            };
        }
        panel
    }

    fn counters(&self, width: usize, watching: &Watching) -> Line<'static> {
        let (lang, moment) = (self.lang, &watching.now.moment);
        let figure = |of: fn(Tally) -> u64| {
            moment.tally.map_or_else(|| lang.unknown(), |tally| Count(of(tally).into()).to_string())
        };
        let counters = [
            lang.steps(&figure(|tally| tally.steps)),
            lang.tries(&figure(|tally| tally.tries)),
            lang.backtracks(&figure(|tally| tally.backtracks)),
            lang.depth(moment.queens.len(), moment.order.full_depth()),
            if moment.is_finished {
                lang.all_done()
            } else {
                lang.share_done(percent(moment.share_done()))
            },
        ];
        let spaced = |gap| Line::styled(counters.join(gap), self.theme.quiet());
        ["   ", "  "]
            .into_iter()
            .map(spaced)
            .find(|line| line.width() <= width)
            .unwrap_or_else(|| spaced(" "))
    }

    fn playback(&self, watching: &Watching) -> Line<'static> {
        let (lang, playback) = (self.lang, watching.playback);
        let activity = match watching.now.activity {
            Activity::Paused if watching.now.moment.is_finished => lang.is_finished(),
            Activity::Paused => lang.is_paused(),
            Activity::Playing(Direction::Forward) => lang.is_playing(),
            Activity::Playing(Direction::Backward) => lang.is_reversing(),
            Activity::Running(_) => lang.is_running(),
        };
        let name = lang.speed(watching.speed);
        let speed = SPEEDS[watching.speed]
            .map_or(name.clone(), |rate| lang.named_speed(&name, Count(rate.into())));
        let flags = [
            (playback.pause_on_solution, lang.stops_flag()),
            (playback.hide_refusals, lang.hidden_flag()),
        ];
        let details: String = std::iter::once(speed)
            .chain(flags.into_iter().filter_map(|(on, flag)| on.then_some(flag)))
            .map(|detail| format!("  {detail}"))
            .collect();
        Line::from_iter([Span::raw(activity), Span::styled(details, self.theme.quiet())])
    }
}
