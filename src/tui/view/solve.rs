//! The Solve view: the selected solution, the live search, and the list of solutions.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::board::{Fit, Mark, PANEL_WIDTH, Stage, Tile};
use super::panel::{Panel, padded, tail, wrap};
use super::{Canvas, split_off_bottom};
use crate::board::{Position, Solution};
use crate::text::{Count, Rough};
use crate::tui::action::{Action, General, Solve};
use crate::tui::keys;
use crate::tui::state::{Pace, Solving};

impl Canvas<'_> {
    pub(super) fn solve(&mut self, area: Rect, solving: &Solving) {
        let (board, findings) = (self.app.board(), &self.app.survey.findings);
        let [area, notice] = split_off_bottom(area, 1);
        let stage = Stage::new(area, board.size(), PANEL_WIDTH, 2);
        let shown = solving.shown(findings);
        let previous = shown.and_then(|(number, _)| solving.browser.get(number? - 1));
        let has_moved =
            |at, colour| previous.is_some_and(|previous| previous.queen_at(at) != Some(colour));

        self.main_board(&stage, None, |at| {
            let queen = shown.and_then(|(_, solution)| solution.queen_at(at));
            Tile::of(board.get(at))
                .with_queen(queen)
                .marked_if(queen.is_some_and(|colour| has_moved(at, colour)), Mark::Arrived)
        });
        let moved = shown.map_or(0, |(_, solution)| {
            solution.queens().filter(|&(colour, at)| has_moved(at, colour)).count()
        });
        self.caption(stage.below, solving, moved);
        if solving.has_no_solution() {
            self.no_solution(stage.side);
        } else {
            self.search(stage.side, solving);
        }
        self.notice(stage.beneath(notice), None);
    }

    fn caption(&mut self, area: Rect, solving: &Solving, moved: usize) {
        let (lang, theme, findings) = (self.lang, self.theme, &self.app.survey.findings);
        let (number, solution) = match solving.shown(findings) {
            Some((Some(number), solution)) => (Count(number), solution),
            Some((None, _)) => {
                return self.lines(
                    area,
                    [
                        Line::styled(lang.unnumbered(), theme.strong()),
                        Line::styled(lang.still_looking(), theme.quiet()),
                    ],
                );
            }
            None if solving.awaits_answer() => {
                return self.text(
                    area,
                    &lang.finding(Count(solving.browser.selected())),
                    theme.plain(),
                );
            }
            None => return self.text(area, &lang.no_solution(), theme.problem()),
        };
        let title = match (solving.total(findings), findings.estimate) {
            (Some(total), _) => lang.solution_of(number, Count(total)),
            (None, Some(estimate)) => lang.solution_of_about(number, Rough(estimate)),
            (None, None) => lang.solution_number(number),
        };
        let mut panel = Panel::new(area.width, theme);
        panel.text(title, theme.strong());
        let following =
            (solving.browser.is_following && !solving.is_finished).then(|| lang.following());
        let moved = (moved > 0)
            .then(|| format!("{} {}", Mark::Arrived.sign(), lang.moved(Count(moved as u128))));
        match following.or(moved) {
            Some(remark) if panel.lines[0].width() + 3 + remark.width() <= area.width.into() => {
                panel.lines[0]
                    .push_span(Span::styled(format!("   {remark}"), theme.quiet().not_bold()));
            }
            Some(remark) => drop(panel.text(remark, theme.quiet())),
            None => {}
        }
        let colours = self.app.board().mode().colours().iter();
        let named: Vec<_> = colours
            .map(|&colour| format!("{} {}", lang.colour(colour), spaced(solution.columns(colour))))
            .collect();
        let room = usize::from(area.height.saturating_sub(panel.height()));
        let layouts = [named.join("\n"), named.join(" ")];
        if let Some(columns) =
            layouts.into_iter().find(|text| wrap(text, area.width.into()).len() <= room)
        {
            panel.text(columns, theme.quiet());
        }
        self.lines(area, panel.lines);
    }

    fn no_solution(&mut self, area: Rect) {
        let (lang, theme) = (self.lang, self.theme);
        let mut panel = Panel::new(area.width, theme);
        panel.title(lang.finished_title()).text(lang.no_solution(), theme.problem()).line([]);
        if let Some(cause) = self.app.survey.findings.cause.known() {
            panel.text(lang.cause(self.app.board(), cause, 4), theme.plain()).line([]);
        }
        panel.text(lang.see_why(&keys::key(Action::General(General::Back))), theme.quiet());
        self.lines(area, panel.lines);
    }

    fn search(&mut self, area: Rect, solving: &Solving) {
        /// The title, the bar and three lines of figures.
        const TEXT_ROWS: u16 = 5;
        const SHORTEST_LIST: u16 = 4;
        let (lang, board) = (self.lang, self.app.board());
        let title = match (solving.is_finished, solving.is_paused) {
            (true, _) => lang.finished_title(),
            (false, true) => lang.paused_title(),
            (false, false) => lang.searching_title(),
        };
        let mut panel = Panel::new(area.width, self.theme);
        panel.title(title);
        if !solving.is_finished {
            let room = area.height - TEXT_ROWS;
            // A board that cannot be shown whole is kept small, so as not to rival the main one.
            let rows = Some(board.size() as u16).filter(|&rows| rows <= room).unwrap_or(0);
            let fit = Fit::new(board.size(), area.width, room.min(rows.max(area.height / 2)));
            let queens = &solving.position.queens;
            let focus = queens.last().map_or_else(Position::default, |&(_, at)| at);
            let queen_at =
                |at| queens.iter().find(|&&(_, there)| there == at).map(|&(colour, _)| colour);
            self.small_board(Rect { y: area.y + 1, ..area }, fit, focus, |at| {
                Tile::of(board.get(at)).with_queen(queen_at(at))
            });
            panel.lines.resize(usize::from(1 + fit.height()), Line::default());
        }
        self.progress(&mut panel, solving);

        let room = area.height.saturating_sub(panel.height() + 2);
        if room + 1 >= SHORTEST_LIST && solving.browser.solution().is_some() {
            self.list(panel.title(lang.found_title()), solving, area.width.into(), room.into());
        }
        self.lines(area, panel.lines);
    }

    fn progress(&self, panel: &mut Panel, solving: &Solving) {
        let (lang, theme, findings) = (self.lang, self.theme, &self.app.survey.findings);
        let found = Count(solving.found);
        if solving.is_finished {
            panel.bar(1.0).text(lang.all_found(found), theme.good());
            return;
        }
        let total = solving.total(findings);
        let expected = total.map(|total| total as f64).or(findings.estimate);
        panel.bar(expected.map_or(0.0, |total| solving.found as f64 / total));
        panel.text(
            total.map_or_else(
                || lang.found_so_far(found),
                |total| lang.found_of(found, Count(total)),
            ),
            theme.plain(),
        );
        if solving.is_paused {
            panel.text(lang.is_paused(), theme.quiet()).line([]);
            return;
        }

        let asked = solving.rate(findings);
        let rate = solving.position.flat_out_rate.or(Some(asked)).filter(|rate| rate.is_normal());
        let left = rate.zip(expected).and_then(|(rate, total)| {
            Duration::try_from_secs_f64((total - solving.found as f64) / rate).ok()
        });
        let figures = rate
            .map(|rate| lang.per_second(Rough(rate)))
            .into_iter()
            .chain(left.map(|left| lang.time_left(left)));
        panel.line([Span::styled(figures.collect::<Vec<_>>().join("  "), theme.quiet())]);
        let key = keys::key(Action::Solve(Solve::FlatOut));
        let pace = match solving.pace {
            _ if asked.is_infinite() || solving.position.flat_out_rate.is_some() => lang.flat_out(),
            Pace::Default => lang.paced(&key),
            Pace::Chosen(_) | Pace::FlatOut => lang.chosen_pace(&key),
        };
        panel.text(pace, theme.quiet());
    }

    fn list(&self, panel: &mut Panel, solving: &Solving, width: usize, rows: usize) {
        let (browser, theme) = (&solving.browser, self.theme);
        let (selected, rows) = (browser.selected(), rows.min(40) as u128);
        let known_after = (selected + 1..selected + rows)
            .take_while(|&number| browser.get(number).is_some())
            .count() as u128;
        let first = (selected + 1 + known_after.min(rows / 2)).saturating_sub(rows).max(1);
        let number_width = Count(first + rows).to_string().len().max(3) + 1;
        for number in first..first + rows {
            let Some(solution) = browser.get(number) else { continue };
            let text = format!(
                "{:>number_width$}  {}",
                Count(number),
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
