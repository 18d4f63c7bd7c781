//! The judge's flags for a puzzle with a map and an answer: which maps, and how a function gets them.

use std::path::PathBuf;

use super::folder;
use super::run::RunFlags;
use crate::cli::console::Console;
use crate::cli::input::ReadFlags;
use crate::cli::line::CommandLine;
use crate::cli::{Error, Outcome, values};
use crate::grid::Size;
use crate::judge::Answers;
use crate::puzzle::Batch;
use crate::puzzle::suite::{LARGEST, Suite};
use crate::run::{Argument, Function};

const USUAL_CASES: usize = 500;
const FORMS: &[(&str, Argument)] =
    &[("text", Argument::Text), ("lines", Argument::Lines), ("grid", Argument::Grid), ("flat", Argument::Flat)];

#[derive(clap::Args)]
pub(in crate::cli) struct BatchFlags {
    /// Run the .in files in this folder instead, with or without .ans or .out; up to 16,777,216 cells each
    #[arg(long, value_name = "DIR")]
    tests: Option<PathBuf>,
    /// Send no map larger than this [default: 150x150]
    #[arg(long, value_name = "WxH", value_parser = values::size)]
    max_size: Option<Size>,
    #[command(flatten)]
    run: RunFlags,
    /// Judge the function in a .py or .js file: its last expression, or else `f`. It returns or prints its answer
    #[arg(long, value_name = "FILE", group = "entry", conflicts_with = "with", help_heading = "A function")]
    function: Option<PathBuf>,
    /// The map as one text, a list of rows, a list of lists of cells, or one list of cells
    #[arg(long, value_name = "FORM", default_value = "text", requires = "function", conflicts_with_all = ["file", "command"], help_heading = "A function",
        value_parser = values::one_of(FORMS))]
    input: Argument,
    /// Pass the width and the height after the map
    #[arg(long, requires = "function", conflicts_with_all = ["file", "command"], help_heading = "A function")]
    dims: bool,
    #[command(flatten)]
    read: ReadFlags,
}

impl BatchFlags {
    pub fn run<P: Batch>(self, puzzle: &P, mut line: CommandLine, console: &mut Console) -> Outcome {
        let suite = match &self.tests {
            Some(path) => {
                let mut cases = folder::read(path, puzzle, &self.read, console)?;
                cases.retain(|case| self.max_size.is_none_or(|most| case.map.size().fits_in(most)));
                cases.truncate(self.run.cases.unwrap_or(usize::MAX));
                (!cases.is_empty()).then(|| Suite::of(puzzle, cases))
            }
            None => Suite::standard(
                puzzle,
                self.run.cases.unwrap_or(USUAL_CASES),
                self.run.seed,
                self.max_size.unwrap_or(LARGEST),
            ),
        };
        let suite = suite.ok_or_else(|| Error::new("no case is as small as --max-size asks"))?;
        line.path("--tests", self.tests.as_deref()).value("--max-size", self.max_size);
        line.path("--function", self.function.as_deref())
            .choice("--input", FORMS, self.input)
            .flag("--dims", self.dims);
        self.read.repeat(&mut line);
        let function = self.function.map(|file| Function { file, argument: self.input, dims: self.dims });
        self.run.judge(&Answers(suite), function, line, console)
    }
}
