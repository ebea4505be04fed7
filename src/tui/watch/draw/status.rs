//! The four lines below the board: the step's sentence, advice, the counters and the controls.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::search::{Direction, Step, Tally};
use crate::text::Count;
use crate::tui::action::{Action, InAim, Watch};
use crate::tui::canvas::Canvas;
use crate::tui::canvas::board::Mark;
use crate::tui::canvas::panel::{Panel, percent};
use crate::tui::keys;
use crate::tui::watch::Watching;
use crate::tui::watch::player::Activity;

impl Watching {
    /// `more` tells how to see the panels that did not fit.
    pub(super) fn status(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        under_the_board: Rect,
        more: Option<Line<'static>>,
    ) {
        const ROOM_FOR_ANY_COMMENTARY: u32 = 300;
        let row = |index| Rect { y: area.y + index, height: 1, ..area };
        // On a large screen the eye should not have to travel from the board to the bottom.
        if under_the_board.area() >= ROOM_FOR_ANY_COMMENTARY {
            canvas.lines(under_the_board, self.commentary(canvas, under_the_board.width).lines);
            canvas.notice(row(1), None);
        } else {
            let mut lines = self.commentary(canvas, area.width).lines.into_iter();
            canvas.lines(row(0), lines.next());
            canvas.notice(row(1), lines.next());
        }
        canvas.lines(row(2), [self.counters(canvas, area.width.into())]);

        let mut right = Line::from(Span::styled(
            canvas.lang.solutions_so_far(Count(self.now.moment.solutions)) + "  ",
            canvas.theme.strong(),
        ));
        right.extend(
            canvas.hint(
                &[Direction::Backward, Direction::Forward]
                    .map(|direction| Action::Watch(Watch::Browse(direction))),
                canvas.lang.browse(),
            ),
        );
        let left = self.playback(canvas);
        if let Some(more) =
            more.filter(|more| left.width() + right.width() + more.width() + 4 <= area.width.into())
        {
            right.push_span("  ");
            right.extend(more);
        }
        canvas.lines(row(3), [left]);
        canvas.lines(row(3), [right.right_aligned()]);
    }

    fn commentary(&self, canvas: &Canvas, width: u16) -> Panel {
        let (lang, theme, moment) = (canvas.lang, canvas.theme, &self.now.moment);
        let key = |action| keys::key(Action::Watch(action));
        let to_solution = key(Watch::ToSolution(Direction::Forward));
        let mut panel = Panel::new(width, theme);
        if let Some(at) = self.aim {
            let [run, cancel] =
                [InAim::Run, InAim::Cancel].map(|action| keys::key(Action::Aim(action)));
            panel
                .text(lang.aiming(at), theme.strong())
                .text(lang.aiming_keys(&run, &cancel), theme.quiet());
        } else if let Activity::Running(run) = self.now.activity {
            panel
                .text(lang.running(), theme.strong())
                .bar(run.share_done().unwrap_or_else(|| moment.share_done()));
        } else {
            panel.text(
                lang.narration(&self.board, moment),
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
                _ if lang.commentary(moment).is_some() => {
                    panel.text(lang.commentary(moment).unwrap_or_default(), theme.plain())
                }
                _ if moment.solutions == 0 => {
                    panel.text(format!("{free} {}", lang.way_to_first(&to_solution)), theme.quiet())
                }
                _ => panel.text(free, theme.quiet()),
            };
        }
        panel
    }

    fn counters(&self, canvas: &Canvas, width: usize) -> Line<'static> {
        let (lang, moment) = (canvas.lang, &self.now.moment);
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
        let spaced = |gap| Line::styled(counters.join(gap), canvas.theme.quiet());
        ["   ", "  "]
            .into_iter()
            .map(spaced)
            .find(|line| line.width() <= width)
            .unwrap_or_else(|| spaced(" "))
    }

    fn playback(&self, canvas: &Canvas) -> Line<'static> {
        let (lang, playback) = (canvas.lang, self.playback);
        let activity = match self.now.activity {
            Activity::Paused if self.now.moment.is_finished => lang.is_finished(),
            Activity::Paused => lang.is_paused(),
            Activity::Playing(Direction::Forward) => lang.is_playing(),
            Activity::Playing(Direction::Backward) => lang.is_reversing(),
            Activity::Running(_) => lang.is_running(),
        };
        let name = (playback.speed.name)(lang);
        let speed = playback
            .speed
            .rate
            .map_or(name.clone(), |rate| lang.named_speed(&name, Count(rate.into())));
        let flags = [
            (playback.pause_on_solution, lang.stops_flag()),
            (playback.hide_refusals, lang.hidden_flag()),
        ];
        let details: String = std::iter::once(speed)
            .chain(flags.into_iter().filter_map(|(on, flag)| on.then_some(flag)))
            .map(|detail| format!("  {detail}"))
            .collect();
        Line::from_iter([Span::raw(activity), Span::styled(details, canvas.theme.quiet())])
    }
}
