//! A sample, worked through: a route, and why each other piece cannot be taken.

use super::samples::without_monsters;
use super::{Dungeon, Reason, Rules, StepError, Wake};
use crate::grid::Pos;
use crate::problem::texts::POSITIONS;
use crate::text::{count, list};

pub(super) fn worked(dungeon: &Dungeon) -> String {
    let explanation = dungeon.explain();
    let (start, gold) = (dungeon.start(), explanation.gold);
    let mut text = format!("{POSITIONS} The rogue starts at {start}. This route takes {}:\n\n", count(gold, "piece"));
    let mut left: Vec<Pos> = dungeon.pieces().collect();
    for (turn, cell) in explanation.route.cells(start).enumerate().skip(1) {
        let taking = if left.contains(&cell) { ", and takes the piece there" } else { "" };
        left.retain(|&piece| piece != cell);
        text += &format!("{turn}. It moves to {cell}{taking}.{}\n", watching(dungeon, cell));
    }
    text += "\nNo route takes any other piece:\n\n";
    for &(piece, reason) in explanation.missed.pieces() {
        let lead = if reason == Reason::Walled { "Even then" } else { "For example" };
        let example = refused_step(dungeon, piece, reason).map(|step| format!(" {lead}, {step}."));
        let why = match reason {
            Reason::Guarded if dungeon.rules.sight == 0 => "Every way to it runs into a monster.",
            Reason::Guarded => "Every way to it wakes a monster or runs into one.",
            Reason::Walled => "With floor in place of every monster there would still be no way to it.",
        };
        let cause = explanation.missed.cause(piece);
        text += &format!("- The piece at {piece} is {cause}. {why}{}\n", example.unwrap_or_default());
    }
    text + &format!("\nSo the answer is {gold}.")
}

fn watching(dungeon: &Dungeon, cell: Pos) -> String {
    let name = |monster: Pos| format!("`{}` at {monster}", char::from(dungeon.map.grid[monster]));
    let watchers: Vec<String> = dungeon.watchers(cell).map(name).collect();
    match watchers.is_empty() {
        true => String::new(),
        false => {
            format!(" It is watched by {}, for this turn only.", list(watchers, usize::MAX))
        }
    }
}

/// The step that would lead nearest to a missed piece, and why it may not be taken. Solid wall leaves no such step.
fn refused_step(dungeon: &Dungeon, piece: Pos, reason: Reason) -> Option<String> {
    let cleared = without_monsters(&dungeon.map.grid);
    let unguarded = Dungeon::from_signs(cleared.clone(), dungeon.rules);
    let (strict, lenient) = match reason {
        Reason::Guarded => (dungeon, &unguarded),
        Reason::Walled => (&unguarded, &Dungeon::from_signs(cleared, Rules::new())),
    };
    let reach = strict.reach();
    let ways = reach.cells().filter_map(|from| Some((from, lenient.path(from, piece)?)));
    // The shortest of them leaves the rogue's reach with its first step.
    let (from, way) = ways.min_by_key(|(from, way)| (way.moves().len(), from.king_moves(dungeon.start())))?;
    let direction = *way.moves().first()?;
    let (to, error) = (from.toward(direction), strict.step(from, direction).err()?);
    let detail = match (error, dungeon.rules.wake) {
        (StepError::Wakes(_), Wake::SecondTurn) => ", which watches both cells".into(),
        (StepError::Wakes(_), Wake::FirstTurn) => format!(", which watches {to}"),
        _ => String::new(),
    };
    Some(format!("the step from {from} to {to} {error}{detail}"))
}
