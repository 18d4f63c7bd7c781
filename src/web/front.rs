//! What the playground needs of a puzzle.

use super::error::ErrorJson;
use super::views::{About, Explored, GameView};
use crate::grid::Size;
use crate::halt::Halt;
use crate::problem::Problem;
use crate::problem::interactive::Interactive;
use crate::problem::task::markdown;
use crate::problem::test::Test;
use crate::scene::Scene;

/// What the playground shows of a puzzle under some rules.
pub(super) trait Front {
    fn about(&self) -> About;

    /// A random map of one of the kinds that `about` names. Each kind has a usual size.
    fn generate(&self, kind: &str, size: Option<Size>, seed: u64) -> Result<String, ErrorJson>;

    /// Whether games can be dealt under its rules, within moments.
    fn has_games(&self) -> bool {
        true
    }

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

impl Problems {
    /// The statement with its samples, as Markdown.
    pub fn statement(&self) -> Result<String, Halt> {
        Ok(match self {
            Self::Maps(problems) => markdown(&problems[0].texts, &Test::samples(&problems[0])?, "", ""),
            Self::Games(problem) => markdown(&problem.texts(), &[Test::sample_game(&**problem)], "", ""),
        })
    }
}
