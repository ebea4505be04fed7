//! The Watch view: the board as the search sees it, side panels, a sentence and the counters.

mod code;
mod found;
mod marks;
mod status;
mod tree;

use ratatui::layout::{Constraint, Layout, Rect};

use crate::board::Position;
use crate::search::Direction::{Backward, Forward};
use crate::search::{Moment, Reason, Step};
use crate::text::Lang;
use crate::tui::action::{Action, Watch};
use crate::tui::canvas::board::{GAP, Mark, PANEL_WIDTH, Stage, Tile};
use crate::tui::canvas::{Canvas, KeyHint, split_off_bottom};
use crate::tui::watch::player::Activity;
use crate::tui::watch::{Pane, Watching};

impl Watching {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        const ROOM_FOR_TWO_COLUMNS: u16 = 118;
        let moment = &self.now.moment;
        // On a short screen the blank line does more good above the sentence than above the board.
        let area = if area.height < 26 {
            Rect { y: area.y - 1, height: area.height + 1, ..area }
        } else {
            area
        };
        let [area, status] = split_off_bottom(area, 5);
        let side_width =
            if area.width >= ROOM_FOR_TWO_COLUMNS { 2 * PANEL_WIDTH + GAP } else { PANEL_WIDTH };
        let stage = Stage::new(area, moment.order.size, side_width, 0);
        self.watched_board(canvas, &stage, moment);
        let all_shown = self.panels(canvas, stage.side);
        let more = (!all_shown)
            .then(|| canvas.hint(&[Action::Watch(Watch::Panel)], canvas.lang.hint_panel()));
        self.status(canvas, stage.beneath(split_off_bottom(status, 4)[1]), stage.below, more);
    }

    pub fn key_hints(&self, lang: Lang) -> Vec<KeyHint> {
        let finished = self.now.moment.is_finished;
        let play = if self.now.activity == Activity::Paused {
            lang.hint_play()
        } else {
            lang.hint_pause()
        };
        vec![
            KeyHint::new([Watch::Restart], lang.hint_restart()).only_if(finished),
            KeyHint::new([Watch::Play], play).only_if(!finished),
            KeyHint::new([Backward, Forward].map(Watch::Step), lang.hint_step()),
            KeyHint::new([Watch::Over], lang.hint_over()).only_if(!finished),
            KeyHint::new([Watch::Out], lang.hint_out()).only_if(!finished),
            KeyHint::new([Backward, Forward].map(Watch::ToSolution), lang.hint_solution()),
            KeyHint::new([Watch::Faster, Watch::Slower], lang.hint_speed()),
            KeyHint::new([Watch::Reverse], lang.hint_reverse()),
            KeyHint::new([Watch::ToStep], lang.hint_go_to()),
            KeyHint::new([Watch::Restart], lang.hint_restart()).only_if(!finished),
        ]
    }

    fn watched_board(&self, canvas: &mut Canvas, stage: &Stage, moment: &Moment) {
        let (board, step) = (&self.board, moment.step);
        let aim = self.aim;
        let in_hand = moment.colour_in_hand();
        let (tried, culprit) = match step {
            Step::Place(queen) => (Some((queen.at, Mark::Arrived)), None),
            Step::Lift(queen) => (Some((queen.at, Mark::Lifted)), None),
            Step::Refuse(queen, Reason::Attacked(axis, from) | Reason::Pinned(axis, from)) => {
                (Some((queen.at, Mark::Refused)), Some((axis, from)))
            }
            Step::Refuse(queen, _) => (Some((queen.at, Mark::Refused)), None),
            Step::Start | Step::Dead(_) | Step::Solution(_) => (None, None),
        };
        let attack = tried
            .zip(culprit)
            .map(|((at, _), (axis, from))| (axis, at.path_to(from).collect::<Vec<_>>()));
        let is_solution = matches!(step, Step::Solution(_));

        canvas.main_board(
            stage,
            aim.or(tried.map(|(at, _)| at))
                .or(moment.queens.last().map(|queen| queen.at))
                .or(Some(Position::default())),
            |at| {
                let queen = moment.queen_at(at);
                let mut tile = Tile {
                    has_cursor: aim == Some(at),
                    ..Tile::of(board.get(at)).with_queen(queen)
                };
                tile.mark = tried.filter(|&(there, _)| there == at).map(|(_, mark)| mark);
                tile = tile
                    .marked_if(culprit.is_some_and(|(_, from)| from == at), Mark::Trouble)
                    .marked_if(is_solution && queen.is_some(), Mark::Arrived);
                if let Some((line, squares)) = &attack {
                    tile = tile.marked_if(squares.contains(&at), Mark::Attack(*line));
                }
                tile.marked_if(tile.queen.is_none() && moment.is_free(in_hand, at), Mark::Free)
            },
        );
    }

    /// Fills the side with panels. If they do not all fit they take turns, the front one first.
    fn panels(&self, canvas: &mut Canvas, area: Rect) -> bool {
        let count = if area.width >= 2 * PANEL_WIDTH { 2 } else { 1 };
        let columns = Layout::horizontal(vec![Constraint::Fill(1); count]).spacing(GAP).split(area);
        let moment = &self.now.moment;
        let size = moment.order.size as u16;
        let heights = |pane| -> Vec<u16> {
            let levels = moment.order.full_depth() as u16 + 2;
            let colours = 1..=moment.order.colours.len() as u16;
            match pane {
                Pane::Code => vec![1 + moment.code.len() as u16],
                Pane::Marks => colours.map(|colours| (marks::HEIGHT + 1) * colours - 1).collect(),
                Pane::Tree => (levels.min(7)..=levels).collect(),
                Pane::Found => (size.min(12) + 2..=2 * size + 2).collect(),
            }
        };
        let (above, below) = Pane::ALL.split_at(2);
        let mut places = match columns[..] {
            [left, right] => [(above, left), (below, right)]
                .map(|(panels, column)| arrange(panels.iter().copied(), &[column], heights))
                .concat(),
            _ => arrange(Pane::ALL.into_iter(), &columns, heights),
        };
        let all_shown = places.len() == Pane::ALL.len();
        if !all_shown {
            let from_the_front = Pane::ALL.into_iter().cycle().skip(self.front as usize);
            let front_in_full = |pane| {
                let mut heights = heights(pane);
                heights.split_off(if pane == self.front { heights.len() - 1 } else { 0 })
            };
            places = arrange(from_the_front.take(Pane::ALL.len()), &columns, front_in_full);
        }
        for (panel, area) in places {
            match panel {
                Pane::Code => code::draw(canvas, area, moment),
                Pane::Marks => marks::draw(canvas, area, moment),
                Pane::Tree => tree::draw(canvas, area, moment),
                Pane::Found => self.found(canvas, area),
            }
        }
        all_shown
    }
}

/// Places panels in order until one does not fit. `heights` gives those that a panel can use,
/// least first; in each column, spare rows go to the earlier panels.
fn arrange(
    panels: impl Iterator<Item = Pane>,
    columns: &[Rect],
    heights: impl Fn(Pane) -> Vec<u16>,
) -> Vec<(Pane, Rect)> {
    let (mut panels, mut places) = (panels.peekable(), Vec::new());
    for column in columns {
        let (mut chosen, mut spare) = (Vec::new(), column.height + 1);
        while let Some(panel) =
            panels.next_if(|&panel| chosen.is_empty() || heights(panel)[0] < spare)
        {
            spare = spare.saturating_sub(heights(panel)[0] + 1);
            chosen.push(panel);
        }
        let mut y = column.y;
        for panel in chosen {
            let least = heights(panel)[0];
            let height = heights(panel)
                .into_iter()
                .rfind(|&height| height <= least + spare)
                .unwrap_or(least);
            places.push((panel, Rect { y, height, ..*column }.intersection(*column)));
            (y, spare) = (y + height + 1, spare - (height - least));
        }
    }
    places
}
