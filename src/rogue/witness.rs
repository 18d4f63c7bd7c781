//! What shows that a number is not a dungeon's answer: a route for too few, a guard for too many.

use super::explain::moves;
use super::{Dungeon, Route};
use crate::grid::Pos;
use crate::text::{count, grouped};
use crate::tour::{Care, Tour};

const MOST_MOVES: usize = 60;
const MOST_PIECES: usize = 3;

impl Dungeon {
    /// `taken` are the pieces that the program is known to count, if its mistake is known.
    pub(super) fn witness(&self, claimed: Option<i64>, taken: Option<Vec<Pos>>) -> Vec<String> {
        let safe = self.safe_pieces();
        let is_taken = |piece: &Pos| taken.as_ref().is_none_or(|taken| taken.contains(piece));
        if safe.is_empty() || claimed.is_some_and(|claimed| claimed > safe.len() as i64) {
            return self.out_of_reach(is_taken);
        }
        if let Some(&piece) = safe.iter().find(|piece| !is_taken(piece))
            && let Some(route) = self.path(self.start(), piece)
        {
            return vec![format!("The route {} safely takes the piece at {piece}.", shown(&route))];
        }
        let route = moves(&Tour::find(&self.graph(), self.start(), &safe, Care::Quick, &mut |_| {}).walk);
        let pieces = if let [piece] = safe[..] { format!("the piece at {piece}") } else { count(safe.len(), "piece") };
        vec![format!("The route {} safely takes {pieces}.", shown(&route))]
    }

    /// The causes for some pieces that cannot be taken, those that the program counts first.
    fn out_of_reach(&self, is_taken: impl Fn(&Pos) -> bool) -> Vec<String> {
        let missed = self.missed();
        let mut pieces: Vec<Pos> = missed.pieces().iter().map(|&(piece, _)| piece).collect();
        if pieces.is_empty() {
            return vec![match self.pieces().count() {
                0 => "The dungeon has no gold.".into(),
                all => format!("The dungeon has {} in all.", count(all, "piece")),
            }];
        }
        pieces.sort_by_cached_key(|piece| !is_taken(piece));
        let causes =
            pieces.iter().take(MOST_PIECES).map(|&piece| format!("The piece at {piece} is {}.", missed.cause(piece)));
        let rest = pieces.len().saturating_sub(MOST_PIECES);
        causes
            .chain((rest > 0).then(|| format!("`gridwalk rogue explain` gives the cause for {} more.", grouped(rest))))
            .collect()
    }
}

fn shown(route: &Route) -> String {
    match route.moves().split_at_checked(MOST_MOVES) {
        Some((first, [_, ..])) => {
            format!(
                "{} ... ({}; `gridwalk rogue explain` has a whole one)",
                Route::from_iter(first.iter().copied()),
                count(route.moves().len(), "turn")
            )
        }
        _ => route.to_string(),
    }
}
