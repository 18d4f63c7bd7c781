//! One puzzle after another, at a difficulty that the player can change.

use super::play::RogueGame;
use super::{Difficulty, Dungeon, PuzzleError, Rules};
use crate::grid::Size;
use crate::playable::{Action, Playable};
use crate::scene::Scene;
use crate::text::Named;

/// All that makes a puzzle.
#[derive(Clone, Copy)]
pub struct Deal {
    pub difficulty: Difficulty,
    /// If it is not the difficulty's usual one.
    pub size: Option<Size>,
    pub rules: Rules,
    pub seed: u64,
}

pub struct Series {
    pub deal: Deal,
    pub game: RogueGame,
    /// Says how to get a deal's puzzle again.
    again: Box<dyn Fn(Deal) -> String>,
}

impl Deal {
    fn game(self, again: String) -> Result<RogueGame, PuzzleError> {
        let (Self { difficulty, rules, seed, .. }, size) = (self, self.size.unwrap_or(self.difficulty.usual_size()));
        let puzzle = Dungeon::generate_puzzle(size.width, size.height, difficulty, rules, seed)?;
        let mut game = RogueGame::new(puzzle, String::new(), again);
        game.title = format!("rogue, {difficulty}, seed {seed}, par {}", game.best().0);
        Ok(game)
    }
}

impl Series {
    pub fn new(deal: Deal, again: impl Fn(Deal) -> String + 'static) -> Result<Self, PuzzleError> {
        Ok(Self { deal, game: deal.game(again(deal))?, again: Box::new(again) })
    }

    /// The deal that an action leads to.
    fn after(&self, action: Action) -> Option<Deal> {
        let level = self.deal.difficulty as usize;
        let level = match action {
            Action::Next => level,
            Action::Easier => level.checked_sub(1)?,
            Action::Harder => level + 1,
            _ => return None,
        };
        Some(Deal { difficulty: Difficulty::all().nth(level)?, seed: self.deal.seed.wrapping_add(1), ..self.deal })
    }
}

impl Playable for Series {
    fn goal(&self) -> String {
        self.game.goal()
    }

    fn offers(&self, action: Action) -> bool {
        self.after(action).is_some() || self.game.offers(action)
    }

    fn act(&mut self, action: Action) {
        let Some(deal) = self.after(action) else { return self.game.act(action) };
        match deal.game((self.again)(deal)) {
            Ok(mut game) => {
                game.marks_steps = self.game.marks_steps;
                (self.deal, self.game) = (deal, game);
            }
            Err(error) => {
                self.deal.seed = deal.seed;
                self.game.remark = Some((format!("This puzzle stays: {error}."), None));
            }
        }
    }

    fn scene(&self) -> Scene {
        self.game.scene()
    }
}
