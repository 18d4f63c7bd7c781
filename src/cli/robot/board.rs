//! The flags that set up a game.

use std::path::{Path, PathBuf};

use crate::cli::console::Console;
use crate::cli::input::{NO_LIMIT, ReadFlags, refuse_two_on_stdin};
use crate::cli::line::CommandLine;
use crate::cli::rules::Practice;
use crate::cli::{Error, values};
use crate::grid::Size;
use crate::map::Cell;
use crate::robot::game::{Game, STANDARD_ACTIONS};
use crate::robot::{Board, LEGEND, MAX_ACTIONS, SetupError};
use crate::text::count;

#[derive(clap::Args)]
#[command(next_help_heading = "Rules")]
#[command(mut_arg("strict", |flag| flag.help("Refuse a --board that would get a note")))]
#[command(mut_arg("signs", |flag| flag.help("Read other signs in a --board as wall, floor or start; repeatable")))]
pub struct BoardFlags {
    /// A board of up to 100x100: `.` floor, `#` barrier, `@` start [default: an open 3x3]
    #[arg(long, value_name = "FILE", conflicts_with = "size")]
    pub board: Option<PathBuf>,
    /// An open board of up to 100x100, with the start in the middle
    #[arg(long, value_name = "WxH", value_parser = values::size)]
    size: Option<Size>,
    /// The number of commands, up to 100,000 [default: 10 on the 3x3 board]
    #[arg(long, value_name = "N", value_parser = values::up_to::<MAX_ACTIONS>)]
    pub actions: Option<usize>,
    #[command(flatten)]
    read: ReadFlags,
}

impl BoardFlags {
    /// A verb on the same board, without the actions.
    fn line_on_board(&self, verb: &str) -> CommandLine {
        let mut line = CommandLine::of("robot", verb);
        self.read.repeat(line.path("--board", self.board.as_deref()).value("--size", self.size));
        line
    }

    /// A verb for the same game.
    pub fn line(&self, verb: &str) -> CommandLine {
        self.line_on_board(verb).value("--actions", self.actions).clone()
    }

    /// The same game for one who has only its statement, and so not the board's file.
    pub(in crate::cli) fn practice(&self, game: &Game) -> Practice {
        let is_drawn = *game.board() != Board::default();
        let board = (is_drawn && self.board.is_some()).then_some("board.txt");
        let mut judge = CommandLine::of("robot", "judge");
        if board.is_some() {
            judge.value("--board", board);
        } else if is_drawn {
            judge.value("--size", self.size).value("--start", self.read.start);
        }
        // On another board the judge must be told them, even if they were the planner's choice here.
        judge.value("--actions", (!game.is_standard()).then(|| game.actions()));
        Practice { judge, board }
    }

    pub fn board(&self, console: &mut Console) -> Result<Board, Error> {
        if let Some(path) = &self.board {
            return self.read.map(path, &LEGEND, NO_LIMIT, console).map(Board::from_map);
        }
        let mut board =
            self.size.map_or(Ok(Board::default()), |size| Board::open(size.width, size.height)).map_err(Error::new)?;
        if let Some(start) = self.read.start {
            crate::read::set(&mut board.map, &LEGEND, start, Cell::Start).map_err(Error::new)?;
        }
        Ok(board)
    }

    /// The game, unless no program could pass it. Such a one is no problem to set.
    pub fn winnable(&self, (board, actions): (Board, usize)) -> Result<Game, Error> {
        let game = Game::new(board, actions, false)?;
        match why_unwinnable(&game) {
            Some(why) => Err(Error::with_help(why, self.advice())),
            None => Ok(game),
        }
    }

    fn advice(&self) -> String {
        format!("`{}` tells how many always win", self.line_on_board("explain"))
    }

    /// The board and the actions of a game with another program, whose rules must not depend on our planner.
    pub fn agreed(&self, console: &mut Console) -> Result<(Board, usize), Error> {
        let board = self.board(console)?;
        let is_standard =
            board.reachable() == Board::default().reachable() && board.start() == Board::default().start();
        let actions = self.actions.or(is_standard.then_some(STANDARD_ACTIONS)).ok_or_else(|| {
            Error::with_help("on this board, say how many actions the game has with --actions N", self.advice())
        })?;
        Ok((board, actions))
    }

    /// The same for a game on standard input, which therefore cannot hold the board.
    pub fn agreed_for_stdin(&self, console: &mut Console) -> Result<(Board, usize), Error> {
        self.board.iter().try_for_each(|board| refuse_two_on_stdin(board, Path::new("-")))?;
        self.agreed(console)
    }

    /// The board, and the actions that were asked for or else the fewest that the planner finds.
    pub fn planned(&self, console: &mut Console) -> Result<(Board, usize), Error> {
        let board = self.board(console)?;
        let actions = self.actions.unwrap_or_else(|| board.fewest_actions());
        Ok((board, actions))
    }
}

pub(super) fn why_unwinnable(game: &Game) -> Option<String> {
    let (plan, actions) = (game.plan(), count(game.actions(), "action"));
    let who = if plan.wins_most { "no program can" } else { "gridwalk knows no way to" };
    (!plan.lost.is_empty()).then(|| format!("{who} win for every special cell of this board with {actions}"))
}

impl From<SetupError> for Error {
    fn from(error: SetupError) -> Self {
        Self::new(error)
    }
}
