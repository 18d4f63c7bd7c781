//! Proofs that fewer actions cannot always win.

use super::{EXACT_CELLS, Planner};
use crate::grid::{Grid, Heading, Pos};
use crate::text::{count, grouped};

impl Planner<'_> {
    /// The best bound and its proof, given that a plan with `enough` actions is known.
    pub(super) fn lower_bound(&self, enough: usize) -> (usize, String) {
        let cells = self.cells.len();
        let counting = format!(
            "each of the {} must be entered, the start too, and a cell first entered on the last action but one is lost",
            count(cells, "cell")
        );
        if cells == 1 {
            return (2, "the robot cannot leave its only cell, so it can never step onto it".into());
        } else if enough == cells + 1 {
            return (enough, counting);
        } else if cells <= EXACT_CELLS {
            return (enough, format!("a search of every walk finds none that wins every cell in {}", enough - 1));
        }
        let mut bounds = vec![self.by_dead_ends(), self.by_colours(), (cells + 1, counting)];
        if let Some((graph, tour)) = &self.tour
            && bounds.iter().all(|&(bound, _)| bound < enough)
        {
            let moves = tour.lower_bound(graph, &mut |_| {});
            bounds.insert(
                0,
                (
                    moves,
                    format!("a spanning-tree bound shows that it takes {} to pass every cell", count(moves, "move")),
                ),
            );
        }
        bounds.into_iter().max_by_key(|&(bound, _)| bound).unwrap_or_default()
    }

    /// On a chessboard every move changes colour. All cells but one must be entered by action T-2.
    fn by_colours(&self) -> (usize, String) {
        let start = self.board.start();
        let same = self.cells.iter().filter(|cell| cell.straight_moves(start) % 2 == 0).count();
        let other = self.cells.len() - same;
        let moves = |same: usize, other: usize| (2 * same).max((2 * other).saturating_sub(1));
        let reason = format!(
            "coloured as a chessboard it has {} cells of the start's colour and {} of the other, and every move changes colour",
            grouped(same),
            grouped(other)
        );
        (moves(same - 1, other).min(moves(same, other - 1)) + 2, reason)
    }

    /// A passage that is the only way into part of the board is walked twice, unless the walk ends beyond it.
    fn by_dead_ends(&self) -> (usize, String) {
        let (passages, deepest) = self.only_passages();
        let twice = passages - deepest;
        let reason = format!(
            "passing all {} takes {}, and at least {} more lead back out of dead ends",
            count(self.cells.len(), "cell"),
            count(self.cells.len() - 1, "move"),
            grouped(twice)
        );
        (self.cells.len() - 1 + twice, reason)
    }

    /// The number of bridges, and the most that lie between the start and any one cell.
    fn only_passages(&self) -> (usize, usize) {
        let board = self.board;
        let neighbours = |from| Heading::ALL.into_iter().filter_map(move |way| board.step(from, way));
        // A depth-first search: each cell with its parent, and its number in the order found.
        let mut numbers = Grid::filled(board.map.grid.size(), None);
        let (mut found, mut stack): (Vec<(Pos, Pos)>, _) = (Vec::new(), vec![(board.start(), board.start())]);
        while let Some((cell, parent)) = stack.pop() {
            if numbers[cell].is_none() {
                numbers[cell] = Some(found.len());
                found.push((cell, parent));
                stack.extend(neighbours(cell).map(|next| (next, cell)));
            }
        }
        // The earliest cell that each subtree has a way back to, and the most bridges on a way down from each cell.
        let (mut earliest, mut depths) = (numbers.clone(), numbers.map(|_| 0));
        let mut bridges = 0;
        for &(cell, parent) in found[1..].iter().rev() {
            let back = neighbours(cell).filter(|&next| next != parent).map(|next| numbers[next]);
            earliest[cell] = back.fold(earliest[cell], Ord::min);
            let is_bridge = usize::from(earliest[cell] == numbers[cell]);
            bridges += is_bridge;
            earliest[parent] = earliest[parent].min(earliest[cell]);
            depths[parent] = depths[parent].max(depths[cell] + is_bridge);
        }
        (bridges, depths[board.start()])
    }
}
