//! The rules of one kind of game: a board, and a number of actions.

use super::{Board, Plan, Player, Referee, Reply, SetupError};
use crate::grid::{Heading, Pos};
use crate::problem::interactive::Secret;

/// The number of actions in the original game.
pub const STANDARD_ACTIONS: usize = 10;

pub struct Game {
    board: Board,
    actions: usize,
    allow_echo_win: bool,
}

impl Game {
    pub fn new(board: Board, actions: usize, allow_echo_win: bool) -> Result<Self, SetupError> {
        Referee::new(&board, board.start(), actions)?;
        Ok(Self { board, actions, allow_echo_win })
    }

    /// Whether it is the original game.
    pub fn is_standard(&self) -> bool {
        self.board == Board::default() && self.actions == STANDARD_ACTIONS
    }

    /// The best plan that gridwalk has for it.
    pub fn plan(&self) -> Plan {
        self.board.plan(self.actions).expect("the number of actions was checked")
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn actions(&self) -> usize {
        self.actions
    }

    pub fn referee(&self, special: Pos) -> Result<Referee<'_>, SetupError> {
        Ok(Referee::new(&self.board, special, self.actions)?.allow_echo_win(self.allow_echo_win))
    }

    /// The special cell of the sample game, east of the start, or the like on a board where that is no floor.
    pub fn sample_special(&self) -> Pos {
        let start = self.board.start();
        (1..=4).find_map(|turn| self.board.step(start, Heading::North.turned(turn))).unwrap_or(start)
    }

    /// Every cell that can be the special one, the sample's first.
    pub fn specials(&self) -> Vec<Pos> {
        let mut cells = self.board.reachable();
        let sample = self.sample_special();
        cells.sort_by_key(|&cell| cell != sample);
        cells
    }

    /// A referee for one of those.
    pub fn referee_of_known(&self, special: Pos) -> Referee<'_> {
        self.referee(special).expect("the special cell can be reached")
    }

    /// What gridwalk's own player says in a game.
    pub fn own_lines(&self, special: Pos) -> Vec<String> {
        let mut player = Player::new(&self.board, &self.plan());
        let mut referee = self.referee_of_known(special);
        std::iter::from_fn(|| {
            let line = player.command()?.to_string();
            player.hear(&referee.reply(&line).ok()?.to_string()).ok()?;
            Some(line)
        })
        .collect()
    }

    /// The replies to a player's lines, up to one that ends the game, and the referee after them.
    pub fn replies(&self, special: Pos, lines: &[String]) -> (Vec<Reply>, Referee<'_>) {
        let mut referee = self.referee_of_known(special);
        (lines.iter().map_while(|line| referee.reply(line).ok()).collect(), referee)
    }
}

pub fn secret(special: Pos) -> Secret {
    Secret { noun: "special cell", key: "special", parts: vec![("row", special.row + 1), ("col", special.col + 1)] }
}

pub(super) fn special(secret: &Secret) -> Pos {
    let [(_, row), (_, col)] = secret.parts[..] else { unreachable!("a cell has a row and a column") };
    Pos::new(row - 1, col - 1)
}
