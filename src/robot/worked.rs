//! A sample game, told in words.

use super::Reply;
use super::game::Game;
use crate::grid::Pos;
use crate::problem::texts::POSITIONS;

struct Action {
    number: usize,
    reply: Reply,
    /// Where the robot stands after it.
    to: Pos,
}

pub(super) fn worked(game: &Game, special: Pos, lines: &[String]) -> String {
    let mut referee = game.referee_of_known(special);
    let act =
        |(number, line): (usize, &String)| Some(Action { number, reply: referee.reply(line).ok()?, to: referee.pos() });
    let actions: Vec<Action> = (1..).zip(lines).map_while(act).collect();
    // A game can have thousands of commands, so those in a row that have one reply share a sentence.
    let story: String = actions.chunk_by(|a, b| a.reply == b.reply).map(told).collect();
    format!(
        "{POSITIONS} The robot starts at {}. In this game the special cell is {special}, which the \
         program is not told.\n\n\
         {story}\n\
         Your program need not give these commands, but it must win wherever the special cell is.",
        game.board().start()
    )
}

fn told(run: &[Action]) -> String {
    let (first, Action { number: last, reply, to }) = (run[0].number, &run[run.len() - 1]);
    let commands = match run.len() {
        1 => format!("Command {first}"),
        2 => format!("Commands {first} and {last}"),
        _ => format!("Commands {first} to {last}"),
    };
    let event = match reply {
        Reply::Moved if run.len() > 1 => {
            format!("the robot walks over ordinary cells to {to}, and each reply is `moved`")
        }
        Reply::Moved => format!("the robot enters {to}, an ordinary cell, so the reply is `moved`"),
        Reply::Bump => format!("a barrier keeps the robot at {to}, so the reply is `bump`"),
        Reply::Echo(_) => format!("the robot stays at {to}, and the reply is the phrase"),
        Reply::Found => format!("the robot enters the special cell, {to}, too early to win, so the reply is `found`"),
        Reply::Win => format!("the robot enters the special cell, {to}, on the last command, so the reply is `win`"),
    };
    format!("- {commands}: {event}.\n")
}
