//! The sections beside the board, which say what is known about it.

use super::actions::Edit;
use super::heat::Heat;
use crate::board::{Board, Colour, Position, Square};
use crate::puzzle::given_queen;
use crate::survey::Answer;
use crate::text::{Count, Rough};
use crate::tui::canvas::board::Mark;
use crate::tui::canvas::panel::Panel;
use crate::tui::canvas::{Canvas, KeyHint};
use crate::tui::workspace::Survey;

/// For a setter, who sees the level change with each block.
pub fn puzzle(survey: &Survey, canvas: &Canvas, panel: &mut Panel) {
    let lang = canvas.lang;
    let theme = canvas.theme;
    panel.title(lang.puzzle_title());
    match survey.findings.level {
        Some(level) => panel.text(lang.level_is(&lang.level(level)), theme.good()),
        None if survey.is_counting() => panel.text(lang.still_working(), theme.quiet()),
        None => panel.text(lang.beyond_the_rules(), theme.plain()),
    };
    let answer = survey.findings.witness.known().and_then(Option::as_ref);
    if let Some(given) = answer.and_then(|answer| given_queen(&survey.board, answer)) {
        panel.text(lang.needs_a_given(given.at), theme.plain());
    }
}

pub fn solutions(survey: &Survey, canvas: &Canvas, mut panel: Panel) -> Panel {
    let lang = canvas.lang;
    let theme = canvas.theme;
    let board = &survey.board;
    let findings = &survey.findings;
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
        match (&findings.count, survey.progress()) {
            (Answer::OutOfReach, _) => panel.text(lang.too_large_to_count(), theme.quiet()),
            (_, (share, Some(left))) => panel
                .text(format!("{} {}", lang.counting(), lang.time_left(left)), theme.quiet())
                .bar(share),
            _ => panel.text(lang.counting(), theme.quiet()),
        };
    }
    if let Some(classes) = findings.classes {
        panel.text(lang.distinct_count(Count(classes)), theme.quiet());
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

    let pins = pins_in_play(board);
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

pub fn why_zero(survey: &Survey, canvas: &Canvas, panel: &mut Panel) {
    const MOST_LISTED: usize = 4;
    let lang = canvas.lang;
    let theme = canvas.theme;
    let board = &survey.board;
    let findings = &survey.findings;
    let sentence = |panel: &mut Panel, answer: Answer<String>| {
        match answer {
            Answer::Known(text) => panel.text(text, theme.plain()),
            Answer::Pending => panel.text(lang.still_working(), theme.quiet()),
            Answer::OutOfReach => panel.text(lang.too_large(), theme.quiet()),
        };
    };
    let marked = |title: String, mark: Mark, applies: bool| {
        if applies { format!("{title} {}", mark.sign()) } else { title }
    };

    let has_squares = findings.cause.known().is_some_and(|cause| !cause.squares(board).is_empty());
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
        panel.line(canvas.hint(&KeyHint::new([Edit::Repair], lang.apply_repair())));
    }
}

pub fn census(board: &Board, canvas: &Canvas, mut panel: Panel) -> Panel {
    let count = |square| board.all(square).count() as u128;
    let pins = count(Square::Pinned(Colour::Black)) + count(Square::Pinned(Colour::White));
    let census =
        canvas.lang.census(Count(count(Square::Open)), Count(count(Square::Blocked)), Count(pins));
    panel.title(canvas.lang.board_title()).text(census, canvas.theme.plain());
    panel
}

fn pins_in_play(board: &Board) -> usize {
    board.mode().colours().iter().map(|&colour| board.pins(colour).count()).sum()
}

/// The square under the cursor, and its share of the solutions if there is `heat` to tell it.
pub fn square(
    board: &Board,
    at: Position,
    heat: Option<&Heat>,
    canvas: &Canvas,
    mut panel: Panel,
) -> Panel {
    let lang = canvas.lang;
    let theme = canvas.theme;
    let square = board.get(at).unwrap_or(Square::Open);
    panel.title(lang.square_title(at));
    if let Some(heat) = heat
        && square == Square::Open
    {
        let used = heat.usage.at(at);
        panel.text(lang.used_by(&lang.square(square, board.mode()), Count(used)), theme.plain());
        panel.text(lang.blocking_leaves(Count(heat.total - used)), theme.quiet());
    } else {
        panel.text(lang.square(square, board.mode()), theme.plain());
    }
    panel
}
