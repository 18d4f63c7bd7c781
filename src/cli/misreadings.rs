//! `misreadings`, and the flag with which `solve` runs them.

use serde::Serialize;

use super::console::{Console, JsonFlag};
use super::{Error, Outcome, Status};
use crate::problem::Batch;
use crate::problem::misreading::Misreading;
use crate::problem::suite::{LARGEST, probes};
use crate::text::quoted;

/// The most cells of a map that is solved with a misreading.
pub(super) const MAX_CELLS: usize = 1 << 22;

#[derive(clap::Args)]
pub(super) struct List {
    #[command(flatten)]
    json: JsonFlag,
}

impl List {
    /// Those that are mistakes under the rules that hold.
    pub fn of_batch(self, puzzle: &impl Batch, console: &Console) -> Outcome {
        let catalogue = puzzle.catalogue();
        let numbers = catalogue.shown_by(&probes(puzzle, LARGEST));
        self.run(numbers.into_iter().map(|number| catalogue.entries[number].clone()).collect(), console)
    }

    pub fn run(self, misreadings: Vec<Misreading>, console: &Console) -> Outcome {
        #[derive(Serialize)]
        struct Json {
            misreadings: Vec<Misreading>,
        }
        if console.json {
            console.print_json(Json { misreadings })?;
        } else {
            let width = misreadings.iter().map(|entry| entry.id.len()).max().unwrap_or(0);
            let line = |Misreading { id, sentence, .. }: &Misreading| format!("{id:width$}  {sentence}\n");
            console.print(&misreadings.iter().map(line).collect::<String>())?;
        }
        Ok(Status::Done)
    }
}

#[derive(clap::Args)]
pub(super) struct MisreadFlag {
    /// Print what a program with these misreadings prints, on up to 4,194,304 cells; `misreadings` lists them
    #[arg(long, value_name = "ID[,ID]", value_delimiter = ',')]
    misread: Vec<String>,
}

impl MisreadFlag {
    pub fn reading<P: Batch>(&self, puzzle: &P) -> Result<Option<P::Reading>, Error> {
        if self.misread.is_empty() {
            return Ok(None);
        }
        let catalogue = puzzle.catalogue();
        let unknown = |id: &str| {
            let help = format!("`gridwalk {} misreadings` lists them", puzzle.texts().name);
            Error::with_help(format!("there is no misreading {}", quoted(id)), help)
        };
        let numbers = self.misread.iter().map(|id| catalogue.number(id.trim()).ok_or_else(|| unknown(id)));
        Ok(Some(catalogue.reading(&numbers.collect::<Result<Vec<_>, _>>()?)))
    }
}
