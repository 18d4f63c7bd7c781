//! What the terminal and the playground need of a game, so that they know none by name.

use crate::grid::Direction;
use crate::scene::Scene;

/// A game for a person.
pub trait Playable {
    /// What the player is to do, for one who has not read the rules.
    fn goal(&self) -> String;

    /// Whether an action is part of the game.
    fn offers(&self, action: Action) -> bool;

    fn act(&mut self, action: Action);

    /// The game so far. Its last frame is shown, and that frame's caption is the message to the player.
    fn scene(&self) -> Scene;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Direction),
    Wait,
    Undo,
    Hint,
    Restart,
    /// Turns on or off the marks on the cells around the player.
    MarkSteps,
    /// They each start another game.
    Next,
    Easier,
    Harder,
}
