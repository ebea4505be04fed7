//! A program on a pseudo-terminal, with its screen as a person would see it.

// The tests and the benchmark each use a different part of this.
#![allow(dead_code, clippy::unwrap_used)]

use std::io::{Read, Write};
use std::path::Path;
use std::sync::{Arc, Condvar, Mutex};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(90);

pub const STATE: &str = "QUEENS_STATE_DIR";

pub const RIGHT: &str = "\x1b[C";
pub const HOME: &str = "\x1b[H";
pub const END: &str = "\x1b[F";

struct Output {
    parser: vt100::Parser,
    bytes: Vec<u8>,
    ended: bool,
}

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    output: Arc<(Mutex<Output>, Condvar)>,
    state: tempfile::TempDir,
}

pub fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

/// In English and in colour, whatever the environment says, and away from the desktop's clipboard.
pub fn command(program: impl AsRef<Path>, arguments: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::new(program.as_ref());
    command.args(arguments);
    command.cwd(env!("CARGO_MANIFEST_DIR"));
    command.env("LC_ALL", "C");
    command.env("TERM", "xterm-256color");
    command.env("SSH_TTY", "test");
    for name in ["NO_COLOR", STATE] {
        command.env_remove(name);
    }
    command
}

impl Pty {
    /// With a state folder of its own, unless the command names one.
    pub fn spawn(mut command: CommandBuilder) -> Self {
        let state = tempfile::tempdir().unwrap();
        if command.get_env(STATE).is_none() {
            command.env(STATE, state.path());
        }
        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let child = pair.slave.spawn_command(command).unwrap();
        let output = Output { parser: vt100::Parser::default(), bytes: Vec::new(), ended: false };
        let output = Arc::new((Mutex::new(output), Condvar::new()));
        let mut reader = pair.master.try_clone_reader().unwrap();
        let shared = output.clone();
        std::thread::spawn(move || {
            let mut buffer = [0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                let mut output = shared.0.lock().unwrap();
                output.parser.process(&buffer[..length]);
                output.bytes.extend(&buffer[..length]);
                shared.1.notify_all();
            }
            shared.0.lock().unwrap().ended = true;
            shared.1.notify_all();
        });
        Self {
            keyboard: pair.master.take_writer().unwrap(),
            master: pair.master,
            child,
            output,
            state,
        }
    }

    pub fn id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.output
            .0
            .lock()
            .unwrap()
            .parser
            .screen_mut()
            .set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.resize(size(cols, rows)).unwrap();
        self
    }

    pub fn screen(&self) -> vt100::Screen {
        self.output.0.lock().unwrap().parser.screen().clone()
    }

    /// Everything that the program has written.
    pub fn bytes(&self) -> Vec<u8> {
        self.output.0.lock().unwrap().bytes.clone()
    }

    fn wait<T>(&self, what: &str, mut test: impl FnMut(&Output) -> Option<T>) -> T {
        let start = Instant::now();
        let mut output = self.output.0.lock().unwrap();
        loop {
            if let Some(result) = test(&output) {
                return result;
            }
            assert!(
                !output.ended && start.elapsed() < PATIENCE,
                "never saw {what}:\n{}",
                output.parser.screen().contents()
            );
            output = self.output.1.wait_timeout(output, PATIENCE).unwrap().0;
        }
    }

    pub fn wait_until<T>(
        &self,
        what: &str,
        mut test: impl FnMut(&vt100::Screen) -> Option<T>,
    ) -> T {
        self.wait(what, |output| test(output.parser.screen()))
    }

    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |screen| screen.contents().contains(text).then_some(()));
        self
    }

    pub fn exit_status(&mut self) -> ExitStatus {
        self.wait("the end", |output| output.ended.then_some(()));
        self.child.wait().unwrap()
    }

    /// Whether the terminal is as a shell expects to find it.
    pub fn is_restored(&self) -> bool {
        let screen = self.screen();
        #[cfg(unix)]
        if !format!("{:?}", self.master.get_termios().unwrap().local_flags).contains("ICANON") {
            return false;
        }
        let mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
        !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste() || mouse)
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            let _ = self.child.kill();
        }
    }
}

/// The number, with its thousands separators, that stands between two texts on a screen.
pub fn number_between(screen: &str, before: &str, after: &str) -> Option<u128> {
    screen.match_indices(after).find_map(|(end, _)| {
        let start = screen[..end].trim_end_matches(|c: char| c.is_ascii_digit() || c == ',');
        start.ends_with(before).then(|| screen[start.len()..end].replace(',', "").parse().ok())?
    })
}
