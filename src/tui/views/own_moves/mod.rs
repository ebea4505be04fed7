//! Watch and Tree for the moves of a checked program, which stand in for the usual two.

mod actions;
mod draw;
mod list;

pub use actions::InReplay;
use ratatui::layout::Rect;

use super::{tree, watch};
use crate::picture::{Drawing, Snapshot};
use crate::search::Direction;
use crate::tui::canvas::fit_text::wrap;
use crate::tui::canvas::{Canvas, KeyHint, Target};
use crate::tui::effect::Effect;
use crate::tui::general::General;
use crate::tui::keys::{Action, Key, Shortcut, Tab};
use crate::tui::overlay::{self, Question};
use crate::tui::view::{Gesture, Pointer, View};
use crate::tui::watched::{MarkedBoard, TreePicture};
use crate::tui::workspace::Workspace;

#[derive(Clone, Copy, PartialEq)]
pub enum Page {
    Watch,
    Tree,
}

pub struct OwnMovesView {
    page: Page,
    is_dragging_timeline: bool,
}

impl OwnMovesView {
    pub fn new(page: Page) -> Self {
        Self { page, is_dragging_timeline: false }
    }
}

impl View for OwnMovesView {
    fn tab(&self) -> Tab {
        match self.page {
            Page::Watch => watch::TAB,
            Page::Tree => tree::TAB,
        }
    }

    fn is_among_the_tabs(&self) -> bool {
        false
    }

    fn stands_in(&self, workspace: &Workspace) -> bool {
        workspace.replay_in_front().is_some()
    }

    fn name_of_search(&self, workspace: &Workspace) -> Option<String> {
        Some(workspace.lang.your_program())
    }

    fn shortcuts(&self) -> Vec<Shortcut> {
        InReplay::shortcuts()
    }

    fn act(&mut self, key: Key, workspace: &mut Workspace) -> Option<Effect> {
        let lang = workspace.lang;
        let replay = workspace.replay.as_mut()?;
        match InReplay::of_key(key)? {
            InReplay::Step(direction) => replay.step(direction),
            InReplay::Play(direction) => replay.play_or_pause(direction, &workspace.jobs),
            InReplay::ToTheWrongMove => match replay.wrong_place() {
                Some(place) => replay.go_to(place),
                None => return Some(Effect::Say(lang.no_wrong_move())),
            },
            InReplay::ToSolution(direction) => {
                if !replay.go_to_solution(direction) {
                    return Some(Effect::Say(lang.no_solution_that_way()));
                }
            }
            InReplay::ToMove => return Some(Effect::ask(Question::Move)),
            InReplay::Restart => replay.go_to(0),
            InReplay::Finish => replay.go_to(replay.last_place()),
            InReplay::Faster => replay.speed = replay.speed.faster(),
            InReplay::Slower => replay.speed = replay.speed.slower(),
            InReplay::RightSearch => {
                let strategy = replay.recording.nearest_strategy();
                workspace.choose_search(strategy);
                workspace.watch();
                let way_back = lang.back_to_your_program(&General::OwnMoves.key_name());
                return Some(Effect::ShowAndSay(self.tab(), way_back));
            }
        }
        Some(Effect::None)
    }

    fn point(&mut self, pointer: Pointer, workspace: &mut Workspace) -> Effect {
        let Some(replay) = &mut workspace.replay else { return Effect::None };
        match (pointer.gesture, pointer.targets.at(pointer.point)) {
            (Gesture::Wheel(direction), _) => replay.step(direction),
            (Gesture::Press, Some(Target::Frame(place))) => replay.go_to(place),
            (Gesture::Press, Some(Target::Node(path))) => {
                replay.go_to(replay.recording.frame_of(&path).unwrap_or(replay.place()));
            }
            (Gesture::Press, Some(Target::Timeline)) => self.is_dragging_timeline = true,
            _ => {}
        }
        if self.is_dragging_timeline
            && let Some(share) = pointer.targets.share_along(&Target::Timeline, pointer.point.x)
        {
            replay.go_to((share * replay.last_place() as f64).round() as usize);
        }
        Effect::None
    }

    fn release(&mut self) {
        self.is_dragging_timeline = false;
    }

    fn answer(
        &mut self,
        _question: Question,
        text: &str,
        workspace: &mut Workspace,
    ) -> Result<Effect, String> {
        let is_whole = |number: &f64| *number >= 0.0 && number.fract() == 0.0;
        let number = overlay::number(text).filter(is_whole).ok_or(workspace.lang.not_a_number())?;
        if let Some(replay) = &mut workspace.replay {
            replay.go_to_move(number as u64);
        }
        Ok(Effect::None)
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, workspace: &Workspace) {
        let Some(replay) = &workspace.replay else { return };
        match self.page {
            Page::Watch => draw::as_watch(replay, canvas, area),
            Page::Tree => draw::as_tree(replay, canvas, area),
        }
    }

    fn hints(&self, canvas: &Canvas, workspace: &Workspace) -> Vec<KeyHint> {
        let Some(replay) = &workspace.replay else { return Vec::new() };
        let lang = canvas.lang;
        let is_playing = replay.direction().is_some();
        let is_at_the_end = replay.place() == replay.last_place();
        let has_left_the_wrong_move =
            replay.wrong_place().is_some_and(|wrong| wrong != replay.place());
        let play = if is_playing { lang.hint_pause() } else { lang.hint_play() };
        vec![
            KeyHint::new(
                [Direction::Backward, Direction::Forward].map(InReplay::Step),
                lang.hint_step(),
            ),
            KeyHint::new([InReplay::Play(Direction::Forward)], play).only_if(!is_at_the_end),
            KeyHint::new([InReplay::Faster, InReplay::Slower], lang.hint_speed())
                .only_if(is_playing),
            KeyHint::new([InReplay::ToTheWrongMove], lang.hint_wrong_move())
                .only_if(has_left_the_wrong_move),
            KeyHint::new([InReplay::Restart], lang.hint_restart())
                .only_if(!has_left_the_wrong_move && replay.place() > 0),
            KeyHint::new([InReplay::RightSearch], lang.hint_right_search()).only_if(!is_playing),
        ]
    }

    fn picture(&self, workspace: &Workspace) -> Drawing {
        /// As on a large screen, since a picture has room.
        const TREE_AREA: Rect = Rect::new(0, 0, 100, 40);
        let Some(replay) = &workspace.replay else { return Drawing::Board };
        let (lang, recording, frame) = (workspace.lang, &replay.recording, replay.frame());
        if self.page == Page::Tree {
            let picture =
                TreePicture { outline: &recording.outline(replay.place()), order: recording.order };
            return Drawing::Tree(lang.your_program(), picture.folded(TREE_AREA, lang));
        }
        Drawing::Moment(Snapshot {
            search: lang.your_program(),
            queens: recording.queens(frame),
            notes: MarkedBoard::of_a_move(recording, frame).notes(&recording.board),
            caption: wrap(&lang.told(recording, frame), Snapshot::WIDTH),
        })
    }

    fn awaits_answer(&self, _workspace: &Workspace) -> bool {
        false
    }
}
