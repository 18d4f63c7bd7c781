use std::collections::HashMap;
use std::io::{self, Write};
use std::path::PathBuf;

use serde_json::json;

use super::{MOST_LINES, drawing, paragraph};
use crate::cli::console::{Console, JsonFlag};
use crate::cli::input::ReadFlags;
use crate::cli::{Outcome, Status};
use crate::grid::Pos;
use crate::rogue::{Dungeon, Explanation, Missed, Reason, Route, scene};
use crate::text::{count, grouped, list};

const MAX_CELLS: usize = 1 << 22;
const MOST_MOVES: usize = 120;
const MOST_NAMED: usize = 4;

#[derive(clap::Args)]
pub(in crate::cli) struct Rogue {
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

impl Rogue {
    pub fn run(self, console: &mut Console) -> Outcome {
        let dungeon = self.read.dungeon(&self.map, MAX_CELLS, console)?;
        if self.print_route {
            let route = console.with_progress("finding a route", |progress| dungeon.route(progress));
            return console.print(&format!("{route}\n")).map(|()| Status::Done);
        }
        let explanation = console.with_progress("finding a route", |progress| dungeon.explain_with_progress(progress));
        if console.json {
            let moves: Vec<&str> = explanation.route.moves().iter().map(|step| step.name()).collect();
            let route = json!({ "moves": moves, "turns": moves.len(), "lower_bound": explanation.lower_bound });
            let object = json!({ "gold": explanation.gold, "total_gold": explanation.total_gold, "route": route });
            console.print_json_with(object, "missed", |out| missed_json(&explanation.missed, out))?;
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
                missed(&dungeon, &explanation.missed),
            ];
            console.print(&parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n"))?;
        }
        Ok(Status::Done)
    }
}

fn missed_json(missed: &Missed, out: &mut dyn Write) -> io::Result<()> {
    // In a maze the blockers can run to millions, so they are written without a value for each.
    let open = |out: &mut dyn Write, nth: usize, pos: Pos| {
        write!(out, r#"{}{{"row":{},"col":{}"#, if nth > 0 { "," } else { "" }, pos.row + 1, pos.col + 1)
    };
    out.write_all(b"[")?;
    for (nth, &(piece, reason)) in missed.pieces().iter().enumerate() {
        open(out, nth, piece)?;
        write!(out, r#","reason":"{}","blockers":["#, reason.name())?;
        for (nth, monster) in missed.blockers(piece).into_iter().enumerate() {
            open(out, nth, monster).and_then(|()| out.write_all(b"}"))?;
        }
        out.write_all(b"]}")?;
    }
    out.write_all(b"]")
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

/// The missed pieces, grouped by their cause, the largest groups first.
fn missed(dungeon: &Dungeon, missed: &Missed) -> String {
    let mut groups: HashMap<String, Vec<Pos>> = HashMap::new();
    missed
        .pieces()
        .iter()
        .for_each(|&(piece, reason)| groups.entry(cause(dungeon, missed, piece, reason)).or_default().push(piece));
    let mut groups: Vec<(String, Vec<Pos>)> = groups.into_iter().collect();
    groups.sort_by_key(|(_, pieces)| (std::cmp::Reverse(pieces.len()), pieces[0]));
    if groups.is_empty() {
        return String::new();
    }
    let mut text = format!("{} out of reach:\n", count(missed.pieces().len(), "piece"));
    for (cause, pieces) in groups.iter().take(MOST_LINES) {
        text += &format!("  {}: {cause}\n", list(pieces, MOST_NAMED));
    }
    if let Some(rest) = groups.get(MOST_LINES..).filter(|rest| !rest.is_empty()) {
        let pieces = rest.iter().map(|(_, pieces)| pieces.len()).sum();
        text += &format!(
            "  and {} more for {}; --json lists them all\n",
            grouped(pieces),
            count(rest.len(), "other cause")
        );
    }
    text
}

/// Why a piece is missed, starting with the reason's name.
pub(in crate::cli) fn cause(dungeon: &Dungeon, missed: &Missed, piece: Pos, reason: Reason) -> String {
    match (reason, missed.some_blockers(piece, MOST_NAMED)) {
        (Reason::Walled, _) => "walled off".into(),
        (Reason::Guarded, (monsters, more)) => {
            let names =
                monsters.iter().map(|&monster| format!("`{}` at {monster}", char::from(dungeon.map.grid[monster])));
            format!("guarded by {}", list(names.chain(more.then(|| "others".into())), usize::MAX))
        }
    }
}
