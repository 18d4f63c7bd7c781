//! The snake in the playground.

use serde_json::Value;

use super::judging::Sitting;
use super::settings::{Setting, Settings, style_named};
use super::views::{About, Explored, GameView, MOST_LINES, READING};
use super::{ErrorJson, Front};
use crate::grid::{Pos, Size};
use crate::judge::Halt;
use crate::map::WALL;
use crate::problem::Batch;
use crate::problem::suite::published;
use crate::random::Random;
use crate::scene::{Key, Mark, Scene};
use crate::snake::cases::SnakeCases;
use crate::snake::generate::Recipe;
use crate::snake::words::{pocket_in_words, snake_in_words};
use crate::snake::{LEGEND, Maze, Snake, scene};
use crate::terrain::Style;
use crate::text::{Named, count};

pub(super) struct Serpent(Snake, Vec<Setting>);

pub(super) fn front(settings: &Settings) -> Result<Serpent, ErrorJson> {
    let mut reader = settings.reader();
    let snake = Snake::new(
        reader.variant("hand", "Hand on the wall", Snake::default().hand)?,
        reader.variant("heading", "Starts facing", Snake::default().heading)?,
    );
    Ok(Serpent(snake, reader.finish()?))
}

impl Serpent {
    fn read(&self, map: &str) -> Result<Maze, ErrorJson> {
        Ok(Maze::from_map(crate::read::from_reader(map.as_bytes(), &self.0.legend(), &READING)?))
    }

    fn cases(&self, outer_wall: bool) -> SnakeCases {
        SnakeCases { outer_wall, snake: self.0 }
    }
}

impl Front for Serpent {
    fn about(&self) -> About {
        let (cases, kinds) = (self.cases(true), Style::all().map(Style::word).collect());
        About::new(&cases.texts(), &LEGEND, &self.1, published(&cases), kinds)
    }

    fn generate(&self, kind: &str, seed: u64) -> Result<String, ErrorJson> {
        let recipe = Recipe { fill: 0.6, ..Recipe::usual(style_named(kind)?, true, self.0) };
        let mazes = (0..8).filter_map(|nth| recipe.generate(Size::new(15, 11), &mut Random::new(seed, nth)));
        // A snake that is soon stuck leaves little but wall.
        let maze = mazes.min_by_key(|maze| maze.find(|sign| sign == WALL).count()).expect("the size has room");
        Ok(maze.to_string().replace(' ', "."))
    }

    fn explore(&self, map: &str, _: bool) -> Result<(Explored, Scene), ErrorJson> {
        let maze = self.read(map)?;
        let explanation = maze.explain(self.0);
        let mut explored = Explored::new(&maze.map, snake_in_words(&explanation));
        let (listed, others) = explanation.pockets.split_at(explanation.pockets.len().min(MOST_LINES));
        explored.reasons.extend(listed.iter().map(|pocket| format!("It misses {}.", pocket_in_words(pocket))));
        explored.reasons.extend((!others.is_empty()).then(|| format!("And {}.", count(others.len(), "other pocket"))));
        Ok((explored, scene::solved(&maze, self.0)))
    }

    /// The one action is a guess: a row and a column from 0, with a comma between them.
    fn play(&self, map: &str, actions: &str, _: u64) -> Result<GameView, ErrorJson> {
        let maze = self.read(map)?;
        let guess = actions.split_once(',').and_then(|(row, col)| Some(Pos::new(row.parse().ok()?, col.parse().ok()?)));
        let Some(guess) = guess.filter(|&guess| maze.map.grid.size().contains(guess)) else {
            return Ok(GameView::of_scene(&scene::unsolved(&maze, self.0), &maze.map, false));
        };
        let (mut scene, head) = (scene::solved(&maze, self.0), maze.solve(self.0).head);
        scene.put(guess, Mark::Fault, 0);
        scene.legend.push((Key::Mark(Mark::Fault), "your guess"));
        let mut played = GameView::of_scene(&scene, &maze.map, true);
        played.is_won = guess == head;
        played.message = match played.is_won {
            true => format!("Right! The snake is stuck at {head}."),
            false => format!(
                "You guessed {guess}. The snake is stuck at {head}, {} from there.",
                count(guess.straight_moves(head), "cell")
            ),
        };
        Ok(played)
    }

    fn judge(&self, sitting: &Sitting) -> Result<Value, Halt> {
        sitting.of_maps(&[(self.cases(true), "the outer wall drawn"), (self.cases(false), "no outer wall")])
    }
}
