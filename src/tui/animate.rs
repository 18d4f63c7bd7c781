//! Plays a scene's frames.

use std::io;
use std::time::{Duration, Instant};

use crossterm::event::KeyCode;

use super::screen::{Input, Screen};
use super::view::View;
use crate::scene::Scene;

const REFRESH: Duration = Duration::from_millis(33);

/// Runs until the viewer quits. At the end it waits on the last frame.
pub(crate) fn animate(scene: &Scene) -> io::Result<()> {
    let (screen, mut view, last) = (Screen::open()?, View::default(), scene.last_frame());
    // A short run takes its time; a long one lasts about fifteen seconds.
    let usual_rate = (last as f64 / 15.0).max(3.0);
    let (mut position, mut speed, mut playing) = (0.0, 1.0f64, true);
    loop {
        let frame = (position as usize).min(last);
        playing &= frame < last;
        let space = if playing {
            "pause"
        } else if frame == last {
            "replay"
        } else {
            "play"
        };
        let help = format!("space {space}   ← → step   + - speed ({speed}x)   Home End jump   q quit");
        let began = Instant::now();
        screen.show(&view.lines(scene, frame, &[help], screen.size()))?;

        let wait =
            REFRESH.max(Duration::from_secs_f64((frame as f64 + 1.0 - position).max(0.0) / (usual_rate * speed)));
        let input = screen.input(playing.then_some(wait))?;
        if playing {
            position += began.elapsed().as_secs_f64() * usual_rate * speed;
        }
        let paused_at = |frame: usize| (frame.min(last) as f64, false);
        match input {
            Input::Quit => return Ok(()),
            Input::Key(KeyCode::Char(' ' | 'p')) => {
                (position, playing) = (if frame == last { 0.0 } else { frame as f64 }, !playing)
            }
            Input::Key(KeyCode::Left | KeyCode::Char('h' | ',')) => {
                (position, playing) = paused_at(frame.saturating_sub(1))
            }
            Input::Key(KeyCode::Right | KeyCode::Char('l' | '.')) => (position, playing) = paused_at(frame + 1),
            Input::Key(KeyCode::Home | KeyCode::Char('g')) => (position, playing) = paused_at(0),
            Input::Key(KeyCode::End | KeyCode::Char('G')) => (position, playing) = paused_at(last),
            Input::Key(KeyCode::Up | KeyCode::Char('+' | '=')) => speed = (speed * 2.0).min(64.0),
            Input::Key(KeyCode::Down | KeyCode::Char('-')) => speed = (speed / 2.0).max(1.0 / 4096.0),
            Input::Key(_) | Input::Redraw => {}
        }
    }
}
