//! The robot as the judge and the exporter see it.

use super::misread::misreadings_in;
use super::problem::problem;
use super::{Board, Plan, Player, Referee, SetupError, scene};
use crate::grid::{Heading, Pos};
use crate::puzzle::misreading::Misreading;
use crate::puzzle::problem::Problem;
use crate::puzzle::{Dialogue, Interactive, Played, Published};
use crate::scene::Scene;

/// The number of actions in the original game.
pub const STANDARD_ACTIONS: usize = 10;

/// The sample game: the commands, and the replies as its answer.
pub const SAMPLE: Published = Published {
    input: include_str!("../../cases/robot/01.commands"),
    answer: include_str!("../../cases/robot/01.replies"),
};

pub struct RobotCases {
    board: Board,
    actions: usize,
    allow_echo_win: bool,
}

impl RobotCases {
    pub fn new(board: Board, actions: usize, allow_echo_win: bool) -> Result<Self, SetupError> {
        Referee::new(&board, board.start(), actions)?;
        Ok(Self { board, actions, allow_echo_win })
    }

    /// Whether it is the original game.
    pub fn is_standard(&self) -> bool {
        self.board == Board::default() && self.actions == STANDARD_ACTIONS
    }

    /// The best plan that gridwalk has for it.
    pub fn plan(&self) -> Plan {
        self.board.plan(self.actions).expect("the number of actions was checked")
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn actions(&self) -> usize {
        self.actions
    }

    pub fn referee(&self, special: Pos) -> Result<Referee<'_>, SetupError> {
        Ok(Referee::new(&self.board, special, self.actions)?.allow_echo_win(self.allow_echo_win))
    }

    /// The special cell of the sample game, east of the start, or the like on a board where that is no floor.
    pub fn sample_special(&self) -> Pos {
        let start = self.board.start();
        (1..=4).find_map(|turn| self.board.step(start, Heading::North.turned(turn))).unwrap_or(start)
    }
}

impl Interactive for RobotCases {
    fn problem(&self) -> Problem {
        problem(self)
    }

    fn secrets(&self) -> Vec<Pos> {
        let mut cells = self.board.reachable();
        let sample = self.sample_special();
        cells.sort_by_key(|&cell| cell != sample);
        cells
    }

    fn open(&self, secret: Pos) -> impl Dialogue {
        self.referee(secret).expect("a secret can be reached")
    }

    fn replay(&self, secret: Pos, lines: &[String]) -> Scene {
        scene::game(self.referee(secret).expect("a secret can be reached"), lines, true)
    }

    fn own_lines(&self, secret: Pos) -> Vec<String> {
        let mut player = Player::new(&self.board, &self.plan());
        let mut referee = self.open(secret);
        std::iter::from_fn(|| {
            let line = player.command()?.to_string();
            player.hear(&Dialogue::reply(&mut referee, &line).ok()?).ok()?;
            Some(line)
        })
        .collect()
    }

    fn misreadings_in(&self, games: &[Played]) -> Vec<Misreading> {
        misreadings_in(self, games)
    }
}

impl Dialogue for Referee<'_> {
    fn reply(&mut self, line: &str) -> Result<String, String> {
        Referee::reply(self, line).map(|reply| reply.to_string()).map_err(|mistake| mistake.to_string())
    }

    fn is_over(&self) -> bool {
        Referee::is_over(self)
    }

    fn verdict(&self) -> Result<(), String> {
        self.check().map_err(|mistake| match mistake {
            super::Mistake::EchoedWin => format!("{mistake} (--allow-echo-win counts both)"),
            _ => mistake.to_string(),
        })
    }

    fn notes(&self) -> Vec<String> {
        Referee::notes(self).iter().map(ToString::to_string).collect()
    }
}
