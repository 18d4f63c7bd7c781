//! `explain`: why the answer is what it is.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::BuildHasher;
use std::path::PathBuf;

use super::explain_json::Json;
use super::flags::DungeonFlags;
use crate::cli::console::{Console, JsonFlag};
use crate::cli::explain::{MOST_LINES, drawing, paragraph};
use crate::cli::{Outcome, Status};
use crate::grid::Pos;
use crate::rogue::rating::Challenge;
use crate::rogue::words::{gold_in_words, route_in_words};
use crate::rogue::{Explanation, Missed, Route, scene};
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
    /// List each part that is cut off once, with its nearest blockers, in place of every piece with all of them
    #[arg(long, conflicts_with = "print_route")]
    summary: bool,
    #[command(flatten)]
    json: JsonFlag,
    #[command(flatten)]
    dungeon: DungeonFlags,
}

impl Explain {
    pub fn run(self, console: &mut Console) -> Outcome {
        let dungeon = self.dungeon.open(&self.map, MAX_CELLS, console)?;
        if self.print_route {
            let route = console.with_progress("finding a route", |progress| dungeon.route(progress));
            return console.print(&format!("{route}\n")).map(|()| Status::Done);
        }
        let explanation = console.with_progress("finding a route", |progress| dungeon.explain_with_progress(progress));
        let challenge = Challenge::of(&dungeon, explanation.route.moves().len());
        if console.json {
            console.print_json(Json::of(&explanation, challenge, self.summary))?;
        } else {
            let scene = || scene::solved(&dungeon, &explanation.route, &explanation.missed);
            let headline = gold_in_words(explanation.gold, explanation.total_gold) + "\n";
            let sections = [
                headline,
                drawing(&self.dungeon.rules.line("show"), dungeon.map.grid.size(), scene, console),
                route(&explanation) + &format!("{challenge}\n"),
                if self.summary { parts(&explanation.missed) } else { missed(&explanation.missed) },
            ];
            console
                .print(&sections.into_iter().filter(|section| !section.is_empty()).collect::<Vec<_>>().join("\n"))?;
        }
        Ok(Status::Done)
    }
}

fn route(explanation: &Explanation) -> String {
    let (moves, bound) = (explanation.route.moves(), explanation.lower_bound);
    if moves.is_empty() {
        return String::new();
    }
    let heading = route_in_words(moves.len(), bound) + "\n";
    let shown: Route = moves.iter().copied().take(MOST_MOVES).collect();
    let rest = if moves.len() > MOST_MOVES { " ... (--print-route prints it all)" } else { "" };
    heading + &paragraph("  ", &format!("{shown}{rest}"))
}

/// Every part that is cut off, in reading order.
fn parts(missed: &Missed) -> String {
    let parts = missed.parts();
    let line = |&(first, pieces): &(Pos, usize)| {
        format!("  {} from {first}: {}\n", count(pieces, "piece"), missed.cause(first))
    };
    let heading = (!parts.is_empty()).then(|| format!("{} cut off:\n", count(parts.len(), "region")));
    heading.into_iter().chain(parts.iter().map(line)).collect()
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
        text += &format!("  and {pieces} more for {causes}; --summary lists them all\n");
    }
    text
}
