//! The terminal in raw mode on its alternate screen. It is given back on drop, on a panic, and on a signal to stop.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};

use crate::grid::Size;

pub(super) enum Input {
    Key(KeyCode),
    /// The time is up, or the window has a new size.
    Redraw,
    Quit,
}

pub(super) struct Screen {
    stop: Arc<AtomicBool>,
}

impl Screen {
    pub fn open() -> io::Result<Self> {
        let screen = Self { stop: Arc::default() };
        for &signal in signal_hook::consts::TERM_SIGNALS {
            signal_hook::flag::register(signal, screen.stop.clone())?;
        }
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
        while !self.stop.load(Ordering::Relaxed) {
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
