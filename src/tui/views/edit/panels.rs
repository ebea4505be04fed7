//! The sections beside the board, which say what is known about it.

use super::heat::Heat;
use crate::analysis::Repair;
use crate::board::{Board, Position, Square};
use crate::picture::Mark;
use crate::puzzle::given_queen;
use crate::survey::Answer;
use crate::text::{Count, Lang, Rough};
use crate::tui::canvas::Canvas;
use crate::tui::canvas::panel::{Panel, percent};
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

/// The count, a line that qualifies it, and one more fact.
pub fn solutions(survey: &Survey, canvas: &Canvas, panel: &mut Panel) {
    let Canvas { lang, theme, .. } = *canvas;
    let findings = &survey.findings;
    panel.title(lang.solutions_title());
    match (&findings.count, findings.estimate) {
        (&Answer::Known(count), _) => {
            let style = if count == 0 { theme.problem() } else { theme.strong() };
            panel.text(Count(count).to_string(), style);
            if let Some(detail) = lang.count_detail(&survey.board, count) {
                panel.text(detail, if count <= 2 { theme.good() } else { theme.quiet() });
            }
        }
        (_, Some(estimate)) => {
            panel.text(lang.estimated(Rough(estimate)), theme.plain());
            panel.text(counting(survey, lang), theme.quiet());
        }
        (_, None) => _ = panel.text(counting(survey, lang), theme.quiet()),
    }

    let pins = pins_in_play(&survey.board);
    match (&findings.witness, pins, findings.classes) {
        (Answer::Known(Some(witness)), ..) if pins == witness.queens().count() => {
            panel.text(lang.solved(), theme.good())
        }
        (Answer::Known(Some(_)), 1.., _) => panel.text(lang.completable(), theme.good()),
        (Answer::Known(None), 1.., _) => panel.text(lang.not_completable(), theme.problem()),
        (.., Some(classes)) => panel.text(lang.distinct_count(Count(classes)), theme.quiet()),
        (Answer::Known(Some(_)), ..) if findings.count.known().is_none() => {
            panel.text(lang.solvable(), theme.good())
        }
        (Answer::OutOfReach, ..) => panel.text(lang.undecided(), theme.quiet()),
        _ => panel,
    };
}

fn counting(survey: &Survey, lang: Lang) -> String {
    match (&survey.findings.count, survey.progress()) {
        (Answer::OutOfReach, _) => lang.too_large_to_count(),
        (_, (share, Some(left))) => lang.counting_at(percent(share), &lang.time_left(left)),
        (_, (_, None)) => lang.counting(),
    }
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

    let has_squares = findings.cause.known().is_some_and(|cause| !cause.squares(board).is_empty());
    let title = lang.why_zero_title();
    panel.title(if has_squares { format!("{title} {}", Mark::Trouble.sign()) } else { title });
    sentence(panel, findings.cause.map(|cause| lang.cause(board, cause, MOST_LISTED)));

    let count = findings.count_after_repair.known().copied();
    let advice = |repair: &Option<Repair>| lang.repair(board, repair.as_ref(), count, MOST_LISTED);
    match &findings.repair {
        Answer::Known(repair @ Some(_)) => {
            _ = panel.text(format!("{} {}", Mark::Mend.sign(), advice(repair)), theme.good())
        }
        // One line is enough to say that the work goes on.
        Answer::Pending if findings.cause.known().is_none() => {}
        repair => sentence(panel, repair.map(advice)),
    }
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
    panel: &mut Panel,
) {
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
}
