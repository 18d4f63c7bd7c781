//! The robot in the playground. Its statement and its judge have the standard game.

use wasm_bindgen::prelude::wasm_bindgen;

use super::error::ErrorJson;
use super::front::{Front, Problems};
use super::settings::{Setting, Settings};
use super::views::{About, Explored, GameView, read, rows_of};
use crate::grid::{Grid, Pos, Size};
use crate::map::WALL;
use crate::problem::case::Case;
use crate::random::Random;
use crate::robot::game::{Game, STANDARD_ACTIONS};
use crate::robot::play::RobotGame;
use crate::robot::words::{fewest_in_words, plan_in_words};
use crate::robot::{Board, LEGEND, scene};
use crate::scene::{Key, Mark, Scene};
use crate::terrain::Style;
use crate::text::count;

const EXAMPLES: [(&str, &str); 4] = [
    ("the standard board", ".../.@./..."),
    ("a corridor", ".@..."),
    ("a cross", "#.#/.@./#.#"),
    ("two arms", "..#../.#@#./....."),
];

const TERMS: [(&str, &str); 3] = [
    ("action", "A move north, east, south or west, or an `echo`, with which the robot waits."),
    ("found", "The reply when the robot enters the special cell before its last action."),
    (
        "plan",
        "The actions to take for as long as nothing is found. After `found` the robot steps off, waits, and steps back.",
    ),
];

/// The number of actions, unless it is the fewest that always win.
pub(super) struct Robot(Option<usize>, Vec<Setting>);

fn standard() -> Game {
    Game::new(Board::default(), STANDARD_ACTIONS, false).expect("it is the standard game")
}

impl Robot {
    pub fn new(settings: &Settings) -> Result<Self, ErrorJson> {
        let mut reader = settings.reader();
        let numbers = (1..=60).map(|actions: usize| (actions.to_string(), Some(actions)));
        let actions = reader.choose(
            "actions",
            "Actions",
            &Vec::from_iter([("fewest".into(), None)].into_iter().chain(numbers)),
        )?;
        Ok(Self(actions, reader.finish()?))
    }
}

impl Front for Robot {
    fn about(&self) -> About {
        let examples = EXAMPLES.into_iter().map(|(name, art)| Case { name: name.into(), map: Grid::from_art(art) });
        About {
            goal: crate::robot::play::GOAL.into(),
            settings: self.1.clone(),
            kinds: vec!["noise"],
            ..About::new(&LEGEND, &TERMS, examples)
        }
    }

    fn generate(&self, _: &str, size: Option<Size>, seed: u64) -> Result<String, ErrorJson> {
        let size = size.unwrap_or(Size::new(6, 5));
        if size.cells() < 2 {
            return Err(ErrorJson::of(format!("a board of {size} has no room for a step")));
        }
        let walls = Style::Noise.build(size, 0.2, &mut Random::new(seed, 0));
        let mut board = walls.map(|wall| if wall { WALL } else { LEGEND.floor });
        board[Pos::new((size.height - 1) / 2, (size.width - 1) / 2)] = LEGEND.start;
        Ok(board.to_string())
    }

    fn explore(&self, map: &str, is_quick: bool) -> Result<(Explored, Scene), ErrorJson> {
        let board = Board::from_map(read(map, &LEGEND)?);
        let cells = board.reachable().len();
        // Only on a tiny board is a plan found at once.
        if is_quick && cells > 12 {
            let answer = format!("The special cell is one of {}.", count(cells, "cell"));
            return Ok((Explored::new(&board.map, answer), scene::unsolved(&board, self.0.unwrap_or(cells + 1))));
        }
        let explanation = board.explain();
        let asked = self.0.map(|actions| board.plan(actions)).transpose().map_err(ErrorJson::of)?;
        let mut sentences = asked.iter().map(plan_in_words).chain([fewest_in_words(&explanation)]);
        let mut explored = Explored::new(&board.map, sentences.next().unwrap_or_default());
        explored.remarks.extend(sentences);
        let plan = asked.as_ref().unwrap_or(&explanation.plan);
        let (mut scene, commands) = (scene::plan(&board, plan), plan.commands.clone());
        scene.caption = Box::new(move |frame| match frame.checked_sub(1) {
            Some(nth) => format!("action {frame}, if nothing is found yet: {}", commands[nth]),
            None => "the start".into(),
        });
        // A ring around the cell, as a number may come to lie on it.
        scene.put(board.start(), Mark::Safe, 0);
        scene.legend.push((Key::Mark(Mark::Safe), "start"));
        Ok((explored, scene))
    }

    fn play(&self, map: &str, actions: &str, seed: u64) -> Result<GameView, ErrorJson> {
        let board = Board::from_map(read(map, &LEGEND)?);
        if board.reachable().len() < 2 {
            return Err(ErrorJson::of("the robot cannot take a step on this board, so no game on it can be won"));
        }
        let setup = Game::new(board.clone(), board.fewest_actions(), false).map_err(ErrorJson::of)?;
        let mut game = RobotGame::new(setup, None, Random::new(seed, 0));
        let mut played = GameView::after(&mut game, &board.map, actions);
        // A game that was stored with its larger boards has moved on from the map.
        let (map, actions) = (&game.game().board().map, game.game().actions());
        (played.title, played.rows) =
            (format!("robot, {}, {}", map.grid.size(), count(actions, "action")), rows_of(map));
        (played.is_won, played.has_begun) = (game.is_won(), !game.replies().is_empty());
        played.result = game.is_over().then(|| if game.is_won() { ("won".into(), 0) } else { ("lost".into(), 1) });
        played.next = game.larger().map(|board| board.map.grid.to_string());
        Ok(played)
    }

    fn task(&self) -> Problems {
        Problems::Games(Box::new(standard()))
    }
}

/// The referee of one standard game, for a program that cannot wait for another thread.
#[wasm_bindgen]
pub struct Umpire {
    secret: Pos,
    lines: Vec<String>,
}

#[wasm_bindgen]
impl Umpire {
    /// The special cell is counted from 1.
    #[wasm_bindgen(constructor)]
    pub fn new(row: usize, col: usize) -> Self {
        Self { secret: Pos::new(row - 1, col - 1), lines: Vec::new() }
    }

    /// None if the line ends the game.
    pub fn reply(&mut self, line: String) -> Option<String> {
        self.lines.push(line);
        let (replies, _) = standard().replies(self.secret, &self.lines);
        replies.get(self.lines.len() - 1).map(ToString::to_string)
    }

    /// Whether no more replies will come.
    pub fn is_over(&self) -> bool {
        self.lines.len() >= STANDARD_ACTIONS
    }
}
