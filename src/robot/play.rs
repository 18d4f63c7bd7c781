//! A person's game with the robot.

use super::game::Game;
use super::plan::wait;
use super::{Board, Command, Reply, scene};
use crate::grid::{Heading, Pos, Size};
use crate::playable::{Action, Playable};
use crate::random::Random;
use crate::scene::Scene;

pub struct RobotGame {
    game: Game,
    /// The cells from which each game's special one is drawn.
    candidates: Vec<Pos>,
    random: Random,
    special: Pos,
    lines: Vec<String>,
}

impl RobotGame {
    /// `special`, if given, is a cell that the robot can reach.
    pub fn new(game: Game, special: Option<Pos>, mut random: Random) -> Self {
        let candidates = special.map_or_else(|| game.specials(), |special| vec![special]);
        Self { special: random.pick(&candidates), game, candidates, random, lines: Vec::new() }
    }

    /// After a win on an open board, one with another row or column.
    fn larger(&self) -> Option<Board> {
        let (board, (replies, _)) = (self.game.board(), self.game.replies(self.special, &self.lines));
        let Size { width, height } = board.map.grid.size();
        let (width, height) = if width > height { (width, height + 1) } else { (width + 1, height) };
        let goes_on = replies.last() == Some(&Reply::Win) && board.reachable().len() == board.map.grid.size().cells();
        Board::open(width, height).ok().filter(|_| goes_on)
    }

    fn is_over(&self) -> bool {
        self.lines.len() == self.game.actions()
    }
}

impl Playable for RobotGame {
    fn offers(&self, action: Action) -> bool {
        match action {
            Action::Move(way) => !way.is_diagonal(),
            Action::Next => self.larger().is_some(),
            _ => matches!(action, Action::Wait | Action::Restart),
        }
    }

    fn act(&mut self, action: Action) {
        let command = match action {
            Action::Restart => {
                (self.special, self.lines) = (self.random.pick(&self.candidates), Vec::new());
                None
            }
            Action::Move(way) => Heading::ALL.into_iter().find(|&heading| way == heading.into()).map(Command::Move),
            Action::Wait => Some(wait()),
            Action::Next => {
                if let Some(board) = self.larger() {
                    let (actions, random) = (board.fewest_actions(), Random::new(self.random.below(1 << 30) as u64, 0));
                    *self =
                        Self::new(Game::new(board, actions, false).expect("the actions suit the board"), None, random);
                }
                None
            }
            _ => None,
        };
        if !self.is_over() {
            self.lines.extend(command.map(|command| command.to_string()));
        }
    }

    fn scene(&self) -> Scene {
        let referee = self.game.referee_of_known(self.special);
        let mut scene = scene::game(referee, &self.lines, self.is_over());
        scene.title.push_str(": step onto the hidden cell on the last one");
        if let Some(board) = self.larger() {
            let won = (scene.caption)(scene.last_frame());
            scene.set_caption(format!("{won} Next is a board of {}.", board.map.grid.size()));
        }
        scene
    }
}
