//! `misreadings`, and the flag with which `solve` runs them.

use serde::Serialize;

use super::console::{Console, JsonFlag};
use super::{Error, Outcome, Status};
use crate::problem::Problem;
use crate::problem::misreading::{Catalogue, Misreading, Reading};
use crate::problem::suite::LARGEST;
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
    pub fn of_maps(self, problem: &Problem, console: &Console) -> Outcome {
        let numbers = problem.misreadings_shown_by(&problem.probes(LARGEST)?)?;
        self.run(numbers.into_iter().map(|number| problem.misreadings()[number].clone()).collect(), console)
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
    pub fn reading<R: Reading>(&self, puzzle: &str, catalogue: impl Fn() -> Catalogue<R>) -> Result<Option<R>, Error> {
        if self.misread.is_empty() {
            return Ok(None);
        }
        let catalogue = catalogue();
        let unknown = |id: &str| {
            let help = format!("`gridwalk {puzzle} misreadings` lists them");
            Error::with_help(format!("there is no misreading {}", quoted(id)), help)
        };
        let numbers = self.misread.iter().map(|id| catalogue.number(id.trim()).ok_or_else(|| unknown(id)));
        Ok(Some(catalogue.reading(&numbers.collect::<Result<Vec<_>, _>>()?)))
    }
}
