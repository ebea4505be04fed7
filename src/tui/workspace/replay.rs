//! The moves of a checked program, and the place in them that Watch and Tree show.

use std::thread;

use crate::check::moves::{Event, Frame, Recording, Verdict};
use crate::search::Direction;
use crate::tui::jobs::pace::Pacer;
use crate::tui::jobs::{Job, Jobs, TICK};
use crate::tui::watched::PlaySpeed;

pub struct Replay {
    pub recording: Recording,
    /// Whether Watch and Tree show it, and not a right search.
    pub is_in_front: bool,
    pub speed: PlaySpeed,
    /// Of the recording's frames.
    place: usize,
    playing: Option<Playing>,
}

struct Playing {
    direction: Direction,
    pacer: Pacer,
    /// Only wakes the screen, since every frame is at hand.
    clock: Job<()>,
}

impl Replay {
    /// At the first wrong move, or else at the start.
    pub fn new(recording: Recording) -> Self {
        let mut replay =
            Self { recording, is_in_front: true, speed: PlaySpeed::USUAL, place: 0, playing: None };
        replay.place = replay.wrong_place().unwrap_or(0);
        replay
    }

    pub fn place(&self) -> usize {
        self.place
    }

    pub fn last_place(&self) -> usize {
        self.recording.frames.len() - 1
    }

    pub fn wrong_place(&self) -> Option<usize> {
        match self.recording.verdict {
            Verdict::Wrong(place) => Some(place),
            _ => None,
        }
    }

    pub fn frame(&self) -> &Frame {
        &self.recording.frames[self.place]
    }

    pub fn direction(&self) -> Option<Direction> {
        self.playing.as_ref().map(|playing| playing.direction)
    }

    pub fn pause(&mut self) {
        self.playing = None;
    }

    pub fn go_to(&mut self, place: usize) {
        self.pause();
        self.place = place.min(self.last_place());
    }

    pub fn step(&mut self, direction: Direction) {
        self.go_to(self.next_place(direction).unwrap_or(self.place));
    }

    /// The frame in which a move is made, or the last if there are fewer.
    pub fn go_to_move(&mut self, number: u64) {
        self.go_to(self.recording.frames.partition_point(|frame| frame.moves < number));
    }

    /// Says whether there is one that way.
    pub fn go_to_solution(&mut self, direction: Direction) -> bool {
        let is_solution =
            |&place: &usize| matches!(self.recording.frames[place].event, Event::Solve(_));
        let found = match direction {
            Direction::Forward => (self.place + 1..=self.last_place()).find(is_solution),
            Direction::Backward => (0..self.place).rfind(is_solution),
        };
        self.go_to(found.unwrap_or(self.place));
        found.is_some()
    }

    pub fn play_or_pause(&mut self, direction: Direction, jobs: &Jobs) {
        if self.playing.take().is_some() {
            return;
        }
        let mut pacer = Pacer::paused();
        pacer.set_pace(self.speed.pace());
        pacer.skip_the_wait();
        let clock = jobs.spawn("replay", |link| {
            loop {
                link.send(())?;
                thread::sleep(TICK);
            }
        });
        self.playing = Some(Playing { direction, pacer, clock });
    }

    /// Plays the frames that are due, and says whether any was. Play stops at the wrong move.
    pub fn poll(&mut self) -> bool {
        let Some(Playing { direction, pacer, clock }) = &mut self.playing else { return false };
        clock.arrived().for_each(drop);
        pacer.set_pace(self.speed.pace());
        let due = pacer.due(self.recording.frames.len() as u64);
        pacer.spend(due);
        let direction = *direction;
        for _ in 0..due {
            self.place = self.next_place(direction).unwrap_or(self.place);
            if self.next_place(direction).is_none() || self.wrong_place() == Some(self.place) {
                self.pause();
                break;
            }
        }
        due > 0
    }

    fn next_place(&self, direction: Direction) -> Option<usize> {
        match direction {
            Direction::Forward => (self.place < self.last_place()).then_some(self.place + 1),
            Direction::Backward => self.place.checked_sub(1),
        }
    }
}
