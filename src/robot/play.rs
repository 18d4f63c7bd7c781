//! A person's game with the robot.

use super::cases::RobotCases;
use super::plan::wait;
use super::{Command, scene};
use crate::grid::{Heading, Pos};
use crate::puzzle::{Action, Interactive, Playable};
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

    fn is_over(&self) -> bool {
        self.lines.len() == self.cases.actions()
    }
}

impl Playable for RobotGame {
    const ROAMING: bool = false;

    fn act(&mut self, action: Action) {
        let command = match action {
            Action::Restart => {
                (self.special, self.lines) = (self.random.pick(&self.candidates), Vec::new());
                None
            }
            Action::Move(way) => Heading::ALL.into_iter().find(|&heading| way == heading.into()).map(Command::Move),
            Action::Wait => Some(wait()),
            Action::Undo | Action::Hint => None,
        };
        if !self.is_over() {
            self.lines.extend(command.map(|command| command.to_string()));
        }
    }

    fn scene(&self) -> Scene {
        let referee = self.cases.referee(self.special).expect("the special cell can be reached");
        let mut scene = scene::game(referee, &self.lines, self.is_over());
        scene.title.push_str(": step onto the hidden cell on the last one");
        scene
    }
}
