//! The flags that say how an entry gets its map, and the judging of a function or of an entry to post.

use std::path::PathBuf;

use super::entry::{Given, Runnable};
use super::post::Poster;
use crate::cli::line::CommandLine;
use crate::cli::values::one_of;
use crate::golf::{Convention, Dims, Discovery, Form, Function, Remark, Reply};
use crate::halt::Halt;
use crate::judge::{Feed, Judge, TestSet, Verdict};
use crate::problem::suite::Suite;
use crate::report::Summary;
use crate::report::golf::{convention_note, remark_note};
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
    pub feed: Feed,
    /// Print an accepted entry as Markdown for Code Golf Stack Exchange, with a link to Try It Online
    #[arg(long, conflicts_with_all = ["only", "watch"])]
    post: bool,
}

impl GolfFlags {
    pub fn repeat(&self, line: &mut CommandLine) {
        line.path("--function", self.function.as_deref()).choice("--feed", self.feed, Feed::Text);
    }

    pub fn is_needed(&self) -> bool {
        self.function.is_some() || self.post
    }
}

pub(super) struct Golf<'a> {
    pub flags: &'a GolfFlags,
    /// One for each form of input that is open to the entry, and the flag and the value that choose it.
    pub suites: &'a [Suite<'a>],
    pub choices: Vec<[&'a str; 2]>,
}

impl Golf<'_> {
    /// The flags that fix what is found out about a function are added to the `line`.
    pub fn judge(
        &self,
        judge: &Judge,
        given: &Given,
        runnable: &Runnable,
        line: &mut CommandLine,
    ) -> Result<Summary, Halt> {
        let Some((path, code)) = &given.scored else {
            return Err(Halt::cannot("--post needs the entry's code", "name it with --source FILE"));
        };
        let (mut summary, mut remarks) = (Summary::default(), Vec::new());
        let (mut suite, mut convention) = (&self.suites[0], None);
        if self.flags.function.is_some() {
            let function = Function::new(judge, runnable.entry(), runnable.loaded());
            let found = self.discover(&function, line, &mut summary.first_notes)?;
            (suite, convention) = (&self.suites[found.suite], Some(found.convention));
            (summary.report, remarks) = function.judge(suite, found.convention, code, given.score)?;
        } else {
            summary.report = judge.judge(TestSet::Maps(suite), runnable.entry())?;
        }
        if self.flags.post && summary.report.verdict() == Verdict::Accepted {
            let post = Poster { judge, suite, given, runnable, path, code }.write(convention)?;
            remarks.extend(post.link.as_ref().err().copied().map(Remark::NoLink));
            summary.post = Some(post.markdown());
        }
        summary.first_notes.extend(remarks.iter().map(remark_note));
        Ok(summary)
    }

    /// How to call a function. It gets a note, unless that is just what the flags said.
    fn discover(
        &self,
        function: &Function,
        line: &mut CommandLine,
        notes: &mut Vec<String>,
    ) -> Result<Discovery, Halt> {
        let GolfFlags { input, dims, answer, .. } = *self.flags;
        let conventions = Convention::all(input, dims, answer);
        let first = Discovery { suite: 0, convention: conventions[0] };
        let found = function.discover(self.suites, &conventions)?;
        let taken = found.unwrap_or(first);
        let flags = flags(taken.convention, self.choices[taken.suite]);
        if found.is_some() && (taken != first || input.is_none() && dims.is_none()) {
            let form = &self.suites[taken.suite].problem.form;
            notes.push(convention_note(taken.convention, form, Some(&flags.to_string())));
        }
        line.append(flags);
        Ok(taken)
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
