//! The Edit view: the board with its cursor, and what is known about it.

use std::collections::HashMap;

use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::Editor;
use super::heat::{Heat, legend};
use crate::analysis::Answer;
use crate::board::{Board, ByColour, Colour, Position, Square};
use crate::search::Direction::{Backward, Forward};
use crate::text::{Count, Lang, Rough};
use crate::tui::action::{Action, Edit, General, View};
use crate::tui::canvas::board::{Fit, Mark, Stage, Tile};
use crate::tui::canvas::panel::Panel;
use crate::tui::canvas::{Canvas, KeyHint, split_off_bottom};
use crate::tui::document::Document;
use crate::tui::keys;

impl Editor {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let board = self.board();
        let findings = &self.survey.findings;
        let stage = Stage::new(area, board.size());
        let heat = self
            .survey
            .heat()
            .zip(findings.count.known())
            .map(|(usage, &total)| Heat::new(usage, total));

        self.draw_board(canvas, &stage, heat.as_ref());

        let side = stage.side;
        let new_panel = || Panel::new(stage.side.width, canvas.theme);
        let mut panel = if findings.is_puzzle {
            self.puzzle(canvas, new_panel())
        } else {
            self.solutions(canvas, new_panel(), board)
        };
        if findings.count == Answer::Known(0) && !findings.is_puzzle {
            self.why_zero(canvas, &mut panel, board);
        }
        panel.append_if_room(self.square(canvas, new_panel(), board, heat.as_ref()), side.height);
        if self.shows_heat {
            let shows_levels = stage.fit.scale.1 == 1;
            panel.append_if_room(
                legend(&findings.count, canvas, new_panel(), heat.as_ref(), shows_levels),
                side.height,
            );
        }
        let census = self.census(canvas, new_panel(), board);
        let example = self.example(
            canvas,
            split_off_bottom(side, side.height.saturating_sub(panel.height() + 1))[1],
        );
        panel.lines.resize(usize::from(panel.height() + example), Line::default());
        panel.append_if_room(census, side.height);
        canvas.lines(side, panel.lines);
        self.caption(canvas, stage.caption);
    }

    /// The rule and the keys to start with, and then the notice.
    fn caption(&self, canvas: &mut Canvas, area: Rect) {
        let lang = canvas.lang;
        let theme = canvas.theme;
        let size = self.board().size();
        let key = |action: Edit| keys::key(action.into());
        let rule = if self.board().mode().colours().len() == 2 {
            lang.rule_two(size)
        } else {
            lang.rule_one(size)
        };
        let advice = if self.anchor.is_some() {
            lang.selecting()
        } else if self.survey.findings.is_puzzle {
            let pins: Vec<_> = self
                .board()
                .mode()
                .colours()
                .iter()
                .map(|&colour| key(Edit::Pin(colour)))
                .collect();
            lang.how_to_play(&pins.join("/"), &key(Edit::Check), &key(Edit::Hint))
        } else {
            lang.what_next(
                &key(Edit::Solve),
                &keys::key(General::Show(View::Watch).into()),
                &key(Edit::Block),
            )
        };
        let mut panel = Panel::new(area.width, theme);
        panel.text(rule, theme.strong());
        canvas.lines(area, panel.lines.clone());
        let rest = split_off_bottom(area, area.height.saturating_sub(panel.height()))[1];
        canvas.notice(rest, Some(Line::styled(advice, theme.quiet())));
    }

    /// Any one solution on a small board, if all of it fits. Returns the rows that it took.
    fn example(&self, canvas: &mut Canvas, area: Rect) -> u16 {
        let board = self.board();
        let findings = &self.survey.findings;
        let label = canvas.lang.one_of_them();
        let fit = Fit::new(
            board.size(),
            area.width.saturating_sub(label.width() as u16 + 2),
            area.height,
        );
        let Some(Some(solution)) =
            findings.witness.known().filter(|_| fit.is_whole() && !findings.is_puzzle)
        else {
            return 0;
        };
        canvas.small_board(area, fit, Position::default(), |at| {
            Tile::of(board.get(at)).with_queen(solution.queen_at(at))
        });
        canvas.put(area, area.x + fit.width() + 2, area.y, &label, canvas.theme.quiet());
        1 + fit.height()
    }

    /// While a puzzle is played only broken rules show, so that nothing gives the answer away.
    fn puzzle(&self, canvas: &Canvas, mut panel: Panel) -> Panel {
        let lang = canvas.lang;
        let theme = canvas.theme;
        let board = self.board();
        let pins = self.pins();
        let all = board.size() * board.mode().colours().len();
        panel.title(lang.puzzle_title());
        let swaps = board.mode().colours().len() == 2;
        panel.text(
            if swaps { lang.exactly_one_swapped() } else { lang.exactly_one() },
            theme.good(),
        );
        panel.text(lang.queens_pinned(pins, all), theme.plain());
        match board.clashes().first().map(|clash| clash.queens) {
            Some([first, second]) => panel.text(lang.cause_pins(first, second), theme.problem()),
            None if pins == all => panel.text(lang.solved(), theme.good()),
            None => panel.text(lang.no_rule_broken(), theme.quiet()),
        };
        panel
    }

    /// Those of the colours in play.
    fn pins(&self) -> usize {
        self.board().mode().colours().iter().map(|&colour| self.board().pins(colour).count()).sum()
    }

    pub fn key_hints(&self, document: &Document, lang: Lang) -> Vec<KeyHint> {
        let selecting = self.anchor.is_some();
        let findings = &self.survey.findings;
        let can_hint = findings.is_puzzle
            || (self.board().has_pins() && matches!(findings.count, Answer::Known(1..)));
        let can_repair = matches!(findings.repair, Answer::Known(Some(_))) && !findings.is_puzzle;
        vec![
            KeyHint::new([Edit::Block], lang.hint_block()),
            KeyHint::new([Edit::Clear], lang.hint_open()).only_if(selecting),
            KeyHint::new([General::Back], lang.hint_cancel()).only_if(selecting),
            KeyHint::new([Colour::Black, Colour::White].map(Edit::Pin), lang.hint_pin())
                .only_if(!selecting),
            KeyHint::new([Edit::Solve], lang.hint_solve()).only_if(!selecting),
            KeyHint::new([Edit::Repair], lang.hint_repair()).only_if(can_repair),
            KeyHint::new([Edit::Hint], lang.hint_hint()).only_if(can_hint),
            KeyHint::new([Edit::Check], lang.hint_check()).only_if(findings.is_puzzle),
            KeyHint::new([Backward, Forward].map(Edit::Page), lang.hint_boards())
                .only_if(document.pages() > 1),
            KeyHint::new([Edit::Undo], lang.hint_undo()).only_if(document.is_modified()),
            KeyHint::new([General::Save], lang.hint_save()).only_if(document.is_modified()),
            KeyHint::new([Edit::Grow, Edit::Shrink], lang.hint_size()),
            KeyHint::new([Edit::Presets], lang.hint_presets()),
            KeyHint::new([Edit::Heat], lang.hint_heat()),
            KeyHint::new([Edit::Mode], lang.hint_colours()),
        ]
    }

    fn draw_board(&self, canvas: &mut Canvas, stage: &Stage, heat: Option<&Heat>) {
        let board = self.board();
        let findings = &self.survey.findings;
        let clashes = self.board().clashes();
        let mut trouble: Vec<_> = clashes.iter().flat_map(|clash| clash.queens).collect();
        let cause = findings.cause.known().filter(|_| !findings.is_puzzle);
        trouble.extend(cause.into_iter().flat_map(|cause| cause.squares(board)));
        let lines: HashMap<_, _> =
            clashes.iter().flat_map(|clash| clash.between().map(|at| (at, clash.axis))).collect();
        let repair =
            findings.repair.known().and_then(Option::as_ref).filter(|_| !findings.is_puzzle);
        let mend = repair.map_or(&[][..], |repair| &repair.squares);
        // With one colour a white pin attacks nothing.
        let mut attackers = ByColour::<Vec<Position>>::default();
        for &colour in board.mode().colours() {
            attackers[colour].extend(board.pins(colour));
        }
        canvas.main_board(stage, Some(self.cursor), |at| {
            let is_attacked =
                ByColour::from_fn(|colour| attackers[colour].iter().any(|pin| pin.attacks(at)));
            let mut tile = Tile {
                has_cursor: at == self.cursor,
                is_pinned: false,
                is_attacked,
                ..Tile::of(board.get(at))
            }
            .marked_if(self.anchor.is_some() && self.covers(at), Mark::Selected)
            .marked_if(mend.contains(&at), Mark::Mend)
            .marked_if(trouble.contains(&at), Mark::Trouble);
            tile.mark = tile.mark.or(lines.get(&at).map(|&axis| Mark::Attack(axis)));
            tile.mark = tile
                .mark
                .or(heat.filter(|_| self.shows_heat && !tile.is_blocked).map(|heat| heat.mark(at)));
            tile
        });
    }

    fn solutions(&self, canvas: &Canvas, mut panel: Panel, board: &Board) -> Panel {
        let lang = canvas.lang;
        let theme = canvas.theme;
        let findings = &self.survey.findings;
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
            match (&findings.count, self.survey.progress()) {
                (Answer::OutOfReach, _) => panel.text(lang.too_large_to_count(), theme.quiet()),
                (_, (share, Some(left))) => panel
                    .text(format!("{} {}", lang.counting(), lang.time_left(left)), theme.quiet())
                    .bar(share),
                _ => panel.text(lang.counting(), theme.quiet()),
            };
        }
        if let Some(classes) = findings.classes {
            panel.text(lang.essentially_different(Count(classes)), theme.quiet());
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

        let pins = self.pins();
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

    fn why_zero(&self, canvas: &Canvas, panel: &mut Panel, board: &Board) {
        const MOST_LISTED: usize = 4;
        let lang = canvas.lang;
        let theme = canvas.theme;
        let findings = &self.survey.findings;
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
            panel.line(canvas.hint(&[Action::Edit(Edit::Repair)], lang.apply_repair()));
        }
    }

    fn square(
        &self,
        canvas: &Canvas,
        mut panel: Panel,
        board: &Board,
        heat: Option<&Heat>,
    ) -> Panel {
        let lang = canvas.lang;
        let theme = canvas.theme;
        let at = self.cursor;
        let square = board.get(at).unwrap_or(Square::Open);
        panel.title(lang.square_title(at));
        // On a one-answer puzzle the figure would give the answer away, so it waits to be asked for.
        let is_secret = self.survey.findings.is_puzzle && !self.shows_heat;
        match heat.filter(|_| square == Square::Open && !is_secret) {
            None => panel.text(lang.square(square), theme.plain()),
            Some(heat) => panel
                .text(lang.used_by(&lang.square(square), Count(heat.usage.at(at))), theme.plain())
                .text(lang.blocking_leaves(Count(heat.total - heat.usage.at(at))), theme.quiet()),
        };
        panel
    }

    fn census(&self, canvas: &Canvas, mut panel: Panel, board: &Board) -> Panel {
        let count = |square| board.all(square).count() as u128;
        let pins = count(Square::Pinned(Colour::Black)) + count(Square::Pinned(Colour::White));
        let census = canvas.lang.census(
            Count(count(Square::Open)),
            Count(count(Square::Blocked)),
            Count(pins),
        );
        panel.title(canvas.lang.board_title()).text(census, canvas.theme.plain());
        panel
    }
}
