//! The judge's flags for a puzzle with a map and an answer: which maps, and in what form.

use std::path::PathBuf;

use super::folder;
use super::golf::GolfFlags;
use super::run::RunFlags;
use crate::cli::console::Console;
use crate::cli::input::ReadFlags;
use crate::cli::line::CommandLine;
use crate::cli::{Error, Outcome, values};
use crate::golf::{self, Choice};
use crate::grid::Size;
use crate::judge::Answers;
use crate::problem::Batch;
use crate::problem::suite::{Case, LARGEST, Suite, USUAL_CASES};

/// So many of a user's own cases serve to find out how an entry takes its map.
const OWN_SAMPLES: usize = 12;

#[derive(clap::Args)]
pub(in crate::cli) struct BatchFlags {
    /// Run the .in files in this folder instead, with or without .ans or .out; up to 16,777,216 cells each
    #[arg(long, value_name = "DIR", conflicts_with = "post", help_heading = "Cases")]
    tests: Option<PathBuf>,
    /// Send no map larger than this [default: 150x150]
    #[arg(long, value_name = "WxH", value_parser = values::size, help_heading = "Cases")]
    max_size: Option<Size>,
    #[command(flatten)]
    run: RunFlags,
    #[command(flatten)]
    golf: GolfFlags,
    #[command(flatten)]
    read: ReadFlags,
}

/// The puzzle under one of the choices that its statement leaves to an entry.
pub(in crate::cli) struct Offer<P> {
    pub puzzle: P,
    /// The flag and the value that choose it, and words that go on from "with".
    pub flag: [&'static str; 2],
    pub words: &'static str,
}

/// An offer with its cases.
pub(super) struct Paper<'a, P> {
    pub offer: &'a Offer<P>,
    pub exam: Answers<'a, P>,
    pub choice: Choice<'a, P>,
}

impl BatchFlags {
    /// The first of the `offers` is the usual one, and holds unless one is `chosen` or a function needs another.
    pub fn run<P: Batch>(
        self,
        offers: &[Offer<P>],
        chosen: Option<usize>,
        mut line: CommandLine,
        console: &mut Console,
    ) -> Outcome {
        let open = match chosen {
            Some(nth) => &offers[nth..=nth],
            None if self.golf.function.is_some() => offers,
            None => &offers[..1],
        };
        let own =
            self.tests.as_ref().map(|path| folder::read(path, &open[0].puzzle, &self.read, console)).transpose()?;
        let papers: Vec<Paper<P>> = open.iter().map_while(|offer| self.paper(offer, own.clone())).collect();
        let first = papers.first().ok_or_else(|| Error::new("no case is as small as --max-size asks"))?;
        line.words(
            chosen.filter(|&nth| nth > 0 && self.golf.function.is_none()).iter().flat_map(|&nth| offers[nth].flag),
        );
        line.path("--tests", self.tests.as_deref()).value("--max-size", self.max_size);
        self.golf.repeat(&mut line);
        self.read.repeat(&mut line);
        self.run.judge(
            &first.exam,
            self.golf.function.as_deref(),
            &|sitting| self.golf.sit(sitting, &papers),
            line,
            console,
        )
    }

    fn paper<'a, P: Batch>(&self, offer: &'a Offer<P>, own: Option<Vec<Case>>) -> Option<Paper<'a, P>> {
        let (puzzle, most) = (&offer.puzzle, self.max_size.unwrap_or(LARGEST));
        let (suite, samples) = match own {
            Some(mut cases) => {
                cases.retain(|case| self.max_size.is_none_or(|most| case.map.size().fits_in(most)));
                cases.truncate(self.run.cases.unwrap_or(usize::MAX));
                let small = cases.iter().filter(|case| case.map.size().fits_in(LARGEST)).take(OWN_SAMPLES).cloned();
                let small: Vec<Case> = small.collect();
                (Some(cases).filter(|cases| !cases.is_empty()).map(|cases| Suite::of(puzzle, cases)), small)
            }
            None => (Suite::standard(puzzle, self.run.cases.unwrap_or(USUAL_CASES), self.run.seed, most), Vec::new()),
        };
        let samples = if samples.is_empty() { golf::samples(puzzle, most) } else { samples };
        Some(Paper { offer, exam: Answers(suite?), choice: Choice { puzzle, samples } })
    }
}
