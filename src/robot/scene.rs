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

/// The most lines in which a still of a game lists its actions.
const RECAP_LINES: usize = 24;

fn empty(board: &Board, actions: usize) -> Scene {
    let size = board.map.grid.size();
    let ground = Grid::from_fn(size, |pos| if board.is_floor(pos) { Ground::Floor } else { Ground::Wall });
    let mut scene = Scene::new(format!("robot, {size}, {}", count(actions, "action")), ground, TrailStyle::Route);
    scene.trail.push(board.start());
    scene
}

/// The board alone, with its question.
pub fn unsolved(board: &Board, actions: usize) -> Scene {
    let mut scene = empty(board, actions);
    scene.set_caption(format!("One cell is special. How can the robot step onto it on action {}?", grouped(actions)));
    scene.explain(LEGEND);
    scene
}

/// A game that starts with `referee`, a frame for each line. A game that `is_finished` shows the special cell, and ends
/// with the verdict.
pub fn game(mut referee: Referee, lines: &[String], is_finished: bool) -> Scene {
    let (board, special, actions) = referee.setup();
    let mut scene = empty(board, actions);
    scene.put(board.start(), Mark::Start, 0);
    let mut exchanges = Vec::new();
    for line in lines {
        let Ok(reply) = referee.reply(line) else { break };
        exchanges.push(format!("{} → {}", clipped(line.trim_end(), 24), clipped(&reply.to_string(), 24)));
        scene.trail.push(referee.pos());
    }
    scene.recap = recap(&exchanges[..exchanges.len().saturating_sub(1)], actions);
    let mut captions =
        vec![format!("the robot starts at {}, with {} to take", board.start(), count(actions, "action"))];
    captions.extend((1..).zip(&exchanges).map(|(action, exchange)| numbered(action, action, actions, exchange)));
    if is_finished {
        scene.put(special, Mark::Special, 0);
        let last = captions.last_mut().expect("there is a first caption");
        match referee.check() {
            Ok(()) => last.push_str(". The game is won."),
            Err(mistake) => last.push_str(&format!(". Lost: {mistake}.")),
        }
    }
    scene.caption = Box::new(move |frame| captions[frame].clone());
    scene.explain(LEGEND);
    scene
}

/// A line for each exchange. Where that is too long, repeats share a line, and then the middle is left out.
fn recap(exchanges: &[String], actions: usize) -> Vec<String> {
    let mut taken = 0;
    let line = |run: &[String]| {
        taken += run.len();
        numbered(taken + 1 - run.len(), taken, actions, &run[0])
    };
    let mut lines: Vec<String> = exchanges.chunk_by(|a, b| exchanges.len() > RECAP_LINES && a == b).map(line).collect();
    if lines.len() > RECAP_LINES {
        lines.splice(RECAP_LINES / 2..=lines.len() - RECAP_LINES / 2, ["...".into()]);
    }
    lines
}

fn numbered(first: usize, last: usize, actions: usize, exchange: &str) -> String {
    let which = if first == last { "action".into() } else { format!("actions {} to", grouped(first)) };
    format!("{which} {} of {}: {exchange}", grouped(last), grouped(actions))
}

/// The walk of a plan, with each cell that it wins numbered.
pub fn plan(board: &Board, plan: &Plan) -> Scene {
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
