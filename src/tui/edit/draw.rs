//! The Edit view: the board with its cursor, and what is known about it.

use std::collections::HashMap;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::Editor;
use super::heat::{Heat, legend};
use crate::analysis::Answer;
use crate::board::{Board, Colour, Position, Square};
use crate::search::Direction::{Backward, Forward};
use crate::text::{Count, Lang, Rough};
use crate::tui::action::{Action, Edit, General};
use crate::tui::canvas::board::{Mark, Stage, Tile};
use crate::tui::canvas::panel::Panel;
use crate::tui::canvas::{Canvas, KeyHint};
use crate::tui::document::Document;

impl Editor {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (board, findings) = (self.board(), &self.survey.findings);
        let stage = Stage::new(area, board.size());
        let heat = self
            .survey
            .heat()
            .zip(findings.count.known())
            .map(|(usage, &total)| Heat::new(usage, total));

        self.draw_board(canvas, &stage, heat.as_ref());

        let new_panel = || Panel::new(stage.side.width, canvas.theme);
        let mut panel = self.solutions(canvas, new_panel(), board);
        if findings.count == Answer::Known(0) {
            self.why_zero(canvas, &mut panel, board);
        }
        panel.append_if_room(
            self.square(canvas, new_panel(), board, heat.as_ref()),
            stage.side.height,
        );
        if self.shows_heat {
            panel.append_if_room(
                legend(&findings.count, canvas, new_panel(), heat.as_ref(), stage.fit.scale.1 == 1),
                stage.side.height,
            );
        }
        panel.append_if_room(self.census(canvas, new_panel(), board), stage.side.height);
        canvas.lines(stage.side, panel.lines);

        let selecting = self.anchor.map(|_| Line::raw(canvas.lang.selecting()));
        canvas.notice(stage.caption, selecting);
    }

    pub fn key_hints(&self, document: &Document, lang: Lang) -> Vec<KeyHint> {
        let (selecting, findings) = (self.anchor.is_some(), &self.survey.findings);
        let is_puzzle = matches!(findings.count, Answer::Known(1 | 2))
            || (self.board().has_pins() && matches!(findings.count, Answer::Known(1..)));
        let can_repair = matches!(findings.repair, Answer::Known(Some(_)));
        vec![
            KeyHint::new([Edit::Block], lang.hint_block()),
            KeyHint::new([Edit::Clear], lang.hint_open()).only_if(selecting),
            KeyHint::new([General::Back], lang.hint_cancel()).only_if(selecting),
            KeyHint::new([Colour::Black, Colour::White].map(Edit::Pin), lang.hint_pin())
                .only_if(!selecting),
            KeyHint::new([Edit::Solve], lang.hint_solve()).only_if(!selecting),
            KeyHint::new([Edit::Repair], lang.hint_repair()).only_if(can_repair),
            KeyHint::new([Edit::Hint], lang.hint_hint()).only_if(is_puzzle),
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
        let (board, findings, clashes) =
            (self.board(), &self.survey.findings, self.board().clashes());
        let mut trouble: Vec<_> = clashes.iter().flat_map(|clash| clash.queens).collect();
        trouble.extend(findings.cause.known().into_iter().flat_map(|cause| cause.squares(board)));
        let lines: HashMap<_, _> =
            clashes.iter().flat_map(|clash| clash.between().map(|at| (at, clash.axis))).collect();
        let mend = findings
            .repair
            .known()
            .and_then(Option::as_ref)
            .map_or(&[][..], |repair| &repair.squares);
        let pins = [Colour::Black, Colour::White].map(|colour| {
            let attacks = board.mode().colours().contains(&colour);
            board.pins(colour).filter(|_| attacks).collect::<Vec<_>>()
        });
        canvas.main_board(stage, Some(self.cursor), |at| {
            let is_attacked =
                pins.each_ref().map(|pins| pins.iter().any(|pin: &Position| pin.attacks(at)));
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
        let (lang, theme, findings) = (canvas.lang, canvas.theme, &self.survey.findings);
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

    fn why_zero(&self, canvas: &Canvas, panel: &mut Panel, board: &Board) {
        const MOST_LISTED: usize = 4;
        let (lang, theme, findings) = (canvas.lang, canvas.theme, &self.survey.findings);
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
        let (lang, theme, at) = (canvas.lang, canvas.theme, self.cursor);
        let square = board.get(at).unwrap_or(Square::Open);
        panel.title(lang.square_title(at));
        // On a one-answer puzzle the figure would give the answer away, so it waits to be asked for.
        let is_secret =
            |heat: &Heat| heat.total <= 1 + u128::from(board.colours_swap()) && !self.shows_heat;
        match heat.filter(|heat| square == Square::Open && !is_secret(heat)) {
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
