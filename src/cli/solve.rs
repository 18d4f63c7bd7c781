//! `solve`: the answer, alone.

use std::io::IsTerminal;
use std::path::PathBuf;

use serde_json::json;

use super::console::{Console, JsonFlag};
use super::input::NO_LIMIT as MAX_CELLS;
use super::input::{BoardFlags, ReadFlags, SnakeFlags, read_line};
use super::{Error, Outcome, Status};
use crate::report::position;
use crate::robot::Reply;
use crate::{rogue, snake};

#[derive(clap::Args)]
pub(super) struct Rogue {
    /// The dungeon's file, or - for standard input
    #[arg(default_value = "-")]
    map: PathBuf,
    #[command(flatten)]
    json: JsonFlag,
    #[command(flatten)]
    read: ReadFlags,
}

impl Rogue {
    pub fn run(self, console: &mut Console) -> Outcome {
        let (solution, _) =
            self.read.with_source(&self.map, MAX_CELLS, console, rogue::solve_source, |(_, notes)| notes)?;
        if console.json {
            console.print_json(json!({ "gold": solution.gold, "total_gold": solution.total_gold }))?;
        } else {
            console.write(|out| writeln!(out, "{}", solution.gold))?;
        }
        Ok(Status::Done)
    }
}

#[derive(clap::Args)]
pub(super) struct Snake {
    /// The maze's file, or - for standard input
    #[arg(default_value = "-")]
    map: PathBuf,
    #[command(flatten)]
    snake: SnakeFlags,
    #[command(flatten)]
    json: JsonFlag,
    #[command(flatten)]
    read: ReadFlags,
}

impl Snake {
    pub fn run(self, console: &mut Console) -> Outcome {
        let snake = self.snake.snake();
        let (solution, _) = self.read.with_source(
            &self.map,
            MAX_CELLS,
            console,
            |source, options| snake::solve_source(source, options, snake),
            |(_, notes)| notes,
        )?;
        if console.json {
            console.print_json_with(
                json!({ "length": solution.length, "head": position(solution.head) }),
                "rows",
                |out| {
                    // None of a maze's signs needs an escape in JSON.
                    let mut before = "[\"";
                    solution.blocks(|block| {
                        let mut rows = block[..block.len() - 1].split(|&byte| byte == b'\n');
                        rows.try_for_each(|row| {
                            out.write_all(std::mem::replace(&mut before, "\",\"").as_bytes())
                                .and_then(|()| out.write_all(row))
                        })
                    })?;
                    out.write_all(b"\"]")
                },
            )?;
        } else {
            console.write(|out| solution.write_to(out))?;
        }
        Ok(Status::Done)
    }
}

#[derive(clap::Args)]
pub(super) struct Robot {
    #[command(flatten)]
    game: BoardFlags,
}

impl Robot {
    pub fn run(self, console: &mut Console) -> Outcome {
        let (board, actions) = self.game.agreed_for_stdin(console)?;
        let mut player = board.solve(actions)?;
        if std::io::stdin().is_terminal() {
            console
                .say("You are the robot: answer a move with moved, bump, found or win, and an echo with its phrase.");
        }
        let mut action = 0;
        while let Some(command) = player.command() {
            action += 1;
            let mut is_heard = false;
            console.write(|out| writeln!(out, "{command}").and_then(|()| out.flush()).map(|()| is_heard = true))?;
            match if is_heard { read_line()? } else { break } {
                // The last reply need not come, and may say that the game is lost.
                None if action == actions => break,
                Some(reply) if action == actions && reply.trim_end_matches('\r') == Reply::Moved.to_string() => break,
                None => {
                    return Err(Error::new(format!(
                        "the input ended before the reply to action {action} of {actions}, `{command}`"
                    )));
                }
                Some(reply) => player.hear(&reply).map_err(Error::new)?,
            }
        }
        Ok(Status::Done)
    }
}
