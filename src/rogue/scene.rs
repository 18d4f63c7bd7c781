//! A dungeon and a route as something to look at.

use std::collections::{HashMap, HashSet};

use super::signs::is_monster;
use super::{Dungeon, Missed, Mistake, Route, Solution, StepError};
use crate::grid::{Direction, Pos};
use crate::scene::{Ground, Item, Key, Mark, Scene, TrailStyle};
use crate::text::{count, grouped, quoted};

const LEGEND: &[(Key, &str)] = &[
    (Key::Walker, "rogue"),
    (Key::Mark(Mark::Start), "start"),
    (Key::Trail, "route"),
    (Key::Mark(Mark::Gold), "gold"),
    (Key::Mark(Mark::GoldTaken), "gold taken"),
    (Key::Mark(Mark::GoldMissed), "gold out of reach"),
    (Key::Mark(Mark::Monster('g')), "monster"),
    (Key::Mark(Mark::Blocker('g')), "blocker"),
    (Key::Ground(Ground::Watched(0)), "watched by one"),
    (Key::Ground(Ground::Shared), "by several"),
    (Key::Mark(Mark::Crossing(Direction::East)), "crossing"),
    (Key::Mark(Mark::Safe), "safe step"),
    (Key::Mark(Mark::Wakes('g')), "would wake g"),
    (Key::Ground(Ground::Wall), "wall"),
    (Key::Mark(Mark::Fault), "look here"),
];

/// The route that takes all the safe gold.
pub(crate) fn solved(dungeon: &Dungeon, route: &Route, missed: &Missed) -> Scene {
    let Solution { gold, total_gold } = dungeon.solve();
    let ending =
        format!("{} of {} taken in {}", grouped(gold), count(total_gold, "piece"), count(route.moves().len(), "turn"));
    let trail = [dungeon.start()].into_iter().chain(dungeon.follow(route).flatten()).collect();
    finished(walked(dungeon, trail, Some(missed), ending))
}

/// A user's route, up to the step that fails.
pub fn followed(dungeon: &Dungeon, route: &Route) -> Scene {
    let mut trail: Vec<Pos> = [dungeon.start()].into_iter().chain(dungeon.follow(route).flatten()).collect();
    let verdict = dungeon.check_route(route);
    let faults = match &verdict {
        Err(Mistake::BadStep { from, cause, .. }) => {
            trail.push(*from);
            vec![culprit(*from, *cause)]
        }
        Err(Mistake::GoldLeft { left, .. }) => left.clone(),
        _ => Vec::new(),
    };
    let ending = verdict.map_or_else(
        |mistake| mistake.to_string(),
        |()| format!("the route is safe, and takes all the safe gold in {}", count(route.moves().len(), "turn")),
    );
    let missed = faults.is_empty().then(|| dungeon.missed());
    let mut scene = walked(dungeon, trail, missed.as_ref(), ending);
    faults.into_iter().for_each(|pos| scene.put(pos, Mark::Fault, scene.last_frame()));
    finished(scene)
}

/// The dungeon alone, with what a program said of it.
pub(super) fn claimed(dungeon: &Dungeon, output: &str) -> Scene {
    let answer = if output.trim_end().is_empty() { "nothing".into() } else { quoted(output.trim_end()) };
    at_rest(dungeon, format!("the entry's answer: {answer}"))
}

/// The dungeon alone, with its question.
pub fn unsolved(dungeon: &Dungeon) -> Scene {
    at_rest(dungeon, "How much gold can the rogue take without waking a monster, and by which route?".into())
}

fn at_rest(dungeon: &Dungeon, caption: String) -> Scene {
    let mut scene = walked(dungeon, vec![dungeon.start()], None, caption);
    scene.items.retain(|item| item.mark != Mark::Start);
    finished(scene)
}

/// The cell to point at when a step fails.
fn culprit(from: Pos, cause: StepError) -> Pos {
    match cause {
        StepError::Edge | StepError::Diagonal => from,
        StepError::Wall(pos) | StepError::Monster(pos) | StepError::Wakes(pos) | StepError::Corner(pos) => pos,
    }
}

pub(super) fn finished(mut scene: Scene) -> Scene {
    scene.explain(LEGEND);
    scene
}

/// The scene of a walk, without its legend. `ending` is the last frame's caption.
pub(super) fn walked(dungeon: &Dungeon, trail: Vec<Pos>, missed: Option<&Missed>, ending: String) -> Scene {
    let grid = &dungeon.map.grid;
    let (ground, zones) = dungeon.ground_and_zones();
    let mut scene = Scene { zones, ..Scene::new(format!("rogue, {}", grid.size()), ground, TrailStyle::Route) };
    scene.put(dungeon.start(), Mark::Start, 0);

    let lost: HashSet<Pos> = missed.iter().flat_map(|missed| missed.pieces()).map(|&(piece, _)| piece).collect();
    let blockers: HashSet<Pos> = missed.into_iter().flat_map(Missed::nearest_blockers).collect();
    for monster in grid.find(is_monster) {
        let mark = if blockers.contains(&monster) { Mark::Blocker } else { Mark::Monster };
        scene.put(monster, mark(grid[monster].into()), 0);
    }
    let first_visits: HashMap<Pos, usize> =
        trail.iter().copied().zip(0..trail.len()).rev().filter(|&(pos, _)| grid[pos] == super::signs::GOLD).collect();
    for pos in dungeon.pieces() {
        match first_visits.get(&pos) {
            Some(&turn) => {
                scene.items.push(Item { pos, mark: Mark::Gold, frames: 0..turn });
                scene.put(pos, Mark::GoldTaken, turn);
            }
            None => scene.put(pos, if lost.contains(&pos) { Mark::GoldMissed } else { Mark::Gold }, 0),
        }
    }

    let mut crossed = HashSet::new();
    for (turn, &[from, to]) in (1..).zip(trail.array_windows()) {
        let is_crossing = scene.ground[from] != Ground::Floor && scene.ground[to] != Ground::Floor;
        if let Some(way) =
            Direction::between(from, to).filter(|_| is_crossing && crossed.insert((from.min(to), from.max(to))))
        {
            scene.put(to, Mark::Crossing(way), turn);
        }
    }

    let mut takes: Vec<usize> = first_visits.into_values().collect();
    takes.sort_unstable();
    scene.trail = trail.clone();
    scene.caption = Box::new(move |turn| {
        let step = turn.checked_sub(1).and_then(|before| Direction::between(trail[before], trail[turn]));
        match (step, takes.binary_search(&turn)) {
            _ if turn + 1 == trail.len() => ending.clone(),
            (None, _) => format!("the rogue starts at {}", trail[turn]),
            (Some(step), Ok(before)) => {
                format!("turn {}: {step} to {}, and takes piece {}", grouped(turn), trail[turn], grouped(before + 1))
            }
            (Some(step), Err(_)) => format!("turn {}: {step} to {}", grouped(turn), trail[turn]),
        }
    });
    scene
}
