//! The flags that set up a game.

use std::path::{Path, PathBuf};

use crate::cli::console::Console;
use crate::cli::input::{NO_LIMIT, ReadFlags, refuse_two_on_stdin};
use crate::cli::line::CommandLine;
use crate::cli::{Error, values};
use crate::grid::Size;
use crate::robot::cases::STANDARD_ACTIONS;
use crate::robot::{Board, LEGEND, MAX_ACTIONS, SetupError};

#[derive(clap::Args)]
#[command(next_help_heading = "The game")]
pub(super) struct BoardFlags {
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
    pub fn repeat(&self, line: &mut CommandLine) {
        line.path("--board", self.board.as_deref()).value("--size", self.size).value("--actions", self.actions);
        self.read.repeat(line);
    }

    pub fn board(&self, console: &mut Console) -> Result<Board, Error> {
        match (&self.board, self.size) {
            (Some(path), _) => self.read.map(path, &LEGEND, NO_LIMIT, console).map(Board::from_map),
            (None, Some(size)) => Board::open(size.width, size.height).map_err(Error::new),
            (None, None) => Ok(Board::default()),
        }
    }

    /// The board and the actions of a game with another program, whose rules must not depend on our planner.
    pub fn agreed(&self, console: &mut Console) -> Result<(Board, usize), Error> {
        let board = self.board(console)?;
        let is_standard =
            board.reachable() == Board::default().reachable() && board.start() == Board::default().start();
        let actions = self.actions.or(is_standard.then_some(STANDARD_ACTIONS)).ok_or_else(|| {
            Error::with_help(
                "on this board, say how many actions the game has with --actions N",
                "`gridwalk robot explain` tells how many always win",
            )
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

impl From<SetupError> for Error {
    fn from(error: SetupError) -> Self {
        Self::new(error)
    }
}
