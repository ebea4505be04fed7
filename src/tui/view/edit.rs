//! The Edit view: the board with its cursor, and what is known about it.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::board::{HEAT_LEVELS, Mark, PANEL_WIDTH, Stage, Tile};
use super::panel::Panel;
use super::{Canvas, split_off_bottom};
use crate::analysis::Answer;
use crate::board::{Board, Colour, Position, Square};
use crate::solver::HeatMap;
use crate::text::{Count, Rough};
use crate::tui::action::{Action, Edit};

/// The heat map, scaled to the most used square that is not in every solution.
struct Heat<'a> {
    usage: &'a HeatMap,
    total: u128,
    hottest: u128,
}

impl<'a> Heat<'a> {
    fn new(usage: &'a HeatMap, total: u128) -> Self {
        let hottest =
            usage.rows().iter().flatten().copied().filter(|&used| used < total).max().unwrap_or(0);
        Self { usage, total, hottest }
    }

    /// Never 0 or 100, which are told apart by their own signs.
    fn percent(&self, used: u128) -> u8 {
        ((200 * used + self.total) / (2 * self.total)).clamp(1, 99) as u8
    }

    fn mark(&self, at: Position) -> Mark {
        match self.usage.at(at) {
            0 => Mark::Unused,
            used if used == self.total => Mark::AlwaysUsed,
            used => Mark::Used {
                level: (used * u128::from(HEAT_LEVELS)).div_ceil(self.hottest) as u8,
                percent: self.percent(used),
            },
        }
    }
}

impl Canvas<'_> {
    pub(super) fn edit(&mut self, area: Rect) {
        let app = self.app;
        let (board, editor, findings) = (app.board(), &app.editor, &app.survey.findings);
        let [area, notice] = split_off_bottom(area, 2);
        let stage = Stage::new(area, board.size(), PANEL_WIDTH, 0);
        let heat = app
            .survey
            .heat
            .as_ref()
            .zip(findings.count.known())
            .map(|(usage, &total)| Heat::new(usage, total));

        let mut trouble: Vec<_> = board.clashing_pins().into_iter().map(|(pin, _)| pin).collect();
        trouble.extend(findings.cause.known().into_iter().flat_map(|cause| cause.squares(board)));
        let mend = findings
            .repair
            .known()
            .and_then(Option::as_ref)
            .map_or(&[][..], |repair| &repair.squares);
        self.main_board(&stage, Some(editor.cursor), |at| {
            let tile = Tile {
                has_cursor: at == editor.cursor,
                is_pinned: false,
                ..Tile::of(board.get(at))
            }
            .marked_if(editor.anchor.is_some() && editor.covers(at), Mark::Selected)
            .marked_if(mend.contains(&at), Mark::Mend)
            .marked_if(trouble.contains(&at), Mark::Trouble);
            heat.iter().fold(tile, |tile, heat| {
                tile.marked_if(editor.shows_heat && !tile.is_blocked, heat.mark(at))
            })
        });

        let new_panel = || Panel::new(stage.side.width, self.theme);
        let mut panel = self.solutions(new_panel(), board);
        if findings.count == Answer::Known(0) {
            self.why_zero(&mut panel, board);
        }
        panel.append_if_room(self.square(new_panel(), board, heat.as_ref()), stage.side.height);
        if editor.shows_heat {
            panel.append_if_room(
                self.legend(new_panel(), heat.as_ref(), stage.fit.scale.1 == 1),
                stage.side.height,
            );
        }
        panel.append_if_room(self.census(new_panel(), board), stage.side.height);
        self.lines(stage.side, panel.lines);

        let selecting = editor.anchor.map(|_| Line::raw(self.lang.selecting()));
        self.notice(stage.beneath(notice), selecting);
    }

    fn solutions(&self, mut panel: Panel, board: &Board) -> Panel {
        let (lang, theme, findings) = (self.lang, self.theme, &self.app.survey.findings);
        panel.title(lang.solutions_title());
        if let Answer::Known(count) = findings.count {
            panel.text(
                Count(count).to_string(),
                if count == 0 { theme.problem() } else { theme.strong() },
            );
            if let Some(detail) = lang.count_detail(board, count) {
                panel.text(detail, if count <= 2 { theme.good() } else { theme.quiet() });
            }
        } else {
            if let Some(estimate) = findings.estimate {
                panel.text(lang.estimated(Rough(estimate)), theme.plain());
            }
            match (&findings.count, self.app.survey.progress()) {
                (Answer::OutOfReach, _) => panel.text(lang.too_large_to_count(), theme.quiet()),
                (_, (share, Some(left))) => panel
                    .text(format!("{} {}", lang.counting(), lang.time_left(left)), theme.quiet())
                    .bar(share),
                _ => panel.text(lang.counting(), theme.quiet()),
            };
        }
        if let Answer::Known(placements) = findings.placements {
            let placements = Count(placements);
            panel.text(
                if board.has_pins() {
                    lang.black_placements(placements)
                } else {
                    lang.placements(placements)
                },
                theme.quiet(),
            );
        }

        let pins: usize =
            board.mode().colours().iter().map(|&colour| board.pins(colour).count()).sum();
        match (&findings.witness, pins) {
            (Answer::Known(Some(witness)), _) if pins == witness.queens().count() => {
                panel.text(lang.solved(), theme.good())
            }
            (Answer::Known(Some(_)), 1..) => panel.text(lang.completable(), theme.good()),
            (Answer::Known(None), 1..) => panel.text(lang.not_completable(), theme.problem()),
            (Answer::Known(Some(_)), 0) if findings.count.known().is_none() => {
                panel.text(lang.solvable(), theme.good())
            }
            (Answer::OutOfReach, _) => panel.text(lang.undecided(), theme.quiet()),
            _ => &mut panel,
        };
        panel
    }

    fn why_zero(&self, panel: &mut Panel, board: &Board) {
        const MOST_LISTED: usize = 4;
        let (lang, theme, findings) = (self.lang, self.theme, &self.app.survey.findings);
        let sentence = |panel: &mut Panel, answer: Answer<String>| match answer {
            Answer::Known(text) => drop(panel.text(text, theme.plain())),
            Answer::Pending => drop(panel.text(lang.still_working(), theme.quiet())),
            Answer::OutOfReach => drop(panel.text(lang.too_large(), theme.quiet())),
        };
        let marked = |title: String, mark: Mark, applies: bool| {
            if applies { format!("{title} {}", mark.sign()) } else { title }
        };

        let has_squares =
            findings.cause.known().is_some_and(|cause| !cause.squares(board).is_empty());
        panel.title(marked(lang.why_zero_title(), Mark::Trouble, has_squares));
        sentence(panel, findings.cause.map(|cause| lang.cause(board, cause, MOST_LISTED)));

        let can_repair = matches!(findings.repair, Answer::Known(Some(_)));
        panel.title(marked(lang.repair_title(), Mark::Mend, can_repair));
        let count = findings.count_after_repair.known().copied();
        sentence(
            panel,
            findings.repair.map(|repair| lang.repair(board, repair.as_ref(), count, MOST_LISTED)),
        );
        if can_repair {
            panel.line(self.hint(&[Action::Edit(Edit::Repair)], lang.apply_repair()));
        }
    }

    fn square(&self, mut panel: Panel, board: &Board, heat: Option<&Heat>) -> Panel {
        let (lang, theme, at) = (self.lang, self.theme, self.app.editor.cursor);
        let square = board.get(at).unwrap_or(Square::Open);
        panel.title(lang.square_title(at));
        // On a one-answer puzzle the figure would give the answer away, so it waits to be asked for.
        let is_secret = |heat: &Heat| {
            heat.total <= 1 + u128::from(board.colours_swap()) && !self.app.editor.shows_heat
        };
        match heat.filter(|heat| square == Square::Open && !is_secret(heat)) {
            None => panel.text(lang.square(square), theme.plain()),
            Some(heat) => panel
                .text(lang.used_by(&lang.square(square), Count(heat.usage.at(at))), theme.plain())
                .text(lang.blocking_leaves(Count(heat.total - heat.usage.at(at))), theme.quiet()),
        };
        panel
    }

    fn legend(&self, mut panel: Panel, heat: Option<&Heat>, shows_levels: bool) -> Panel {
        let (lang, theme) = (self.lang, self.theme);
        let swatch = |mark: Mark, sign: char| {
            Span::styled(
                format!(" {sign} "),
                mark.colours(false).map_or(theme.plain(), |(ink, paper)| theme.ink_on(ink, paper)),
            )
        };
        panel.title(lang.heat_title());
        match (heat, &self.app.survey.findings.count) {
            (Some(heat), _) => {
                let levels = (1..=HEAT_LEVELS).map(|level| Mark::Used { level, percent: 0 });
                if heat.hottest > 0 {
                    if shows_levels || theme.colour {
                        panel.line(levels.map(|mark| {
                            swatch(mark, if shows_levels { mark.sign() } else { ' ' })
                        }));
                    }
                    panel.text(lang.heat_scale(heat.percent(heat.hottest).into()), theme.quiet());
                }
                let entry = |(mark, label): (Mark, String)| {
                    [swatch(mark, mark.sign()), Span::styled(format!(" {label}  "), theme.quiet())]
                };
                panel.line(
                    [(Mark::Unused, lang.heat_none()), (Mark::AlwaysUsed, lang.heat_all())]
                        .into_iter()
                        .flat_map(entry),
                )
            }
            (None, Answer::Known(0)) => panel.text(lang.heat_needs_solutions(), theme.quiet()),
            (None, Answer::OutOfReach) => panel.text(lang.too_large(), theme.quiet()),
            (None, _) => panel.text(lang.still_working(), theme.quiet()),
        };
        panel
    }

    fn census(&self, mut panel: Panel, board: &Board) -> Panel {
        let count = |square| board.all(square).count() as u128;
        let pins = count(Square::Pinned(Colour::Black)) + count(Square::Pinned(Colour::White));
        let census = self.lang.census(
            Count(count(Square::Open)),
            Count(count(Square::Blocked)),
            Count(pins),
        );
        panel.title(self.lang.board_title()).text(census, self.theme.plain());
        panel
    }
}
