//! What `explain --json` prints.

use serde::Serialize;

use crate::cli::console::Streamed;
use crate::grid::Pos;
use crate::report::Position;
use crate::rogue::Explanation;
use crate::rogue::rating::Challenge;

#[derive(Serialize)]
pub(super) struct Json<'a> {
    gold: usize,
    total_gold: usize,
    route: Route<'a>,
    #[serde(flatten)]
    challenge: Challenge,
    #[serde(flatten)]
    out_of_reach: OutOfReach<'a>,
}

#[derive(Serialize)]
struct Route<'a> {
    moves: Streamed<'a, &'static str>,
    turns: usize,
    lower_bound: usize,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum OutOfReach<'a> {
    Missed(Streamed<'a, Piece>),
    Regions(Streamed<'a, Region>),
}

#[derive(Serialize)]
struct Piece {
    #[serde(flatten)]
    position: Position,
    reason: &'static str,
    blockers: Vec<Position>,
}

#[derive(Serialize)]
struct Region {
    first: Position,
    pieces: usize,
    reason: &'static str,
    blockers: Vec<Position>,
    more_blockers: bool,
}

impl<'a> Json<'a> {
    pub fn of(
        Explanation { gold, total_gold, route, lower_bound, missed }: &'a Explanation,
        challenge: Challenge,
        is_summary: bool,
    ) -> Self {
        let positions = |blockers: &[(Pos, u8)]| blockers.iter().map(|&(monster, _)| monster.into()).collect();
        let out_of_reach = if is_summary {
            OutOfReach::Regions(Streamed::of(missed.parts().into_iter().map(move |(first, pieces)| {
                let cause = missed.cause(first);
                let (reason, blockers) = (cause.reason().name(), positions(&cause.blockers));
                Region { first: first.into(), pieces, reason, blockers, more_blockers: cause.has_more }
            })))
        } else {
            OutOfReach::Missed(Streamed::of(missed.full_causes().map(move |(piece, cause)| Piece {
                position: piece.into(),
                reason: cause.reason().name(),
                blockers: positions(&cause.blockers),
            })))
        };
        let moves = Streamed::of(route.moves().iter().map(|step| step.name()));
        let route = Route { moves, turns: route.moves().len(), lower_bound: *lower_bound };
        Self { gold: *gold, total_gold: *total_gold, route, challenge, out_of_reach }
    }
}
