//! The planner. Until it hears `found`, a strategy is one fixed walk.
//!
//! With T actions it wins each cell that it enters by action T-2, as it can step off, wait and step back; and one more
//! cell, within two moves of where it then stands, which it enters on action T. The start counts only once re-entered.
//!
//! Walks come from an exhaustive search on small boards, a construction on open rectangles, and otherwise the
//! heuristics for tours.

mod bound;
mod exhaustive;
mod greedy;
mod rectangle;
#[cfg(feature = "core")]
pub(super) mod rescue;

use super::board::check_actions;
use super::{Board, Command, SetupError};
use crate::grid::{Grid, Heading, Pos};
use crate::tour::{Care, Graph, Tour};

/// Boards of up to this many cells are searched exhaustively.
const EXACT_CELLS: usize = 20;

/// What a player does until it hears `found`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plan {
    /// One command for each action: all that the player says if it never hears `found`.
    pub commands: Vec<Command>,
    /// The special cells for which it wins, in reading order.
    pub won: Vec<Pos>,
    /// The special cells for which it loses, in reading order.
    pub lost: Vec<Pos>,
    /// Whether it is proven that no plan with as many actions wins more cells.
    pub wins_most: bool,
}

/// How many actions a board takes, and why not fewer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// A plan that always wins, with as few actions as the planner can manage. On a board of one cell, none does.
    pub plan: Plan,
    /// No plan with fewer actions always wins. The plan is known to be a shortest one only when it has this many.
    pub lower_bound: usize,
    /// The proof of the bound, as a sentence.
    pub reason: String,
}

impl Board {
    /// The plan that wins the most cells with so many actions: exactly so for up to 20 cells and for open rectangles,
    /// and elsewhere the best that the planner finds. The same board always gives the same plan.
    ///
    /// # Errors
    /// If `actions` is 0 or over 100,000.
    pub fn plan(&self, actions: usize) -> Result<Plan, SetupError> {
        check_actions(actions)?;
        Ok(Planner::new(self).plan(actions))
    }

    /// Finds how many actions always win.
    ///
    /// ```
    /// let explanation = "@....".parse::<gridwalk::robot::Board>()?.explain();
    /// assert_eq!((explanation.plan.commands.len(), explanation.lower_bound), (7, 7));
    /// # Ok::<(), gridwalk::ReadError>(())
    /// ```
    pub fn explain(&self) -> Explanation {
        let planner = Planner::new(self);
        let actions = planner.fewest_actions();
        let (lower_bound, reason) = planner.lower_bound(actions);
        Explanation { plan: planner.plan(actions), lower_bound, reason }
    }

    /// The number of actions in [`explain`](Self::explain)'s plan, without the work of its bound.
    #[cfg(feature = "core")]
    pub(crate) fn fewest_actions(&self) -> usize {
        Planner::new(self).fewest_actions()
    }
}

/// The command that lets an action pass.
pub(super) fn wait() -> Command {
    Command::Echo("wait".into())
}

struct Planner<'a> {
    board: &'a Board,
    cells: Vec<Pos>,
    /// Walks from the start, of which the best for a number of actions is cut to length. One of them can win every cell.
    walks: Vec<Vec<Pos>>,
    /// The heuristic's tour, if the board needed it.
    tour: Option<(Graph, Tour)>,
}

impl<'a> Planner<'a> {
    fn new(board: &'a Board) -> Self {
        let mut planner = Self { board, cells: board.reachable(), walks: Vec::new(), tour: None };
        if planner.cells.len() <= EXACT_CELLS {
            planner.walks = exhaustive::walks(board, &planner.cells);
        } else if let Some(walk) = rectangle::walk(&planner.cells, board.start()) {
            planner.walks = vec![walk];
        } else {
            planner.try_heuristics();
        }
        planner
    }

    fn try_heuristics(&mut self) {
        let (board, start) = (self.board, self.board.start());
        self.walks = greedy::walks(board, self.cells.len());
        let graph = Graph::new(board.map.grid.size(), &Heading::ALL, |from, way| board.step(from, way).is_some());
        let others: Vec<Pos> = self.cells.iter().copied().filter(|&cell| cell != start).collect();
        let tour = Tour::find(&graph, start, &others, Care::Quick, &mut |_| {});
        // The tour may never come back to the start. A first step there and back mends that, if its end is too far.
        self.walks.push([&tour.walk[..2], &tour.walk].concat());
        self.walks.push(tour.walk.clone());
        self.tour = Some((graph, tour));
    }

    fn fewest_actions(&self) -> usize {
        let enough = |walk: &Vec<Pos>| {
            let mut entered = Grid::filled(self.board.map.grid.size(), false);
            let mut left = self.cells.len();
            (0..walk.len()).find_map(|moves| {
                left -= usize::from(moves > 0 && !std::mem::replace(&mut entered[walk[moves]], true));
                (left == 0 || left == 1 && self.finish(walk[moves], &entered, 2).is_some()).then_some(moves + 2)
            })
        };
        self.walks.iter().filter_map(enough).min().unwrap_or(self.cells.len() + 1)
    }

    fn plan(&self, actions: usize) -> Plan {
        let plans = self.walks.iter().map(|walk| self.cut(walk, actions));
        plans.min_by_key(|plan| plan.lost.len()).expect("there is always a walk")
    }

    /// Follows a walk for all but two actions, and ends on a new cell if one is near.
    fn cut(&self, walk: &[Pos], actions: usize) -> Plan {
        let mut entered = Grid::filled(self.board.map.grid.size(), false);
        let (mut at, mut left, mut commands) = (walk[0], self.cells.len(), Vec::new());
        for &next in walk[1..].iter().take(actions.saturating_sub(2)) {
            if left == 0 || left == 1 && self.finish(at, &entered, 2).is_some() {
                break;
            }
            commands.extend(Heading::between(at, next).map(Command::Move));
            left -= usize::from(!std::mem::replace(&mut entered[next], true));
            at = next;
        }
        let last_moves = self.finish(at, &entered, actions.min(2)).unwrap_or_default();
        commands.resize(actions - last_moves.len(), wait());
        if !last_moves.is_empty() {
            entered[last_moves.iter().fold(at, |at, &heading| at.toward(heading))] = true;
        }
        commands.extend(last_moves.into_iter().map(Command::Move));

        let (won, lost): (Vec<Pos>, Vec<Pos>) = self.cells.iter().partition(|&&cell| entered[cell]);
        let wins_most = self.cells.len() <= EXACT_CELLS || lost.is_empty() || won.len() + 1 >= actions;
        Plan { commands, won, lost, wins_most }
    }

    /// At most `reach` moves, one or two, that end on a cell that has not been entered.
    fn finish(&self, at: Pos, entered: &Grid<bool>, reach: usize) -> Option<Vec<Heading>> {
        let steps = |from| Heading::ALL.into_iter().filter_map(move |way| Some((way, self.board.step(from, way)?)));
        let one = steps(at).map(|(way, to)| (vec![way], to));
        let two = steps(at).flat_map(|(first, via)| steps(via).map(move |(second, to)| (vec![first, second], to)));
        one.chain(two).find(|(moves, to)| moves.len() <= reach && !entered[*to]).map(|(moves, _)| moves)
    }
}
