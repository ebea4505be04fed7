//! The Solve view: the selected solution, the live search, and the list of solutions.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::{Pace, Solving};
use crate::analysis::Findings;
use crate::board::{Position, Solution, SolutionNumber};
use crate::search::Direction::{Backward, Forward};
use crate::text::{Count, Lang, Rough, padded};
use crate::tui::action::{Action, General, Solve, Way};
use crate::tui::canvas::board::{Fit, Mark, Stage, Tile};
use crate::tui::canvas::panel::{Panel, tail, wrap};
use crate::tui::canvas::{Canvas, KeyHint, split_off_bottom};
use crate::tui::keys;

impl Solving {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, findings: &Findings) {
        let board = &self.board;
        let stage = Stage::new(area, board.size());
        let [caption, notice] = split_off_bottom(stage.caption, 1);
        let shown = self.shown(findings);
        let previous = shown.and_then(|(number, _)| self.browser.get(number?.previous()?));
        let has_moved =
            |at, colour| previous.is_some_and(|previous| previous.queen_at(at) != Some(colour));

        canvas.main_board(&stage, None, |at| {
            let queen = shown.and_then(|(_, solution)| solution.queen_at(at));
            Tile::of(board.get(at))
                .with_queen(queen)
                .marked_if(queen.is_some_and(|colour| has_moved(at, colour)), Mark::Moved)
        });
        let moved = shown.map_or(0, |(_, solution)| {
            solution.queens().filter(|&(colour, at)| has_moved(at, colour)).count()
        });
        self.caption(
            canvas,
            findings,
            if stage.below.height >= 3 { stage.below } else { caption },
            moved,
        );
        if self.has_no_solution() {
            self.no_solution(canvas, findings, stage.side);
        } else {
            self.search(canvas, findings, stage.side);
        }
        canvas.notice(notice, None);
    }

    pub fn key_hints(&self, is_cropped: bool, lang: Lang) -> Vec<KeyHint> {
        let (running, any) = (!self.is_finished, !self.has_no_solution());
        let scroll = [Way::Up, Way::Down, Way::Left, Way::Right].map(Solve::Scroll);
        let pause = if self.is_paused { lang.hint_resume() } else { lang.hint_pause() };
        vec![
            KeyHint::new([Backward, Forward].map(Solve::Step), lang.hint_browse()).only_if(any),
            KeyHint::new(scroll, lang.hint_scroll()).only_if(is_cropped),
            KeyHint::new([Solve::GoTo], lang.hint_go_to()).only_if(any),
            KeyHint::new([Solve::Follow], lang.hint_follow()).only_if(running),
            KeyHint::new([Solve::Pause], pause).only_if(running),
            KeyHint::new([Solve::FlatOut], lang.hint_again()).only_if(!running && any),
            KeyHint::new([Solve::Watch], lang.hint_watch()),
            KeyHint::new([Solve::Faster, Solve::Slower], lang.hint_speed()).only_if(running),
            KeyHint::new([General::Back], lang.hint_edit()),
            KeyHint::new([Solve::Unique], lang.hint_unique()).only_if(any),
            KeyHint::new([Solve::FlatOut], lang.hint_flat_out()).only_if(running),
        ]
    }

    fn caption(&self, canvas: &mut Canvas, findings: &Findings, area: Rect, moved: usize) {
        let (lang, theme) = (canvas.lang, canvas.theme);
        let (number, solution) = match self.shown(findings) {
            Some((Some(number), solution)) => (Count::from(number), solution),
            Some((None, _)) => {
                return canvas.lines(
                    area,
                    [
                        Line::styled(lang.unnumbered(), theme.strong()),
                        Line::styled(lang.still_looking(), theme.quiet()),
                    ],
                );
            }
            None if self.awaits_answer() => {
                return canvas.text(
                    area,
                    &lang.finding(self.browser.selected().into()),
                    theme.plain(),
                );
            }
            None => return canvas.text(area, &lang.no_solution(), theme.problem()),
        };
        let title = match (self.total(findings), findings.estimate) {
            (Some(total), _) => lang.solution_of(number, Count(total)),
            (None, Some(estimate)) => lang.solution_of_about(number, Rough(estimate)),
            (None, None) => lang.solution_number(number),
        };
        let mut panel = Panel::new(area.width, theme);
        panel.text(title, theme.strong());
        let following = (self.browser.is_following && !self.is_finished).then(|| lang.following());
        let moved = (moved > 0)
            .then(|| format!("{} {}", Mark::Moved.sign(), lang.moved(Count(moved as u128))));
        match following.or(moved) {
            Some(remark) if panel.lines[0].width() + 3 + remark.width() <= area.width.into() => {
                panel.lines[0]
                    .push_span(Span::styled(format!("   {remark}"), theme.quiet().not_bold()));
            }
            Some(remark) => drop(panel.text(remark, theme.quiet())),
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

    fn no_solution(&self, canvas: &mut Canvas, findings: &Findings, area: Rect) {
        let (lang, theme) = (canvas.lang, canvas.theme);
        let mut panel = Panel::new(area.width, theme);
        panel.title(lang.finished_title()).text(lang.no_solution(), theme.problem()).line([]);
        if let Some(cause) = findings.cause.known() {
            panel.text(lang.cause(&self.board, cause, 4), theme.plain()).line([]);
        }
        panel.text(lang.see_why(&keys::key(Action::General(General::Back))), theme.quiet());
        canvas.lines(area, panel.lines);
    }

    fn search(&self, canvas: &mut Canvas, findings: &Findings, area: Rect) {
        /// The title, the bar and three lines of figures.
        const TEXT_ROWS: u16 = 5;
        const SHORTEST_LIST: u16 = 4;
        let (lang, board) = (canvas.lang, &self.board);
        let title = match (self.is_finished, self.is_paused) {
            (true, _) => lang.finished_title(),
            (false, true) => lang.paused_title(),
            (false, false) => lang.searching_title(),
        };
        let mut panel = Panel::new(area.width, canvas.theme);
        panel.title(title);
        if !self.is_finished {
            let room = area.height - TEXT_ROWS;
            // A board that cannot be shown whole is kept small, so as not to rival the main one.
            let rows = Some(board.size() as u16).filter(|&rows| rows <= room).unwrap_or(0);
            let fit = Fit::new(board.size(), area.width, room.min(rows.max(area.height / 2)));
            let queens = &self.position.queens;
            let focus = queens.last().map_or_else(Position::default, |&(_, at)| at);
            let queen_at =
                |at| queens.iter().find(|&&(_, there)| there == at).map(|&(colour, _)| colour);
            canvas.small_board(Rect { y: area.y + 1, ..area }, fit, focus, |at| {
                Tile::of(board.get(at)).with_queen(queen_at(at))
            });
            panel.lines.resize(usize::from(1 + fit.height()), Line::default());
        }
        self.progress(canvas, findings, &mut panel);

        let room = area.height.saturating_sub(panel.height() + 2);
        if room + 1 >= SHORTEST_LIST && self.browser.solution().is_some() {
            self.list(canvas, panel.title(lang.found_title()), area.width.into(), room.into());
        }
        canvas.lines(area, panel.lines);
    }

    fn progress(&self, canvas: &Canvas, findings: &Findings, panel: &mut Panel) {
        let (lang, theme) = (canvas.lang, canvas.theme);
        let found = Count(self.found);
        if self.is_finished {
            panel.bar(1.0).text(lang.all_found(found), theme.good());
            return;
        }
        let total = self.total(findings);
        let expected = total.map(|total| total as f64).or(findings.estimate);
        panel.bar(expected.map_or(0.0, |total| self.found as f64 / total));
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

        let asked = self.rate(findings);
        let rate = self.position.flat_out_rate.or(Some(asked)).filter(|rate| rate.is_normal());
        let left = rate.zip(expected).and_then(|(rate, total)| {
            Duration::try_from_secs_f64((total - self.found as f64) / rate).ok()
        });
        let figures = rate
            .map(|rate| lang.per_second(Rough(rate)))
            .into_iter()
            .chain(left.map(|left| lang.time_left(left)));
        panel.line([Span::styled(figures.collect::<Vec<_>>().join("  "), theme.quiet())]);
        let key = keys::key(Action::Solve(Solve::FlatOut));
        let pace = match self.pace {
            _ if asked.is_infinite() || self.position.flat_out_rate.is_some() => lang.flat_out(),
            Pace::Default => lang.paced(&key),
            Pace::Chosen(_) | Pace::FlatOut => lang.chosen_pace(&key),
        };
        panel.text(pace, theme.quiet());
    }

    fn list(&self, canvas: &Canvas, panel: &mut Panel, width: usize, rows: usize) {
        let (browser, theme) = (&self.browser, canvas.theme);
        let (selected, rows) = (browser.selected(), rows.min(40) as u128);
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
