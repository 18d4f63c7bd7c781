//! The terminal in raw mode on its alternate screen. It is given back on drop, on a panic, and on a signal to stop.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};

use crate::grid::Size;
use crate::run::signals;

pub(super) enum Input {
    Key(KeyCode),
    /// The time is up, or the window has a new size.
    Redraw,
    Quit,
}

pub(super) struct Screen(());

impl Screen {
    pub fn open() -> io::Result<Self> {
        let screen = Self(());
        signals::catch()?;
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report_panic(panic);
        }));
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), terminal::EnterAlternateScreen, terminal::DisableLineWrap, cursor::Hide)?;
        Ok(screen)
    }

    /// Columns and lines. A terminal that does not know its size gets the classic one.
    pub fn size(&self) -> Size {
        let (columns, lines) =
            terminal::size().ok().filter(|&(columns, lines)| columns > 0 && lines > 0).unwrap_or((80, 24));
        Size::new(columns.into(), lines.into())
    }

    /// Replaces what is shown. Each line is written over the old one, which avoids flicker.
    pub fn show(&self, lines: &[String]) -> io::Result<()> {
        let keeps_colour = anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
        let mut frame = Vec::new();
        for row in 0..self.size().height {
            queue!(frame, cursor::MoveTo(0, row as u16), Clear(ClearType::UntilNewLine))?;
            match lines.get(row) {
                Some(line) if keeps_colour => write!(frame, "{line}")?,
                Some(line) => write!(frame, "{}", anstream::adapter::strip_str(line))?,
                None => {}
            }
        }
        let mut out = io::stdout().lock();
        out.write_all(&frame).and_then(|()| out.flush())
    }

    /// Waits for a key, for no longer than `timeout` if there is one.
    pub fn input(&self, timeout: Option<Duration>) -> io::Result<Input> {
        const SIGNAL_CHECKS: Duration = Duration::from_millis(100);
        let deadline = timeout.map(|timeout| std::time::Instant::now() + timeout);
        // A terminal that was closed is none any more.
        while signals::caught().is_none() && io::stdout().is_terminal() {
            let left = deadline.map(|deadline| deadline.saturating_duration_since(std::time::Instant::now()));
            if !event::poll(left.unwrap_or(SIGNAL_CHECKS).min(SIGNAL_CHECKS))? {
                if left.is_some_and(|left| left <= SIGNAL_CHECKS) {
                    return Ok(Input::Redraw);
                }
                continue;
            }
            match event::read()? {
                Event::Key(key) if key.kind == KeyEventKind::Release => {}
                Event::Key(key) if key.modifiers.contains(KeyModifiers::CONTROL) => {
                    if matches!(key.code, KeyCode::Char('c' | 'd')) {
                        break;
                    }
                }
                Event::Key(key) if matches!(key.code, KeyCode::Char('q' | 'Q') | KeyCode::Esc) => break,
                Event::Key(key) => return Ok(Input::Key(key.code)),
                _ => return Ok(Input::Redraw),
            }
        }
        Ok(Input::Quit)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
    }
}

/// If the terminal is gone, there is nothing left to restore.
fn restore() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        let _ = execute!(io::stdout(), cursor::Show, terminal::EnableLineWrap, terminal::LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::fs::File;
    use std::io::Read;
    use std::process::Command;

    use rustix::pty::{self, OpenptFlags};
    use rustix::termios::{self, LocalModes};

    /// The test runs itself in a terminal of its own, and panics there.
    #[test]
    fn a_panic_restores_the_terminal_before_its_message() {
        const INSIDE: &str = "GRIDWALK_TEST_TERMINAL";
        if std::env::var_os(INSIDE).is_some() {
            let _screen = super::Screen::open().unwrap();
            panic!("provoked");
        }
        let master = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC).unwrap();
        pty::grantpt(&master).and_then(|()| pty::unlockpt(&master)).unwrap();
        let status = Command::new("sh")
            .args(["-c", &format!(r#"exec "$0" --nocapture a_panic_restores_the_terminal <>"${INSIDE}" >&0 2>&0"#)])
            .arg(std::env::current_exe().unwrap())
            .env(INSIDE, pty::ptsname(&master, Vec::new()).unwrap().into_string().unwrap())
            .env_remove("RUST_BACKTRACE")
            .status();
        assert!(!status.unwrap().success());
        assert!(termios::tcgetattr(&master).unwrap().local_modes.contains(LocalModes::ICANON | LocalModes::ECHO));

        let (mut shown, mut parser) = (Vec::new(), vt100::Parser::default());
        // The end of a terminal's output is an error.
        File::from(master).read_to_end(&mut shown).unwrap_err();
        parser.process(&shown);
        assert!(!parser.screen().alternate_screen() && parser.screen().contents().contains("provoked"));
    }
}
