//! The snake in the playground.

use super::error::ErrorJson;
use super::front::{Front, Problems};
use super::settings::{Setting, Settings, style_named};
use super::views::{About, Explored, GameView, MOST_LINES, READING};
use crate::grid::{Pos, Size};
use crate::map::WALL;
use crate::random::Random;
use crate::scene::{Key, Mark, Scene};
use crate::snake::generate::Recipe;
use crate::snake::problem::{OuterWall, problem, published};
use crate::snake::texts::texts;
use crate::snake::words::{pocket_in_words, snake_in_words};
use crate::snake::{LEGEND, Maze, Snake, scene};
use crate::terrain::Style;
use crate::text::{Named, count};

pub(super) struct SnakeFront(Snake, Vec<Setting>);

pub(super) fn front(settings: &Settings) -> Result<SnakeFront, ErrorJson> {
    let mut reader = settings.reader();
    let snake = Snake::new(
        reader.variant("hand", "Hand on the wall", Snake::default().hand)?,
        reader.variant("heading", "Starts facing", Snake::default().heading)?,
    );
    Ok(SnakeFront(snake, reader.finish()?))
}

impl SnakeFront {
    fn read(&self, map: &str) -> Result<Maze, ErrorJson> {
        Ok(Maze::from_map(crate::read::from_reader(map.as_bytes(), &self.0.legend(), &READING)?))
    }
}

impl Front for SnakeFront {
    fn about(&self) -> About {
        let kinds = Style::all().map(Style::word).collect();
        About::new(&texts(self.0), &LEGEND, &self.1, published(self.0, OuterWall::Drawn), kinds)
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

    fn task(&self) -> Problems {
        Problems::Maps(OuterWall::all().map(|walls| problem(self.0, walls)).collect())
    }
}
