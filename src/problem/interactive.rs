//! A problem whose program talks with a referee, a line at a time. Its games differ in a secret.

use std::fmt;

use super::misreading::Misreading;
use super::skill::Skill;
use super::texts::Texts;
use crate::scene::Scene;

pub trait Interactive: Sync {
    fn texts(&self) -> Texts;

    /// Every secret that a game can have, the sample's first.
    fn secrets(&self) -> Vec<Secret>;

    fn open(&self, secret: &Secret) -> Box<dyn Dialogue + '_>;

    /// A game as a picture.
    fn replay(&self, game: &Played) -> Scene;

    /// A game as the problem's own player plays it.
    fn own_game(&self, secret: &Secret) -> Played;

    /// Such a game in words, as Markdown.
    fn told(&self, game: &Played) -> String;

    /// The misreadings, one or two, that between them account for every lost game.
    fn misreadings_in(&self, games: &[Played]) -> Vec<Misreading>;

    fn skills(&self) -> Vec<GameSkill>;

    /// The command in a line that may have a label or a prompt too.
    fn command_in<'a>(&self, line: &'a str) -> Option<&'a str>;

    fn conduct(&self, game: &Played) -> Conduct;
}

/// What the referee hides in one game.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Secret {
    /// What a sentence calls it, and what flags, files and JSON do.
    pub noun: &'static str,
    pub key: &'static str,
    /// The numbers that say where it is, as a person is told them, each with its name in JSON.
    pub parts: Vec<(&'static str, usize)>,
}

impl Secret {
    pub fn numbers(&self) -> impl Iterator<Item = usize> {
        self.parts.iter().map(|&(_, number)| number)
    }
}

impl fmt::Display for Secret {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.numbers().map(|number| number.to_string()).collect::<Vec<_>>().join(","))
    }
}

/// All that a program said in one game.
pub struct Played {
    pub secret: Secret,
    pub lines: Vec<String>,
}

pub struct Conduct {
    /// Whether the player came upon the secret.
    pub has_found: bool,
    /// Whether the last action won, whatever came after it.
    pub has_won: bool,
    /// Whether it gave commands alone, as many as the game has.
    pub has_form: bool,
}

/// A skill that shows in the games with some secrets.
pub struct GameSkill {
    pub skill: Skill,
    pub secrets: Vec<Secret>,
    /// Whether the game must be won, or the secret only be found.
    pub needs_win: bool,
}

/// The referee's side of one game. An error is the sentence that says why the game is lost.
pub trait Dialogue {
    fn reply(&mut self, line: &str) -> Result<String, String>;
    fn is_over(&self) -> bool;
    fn verdict(&self) -> Result<(), String>;
    fn notes(&self) -> Vec<String>;

    /// Advice on the command's flag that would let a lost game pass.
    fn flag_advice(&self) -> Option<&'static str>;
}
