//! A person's game in a dungeon.

use std::cell::OnceCell;
use std::collections::HashSet;

use super::explain::moves;
use super::{Dungeon, Moves, Rules, StepError, Wake, scene};
use crate::grid::{Direction, Pos};
use crate::playable::{Action, Playable};
use crate::scene::{Mark, Scene};
use crate::text::{count, grouped};
use crate::tour::{Care, Tour};

pub struct RogueGame {
    dungeon: Dungeon,
    pub(super) title: String,
    safe_pieces: Vec<Pos>,
    trail: Vec<Pos>,
    /// The monster that was woken, which ends the game until the step is undone.
    woken: Option<Pos>,
    /// What the last key did, if it was not a plain step, and the cell that this points at.
    pub(super) remark: Option<(String, Option<Pos>)>,
    pub(super) marks_steps: bool,
    /// How to get this dungeon again, as a sentence for the winner.
    again: String,
    best: OnceCell<(usize, usize)>,
}

impl RogueGame {
    pub fn new(dungeon: Dungeon, title: String, again: String) -> Self {
        let (safe_pieces, trail) = (dungeon.safe_pieces(), vec![dungeon.start()]);
        Self {
            dungeon,
            title,
            safe_pieces,
            trail,
            woken: None,
            remark: None,
            marks_steps: false,
            again,
            best: OnceCell::new(),
        }
    }

    pub fn at(&self) -> Pos {
        self.trail[self.trail.len() - 1]
    }

    fn pieces_left(&self) -> Vec<Pos> {
        let visited: HashSet<&Pos> = self.trail.iter().collect();
        self.safe_pieces.iter().copied().filter(|piece| !visited.contains(piece)).collect()
    }

    /// Whether there is anything to undo.
    #[cfg(feature = "web")]
    pub fn has_begun(&self) -> bool {
        self.trail.len() > 1 || self.woken.is_some()
    }

    pub fn is_won(&self) -> bool {
        !self.safe_pieces.is_empty() && self.pieces_left().is_empty()
    }

    fn step(&mut self, direction: Direction) {
        match self.dungeon.step(self.at(), direction) {
            Ok(to) => self.trail.push(to),
            Err(StepError::Wakes(monster)) => self.woken = Some(monster),
            Err(cause) => self.remark = Some((format!("The step {direction} {cause}."), None)),
        }
    }

    fn hint(&self) -> (String, Option<Pos>) {
        let walk = Tour::find(&self.dungeon.graph(), self.at(), &self.pieces_left(), Care::Quick, &mut |_| {}).walk;
        match moves(&walk).moves() {
            [] => ("Hint: no gold is left within reach.".into(), None),
            all @ [first, ..] => {
                (format!("Hint: go {first}. The rest can be taken in {}.", count(all.len(), "turn")), Some(walk[1]))
            }
        }
    }

    /// The turns of the best route found, and their lower bound.
    pub(super) fn best(&self) -> (usize, usize) {
        *self.best.get_or_init(|| {
            let explanation = self.dungeon.explain();
            (explanation.route.moves().len(), explanation.lower_bound)
        })
    }

    /// Marks each cell around the rogue as safe, or with the monster that a step there would wake.
    fn mark_steps(&self, scene: &mut Scene) {
        for way in Direction::ALL {
            match self.dungeon.step(self.at(), way) {
                Ok(to) => scene.put(to, Mark::Safe, 0),
                Err(StepError::Wakes(monster)) => {
                    scene.put(self.at().toward(way), Mark::Wakes(self.dungeon.map.grid[monster].into()), 0)
                }
                Err(_) => {}
            }
        }
    }

    fn message(&self) -> String {
        let (turns, safe) = (count(self.trail.len() - 1, "turn"), self.safe_pieces.len());
        if let Some(monster) = self.woken {
            let sign = char::from(self.dungeon.map.grid[monster]);
            let why = if self.dungeon.rules.wake == Wake::FirstTurn {
                "it saw you"
            } else {
                "it saw you on two turns in a row"
            };
            format!("You woke the monster `{sign}` at {monster}: {why}. Undo, or restart.")
        } else if let Some((remark, _)) = &self.remark {
            remark.clone()
        } else if self.is_won() {
            let (best, bound) = self.best();
            let par = if best == bound { "par is" } else { "the best route that gridwalk found takes" };
            format!("All the safe gold is yours! You took {turns}; {par} {}. {}", grouped(best), self.again)
                .trim_end()
                .into()
        } else if safe == 0 {
            "No gold can be collected in this dungeon.".into()
        } else {
            format!("{} of {} of safe gold, after {turns}.", safe - self.pieces_left().len(), count(safe, "piece"))
        }
    }
}

pub fn goal(rules: Rules) -> String {
    let danger = match (rules.sight, rules.wake) {
        (0, _) => "Monsters are only in the way.",
        (_, Wake::FirstTurn) => "A monster wakes as soon as you step on one of its tinted cells.",
        (_, Wake::SecondTurn) => "A monster wakes if you stand on its tinted cells on two turns in a row.",
    };
    format!("Take all the gold that you safely can. {danger}")
}

impl Playable for RogueGame {
    fn goal(&self) -> String {
        goal(self.dungeon.rules)
    }

    fn offers(&self, action: Action) -> bool {
        match action {
            Action::Move(way) => !way.is_diagonal() || self.dungeon.rules.moves == Moves::Eight,
            _ => matches!(action, Action::Undo | Action::Hint | Action::Restart | Action::MarkSteps),
        }
    }

    fn act(&mut self, action: Action) {
        self.remark = None;
        match action {
            Action::Restart => (self.trail, self.woken) = (vec![self.dungeon.start()], None),
            Action::Undo if self.woken.is_some() => self.woken = None,
            Action::Undo => self.trail.truncate((self.trail.len() - 1).max(1)),
            Action::MarkSteps => self.marks_steps ^= true,
            Action::Next | Action::Easier | Action::Harder => {}
            _ if self.woken.is_some() || self.is_won() => {}
            Action::Move(direction) => self.step(direction),
            Action::Hint => self.remark = Some(self.hint()),
            Action::Wait => self.remark = Some(("The rogue must keep moving.".into(), None)),
        }
    }

    fn scene(&self) -> Scene {
        // Which gold is out of reach is part of the puzzle, until it is solved.
        let missed = self.is_won().then(|| self.dungeon.missed());
        let mut scene = scene::walked(&self.dungeon, self.trail.clone(), missed.as_ref(), self.message());
        scene.title.clone_from(&self.title);
        if self.marks_steps && self.woken.is_none() && !self.is_won() {
            self.mark_steps(&mut scene);
        }
        if let Some(pos) = self.woken.or(self.remark.as_ref().and_then(|remark| remark.1)) {
            scene.put(pos, Mark::Fault, 0);
        }
        scene::finished(scene)
    }
}
