//! The snake in the playground.

use super::error::ErrorJson;
use super::front::{Front, Problems};
use super::settings::{Setting, Settings, style_named};
use super::views::{About, Explored, GameView, MOST_LINES, read};
use crate::grid::{Pos, Size};
use crate::map::WALL;
use crate::random::Random;
use crate::scene::{Key, Mark, Scene};
use crate::snake::generate::Recipe;
use crate::snake::problem::{OuterWall, problem, published};
use crate::snake::words::{pocket_in_words, snake_in_words};
use crate::snake::{LEGEND, Maze, Snake, scene};
use crate::terrain::Style;
use crate::text::{Named, count};

const TERMS: [(&str, &str); 1] = [("pocket", "A patch of floor that the snake never enters.")];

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
        Ok(Maze::from_map(read(map, &self.0.legend())?))
    }
}

impl Front for SnakeFront {
    fn about(&self) -> About {
        let Snake { hand, heading, .. } = self.0;
        About {
            goal: format!(
                "Pick the cell where the snake gets stuck. It starts facing {heading} and keeps its {} side to the \
                 wall; its own body is wall too.",
                hand.word()
            ),
            settings: self.1.clone(),
            kinds: Style::all().map(Style::word).collect(),
            ..About::new(&LEGEND, &TERMS, published(self.0, OuterWall::Drawn))
        }
    }

    fn generate(&self, kind: &str, size: Option<Size>, seed: u64) -> Result<String, ErrorJson> {
        let recipe = Recipe { fill: 0.6, ..Recipe::usual(style_named(kind)?, true, self.0) };
        let size = size.unwrap_or(Size::new(15, 11));
        let mazes = (0..8).filter_map(|nth| recipe.generate(size, &mut Random::new(seed, nth)));
        // A snake that is soon stuck leaves little but wall.
        let maze = mazes.min_by_key(|maze| maze.find(|sign| sign == WALL).count());
        let too_small = || ErrorJson::of(format!("a maze of {size} has no room for a step inside its wall"));
        Ok(maze.ok_or_else(too_small)?.to_string().replace(' ', "."))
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
            let mut scene = scene::unsolved(&maze, self.0);
            scene.set_caption("Where does it get stuck? Pick a cell.".into());
            return Ok(GameView::of_scene(&scene, &maze.map, false));
        };
        let (mut scene, head) = (scene::solved(&maze, self.0), maze.solve(self.0).head);
        let (mark, label) =
            if guess == head { (Mark::Special, "your guess, which is right") } else { (Mark::Fault, "your guess") };
        scene.put(guess, mark, 0);
        scene.legend.push((Key::Mark(mark), label));
        let mut played = GameView::of_scene(&scene, &maze.map, true);
        let distance = guess.straight_moves(head);
        (played.is_won, played.has_begun) = (guess == head, true);
        played.message = match played.is_won {
            true => format!("Right! The snake is stuck at {head}."),
            false => {
                format!("You guessed {guess}. The snake is stuck at {head}, {} from there.", count(distance, "cell"))
            }
        };
        let result = if played.is_won { "guessed right".into() } else { format!("{} off", count(distance, "cell")) };
        played.result = Some((result, distance));
        Ok(played)
    }

    fn task(&self) -> Problems {
        Problems::Maps(OuterWall::all().map(|walls| problem(self.0, walls)).collect())
    }
}
