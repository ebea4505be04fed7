//! What a program's own moves show, or how to make it print them.

use std::path::Path;

use super::witness::{picture_of_breach, with_queens};
use crate::board::{Arrangement, Mode};
use crate::check::moves::{Event, Frame, MOST_MOVES, MoveLog, Recording, Verdict};
use crate::check::{ProgramRun, Trial};
use crate::cli::check::arguments::Arguments;
use crate::cli::language::lang;
use crate::format::marked_picture;
use crate::text::Count;

/// The paragraphs about a failed run's moves.
pub fn judged(recording: &Recording, failure: &Trial) -> Vec<String> {
    let lang = lang();
    let last = recording.last_frame();
    let (moves, solutions) = (Count(last.moves.into()), Count(last.solutions.into()));
    let mut parts = match recording.verdict {
        Verdict::Wrong(frame) => first_wrong_move(recording, &recording.frames[frame]),
        Verdict::Right if failure.answer().is_some() => {
            vec![lang.counting_is_at_fault(moves, solutions)]
        }
        Verdict::Right => vec![lang.printing_is_at_fault(moves, solutions)],
        Verdict::RightSoFar => vec![lang.right_so_far(moves)],
        Verdict::NoWhite => vec![lang.no_white_move()],
        Verdict::NotJudged => vec![lang.moves_not_judged()],
    };
    if recording.moves_printed > MOST_MOVES as u64 {
        parts.push(
            lang.too_many_moves(Count(recording.moves_printed.into()), Count(MOST_MOVES as u128)),
        );
    }
    parts
}

fn first_wrong_move(recording: &Recording, frame: &Frame) -> Vec<String> {
    let lang = lang();
    let board = with_queens(&recording.board, &Arrangement::new(recording.queens(frame)));
    let picture = match frame.event {
        Event::Breach(_, breach) => picture_of_breach(&board, breach),
        Event::Skip(queen) | Event::Repeat(queen) => marked_picture(&board, &[queen.at], None),
        _ => marked_picture(&board, &[], None),
    };
    let headline = lang.where_it_goes_wrong(frame);
    let mut parts = vec![format!("{headline}\n{}", lang.told(recording, frame)), picture];
    if let (Event::Skip(queen), Some(missed)) = (frame.event, &recording.missed) {
        parts.push(lang.solution_through(queen.at));
        let solved = with_queens(&recording.board, &missed.into());
        parts.push(marked_picture(&solved, &[queen.at], None));
    }
    parts.push(lang.how_squares_are_named());
    parts.extend(lang.in_its_own_numbers(recording, frame));
    parts
}

/// A language in which a student may have written.
#[derive(Clone, Copy)]
enum Source {
    Python,
    Java,
    JavaScript,
    Cpp,
    C,
}

impl Source {
    /// From an interpreter's name, or a file's ending.
    fn named_by(word: &Path) -> Option<Self> {
        let name = word.file_stem()?.to_str()?.trim_end_matches(|c: char| c.is_ascii_digit());
        match (name, word.extension().and_then(|ending| ending.to_str())) {
            ("python" | "pypy" | "py", _) | (_, Some("py")) => Some(Self::Python),
            ("java", _) | (_, Some("java" | "jar")) => Some(Self::Java),
            ("node", _) | (_, Some("js")) => Some(Self::JavaScript),
            _ => None,
        }
    }

    /// `words` stand before the row and the column.
    fn line(self, words: &str) -> String {
        match self {
            Self::Python => format!(r#"print("{words}", row, col, file=sys.stderr)  # import sys"#),
            Self::Java => format!(r#"System.err.println("{words} " + row + " " + col);"#),
            Self::JavaScript => format!(r#"console.error("{words} " + row + " " + col);"#),
            Self::Cpp => {
                format!(r#"std::cerr << "{words} " << row << " " << col << "\n";  // C++"#)
            }
            Self::C => format!(r#"fprintf(stderr, "{words} %d %d\n", row, col);  // C"#),
        }
    }
}

pub fn line_to_add(arguments: &Arguments, mode: Mode, run: &ProgramRun) -> String {
    let lang = lang();
    // A compiled program's name tells nothing, and most are in one of these two.
    let sources = match arguments.command.iter().find_map(|word| Source::named_by(word.as_ref())) {
        Some(source) => vec![source],
        None => vec![Source::Cpp, Source::C],
    };
    let is_on_the_wrong_stream = run.output.lines().any(|line| MoveLog::default().add(line));
    let mut lines = vec![if is_on_the_wrong_stream {
        lang.moves_belong_on_stderr()
    } else {
        lang.add_this_line()
    }];
    lines.extend(sources.iter().map(|source| format!("  {}", source.line("place"))));
    if mode == Mode::TwoColours {
        lines.push(lang.and_for_white());
        lines.extend(sources.iter().map(|source| format!("  {}", source.line("place white"))));
    }
    lines.join("\n")
}
