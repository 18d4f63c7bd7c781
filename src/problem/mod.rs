//! What the judge, the exporter and the terminal need of a puzzle, so that they know none by name.

pub(crate) mod misreading;
pub(crate) mod skill;
pub(crate) mod suite;
pub(crate) mod texts;

use std::ops::Range;

use self::misreading::{Catalogue, Misreading, Reading};
use self::skill::{GameSkill, MapSkill};
use self::suite::Case;
use self::texts::Texts;
use crate::grid::{Direction, Grid, Pos, Size};
use crate::map::{Legend, is_floor};
use crate::random::Random;
use crate::scene::Scene;

/// A case that came with the puzzle.
pub struct Published {
    pub input: &'static str,
    pub answer: &'static str,
}

/// The published cases of a puzzle, by their folder and file names under `cases/`.
macro_rules! published {
    ($puzzle:literal: $($name:literal)*) => {
        &[$($crate::problem::Published {
            input: include_str!(concat!("../../cases/", $puzzle, "/", $name, ".in")),
            answer: include_str!(concat!("../../cases/", $puzzle, "/", $name, ".ans")),
        }),*]
    };
}
pub(crate) use published;

/// A puzzle whose program reads a map and prints an answer. A map here is a grid of standard signs with one start.
/// A value of the type holds the rules, and the choices that the statement leaves to an entry.
pub trait Batch: Sync {
    type Reading: Reading;
    const LEGEND: &'static Legend<'static>;
    const PUBLISHED: &'static [Published];
    /// The last is `output-form`.
    const SKILLS: &'static [MapSkill];

    /// The legend with the promise of the rules that hold.
    fn legend(&self) -> Legend<'_>;

    fn texts(&self) -> Texts;

    /// The cases that a statement shows. Those of a variant have other answers than under the standard rules.
    fn samples(&self) -> Vec<Case>;

    /// Small maps that each separate the rules from a likely misreading, with what they are about. They are sent
    /// turned and mirrored too, wherever that can be [mended](Self::mend).
    fn crafted(&self) -> Vec<(&'static str, Grid<u8>)>;

    /// Maps that together show every sign of the legend, if the crafted ones do not. They are sent only as they are.
    fn every_sign(&self) -> Vec<(&'static str, Grid<u8>)> {
        Vec::new()
    }

    /// Maps at the limits of a size, with what they are about.
    fn extremes(&self, most: Size) -> Vec<(&'static str, Grid<u8>)>;

    /// A map in any style that keeps the promises, unless the size is too small for one.
    fn random(&self, size: Size, random: &mut Random) -> Option<Grid<u8>>;

    /// The same, made so that a misreading is likely to change its answer.
    fn probe(&self, size: Size, random: &mut Random) -> Option<Grid<u8>> {
        self.random(size, random)
    }

    /// The map if it keeps the statement's promises, or one like it and of its size that does.
    fn mend(&self, map: Grid<u8>) -> Option<Grid<u8>>;

    /// A published map that keeps the promises of the rules, under the entry's choices.
    fn adapt(&self, published: Grid<u8>) -> Grid<u8>;

    /// The sign for floor in an entry's input.
    fn floor(&self) -> u8;

    fn answer(&self, map: &Grid<u8>) -> String;

    /// Checks what an entry printed. A mistake is a sentence, and the place in the output if it has one.
    fn check(&self, map: &Grid<u8>, output: &str) -> Result<(), (String, Option<Pos>)>;

    /// The parts of an output that have the form of an answer.
    fn answers_in(&self, map: &Grid<u8>, output: &str) -> Vec<Range<usize>>;

    fn catalogue(&self) -> Catalogue<Self::Reading>;

    /// What a map has so many of that a program may run out of room, each with its words.
    fn counts(&self, map: &Grid<u8>) -> Vec<(&'static str, usize)>;

    /// Sentences that show an output to be wrong, where the right answer alone does not. `reading` is the program's.
    fn witness(&self, _map: &Grid<u8>, _output: &str, _reading: Option<&Self::Reading>) -> Vec<String> {
        Vec::new()
    }

    /// The right answer and a wrong one, as pictures.
    fn compare(&self, map: &Grid<u8>, output: &str) -> [Scene; 2];

    /// The text that an entry reads.
    fn input(&self, map: &Grid<u8>) -> String {
        map.map(|sign| if is_floor(sign) { self.floor() } else { sign }).to_string()
    }
}

/// A puzzle whose program talks with a referee, a line at a time. Its games differ in one hidden cell.
pub trait Interactive: Sync {
    const SKILLS: &'static [GameSkill];

    fn texts(&self) -> Texts;

    /// Every cell that can be the hidden one, the sample's first.
    fn secrets(&self) -> Vec<Pos>;

    fn open(&self, secret: Pos) -> impl Dialogue;

    /// A game as a picture.
    fn replay(&self, secret: Pos, lines: &[String]) -> Scene;

    /// What the puzzle's own player says in a game.
    fn own_lines(&self, secret: Pos) -> Vec<String>;

    /// The misreadings, one or two, that between them account for every lost game.
    fn misreadings_in(&self, games: &[Played]) -> Vec<Misreading>;

    /// Where the player is at first.
    fn start(&self) -> Pos;

    /// The command in a line that may have a label or a prompt too.
    fn command_in<'a>(&self, line: &'a str) -> Option<&'a str>;

    fn conduct(&self, game: &Played) -> Conduct;
}

pub struct Conduct {
    /// Whether the player came upon the hidden cell.
    pub has_found: bool,
    /// Whether the last action won, whatever came after it.
    pub has_won: bool,
    /// Whether it gave commands alone, as many as the game has.
    pub has_form: bool,
}

/// All that a program said in one game.
pub struct Played {
    pub secret: Pos,
    pub lines: Vec<String>,
}

/// The referee's side of one game. An error is the sentence that says why the game is lost.
pub trait Dialogue {
    fn reply(&mut self, line: &str) -> Result<String, String>;
    fn is_over(&self) -> bool;
    fn verdict(&self) -> Result<(), String>;
    fn notes(&self) -> Vec<String>;
}

/// A game for a person.
pub trait Playable {
    /// Whether an action is part of the game.
    fn offers(&self, action: Action) -> bool;

    fn act(&mut self, action: Action);

    /// The game so far. Its last frame is shown, and that frame's caption is the message to the player.
    fn scene(&self) -> Scene;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Direction),
    Wait,
    Undo,
    Hint,
    Restart,
    /// Turns on or off the marks on the cells around the player.
    MarkSteps,
    /// They each start another game.
    Next,
    Easier,
    Harder,
}
