//! `explain`: why the answer is what it is.

use serde::Serialize;

use super::board::BoardFlags;
use crate::cli::console::{Console, JsonFlag};
use crate::cli::explain::{drawing, paragraph};
use crate::cli::{Outcome, Status};
use crate::report::Position;
use crate::robot::words::{fewest_in_words, plan_in_words};
use crate::robot::{Plan, scene};
use crate::text::list;

const MOST_COMMANDS: usize = 40;

#[derive(clap::Args)]
pub struct Explain {
    #[command(flatten)]
    json: JsonFlag,
    #[command(flatten)]
    game: BoardFlags,
}

impl Explain {
    pub fn run(self, console: &mut Console) -> Outcome {
        let board = self.game.board(console)?;
        let explanation = board.explain();
        let plan = self.game.actions.map_or_else(|| Ok(explanation.plan.clone()), |actions| board.plan(actions))?;
        if console.json {
            console.print_json(Json {
                cells: plan.won.len() + plan.lost.len(),
                actions: plan.commands.len(),
                cells_won: plan.won.len(),
                lower_bound: explanation.lower_bound,
                commands: plan.commands.iter().map(ToString::to_string).collect(),
                lost: plan.lost.into_iter().map(Position::from).collect(),
            })?;
        } else {
            let drawing =
                drawing(&self.game.line("show"), board.map.grid.size(), || scene::plan(&board, &plan), console);
            let asked = self.game.actions.map(|_| paragraph("", &plan_in_words(&plan))).unwrap_or_default();
            console.print(&format!(
                "{asked}{}\n{drawing}\n{}",
                paragraph("", &fewest_in_words(&explanation)),
                strategy(&plan)
            ))?;
        }
        Ok(Status::Done)
    }
}

#[derive(Serialize)]
struct Json {
    cells: usize,
    actions: usize,
    cells_won: usize,
    lower_bound: usize,
    commands: Vec<String>,
    lost: Vec<Position>,
}

fn strategy(plan: &Plan) -> String {
    let commands = paragraph(
        "  ",
        &list(plan.commands.iter().map(|command| command.to_string().replace(' ', "_")), MOST_COMMANDS),
    );
    let on_found = "On `found` it steps off, waits with `echo`, and steps back on the last action.\n";
    let on_found = if plan.won.len() > 1 { on_found } else { "" };
    format!("Until it hears `found`, the player says:\n{}{on_found}", commands.replace('_', " "))
}
