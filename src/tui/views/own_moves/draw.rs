//! A program's own moves, laid out as Watch and Tree are.
//!
//! ```text
//!  ┌─────────┐  Your program ──    its verdict
//!  │         │  Moves ─────────
//!  │  board  │
//!  │         │  Tree ──────────    where there is room
//!  └─────────┘
//!  One sentence about the move
//!  the legend
//!  counters            playback
//! ```

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::list;
use crate::check::moves::{Event, Verdict};
use crate::search::Direction;
use crate::text::Count;
use crate::tui::canvas::board::{BoardLayout, Mark};
use crate::tui::canvas::panel::Panel;
use crate::tui::canvas::{Canvas, Legend, split_off_bottom, without_top};
use crate::tui::views::tree::TreeLayout;
use crate::tui::watched::{MarkedBoard, TreePicture};
use crate::tui::workspace::Replay;

pub fn as_watch(replay: &Replay, canvas: &mut Canvas, area: Rect) {
    let recording = &replay.recording;
    let layout = BoardLayout::new(area, recording.board.size());
    let marked = MarkedBoard::of_a_move(recording, replay.frame());
    canvas.main_board(&layout, Some(marked.focus), |at| marked.tile(at));
    panels(replay, canvas, layout.side);

    let [words, last_row] = split_off_bottom(layout.caption, 1);
    let legend = legend(replay, canvas, words.width);
    canvas.caption(words, caption(replay, canvas, words.width), legend);
    status(replay, canvas, last_row);
}

pub fn as_tree(replay: &Replay, canvas: &mut Canvas, area: Rect) {
    let recording = &replay.recording;
    let layout = TreeLayout::new(area, recording.board.size());
    let outline = recording.outline(replay.place());
    let picture = TreePicture { outline: &outline, order: recording.order };
    let legend = picture.draw(canvas, layout.tree, layout.words.width);

    let marked = MarkedBoard::of_a_move(recording, replay.frame());
    canvas.small_board(layout.board, layout.fit, marked.focus, |at| marked.tile(at));
    let mut facts = Panel::new(layout.facts.width, canvas.theme);
    verdict(replay, canvas, &mut facts);
    let rest = without_top(canvas.panel(layout.facts, facts), 1);
    if list::has_room_in(rest) {
        list::draw(replay, canvas, rest);
    }

    canvas.caption(layout.words, caption(replay, canvas, layout.words.width), legend);
    canvas.timeline(layout.timeline, outline.share_done);
    status(replay, canvas, layout.status);
}

/// The tree comes in where it leaves the list enough rows, or all that a short list needs.
fn panels(replay: &Replay, canvas: &mut Canvas, side: Rect) {
    const ENOUGH_FOR_THE_LIST: u16 = 9;
    const LEAST_FOR_A_TREE: u16 = 12;
    let mut panel = Panel::new(side.width, canvas.theme);
    panel.title(canvas.lang.your_program_title());
    verdict(replay, canvas, &mut panel);
    let rest = without_top(canvas.panel(side, panel), 1);

    let whole_list = u16::try_from(replay.recording.frames.len() + 1).unwrap_or(u16::MAX);
    let list_rows = whole_list.min(ENOUGH_FOR_THE_LIST.max(rest.height / 3));
    let tree = without_top(rest, list_rows + 1);
    if tree.height < LEAST_FOR_A_TREE {
        return list::draw(replay, canvas, rest);
    }
    list::draw(replay, canvas, Rect { height: list_rows, ..rest });

    let mut title = Panel::new(tree.width, canvas.theme);
    title.title(canvas.lang.tree_view());
    let [nodes, last_row] = split_off_bottom(canvas.panel(tree, title), 1);
    let outline = replay.recording.outline(replay.place());
    let picture = TreePicture { outline: &outline, order: replay.recording.order };
    let legend = picture.draw(canvas, nodes, last_row.width);
    canvas.lines(last_row, [legend]);
}

fn verdict(replay: &Replay, canvas: &Canvas, panel: &mut Panel) {
    let (lang, theme, recording) = (canvas.lang, canvas.theme, &replay.recording);
    let last = recording.last_frame();
    match recording.verdict {
        Verdict::Wrong(place) => {
            panel.text(lang.where_it_goes_wrong(&recording.frames[place]), theme.problem())
        }
        Verdict::Right => {
            panel.text(lang.every_move_is_right(Count(last.solutions.into())), theme.good())
        }
        Verdict::RightSoFar => {
            panel.text(lang.right_so_far(Count(last.moves.into())), theme.plain())
        }
        Verdict::NoWhite | Verdict::NotJudged => panel.text(lang.cannot_be_judged(), theme.plain()),
    };
    let wrong = recording.first_wrong_frame();
    if let Some(numbers) = wrong.and_then(|frame| lang.in_its_own_numbers(recording, frame)) {
        panel.text(numbers, theme.quiet());
    }
    if recording.moves_printed > last.moves {
        let (kept, printed) = (Count(last.moves.into()), Count(recording.moves_printed.into()));
        panel.text(lang.moves_kept(kept, printed), theme.quiet());
    }
}

fn caption(replay: &Replay, canvas: &Canvas, width: u16) -> Panel {
    let theme = canvas.theme;
    let style = match replay.frame().event {
        Event::Solve(_) => theme.good(),
        event if event.is_a_misstep() => theme.problem(),
        _ => theme.strong(),
    };
    let mut panel = Panel::new(width, theme);
    panel.text(canvas.lang.told(&replay.recording, replay.frame()), style);
    panel
}

fn legend(replay: &Replay, canvas: &Canvas, width: u16) -> Line<'static> {
    let (lang, theme) = (canvas.lang, canvas.theme);
    let mut legend = Legend::new(width, theme);
    if let Event::Skip(queen) = replay.frame().event {
        legend.sign(Mark::Skipped.sign(), theme.strong(), lang.legend_skipped());
        legend.sign(
            Mark::Stood(queen.slot.colour).sign(),
            theme.strong(),
            lang.legend_rest_of_it(),
        );
    }
    legend.line
}

fn status(replay: &Replay, canvas: &mut Canvas, line: Rect) {
    let (lang, theme, frame) = (canvas.lang, canvas.theme, replay.frame());
    let all_moves = Count(replay.recording.last_frame().moves.into());
    let moves = lang.moves_made(Count(frame.moves.into()), all_moves);
    let counters = format!("{moves}   {}", lang.solutions_so_far(Count(frame.solutions.into())));
    let activity = match replay.direction() {
        None => lang.is_paused(),
        Some(Direction::Forward) => lang.is_playing(),
        Some(Direction::Backward) => lang.is_reversing(),
    };
    let playback = Line::from_iter([
        Span::raw(activity + " "),
        Span::styled(replay.speed.name(lang), theme.quiet()),
    ]);
    let counters = Line::styled(counters, theme.quiet());
    if counters.width() + playback.width() < line.width.into() {
        canvas.lines(line, [playback.right_aligned()]);
    }
    canvas.lines(Rect { width: line.width.min(counters.width() as u16), ..line }, [counters]);
}
