//! `explain`: why the answer is what it is.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::BuildHasher;
use std::path::PathBuf;

use serde::Serialize;

use crate::cli::console::{Console, JsonFlag, Streamed};
use crate::cli::explain::{MOST_LINES, drawing, paragraph};
use crate::cli::input::ReadFlags;
use crate::cli::{Outcome, Status};
use crate::grid::Pos;
use crate::report::Position;
use crate::rogue::{Dungeon, Explanation, LEGEND, Missed, Route, scene};
use crate::text::{count, grouped, list};

const MAX_CELLS: usize = 1 << 22;
const MOST_MOVES: usize = 120;
const MOST_NAMED: usize = 4;

#[derive(clap::Args)]
pub struct Explain {
    /// The dungeon's file, or - for standard input
    #[arg(default_value = "-")]
    map: PathBuf,
    /// Print only the route, as `rogue check --route` reads it
    #[arg(long, conflicts_with = "json")]
    print_route: bool,
    #[command(flatten)]
    json: JsonFlag,
    #[command(flatten)]
    read: ReadFlags,
}

impl Explain {
    pub fn run(self, console: &mut Console) -> Outcome {
        let dungeon = self.read.map(&self.map, &LEGEND, MAX_CELLS, console).map(Dungeon::from_map)?;
        if self.print_route {
            let route = console.with_progress("finding a route", |progress| dungeon.route(progress));
            return console.print(&format!("{route}\n")).map(|()| Status::Done);
        }
        let explanation = console.with_progress("finding a route", |progress| dungeon.explain_with_progress(progress));
        if console.json {
            console.print_json(Json::of(&explanation))?;
        } else {
            let scene = || scene::solved(&dungeon, &explanation.route, &explanation.missed);
            let headline = format!(
                "{} of {} can be collected.\n",
                grouped(explanation.gold),
                count(explanation.total_gold, "piece")
            );
            let parts = [
                headline,
                drawing("rogue", dungeon.map.grid.size(), scene, console),
                route(&explanation),
                missed(&explanation.missed),
            ];
            console.print(&parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n"))?;
        }
        Ok(Status::Done)
    }
}

#[derive(Serialize)]
struct Json<'a> {
    gold: usize,
    total_gold: usize,
    route: RouteJson<'a>,
    missed: Streamed<'a, PieceJson>,
}

#[derive(Serialize)]
struct RouteJson<'a> {
    moves: Streamed<'a, &'static str>,
    turns: usize,
    lower_bound: usize,
}

#[derive(Serialize)]
struct PieceJson {
    #[serde(flatten)]
    position: Position,
    reason: &'static str,
    blockers: Vec<Position>,
}

impl<'a> Json<'a> {
    fn of(Explanation { gold, total_gold, route, lower_bound, missed }: &'a Explanation) -> Self {
        let moves = Streamed::of(route.moves().iter().map(|step| step.name()));
        let missed = Streamed::of(missed.full_causes().map(|(piece, cause)| PieceJson {
            position: piece.into(),
            reason: cause.reason().name(),
            blockers: cause.blockers.iter().map(|&(monster, _)| monster.into()).collect(),
        }));
        let route = RouteJson { moves, turns: route.moves().len(), lower_bound: *lower_bound };
        Self { gold: *gold, total_gold: *total_gold, route, missed }
    }
}

fn route(explanation: &Explanation) -> String {
    let (moves, bound) = (explanation.route.moves(), explanation.lower_bound);
    let turns = count(moves.len(), "turn");
    let heading = match moves.len() {
        0 => return String::new(),
        length if length == bound => format!("A shortest route takes {turns}:\n"),
        _ => format!("This route takes {turns}; none takes fewer than {}:\n", grouped(bound)),
    };
    let shown: Route = moves.iter().copied().take(MOST_MOVES).collect();
    let rest = if moves.len() > MOST_MOVES { " ... (--print-route prints it all)" } else { "" };
    heading + &paragraph("  ", &format!("{shown}{rest}"))
}

/// The missed pieces that share a cause.
struct Group {
    pieces: usize,
    /// The first few of them. There can be millions of groups, so they are held in place.
    first: [Pos; MOST_NAMED],
}

/// The missed pieces, grouped by their cause, the largest groups first.
fn missed(missed: &Missed) -> String {
    let (mut numbers, mut groups) = (HashMap::new(), Vec::<Group>::new());
    for (piece, cause) in missed.causes() {
        let number = *numbers.entry(numbers.hasher().hash_one(cause)).or_insert(groups.len());
        groups.resize_with(groups.len().max(number + 1), || Group { pieces: 0, first: [piece; MOST_NAMED] });
        let group = &mut groups[number];
        if let Some(slot) = group.first.get_mut(group.pieces) {
            *slot = piece;
        }
        group.pieces += 1;
    }
    if groups.is_empty() {
        return String::new();
    }
    groups.sort_unstable_by_key(|group| (Reverse(group.pieces), group.first[0]));
    let total = |groups: &[Group]| groups.iter().map(|group| group.pieces).sum();
    let mut text = format!("{} out of reach:\n", count(total(&groups), "piece"));
    let (listed, rest) = groups.split_at(MOST_LINES.min(groups.len()));
    for Group { pieces, first } in listed {
        let named = first.iter().chain(std::iter::repeat(&first[0])).take(*pieces);
        text += &format!("  {}: {}\n", list(named, MOST_NAMED), missed.cause(first[0]));
    }
    if !rest.is_empty() {
        let (pieces, causes) = (grouped(total(rest)), count(rest.len(), "other cause"));
        text += &format!("  and {pieces} more for {causes}; --json lists them all\n");
    }
    text
}
