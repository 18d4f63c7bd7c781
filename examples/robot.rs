//! Plans for a board with barriers, and plays one game against the referee. `cargo run --example robot`

use gridwalk::Pos;
use gridwalk::robot::{Board, Referee};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let board: Board = "@..\n.#.\n...".parse()?;
    let explanation = board.explain();
    let actions = explanation.plan.commands.len();
    println!("{actions} actions always win; no plan can do with fewer than {}", explanation.lower_bound);

    let mut player = board.solve(actions)?;
    let mut referee = Referee::new(&board, Pos::new(2, 2), actions)?;
    while let Some(command) = player.command() {
        let reply = referee.reply(&command.to_string())?;
        println!("{command} -> {reply}");
        player.hear(&reply.to_string())?;
    }
    Ok(referee.check()?)
}
