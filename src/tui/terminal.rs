//! Takes over the terminal, and gives it back on every way out.

use std::io::{self, BufWriter, Stdout, stdout};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::Frame;
use ratatui::backend::CrosstermBackend;

type Inner = ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>;

/// Restores the terminal when dropped.
pub struct Terminal(Inner);

impl Terminal {
    pub fn enter() -> io::Result<Self> {
        let mut terminal = Self(blank()?);
        terminal.take_over()?;
        Ok(terminal)
    }

    /// Also after a suspension, when the shell has had the terminal and left it in its own state.
    pub fn take_over(&mut self) -> io::Result<()> {
        // Crossterm would otherwise trust its memory that raw mode is on.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        execute!(stdout(), EnterAlternateScreen, Clear(ClearType::All))?;
        // Older Windows consoles refuse these, and the app works without them.
        let _ = execute!(stdout(), EnableMouseCapture);
        let _ = execute!(stdout(), EnableBracketedPaste);
        // Ratatui's own `clear` asks where the cursor is, and the input thread would eat the reply.
        self.0 = blank()?;
        Ok(())
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.0.draw(draw).map(drop)
    }

    pub fn copy(&mut self, text: &str) {
        // Nothing reports whether a terminal honours this, so the system is asked as well.
        let _ = execute!(stdout(), CopyToClipboard::to_clipboard_from(text));
        super::clipboard::copy(text.to_owned());
    }

    /// Returns when the shell resumes the app. Does nothing where there is no job control.
    pub fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        {
            restore();
            // The whole group, as the terminal would: `cargo run` or a script must stop too.
            rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
        }
        self.take_over()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

fn blank() -> io::Result<Inner> {
    Inner::new(CrosstermBackend::new(BufWriter::with_capacity(1 << 16, stdout())))
}

/// Each step is tried whatever became of the others: the terminal may be half gone.
fn restore() {
    let _ = execute!(stdout(), DisableBracketedPaste);
    let _ = execute!(stdout(), DisableMouseCapture);
    let _ = execute!(stdout(), LeaveAlternateScreen, cursor::Show);
    let _ = terminal::disable_raw_mode();
}
