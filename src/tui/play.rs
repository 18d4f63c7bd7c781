//! Lets a person play a game.

use std::io;

use crossterm::event::KeyCode;

use super::screen::{Input, Screen};
use super::view::View;
use crate::grid::Direction;
use crate::puzzle::{Action, Playable};

/// Runs until the player quits.
pub(crate) fn play<G: Playable>(game: &mut G) -> io::Result<()> {
    let help: &[&str] = if G::ROAMING {
        &[
            "move: arrows, h j k l, or the number pad; diagonals: y u b n, or 7 9 1 3",
            "z undo   ? hint   r restart   q quit",
        ]
    } else {
        &["move: arrows, h j k l, or the number pad; wait with an echo: space, . or 5", "r restart   q quit"]
    };
    let help: Vec<String> = help.iter().map(ToString::to_string).collect();
    let (screen, mut view) = (Screen::open()?, View::default());
    loop {
        let scene = game.scene();
        screen.show(&view.lines(&scene, scene.last_frame(), &help, screen.size()))?;
        match screen.input(None)? {
            Input::Quit => return Ok(()),
            Input::Key(key) => action(key).into_iter().for_each(|action| game.act(action)),
            Input::Redraw => {}
        }
    }
}

/// Without Num Lock, the number pad's corners send Home, Page Up, End and Page Down.
fn action(key: KeyCode) -> Option<Action> {
    use KeyCode::{Backspace, Char, Down, End, Home, KeypadBegin, Left, PageDown, PageUp, Right, Up};
    Some(match key {
        Up | Char('k' | '8') => Action::Move(Direction::North),
        PageUp | Char('u' | '9') => Action::Move(Direction::NorthEast),
        Right | Char('l' | '6') => Action::Move(Direction::East),
        PageDown | Char('n' | '3') => Action::Move(Direction::SouthEast),
        Down | Char('j' | '2') => Action::Move(Direction::South),
        End | Char('b' | '1') => Action::Move(Direction::SouthWest),
        Left | Char('h' | '4') => Action::Move(Direction::West),
        Home | Char('y' | '7') => Action::Move(Direction::NorthWest),
        KeypadBegin | Char(' ' | '.' | '5') => Action::Wait,
        Backspace | Char('z') => Action::Undo,
        Char('?') => Action::Hint,
        Char('r') => Action::Restart,
        _ => return None,
    })
}
