//! The robot as an interactive problem.

use super::game::{Game, secret, special};
use super::misread::misreadings_in;
use super::texts::texts;
use super::worked::worked;
use super::{Command, Referee, Reply, scene};
use crate::problem::interactive::{Conduct, Dialogue, GameSkill, Interactive, Played, Secret};
use crate::problem::misreading::Misreading;
use crate::problem::skill::Skill;
use crate::problem::texts::Texts;
use crate::scene::Scene;

/// The commands and the replies of the published game.
pub const SAMPLE: [&str; 2] =
    [include_str!("../../cases/robot/01.commands"), include_str!("../../cases/robot/01.replies")];

impl Interactive for Game {
    fn texts(&self) -> Texts {
        texts(self)
    }

    fn secrets(&self) -> Vec<Secret> {
        self.specials().into_iter().map(secret).collect()
    }

    fn open(&self, secret: &Secret) -> Box<dyn Dialogue + '_> {
        Box::new(self.referee_of_known(special(secret)))
    }

    fn replay(&self, game: &Played) -> Scene {
        scene::game(self.referee_of_known(special(&game.secret)), &game.lines, true)
    }

    fn own_game(&self, secret: &Secret) -> Played {
        Played { secret: secret.clone(), lines: self.own_lines(special(secret)) }
    }

    fn told(&self, game: &Played) -> String {
        worked(self, special(&game.secret), &game.lines)
    }

    fn misreadings_in(&self, games: &[Played]) -> Vec<Misreading> {
        misreadings_in(self, games)
    }

    fn skills(&self) -> Vec<GameSkill> {
        let (at_start, elsewhere) =
            self.secrets().into_iter().partition(|secret| special(secret) == self.board().start());
        vec![
            GameSkill {
                skill: Skill::new("finding", "a walk that enters every cell", 50),
                secrets: elsewhere,
                needs_win: false,
            },
            GameSkill {
                skill: Skill::new("start-cell", "trying the cell where the robot starts", 10),
                secrets: at_start,
                needs_win: false,
            },
            GameSkill {
                skill: Skill::new("returning", "stepping onto the special cell on the last action", 25),
                secrets: self.secrets(),
                needs_win: true,
            },
        ]
    }

    fn command_in<'a>(&self, line: &'a str) -> Option<&'a str> {
        // No command is longer, and a flood must not be searched.
        let line = &line[line.ceil_char_boundary(line.len().saturating_sub(512))..];
        let starts = ["echo", "move"].into_iter().flat_map(|word| line.match_indices(word)).map(|(at, _)| at);
        starts.filter(|&at| Command::parse(line[at..].trim_end()).is_ok()).min().map(|at| line[at..].trim_end())
    }

    fn conduct(&self, game: &Played) -> Conduct {
        let (replies, referee) = self.replies(special(&game.secret), &game.lines);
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
        self.check().map_err(|mistake| mistake.to_string())
    }

    fn flag_advice(&self) -> Option<&'static str> {
        matches!(self.check(), Err(super::Mistake::EchoedWin)).then_some("--allow-echo-win counts both")
    }

    fn notes(&self) -> Vec<String> {
        Referee::notes(self).iter().map(ToString::to_string).collect()
    }
}
