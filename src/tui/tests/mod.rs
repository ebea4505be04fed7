//! The app by its screens: press keys, wait for a condition, read what is drawn.

mod bursts;
mod compare;
mod drafts;
mod edit;
mod files;
mod filters;
mod keys;
mod lessons;
mod monkey;
mod own_moves;
#[cfg(unix)]
mod panics;
mod picker;
mod play;
#[path = "../../../tests/support/pty.rs"]
mod pty;
mod saving;
mod solve;
mod themes;
mod tree;
mod watch;
mod your_turn;

use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseEvent, MouseEventKind};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use super::app::App;
use super::keys::Key;
use super::{Contents, Origin, Theme};
use crate::board::Board;
use crate::format::Preset;
use crate::solver::Solver;
use crate::text::Lang;

/// For random blocks and puzzles, so that a failure can be replayed.
const SEED: u64 = 2026;

struct Tester {
    app: App,
    theme: Theme,
    size: (u16, u16),
    news: Receiver<()>,
}

fn event(key: Key) -> Event {
    Event::Key(match key {
        Key::Char(c) => KeyCode::Char(c).into(),
        Key::Ctrl(c) => KeyEvent::new(KeyCode::Char(c), KeyModifiers::CONTROL),
        Key::Code(code) => code.into(),
        Key::Shift(code) => KeyEvent::new(code, KeyModifiers::SHIFT),
    })
}

impl Tester {
    fn new(contents: Contents) -> Self {
        let (wake, news) = mpsc::sync_channel(1);
        let wake = move || wake.try_send(()).unwrap_or_default();
        Self {
            app: App::new(contents, Lang::En, Solver::new(), wake, SEED),
            theme: Theme { colour: true, ascii: false },
            size: (80, 24),
            news,
        }
    }

    fn on(board: Board) -> Self {
        Self::new(Contents::single(board, Origin::Unnamed).unwrap())
    }

    fn open(size: usize) -> Self {
        Self::on(Board::open(size).unwrap())
    }

    fn preset(preset: Preset) -> Self {
        Self::new(Contents::single(preset.board().unwrap(), Origin::Preset(preset)).unwrap())
    }

    /// Keys as the hints name them, between spaces. Any other word is typed.
    fn press(&mut self, keys: &str) -> &mut Self {
        for word in keys.split(' ') {
            match self.app.all_keys().into_iter().find(|key| key.to_string() == word) {
                Some(key) => self.send(event(key)),
                None => word.chars().for_each(|c| self.send(event(Key::Char(c)))),
            }
        }
        self
    }

    fn send(&mut self, event: Event) {
        self.app.handle(event);
    }

    fn mouse(&mut self, kind: MouseEventKind, column: u16, row: u16) -> &mut Self {
        self.buffer();
        self.app.handle(Event::Mouse(MouseEvent {
            kind,
            column,
            row,
            modifiers: KeyModifiers::NONE,
        }));
        self
    }

    fn buffer(&mut self) -> Buffer {
        let mut terminal = Terminal::new(TestBackend::new(self.size.0, self.size.1)).unwrap();
        terminal.draw(|frame| self.app.draw(frame, self.theme)).unwrap().buffer.clone()
    }

    fn screen(&mut self) -> String {
        let buffer = self.buffer();
        let row = |y| {
            let mut text = String::new();
            let mut x = 0;
            while let Some(cell) = buffer.cell((x, y)) {
                text += cell.symbol();
                // A wide character also covers the cell after it.
                x += cell.symbol().width().max(1) as u16;
            }
            text.trim_end().to_owned() + "\n"
        };
        (0..self.size.1).map(row).collect()
    }

    #[track_caller]
    fn wait_until(&mut self, what: &str, test: impl Fn(&mut Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + Duration::from_secs(60);
        loop {
            self.app.read_the_mail();
            if test(self) {
                return self;
            }
            let woken = deadline
                .checked_duration_since(Instant::now())
                .and_then(|left| self.news.recv_timeout(left).ok());
            assert!(woken.is_some(), "never saw {what}:\n{}", self.screen());
        }
    }

    #[track_caller]
    fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |tester| tester.screen().contains(text))
    }

    /// Waits until no job owes the screen an answer.
    #[track_caller]
    fn settle(&mut self) -> &mut Self {
        self.wait_until("every answer", |tester| {
            !tester.app.awaits_answer() && !tester.app.workspace.survey.is_working()
        })
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.screen().contains(text), "{text:?} is not on the screen:\n{}", self.screen());
        self
    }

    #[track_caller]
    fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(!self.screen().contains(text), "{text:?} is on the screen:\n{}", self.screen());
        self
    }

    /// Each run of text that is drawn in this style, without the spaces around it.
    fn in_style(&mut self, style: Style) -> Vec<String> {
        let buffer = self.buffer();
        let has_style = |cell: &Cell| (Some(cell.fg), Some(cell.bg)) == (style.fg, style.bg);
        let rows = buffer.content.chunks(self.size.0.into());
        let runs =
            rows.flat_map(|row| row.split(|cell| !has_style(cell)).filter(|run| !run.is_empty()));
        runs.map(|run| run.iter().map(Cell::symbol).collect::<String>().trim().to_owned()).collect()
    }

    #[track_caller]
    fn lights(&mut self, texts: &[&str]) -> &mut Self {
        assert_eq!(self.in_style(self.theme.lit()), texts, "{}", self.screen());
        self
    }

    #[track_caller]
    fn has_board(&mut self, picture: &str) -> &mut Self {
        assert_eq!(self.app.workspace.board().to_string().trim_end().replace('\n', "/"), picture);
        self
    }
}
