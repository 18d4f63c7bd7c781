//! A person's game with the robot.

use super::cases::RobotCases;
use super::plan::wait;
use super::{Board, Command, scene};
use crate::grid::{Heading, Pos, Size};
use crate::problem::{Action, Interactive, Playable, Played};
use crate::random::Random;
use crate::scene::Scene;

pub struct RobotGame {
    cases: RobotCases,
    /// The cells from which each game's special one is drawn.
    candidates: Vec<Pos>,
    random: Random,
    special: Pos,
    lines: Vec<String>,
}

impl RobotGame {
    /// `special`, if given, is a cell that the robot can reach.
    pub fn new(cases: RobotCases, special: Option<Pos>, mut random: Random) -> Self {
        let candidates = special.map_or_else(|| cases.secrets(), |special| vec![special]);
        Self { special: random.pick(&candidates), cases, candidates, random, lines: Vec::new() }
    }

    /// After a win on an open board, one with another row or column.
    fn larger(&self) -> Option<Board> {
        let (board, game) = (self.cases.board(), Played { secret: self.special, lines: self.lines.clone() });
        let Size { width, height } = board.map.grid.size();
        let (width, height) = if width > height { (width, height + 1) } else { (width + 1, height) };
        let goes_on = self.cases.conduct(&game).has_won && board.reachable().len() == board.map.grid.size().cells();
        Board::open(width, height).ok().filter(|_| goes_on)
    }

    fn is_over(&self) -> bool {
        self.lines.len() == self.cases.actions()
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
                    *self = Self::new(
                        RobotCases::new(board, actions, false).expect("the actions suit the board"),
                        None,
                        random,
                    );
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
        let referee = self.cases.referee(self.special).expect("the special cell can be reached");
        let mut scene = scene::game(referee, &self.lines, self.is_over());
        scene.title.push_str(": step onto the hidden cell on the last one");
        if let Some(board) = self.larger() {
            let won = (scene.caption)(scene.last_frame());
            scene.set_caption(format!("{won} Next is a board of {}.", board.map.grid.size()));
        }
        scene
    }
}
