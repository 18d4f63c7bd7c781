//! What the answers to the playground's questions are made of.

use serde::Serialize;

use super::settings::Setting;
use crate::draw::page::{Film, film};
use crate::grid::{Direction, Pos};
use crate::map::{Legend, Map, is_floor};
use crate::playable::{Action, Playable};
use crate::problem::case::Case;
use crate::problem::suite::LARGEST;
use crate::read::{self, ReadError, ReadOptions};
use crate::scene::Scene;

pub(super) const MOST_FRAMES: usize = 1500;
/// The most lines in a list of reasons.
pub(super) const MOST_LINES: usize = 200;

/// What every puzzle's words take for granted.
const POSITION: (&str, &str) = ("2,3", "A cell: row 2 and column 3, both counted from 1 at the top left.");

pub(super) fn read(text: &str, legend: &Legend) -> Result<Map, ReadError> {
    let mut options = ReadOptions::new();
    options.max_cells = LARGEST.cells();
    read::from_text(text, legend, &options)
}

#[derive(Default, Serialize)]
pub(super) struct About {
    /// What a player is to do, in a sentence or two.
    pub goal: String,
    /// The words of its answers that a stranger would not know, each with its meaning.
    pub terms: Vec<(&'static str, &'static str)>,
    pub settings: Vec<Setting>,
    pub has_games: bool,
    /// Each kind of cell with its sign.
    pub brushes: Vec<(&'static str, char)>,
    /// Each map with its name.
    pub examples: Vec<(String, String)>,
    /// What can be generated.
    pub kinds: Vec<&'static str>,
}

impl About {
    pub fn new(
        legend: &Legend,
        terms: &[(&'static str, &'static str)],
        examples: impl IntoIterator<Item = Case>,
    ) -> Self {
        Self {
            terms: [&[POSITION], terms].concat(),
            brushes: legend.kinds().map(|(name, _, sign)| (name, dotted(sign).into())).collect(),
            examples: examples.into_iter().map(|Case { name, map }| (name, map.map(dotted).to_string())).collect(),
            ..Self::default()
        }
    }
}

/// In a box of text, dots show where spaces would not.
fn dotted(sign: u8) -> u8 {
    if is_floor(sign) { b'.' } else { sign }
}

#[derive(Serialize)]
pub(super) struct Explored {
    /// The map to paint on, and as the command prints it.
    rows: Vec<String>,
    text: String,
    notes: Vec<String>,
    pub answer: String,
    pub remarks: Vec<String>,
    /// Why each part of the map is missed.
    pub reasons: Vec<String>,
}

impl Explored {
    pub fn new(map: &Map, answer: String) -> Self {
        Self {
            rows: rows_of(map),
            text: map.grid.to_string(),
            notes: map.notes.iter().map(ToString::to_string).collect(),
            answer,
            remarks: Vec::new(),
            reasons: Vec::new(),
        }
    }
}

pub(super) fn rows_of(map: &Map) -> Vec<String> {
    map.grid.map(dotted).to_string().lines().map(String::from).collect()
}

#[derive(Serialize)]
pub(super) struct Shown {
    film: Film,
    width: usize,
    height: usize,
}

pub(super) fn shown(scene: &Scene, is_animated: bool) -> Shown {
    let size = scene.ground.size();
    Shown { film: film(scene, if is_animated { MOST_FRAMES } else { 1 }, None), width: size.width, height: size.height }
}

#[derive(Serialize)]
pub(super) struct GameView {
    shown: Shown,
    pub rows: Vec<String>,
    pub title: String,
    pub message: String,
    /// The letters of the actions that the game offers.
    pub offers: String,
    /// The player's row and column, from 0.
    at: [usize; 2],
    pub is_won: bool,
    /// Whether there is a step since the start to undo.
    pub has_begun: bool,
    /// Once it is over: how it went in a few words, and a cost by which the lower result is the better.
    pub result: Option<(String, usize)>,
    /// The map that follows a win, if the game leads on to one.
    pub next: Option<String>,
}

/// Each action but a move, with its letter. A move's is its direction's number, clockwise from north.
const LETTERS: [(char, Action); 6] = [
    ('.', Action::Wait),
    ('z', Action::Undo),
    ('?', Action::Hint),
    ('r', Action::Restart),
    ('s', Action::MarkSteps),
    ('n', Action::Next),
];

impl GameView {
    pub fn of_scene(scene: &Scene, map: &Map, is_animated: bool) -> Self {
        let Pos { row, col } = scene.trail.last().copied().unwrap_or(map.start);
        Self {
            shown: shown(scene, is_animated),
            rows: rows_of(map),
            title: scene.title.clone(),
            message: (scene.caption)(scene.last_frame()),
            offers: String::new(),
            at: [row, col],
            is_won: false,
            has_begun: false,
            result: None,
            next: None,
        }
    }

    pub fn after(game: &mut dyn Playable, map: &Map, letters: &str) -> Self {
        let all = || ('0'..).zip(Direction::ALL.map(Action::Move)).chain(LETTERS);
        for (nth, letter) in letters.char_indices() {
            // A hint is dear, and is gone after the next action.
            let action = all().find(|&(own, _)| own == letter && (letter != '?' || nth + 1 == letters.len()));
            action.into_iter().for_each(|(_, action)| game.act(action));
        }
        let offers = all().filter(|&(_, action)| game.offers(action)).map(|(letter, _)| letter).collect();
        Self { offers, ..Self::of_scene(&game.scene(), map, false) }
    }
}
