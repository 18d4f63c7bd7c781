//! `judge`: tests someone's program.

use super::flags::SnakeFlags;
use crate::cli::console::Console;
use crate::cli::judge::{BatchFlags, Offer};
use crate::cli::{Outcome, values};
use crate::snake::cases::SnakeCases;
use crate::snake::cases::Walls;

#[derive(clap::Args)]
pub struct Judge {
    /// Whether the mazes have an outer wall [default: drawn; for a function, what suits it]
    #[arg(long, value_parser = values::one_of::<Walls>(), help_heading = "Cases")]
    walls: Option<Walls>,
    #[command(flatten)]
    batch: BatchFlags,
    #[command(flatten)]
    snake: SnakeFlags,
}

impl Judge {
    pub fn run(self, console: &mut Console) -> Outcome {
        let cases = self.snake.cases(true, console);
        let offers = [(true, "drawn", "the outer wall drawn"), (false, "implied", "no outer wall")].map(
            |(outer_wall, name, words)| Offer {
                puzzle: SnakeCases { outer_wall, ..cases },
                flag: ["--walls", name],
                words,
            },
        );
        self.batch.run(&offers, self.walls.map(|choice| choice as usize), self.snake.line("judge"), console)
    }
}
