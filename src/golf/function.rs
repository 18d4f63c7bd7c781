//! Judges a function. Once it is known how to call it, it is an entry like any other.

use super::call::{Call, Loaded};
use super::convention::Convention;
use super::discover::{Discovery, Search};
use super::score::{Score, unused_name};
use crate::halt::Halt;
use crate::judge::{
    Ending, Entry, Finding, Input, Judge, Limits, Note, Report, Request, Retry, Run, Runner, TestSet, Trial, Warm,
};
use crate::problem::suite::Suite;

pub struct Function<'a> {
    judge: &'a Judge<'a>,
    /// It loads the file, and calls the function as its input says.
    driver: &'a dyn Entry,
    warm: Warm<'a>,
    /// None if the file crashes as it is loaded, which the first case then shows.
    loaded: Option<&'a Loaded>,
}

/// What a golfer should know of an accepted entry.
pub enum Remark {
    /// On the case with this name it is right, but not after another call.
    WrongWhenCalledAgain(String),
    /// Without the text that only names the function, it would have this size.
    UnusedName { naming: String, size: usize, score: Score },
    /// Its post has no link to run it.
    #[cfg_attr(not(feature = "cli"), allow(dead_code))]
    NoLink(NoLink),
}

#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
pub enum NoLink {
    Command,
    /// The site has no version of the language with all that it uses.
    TooNew,
    /// It fails as the site would run it.
    Fails,
}

impl<'a> Function<'a> {
    pub fn new(judge: &'a Judge, driver: &'a dyn Entry, loaded: Option<&'a Loaded>) -> Self {
        Self { judge, driver, warm: Warm::new(driver, !judge.fresh), loaded }
    }

    /// None if the function cannot be loaded.
    pub fn discover(&self, suites: &[Suite], conventions: &[Convention]) -> Result<Option<Discovery>, Halt> {
        let Some(loaded) = self.loaded else { return Ok(None) };
        // Where a user has said what the arguments are, that holds whatever the function asks for.
        let is_open = conventions.iter().any(|other| other.dims != conventions[0].dims);
        let least_arguments = if is_open { loaded.arity } else { 0 };
        let mut search = Search::new(self.judge, self.driver, loaded);
        let search = |driver: &dyn Runner| search.best(driver, suites, conventions, least_arguments);
        // A warm runtime may lack what the function needs.
        let (found, _) = self.warm.or_fresh(search, |(_, successes)| successes.well_formed == 0)?;
        Ok(Some(found))
    }

    pub fn judge(
        &self,
        suite: &Suite,
        convention: Convention,
        code: &[u8],
        score: Score,
    ) -> Result<(Report, Vec<Remark>), Halt> {
        let report = self.judge.judge(TestSet::Maps(suite), &Called { driver: self.driver, convention })?;
        let mut remarks = Vec::new();
        if report.failures.is_empty() {
            remarks.extend(self.wrong_when_called_again(suite, convention)?.map(Remark::WrongWhenCalledAgain));
            remarks.extend(self.unused_name(code, score));
        }
        Ok((report, remarks))
    }

    /// The first case on which it is right, but not after a call on the same case, or on the one before.
    fn wrong_when_called_again(&self, suite: &Suite, convention: Convention) -> Result<Option<String>, Halt> {
        let twice = Judge { limits: Limits { cpu: 2 * self.judge.limits.cpu, ..self.judge.limits }, ..*self.judge };
        let mut before: Option<String> = None;
        for case in suite.few()? {
            let input = suite.problem.input(&case.map);
            let run_after = |earlier: Option<&str>| {
                Call::on(twice.request(Input::Text(&input))?, earlier, convention, &self.warm).map(|call| call.run)
            };
            let is_right = |run: &Run| suite.problem.accepts(&case.map, &String::from_utf8_lossy(&run.output));
            // After a call that ends in an error, the driver makes no other.
            let first = run_after(None)?;
            if first.ending != Ending::Done || !is_right(&first)? {
                continue;
            }
            for earlier in [&input].into_iter().chain(&before) {
                if !is_right(&run_after(Some(earlier))?)? {
                    return Ok(Some(case.name));
                }
            }
            before = Some(input);
        }
        Ok(None)
    }

    fn unused_name(&self, code: &[u8], score: Score) -> Option<Remark> {
        let naming = unused_name(str::from_utf8(code).ok()?, self.loaded?.name.as_ref()?)?;
        Some(Remark::UnusedName { naming: naming.into(), size: score.of(code) - score.of(naming.as_bytes()), score })
    }
}

/// A function, as if it read the map's text and printed its answer.
struct Called<'a> {
    driver: &'a dyn Entry,
    convention: Convention,
}

impl Runner for Called<'_> {
    fn run(&self, request: Request) -> Result<Run, Halt> {
        Ok(Call::on(request, None, self.convention, self.driver)?.run)
    }
}

impl Entry for Called<'_> {
    fn second_look(&self, failure: &Trial, retry: Retry) -> Result<Vec<Finding>, Halt> {
        self.driver.second_look(failure, &|other_driver| {
            retry(&|request: Request| Ok(Call::on(request, None, self.convention, other_driver)?.run))
        })
    }

    fn excuse(&self, failure: &Trial) -> Option<Note> {
        self.driver.excuse(failure)
    }

    fn is_fed(&self) -> bool {
        false
    }
}
