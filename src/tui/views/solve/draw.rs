//! The Solve view: the selected solution, the live search, and the list of solutions.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::actions::Solve;
use super::run::Run;
use super::side_list::Listed;
use super::stream::Rate;
use crate::analysis::Findings;
use crate::board::{Position, Solution, SolutionNumber};
use crate::search::Direction::{Backward, Forward};
use crate::text::{Count, Lang, Rough, padded};
use crate::tui::browser::IN_SIGHT;
use crate::tui::canvas::board::{BoardLayout, Fit, Mark, Tile};
use crate::tui::canvas::fit_text::{tail, wrap};
use crate::tui::canvas::panel::Panel;
use crate::tui::canvas::{Canvas, KeyHint, split_off_bottom};
use crate::tui::general::General;
use crate::tui::keys::Action;
use crate::tui::way::Way;

/// Nobody waits longer than this for a search.
const LONGEST_WORTH_SAYING: Duration = Duration::from_secs(24 * 3600);

impl Run {
    pub(super) fn draw_all(&self, canvas: &mut Canvas, area: Rect, findings: &Findings) {
        let board = &self.board;
        let layout = BoardLayout::largest(area, board.size());
        let [caption, notice] = split_off_bottom(layout.caption, 1);
        let shown = self.shown().map(|shown| shown.solution);
        let previous = self.before_shown();
        let has_moved =
            |at, colour| previous.is_some_and(|previous| previous.queen_at(at) != Some(colour));

        canvas.main_board(&layout, None, |at| {
            let queen = shown.as_ref().and_then(|solution| solution.queen_at(at));
            Tile::of(board.get(at))
                .with_queen(queen)
                .marked_if(queen.is_some_and(|colour| has_moved(at, colour)), Mark::Moved)
        });
        let moved = shown.map_or(0, |solution| {
            solution.queens().filter(|&(colour, at)| has_moved(at, colour)).count()
        });
        self.caption(canvas, if layout.below.height >= 3 { layout.below } else { caption }, moved);
        if self.has_no_solution() {
            self.no_solution(canvas, findings, layout.side);
        } else {
            self.search(canvas, layout.side);
        }
        canvas.notice(notice, None);
    }

    /// The solution before the one on the board, in the sequence that is being stepped through.
    fn before_shown(&self) -> Option<&Solution> {
        if let Some(list) = &self.side_list {
            let (place, _) = self.shown_of_side_list()?;
            return Some(&list.browser.get(place.previous()?)?.solution);
        }
        self.browser.get(self.shown()?.number?.previous()?)
    }

    pub(super) fn key_hints(&self, is_cropped: bool, lang: Lang) -> Vec<KeyHint> {
        let running = !self.is_finished;
        let any = !self.has_no_solution();
        let is_distinct = self.shows_only_distinct();
        let scroll = [Way::Up, Way::Down, Way::Left, Way::Right].map(Solve::Scroll);
        let pause = if self.is_paused { lang.hint_resume() } else { lang.hint_pause() };
        vec![
            KeyHint::new([Backward, Forward].map(Solve::Step), lang.hint_browse()).only_if(any),
            KeyHint::new(scroll, lang.hint_scroll()).only_if(is_cropped),
            KeyHint::new([Solve::GoTo], lang.hint_go_to()).only_if(any),
            KeyHint::new([Solve::Distinct], lang.hint_all()).only_if(is_distinct),
            KeyHint::new([Solve::Follow], lang.hint_follow()).only_if(running),
            KeyHint::new([Solve::Pause], pause).only_if(running),
            KeyHint::new([Solve::FlatOutOrAgain], lang.hint_again()).only_if(!running && any),
            KeyHint::new([Solve::Watch], lang.hint_watch()),
            KeyHint::new([Solve::Distinct], lang.hint_distinct()).only_if(any && !is_distinct),
            KeyHint::new([Solve::Faster, Solve::Slower], lang.hint_speed()).only_if(running),
            KeyHint::new([General::Back], lang.hint_edit()),
            KeyHint::new([Solve::Unique], lang.hint_unique()).only_if(any),
            KeyHint::new([Solve::FlatOutOrAgain], lang.hint_flat_out()).only_if(running),
        ]
    }

    fn caption(&self, canvas: &mut Canvas, area: Rect, moved: usize) {
        let lang = canvas.lang;
        let theme = canvas.theme;
        let Some(Listed { number, solution }) = self.shown() else {
            let (text, style) = if self.has_no_solution() {
                (lang.no_solution(), theme.problem())
            } else {
                (lang.finding(self.browser.selected().into()), theme.plain())
            };
            return canvas.text(area, &text, style);
        };
        let mut panel = Panel::new(area.width, theme);
        panel.text(self.title(number, lang), theme.strong());
        if self.side_list.is_none() && self.is_seeking() {
            let wanted = self.browser.selected().into();
            let key = Solve::Step(Forward).key_name();

            panel.text(
                if self.is_large() { lang.not_coming(wanted, &key) } else { lang.finding(wanted) },
                theme.quiet(),
            );
            return canvas.lines(area, panel.lines);
        }
        let following = (self.browser.is_following && !self.is_finished).then(|| lang.following());
        let moved = (moved > 0)
            .then(|| format!("{} {}", Mark::Moved.sign(), lang.moved(Count(moved as u128))));
        match following.or(moved) {
            Some(remark) if panel.lines[0].width() + 3 + remark.width() <= area.width.into() => {
                panel.lines[0]
                    .push_span(Span::styled(format!("   {remark}"), theme.quiet().not_bold()));
            }
            Some(remark) => {
                panel.text(remark, theme.quiet());
            }
            None => {}
        }
        let colours = self.board.mode().colours().iter();
        let named: Vec<_> = colours
            .map(|&colour| format!("{} {}", lang.colour(colour), spaced(solution.columns(colour))))
            .collect();
        let room = usize::from(area.height.saturating_sub(panel.height()));
        let layouts = [named.join("\n"), named.join("   ")];
        if let Some(columns) =
            layouts.into_iter().find(|text| wrap(text, area.width.into()).len() <= room)
        {
            panel.text(columns, theme.quiet());
        }
        canvas.lines(area, panel.lines);
    }

    fn title(&self, number: Option<SolutionNumber>, lang: Lang) -> String {
        let place = self.shown_of_side_list().map(|(place, _)| Count::from(place));
        match (place, number.map(Count::from), self.total(), self.outlook.estimate) {
            (Some(place), Some(number), ..) => match self.outlook.classes {
                Some(classes) => lang.distinct_nth_of(place, Count(classes), number),
                None => lang.distinct_nth(place, number),
            },
            (Some(place), None, ..) => lang.unnumbered_nth(place),
            (None, None, ..) => lang.unnumbered(),
            (None, Some(number), Some(total), _) => lang.solution_of(number, Count(total)),
            (None, Some(number), None, Some(estimate)) => {
                lang.solution_of_about(number, Rough(estimate))
            }
            (None, Some(number), None, None) => lang.solution_number(number),
        }
    }

    fn no_solution(&self, canvas: &mut Canvas, findings: &Findings, area: Rect) {
        let lang = canvas.lang;
        let theme = canvas.theme;
        let mut panel = Panel::new(area.width, theme);
        panel.title(lang.finished_title()).text(lang.no_solution(), theme.problem()).line([]);
        if let Some(cause) = findings.cause.known() {
            panel.text(lang.cause(&self.board, cause, 4), theme.plain()).line([]);
        }
        panel.text(lang.see_why(&General::Back.key_name()), theme.quiet());
        canvas.lines(area, panel.lines);
    }

    fn search(&self, canvas: &mut Canvas, area: Rect) {
        /// The title, the bar and three lines of figures.
        const TEXT_ROWS: u16 = 5;
        const SHORTEST_LIST: u16 = 4;
        let lang = canvas.lang;
        let board = &self.board;
        let title = match (self.is_finished, self.is_paused) {
            (true, _) => lang.finished_title(),
            (false, true) => lang.paused_title(),
            (false, false) => lang.searching_title(),
        };
        let mut panel = Panel::new(area.width, canvas.theme);
        panel.title(title);
        let fit = Fit::new(
            board.size(),
            area.width,
            area.height.saturating_sub(TEXT_ROWS).min((board.size() as u16).max(area.height / 2)),
        );
        // A fragment of a board would show nothing of the search.
        if !self.is_finished && fit.is_whole() {
            let queens = &self.position.queens;
            let queen_at =
                |at| queens.iter().find(|&&(_, there)| there == at).map(|&(colour, _)| colour);
            canvas.small_board(Rect { y: area.y + 1, ..area }, fit, Position::default(), |at| {
                Tile::of(board.get(at)).with_queen(queen_at(at))
            });
            panel.lines.resize(usize::from(1 + fit.height()), Line::default());
        }
        self.progress(canvas, &mut panel);

        if self.found == 0 && self.is_large() {
            panel.text(lang.first_is_hard(), canvas.theme.plain());
        }
        let room = area.height.saturating_sub(panel.height() + 2);
        if room + 1 >= SHORTEST_LIST
            && self.browser.solution().is_some()
            && self.side_list.is_none()
        {
            self.list(canvas, panel.title(lang.found_title()), area.width.into(), room.into());
        }
        canvas.lines(area, panel.lines);
    }

    fn progress(&self, canvas: &Canvas, panel: &mut Panel) {
        let lang = canvas.lang;
        let theme = canvas.theme;
        let found = Count(self.found);
        if self.is_finished {
            panel.bar(1.0).text(lang.all_found(found), theme.good());
            return;
        }
        let total = self.total();
        // Beyond this the bar would never be seen to move.
        if let Some(total) = self.rough_total()
            && total < 1e13
        {
            panel.bar(self.found as f64 / total);
        }
        panel.text(
            total.map_or_else(
                || lang.found_so_far(found),
                |total| lang.found_of(found, Count(total)),
            ),
            theme.plain(),
        );
        if self.is_paused {
            panel.text(lang.is_paused(), theme.quiet()).line([]);
            return;
        }

        let (pace, is_slowed) = match self.position.rate {
            None => (String::new(), false),
            Some(Rate::SlowedToSteps(rate)) => (lang.slowed_to_steps(Rough(rate)), true),
            Some(Rate::SlowedToSolutions(rate)) => (lang.slowed_to_solutions(Rough(rate)), true),
            Some(Rate::FlatOut(rate)) if rate < 1.0 => (lang.flat_out(), false),
            Some(Rate::FlatOut(rate)) => (lang.flat_out_at(Rough(rate)), false),
        };
        let left = self
            .position
            .time_left
            .filter(|&left| left < LONGEST_WORTH_SAYING)
            .map(|left| lang.time_left(left));
        let way_out = is_slowed.then(|| lang.to_go_flat_out(&Solve::FlatOutOrAgain.key_name()));
        let rest: Vec<_> = left.into_iter().chain(way_out).collect();
        panel
            .line([Span::styled(pace, theme.quiet())])
            .line([Span::styled(rest.join("   "), theme.quiet())]);
    }

    fn list(&self, canvas: &Canvas, panel: &mut Panel, width: usize, rows: usize) {
        let browser = &self.browser;
        let theme = canvas.theme;
        let selected = browser.selected();
        let rows = IN_SIGHT.min(rows as u128);
        let after = selected.through(selected.plus(rows / 2)).skip(1);
        let known_after = after.take_while(|&number| browser.get(number).is_some()).count() as u128;
        let first = selected.plus(1 + known_after).minus(rows);
        let number_width = Count::from(first.plus(rows)).to_string().len().max(3) + 1;
        for number in first.through(SolutionNumber::MAX).take(rows as usize) {
            let Some(solution) = browser.get(number) else { continue };
            let text = format!(
                "{:>number_width$}  {}",
                Count::from(number),
                compact(solution, width.saturating_sub(number_width + 2))
            );
            panel.line([Span::styled(
                padded(&text, width),
                if number == selected { theme.lit() } else { theme.quiet() },
            )]);
        }
    }
}

fn spaced(columns: &[u8]) -> String {
    columns.iter().map(u8::to_string).collect::<Vec<_>>().join(" ")
}

/// Each colour's columns. Where they do not fit, the last rows, which is where neighbours differ.
fn compact(solution: &Solution, width: usize) -> String {
    let colours: Vec<_> =
        [Some(solution.black()), solution.white()].into_iter().flatten().collect();
    let room = ((width + 2) / colours.len()).saturating_sub(2);
    let one = |columns: &&[u8]| {
        let text =
            if columns.len() <= 10 { spaced(columns).replace(' ', "") } else { spaced(columns) };
        let kept = tail(&text, room);
        // Half of a two-digit number would read as another number.
        let whole = kept
            .strip_prefix('…')
            .and_then(|kept| kept.split_once(' '))
            .map(|(_, whole)| format!("{:>room$}", format!("…{whole}")));
        whole.unwrap_or(kept)
    };
    colours.iter().map(one).collect::<Vec<_>>().join("  ")
}
