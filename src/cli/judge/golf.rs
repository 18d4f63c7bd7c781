//! The flags that say how an entry gets its map, and finding out what they leave open.

use std::path::PathBuf;

use super::batch::Paper;
use super::post;
use super::sitting::{Ruling, Sitting};
use crate::cli::line::CommandLine;
use crate::cli::values::one_of;
use crate::golf::{Bench, Convention, Dims, Feed, Form, Passing, Reply};
use crate::judge::{Halt, Verdict};
use crate::problem::Batch;
use crate::text::Named;

#[derive(clap::Args)]
#[command(next_help_heading = "Golf")]
pub(super) struct GolfFlags {
    /// Judge the function in a .py, .js, .rb, .pl or .c file. The judge finds out how to call it
    #[arg(long, value_name = "FILE", group = "entry")]
    pub function: Option<PathBuf>,
    /// Give a function the map as one text, a list of rows, of lists of cells, of cells, or each row as an argument
    #[arg(long, value_name = "FORM", requires = "function", conflicts_with_all = ["file", "command"], value_parser = one_of::<Form>())]
    input: Option<Form>,
    /// Give it the width and the height too, after the map or first; `line` is the width plus one. Alone, it means wh
    #[arg(long, value_name = "WHICH", num_args = 0..=1, require_equals = true, default_missing_value = "wh",
        requires = "function", conflicts_with_all = ["file", "command"], value_parser = one_of::<Dims>())]
    dims: Option<Dims>,
    /// Take a function's answer from what it returns, prints, or makes of its argument; or the first of them that has one
    #[arg(long, value_name = "WHERE", requires = "function", conflicts_with_all = ["file", "command"], value_parser = one_of::<Reply>())]
    answer: Option<Reply>,
    /// Give a program the map as it is, after a line `ROWS COLUMNS`, as a JSON list of rows, or each row as an argument
    #[arg(long, value_name = "HOW", default_value = "text", conflicts_with = "function", value_parser = one_of::<Feed>())]
    feed: Feed,
    /// Print an accepted entry as Markdown for Code Golf Stack Exchange, with a link to Try It Online
    #[arg(long, conflicts_with_all = ["only", "watch"])]
    post: bool,
}

impl GolfFlags {
    pub fn repeat(&self, line: &mut CommandLine) {
        line.path("--function", self.function.as_deref()).choice("--feed", self.feed, Feed::Text);
    }

    pub fn sit<P: Batch>(&self, sitting: &Sitting, papers: &[Paper<P>]) -> Result<Ruling, Halt> {
        if self.post && sitting.given.scored.is_none() {
            return Err(Halt::cannot("--post needs the entry's code", "name it with --source FILE"));
        }
        let bench = Bench::new(sitting.judge, sitting);
        let (paper, passing, mut ruling) = match self.function {
            Some(_) => self.call(sitting, &bench, papers)?,
            None => (&papers[0], Passing::Fed(self.feed), self.feed(sitting, &bench, &papers[0])?),
        };
        if self.post && ruling.report.verdict() == Verdict::Accepted {
            ruling.post = Some(post::write(sitting, &bench, paper, passing, &mut ruling.report.notes)?);
        }
        Ok(ruling)
    }

    fn feed<P: Batch>(&self, sitting: &Sitting, bench: &Bench, paper: &Paper<P>) -> Result<Ruling, Halt> {
        let mut report = sitting.examine(&paper.exam, Passing::Fed(self.feed))?;
        if sitting.judge.diagnoses {
            bench.diagnose_feed(&paper.choice, self.feed, &mut report)?;
        }
        Ok(Ruling { is_fed_otherwise: self.feed != Feed::Text, ..report.into() })
    }

    fn call<'a, P: Batch>(
        &self,
        sitting: &Sitting,
        bench: &Bench,
        papers: &'a [Paper<'a, P>],
    ) -> Result<(&'a Paper<'a, P>, Passing, Ruling), Halt> {
        let conventions = Convention::all(self.input, self.dims, self.answer);
        let choices: Vec<_> = papers.iter().map(|paper| &paper.choice).collect();
        let found = sitting.loaded().map(|loaded| bench.convention(loaded, &choices, &conventions)).transpose()?;
        let (nth, convention) = found.unwrap_or((0, conventions[0]));
        let paper = &papers[nth];
        let mut ruling = Ruling::from(sitting.examine(&paper.exam, Passing::Called(convention))?);
        ruling.found = flags(convention, paper.offer.flag);

        let notes = &mut ruling.report.notes;
        let is_open = self.input.is_none() && self.dims.is_none();
        if found.is_some_and(|found| is_open || found != (0, conventions[0])) {
            let arguments = convention.arguments_in_words(P::LEGEND.noun);
            let reply = (convention.reply != Reply::Any).then(|| format!(" It {}.", convention.reply.words()));
            let (with, reply, flags) = (paper.offer.words, reply.unwrap_or_default(), &ruling.found);
            notes.insert(
                0,
                format!("the function is given {arguments}, with {with}.{reply} These flags say so: {flags}"),
            );
        }
        if ruling.report.failures.is_empty() {
            notes.extend(bench.second_call_note(&paper.choice, convention)?);
            let named = sitting.given.scored.as_ref().zip(sitting.loaded());
            notes.extend(named.and_then(|((_, code), loaded)| sitting.score.name_note(code, loaded.name.as_ref()?)));
        }
        Ok((paper, Passing::Called(convention), ruling))
    }
}

fn flags(Convention { form, dims, reply }: Convention, choice: [&str; 2]) -> CommandLine {
    let mut line = CommandLine::default();
    line.value("--input", Some(form.word()));
    line.words(match dims {
        Dims::None => None,
        Dims::Wh => Some("--dims".into()),
        _ => Some(format!("--dims={}", dims.word())),
    });
    line.choice("--answer", reply, Reply::Any).words(choice);
    line
}
