//! Lets a person play a game.

use std::io;

use crossterm::event::KeyCode;

use super::screen::{Input, Screen};
use super::view::View;
use crate::grid::Direction;
use crate::playable::{Action, Playable};

const LEAST_ROWS_FOR_THE_GOAL: usize = 22;

/// Runs until the player quits.
pub(crate) fn play(game: &mut dyn Playable) -> io::Result<()> {
    let (screen, mut view) = (Screen::open()?, View::default());
    loop {
        let scene = game.scene();
        let goal = (screen.size().height >= LEAST_ROWS_FOR_THE_GOAL).then(|| game.goal());
        let below = Vec::from_iter(goal.into_iter().chain(help(game)));
        screen.show(&view.lines(&scene, scene.last_frame(), &below, screen.size()))?;
        match screen.input(None)? {
            Input::Quit => return Ok(()),
            Input::Key(key) => action(key).into_iter().for_each(|action| game.act(action)),
            Input::Redraw => {}
        }
    }
}

fn help(game: &dyn Playable) -> Vec<String> {
    let lines: [(&str, &[(Action, &str)]); 3] = [
        (
            "; ",
            &[
                (Action::Move(Direction::North), "move: arrows, h j k l, or the number pad"),
                (Action::Move(Direction::NorthEast), "diagonals: y u b n, or 7 9 1 3"),
                (Action::Wait, "wait a turn: space, . or 5"),
            ],
        ),
        ("   ", &[(Action::Next, "Enter next"), (Action::Easier, "- easier"), (Action::Harder, "+ harder")]),
        (
            "   ",
            &[
                (Action::MarkSteps, "s safe steps"),
                (Action::Undo, "z undo"),
                (Action::Hint, "? hint"),
                (Action::Restart, "r restart   q quit"),
            ],
        ),
    ];
    let line = |(gap, keys): (&str, &[(Action, &str)])| {
        keys.iter().filter(|key| game.offers(key.0)).map(|key| key.1).collect::<Vec<_>>().join(gap)
    };
    lines.into_iter().map(line).filter(|line| !line.is_empty()).collect()
}

/// Without Num Lock, the number pad's corners send Home, Page Up, End and Page Down.
fn action(key: KeyCode) -> Option<Action> {
    use KeyCode::{Backspace, Char, Down, End, Enter, Home, KeypadBegin, Left, PageDown, PageUp, Right, Tab, Up};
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
        Char('s') => Action::MarkSteps,
        Enter | Tab => Action::Next,
        Char('-') => Action::Easier,
        Char('+' | '=') => Action::Harder,
        _ => return None,
    })
}
