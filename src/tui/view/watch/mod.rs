//! The Watch view: the board as the search sees it, side panels, a sentence and the counters.

mod code;
mod found;
mod marks;
mod status;
mod tree;

use ratatui::layout::{Constraint, Layout, Rect};

use super::board::{GAP, Mark, PANEL_WIDTH, Stage, Tile};
use super::{Canvas, split_off_bottom};
use crate::board::{Colour, Position};
use crate::solver::{Line, Reason, Step, Textbook};
use crate::tui::action::{Action, Watch};
use crate::tui::state::{Overlay, Panel, Watching};

impl Canvas<'_> {
    pub(super) fn watch(&mut self, area: Rect, watching: &Watching) {
        const ROOM_FOR_TWO_COLUMNS: u16 = 118;
        let search = &watching.now.search;
        // On a short screen the blank line does more good above the sentence than above the board.
        let area = if area.height < 26 {
            Rect { y: area.y - 1, height: area.height + 1, ..area }
        } else {
            area
        };
        let [area, status] = split_off_bottom(area, 5);
        let side_width =
            if area.width >= ROOM_FOR_TWO_COLUMNS { 2 * PANEL_WIDTH + GAP } else { PANEL_WIDTH };
        let stage = Stage::new(area, search.board().size(), side_width, 0);
        self.watched_board(&stage, search);
        let all_shown = self.panels(stage.side, watching);
        let more =
            (!all_shown).then(|| self.hint(&[Action::Watch(Watch::Panel)], self.lang.hint_panel()));
        self.status(stage.beneath(split_off_bottom(status, 4)[1]), stage.below, watching, more);
    }

    fn watched_board(&mut self, stage: &Stage, search: &Textbook) {
        let (board, step) = (search.board(), search.step());
        let aim = if let Some(Overlay::Aim(at)) = self.app.overlay { Some(at) } else { None };
        let queens: Vec<_> = search.queens().collect();
        let is_open = search.open_to(colour_in_hand(search));
        let (tried, culprit) = match step {
            Step::Place(queen) => (Some((queen.at, Mark::Arrived)), None),
            Step::Lift(queen) => (Some((queen.at, Mark::Lifted)), None),
            Step::Refuse(queen, Reason::Attacked(_, from) | Reason::Pinned(from)) => {
                (Some((queen.at, Mark::Refused)), Some(from))
            }
            Step::Refuse(queen, _) => (Some((queen.at, Mark::Refused)), None),
            Step::Start | Step::Solution(_) => (None, None),
        };
        let attack = tried.zip(culprit).map(|((at, _), from)| between(at, from));
        let is_solution = matches!(step, Step::Solution(_));

        self.main_board(
            stage,
            aim.or(tried.map(|(at, _)| at))
                .or(queens.last().map(|queen| queen.at))
                .or(Some(Position::default())),
            |at| {
                let queen = queens.iter().find(|queen| queen.at == at).map(|queen| queen.colour);
                let mut tile = Tile {
                    has_cursor: aim == Some(at),
                    ..Tile::of(board.get(at)).with_queen(queen)
                };
                tile.mark = tried.filter(|&(there, _)| there == at).map(|(_, mark)| mark);
                tile = tile
                    .marked_if(culprit == Some(at), Mark::Trouble)
                    .marked_if(is_solution && queen.is_some(), Mark::Arrived);
                if let Some((line, squares)) = &attack {
                    tile = tile.marked_if(squares.contains(&at), Mark::Attack(*line));
                }
                tile.marked_if(tile.queen.is_none() && is_open(at), Mark::Free)
            },
        );
    }

    /// Fills the side with panels. If they do not all fit they take turns, the front one first.
    fn panels(&mut self, area: Rect, watching: &Watching) -> bool {
        let count = if area.width >= 2 * PANEL_WIDTH { 2 } else { 1 };
        let columns = Layout::horizontal(vec![Constraint::Fill(1); count]).spacing(GAP).split(area);
        let search = &watching.now.search;
        let size = search.board().size() as u16;
        let heights = |panel| match panel {
            Panel::Code => (code::height(search), code::height(search)),
            Panel::Marks => (
                marks::HEIGHT,
                (marks::HEIGHT + 1) * search.board().mode().colours().len() as u16 - 1,
            ),
            Panel::Tree => {
                ((search.full_depth() as u16 + 2).min(7), search.full_depth() as u16 + 2)
            }
            Panel::Found => (size.min(12) + 2, 2 * size + 2),
        };
        let (above, below) = Panel::ALL.split_at(2);
        let mut places = match columns[..] {
            [left, right] => [(above, left), (below, right)]
                .map(|(panels, column)| arrange(panels.iter().copied(), &[column], heights))
                .concat(),
            _ => arrange(Panel::ALL.into_iter(), &columns, heights),
        };
        let all_shown = places.len() == Panel::ALL.len();
        if !all_shown {
            let from_the_front = Panel::ALL.into_iter().cycle().skip(watching.front as usize);
            let front_in_full = |panel| match heights(panel) {
                (_, most) if panel == watching.front => (most, most),
                others => others,
            };
            places = arrange(from_the_front.take(Panel::ALL.len()), &columns, front_in_full);
        }
        for (panel, area) in places {
            match panel {
                Panel::Code => self.code(area, search),
                Panel::Marks => self.marks(area, search),
                Panel::Tree => self.tree(area, search),
                Panel::Found => self.found(area, watching),
            }
        }
        all_shown
    }
}

/// Places panels in order until one does not fit. `heights` gives the least and the most that a
/// panel can use; in each column, spare rows go to the earlier panels.
fn arrange(
    panels: impl Iterator<Item = Panel>,
    columns: &[Rect],
    heights: impl Fn(Panel) -> (u16, u16),
) -> Vec<(Panel, Rect)> {
    let (mut panels, mut places) = (panels.peekable(), Vec::new());
    for column in columns {
        let (mut chosen, mut spare) = (Vec::new(), column.height + 1);
        while let Some(panel) =
            panels.next_if(|&panel| chosen.is_empty() || heights(panel).0 < spare)
        {
            spare = spare.saturating_sub(heights(panel).0 + 1);
            chosen.push(panel);
        }
        let mut y = column.y;
        for panel in chosen {
            let (least, most) = heights(panel);
            // Marks has no use for part of a second colour.
            let height = if panel == Panel::Marks && least + spare < most {
                least
            } else {
                most.min(least + spare)
            };
            places.push((panel, Rect { y, height, ..*column }.intersection(*column)));
            (y, spare) = (y + height + 1, spare - (height - least));
        }
    }
    places
}

/// The colour of the last step's queen.
fn colour_in_hand(search: &Textbook) -> Colour {
    search.step().tried().map_or(Colour::Black, |queen| queen.colour)
}

/// The line that joins two squares, and the squares strictly between them.
fn between(a: Position, b: Position) -> (Line, Vec<Position>) {
    let line = match (a.row == b.row, a.column == b.column) {
        (true, _) => Line::Row,
        (_, true) => Line::Column,
        _ if a.slash() == b.slash() => Line::Slash,
        _ => Line::Backslash,
    };
    (line, a.path_to(b).filter(|&at| at != b).collect())
}
