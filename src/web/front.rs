//! What the playground needs of a puzzle.

use super::error::ErrorJson;
use super::views::{About, Explored, GameView};
use crate::problem::Problem;
use crate::problem::interactive::Interactive;
use crate::scene::Scene;

/// What the playground shows of a puzzle under some rules.
pub(super) trait Front {
    fn about(&self) -> About;

    /// A random map of one of the kinds that `about` names.
    fn generate(&self, kind: &str, seed: u64) -> Result<String, ErrorJson>;

    /// If it `is_quick`, it leaves out whatever can take long.
    fn explore(&self, map: &str, is_quick: bool) -> Result<(Explored, Scene), ErrorJson>;

    /// The game after some actions.
    fn play(&self, map: &str, actions: &str, seed: u64) -> Result<GameView, ErrorJson>;

    fn task(&self) -> Problems;
}

/// What an entry is judged on.
pub(super) enum Problems {
    /// A problem for each form of input that its statement leaves to an entry, the usual one first.
    Maps(Vec<Problem>),
    Games(Box<dyn Interactive>),
}
