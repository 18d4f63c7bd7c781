//! A game or a plan as something to look at.

use super::{Board, Plan, Referee, Reply};
use crate::grid::Grid;
use crate::scene::{Ground, Key, Mark, Scene, TrailStyle};
use crate::text::{clipped, count, grouped};

const LEGEND: &[(Key, &str)] = &[
    (Key::Walker, "robot"),
    (Key::Mark(Mark::Start), "start"),
    (Key::Trail, "walk"),
    (Key::Mark(Mark::Number(1)), "the action that first enters a cell"),
    (Key::Mark(Mark::Special), "special cell"),
    (Key::Ground(Ground::Missed), "cell that is lost"),
    (Key::Ground(Ground::Wall), "barrier"),
];

/// The most actions that a still of a game lists.
const LISTED_ACTIONS: usize = 30;

fn empty(board: &Board, actions: usize) -> Scene {
    let size = board.map.grid.size();
    let ground = Grid::from_fn(size, |pos| if board.is_floor(pos) { Ground::Floor } else { Ground::Wall });
    let mut scene = Scene::new(format!("robot, {size}, {}", count(actions, "action")), ground, TrailStyle::Route);
    scene.trail.push(board.start());
    scene
}

/// A game that starts with `referee`, a frame for each line. A game that `is_finished` shows the special cell, and ends
/// with the verdict.
pub(crate) fn game(mut referee: Referee, lines: &[String], is_finished: bool) -> Scene {
    let (board, special, actions) = referee.setup();
    let mut scene = empty(board, actions);
    scene.put(board.start(), Mark::Start, 0);
    let mut captions =
        vec![format!("the robot starts at {}, with {} to take", board.start(), count(actions, "action"))];
    for (action, line) in (1..).zip(lines) {
        let Ok(reply) = referee.reply(line) else { break };
        let (line, reply) = (clipped(line.trim_end(), 24), clipped(&reply.to_string(), 24));
        captions.push(format!("action {} of {}: {line} → {reply}", grouped(action), grouped(actions)));
        scene.trail.push(referee.pos());
    }
    if is_finished {
        scene.put(special, Mark::Special, 0);
        let last = captions.last_mut().expect("there is a first caption");
        match referee.check() {
            Ok(()) => last.push_str(". The game is won."),
            Err(mistake) => last.push_str(&format!(". Lost: {mistake}.")),
        }
    }
    scene.caption = Box::new(move |frame| captions[frame].clone());
    scene.recap = scene.last_frame().clamp(1, LISTED_ACTIONS) - 1;
    scene.explain(LEGEND);
    scene
}

/// The walk of a plan, with each cell that it wins numbered.
pub(crate) fn plan(board: &Board, plan: &Plan) -> Scene {
    let mut scene = empty(board, plan.commands.len());
    plan.lost.iter().for_each(|&cell| scene.ground[cell] = Ground::Missed);
    let mut numbered = scene.ground.map(|ground| ground != Ground::Floor);
    let mut at = board.start();
    for (action, command) in (1..).zip(&plan.commands) {
        let reply;
        (reply, at) = board.act(at, command, None, false);
        scene.trail.push(at);
        if reply == Reply::Moved && !std::mem::replace(&mut numbered[at], true) {
            scene.put(at, Mark::Number(action), action);
        }
    }
    scene.explain(LEGEND);
    scene
}
