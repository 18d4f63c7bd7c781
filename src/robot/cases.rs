//! The robot as the judge and the exporter see it.

use super::misread::misreadings_in;
use super::texts::texts;
use super::{Board, Command, Plan, Player, Referee, Reply, SetupError, scene};
use crate::grid::{Heading, Pos};
use crate::problem::misreading::Misreading;
use crate::problem::skill::{GameSkill, Skill};
use crate::problem::texts::Texts;
use crate::problem::{Conduct, Dialogue, Interactive, Played, Published};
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
    const SKILLS: &'static [GameSkill] = &[
        GameSkill {
            skill: Skill { name: "finding", about: "a walk that enters every cell", weight: 50 },
            at_start: false,
            elsewhere: true,
            needs_win: false,
        },
        GameSkill {
            skill: Skill { name: "start-cell", about: "trying the cell where the robot starts", weight: 10 },
            at_start: true,
            elsewhere: false,
            needs_win: false,
        },
        GameSkill {
            skill: Skill { name: "returning", about: "stepping onto the special cell on the last action", weight: 25 },
            at_start: true,
            elsewhere: true,
            needs_win: true,
        },
    ];

    fn texts(&self) -> Texts {
        texts(self)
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

    fn start(&self) -> Pos {
        self.board.start()
    }

    fn command_in<'a>(&self, line: &'a str) -> Option<&'a str> {
        // No command is longer, and a flood must not be searched.
        let line = &line[line.ceil_char_boundary(line.len().saturating_sub(512))..];
        let starts = ["echo", "move"].into_iter().flat_map(|word| line.match_indices(word)).map(|(at, _)| at);
        starts.filter(|&at| Command::parse(line[at..].trim_end()).is_ok()).min().map(|at| line[at..].trim_end())
    }

    fn conduct(&self, game: &Played) -> Conduct {
        let mut referee = self.referee(game.secret).expect("a secret can be reached");
        let replies: Vec<Reply> = game.lines.iter().map_while(|line| referee.reply(line).ok()).collect();
        Conduct {
            has_found: replies.iter().any(|reply| matches!(reply, Reply::Found | Reply::Win)),
            has_won: replies.last() == Some(&Reply::Win),
            has_form: replies.len() == game.lines.len() && referee.is_over(),
        }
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
