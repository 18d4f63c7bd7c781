//! Mistakes in reading the input, found by giving the same maps in other forms.

use super::cause::{Diagnosis, InputMistake};
use super::inquiry::Inquiry;
use super::observations::FIRST_PROBES;
use crate::grid::Grid;
use crate::halt::Halt;
use crate::judge::ending::Ending;
use crate::judge::feed::Feed;
use crate::judge::runner::{Input, Request, Run, Runner};
use crate::judge::settings::Judge;
use crate::problem::Problem;
use crate::problem::case::Case;
use crate::problem::suite::{LARGEST, Suite};
use crate::text::Named;

/// A program that has passed more cases than this finds its map.
const PASSED_BY_LUCK: usize = 3;
/// So many maps must show that a program cannot tell two inputs apart.
const LEAST_ALIKE: usize = 8;

/// Makes another input of a map's text.
type Rewrite = fn(&str) -> String;

/// Each with the input that a lost program with that mistake is right on.
const WANTED: [(InputMistake, Rewrite); 3] = [
    (InputMistake::WantsRows, |map| format!("{}\n{map}", map.lines().count())),
    (InputMistake::WantsColumnsAndRows, |map| format!("{} {}\n{map}", width(map), map.lines().count())),
    // What comes after the empty line tells this from a program that only reads a row too many.
    (InputMistake::WantsEmptyLine, |map| format!("{map}\n{map}")),
];

/// Each with an input that a program with that mistake takes for the same map.
const ALIKE: [(InputMistake, Rewrite); 2] = [
    (InputMistake::LosesSpaces, |map| map.split_whitespace().flat_map(|word| [word, "\n"]).collect()),
    (InputMistake::TrimsRows, |map| map.lines().flat_map(|row| [row.trim(), "\n"]).collect()),
];

fn width(map: &str) -> usize {
    map.lines().next().map_or(0, str::len)
}

fn without_last_line_end(map: &str) -> String {
    map.trim_end_matches('\n').into()
}

fn with_last_row_twice(map: &str) -> String {
    format!("{map}{}", map.lines().last().unwrap_or_default())
}

struct Experiment<'a> {
    judge: Judge<'a>,
    runner: &'a dyn Runner,
    problem: &'a Problem,
    /// The first is the failure's, if that is not too large.
    maps: Vec<Grid<u8>>,
}

impl Inquiry<'_> {
    pub(in crate::judge) fn diagnose_input(&self, suite: &Suite, passed: usize) -> Result<Option<Diagnosis>, Halt> {
        let (failure, problem) = (self.failure, suite.problem);
        let is_lost = passed <= PASSED_BY_LUCK || self.judge.keep_going;
        let mut few: Vec<Grid<u8>> = suite.few()?.into_iter().map(|case| case.map).collect();
        few.sort_by_key(|map| map.size().cells());
        let failed = failure.map().filter(|map| map.size().fits_in(LARGEST)).cloned();
        let maps: Vec<Grid<u8>> = failed.into_iter().chain(few).collect();
        // A right answer shows that it has read its input well, however it then ends.
        let has_right_answer = failure.is_mistake() && failure.mistake.is_none();
        if maps.is_empty() || has_right_answer || !(failure.is_mistake() || failure.is_runaway()) {
            return Ok(None);
        }

        // With the wrong input a program may well loop for ever, and most likely one that has done so already.
        if failure.is_runaway() {
            let experiment =
                Experiment { judge: self.judge.tightened_for(failure), runner: self.warm.fresh, problem, maps };
            return if is_lost { experiment.awaited_input() } else { Ok(None) };
        }
        let judge = self.judge.hurried(self.judge.limits.cpu / 2);
        let mut experiment = Experiment { judge, runner: self.warm, problem, maps };
        if is_lost && let Some(diagnosis) = experiment.other_feed(Feed::all())? {
            return Ok(Some(diagnosis));
        }
        if judge.feed != Feed::Text {
            return Ok(None);
        }
        experiment.maps.extend(problem.probes(suite.most())?.into_iter().take(FIRST_PROBES));
        experiment.mistake_in_text(is_lost, self.warm.fresh)
    }
}

impl Experiment<'_> {
    /// Each try may cost a time-out, so these are only the two for want of which a loop may never end.
    fn awaited_input(&self) -> Result<Option<Diagnosis>, Halt> {
        let [.., empty_line] = WANTED;
        match self.other_feed([Feed::SizeFirst])? {
            None if self.judge.feed == Feed::Text => self.wanted_text(&[empty_line]),
            diagnosis => Ok(diagnosis),
        }
    }

    fn other_feed(&self, feeds: impl IntoIterator<Item = Feed>) -> Result<Option<Diagnosis>, Halt> {
        let (given, cases) = (self.judge.feed, self.maps.len());
        for wanted in feeds.into_iter().filter(|&feed| feed != given) {
            if self.is_right_on_all(&Judge { feed: wanted, ..self.judge }, self.runner)? {
                return Ok(Some(Diagnosis::Feed { noun: self.problem.form.noun.clone(), given, wanted, cases }));
            }
        }
        Ok(None)
    }

    /// Runs are compared in all that they do, so those must be `fresh`.
    fn mistake_in_text(&self, is_lost: bool, fresh: &dyn Runner) -> Result<Option<Diagnosis>, Halt> {
        if is_lost && let Some(diagnosis) = self.wanted_text(&WANTED)? {
            return Ok(Some(diagnosis));
        }
        if self.is_right_with(without_last_line_end)?
            && let Some(mistake) = self.mistake_at_end(fresh)?
        {
            return Ok(Some(Diagnosis::Input { mistake, maps: self.maps.len() }));
        }
        for (mistake, rewrite) in ALIKE {
            if let Some(maps) = self.alike(rewrite, fresh)?
                && self.heeds_input(fresh)?
            {
                return Ok(Some(Diagnosis::Input { mistake, maps }));
            }
        }
        Ok(None)
    }

    /// For a program that is right without the last line end.
    fn mistake_at_end(&self, fresh: &dyn Runner) -> Result<Option<InputMistake>, Halt> {
        if self.alike(with_last_row_twice, fresh)?.is_some() {
            return Ok(Some(InputMistake::LastRowTwice));
        }
        // A buffer that the failure just overflows has room without it too. A map of another size tells them apart.
        let (rows, length) = (self.maps[0].size().height, self.problem.input(&self.maps[0]).len());
        for map in self.maps.iter().filter(|map| map.size().height != rows && self.problem.input(map).len() != length) {
            if !self.judge.try_map(self.problem, 0, Case::new("probe", map.clone()), self.runner)?.passed() {
                return Ok(Some(InputMistake::RowAfterLast));
            }
        }
        Ok(None)
    }

    fn wanted_text(&self, wanted: &[(InputMistake, Rewrite)]) -> Result<Option<Diagnosis>, Halt> {
        for &(mistake, rewrite) in wanted {
            if self.is_right_with(rewrite)? {
                return Ok(Some(Diagnosis::Input { mistake, maps: self.maps.len() }));
            }
        }
        Ok(None)
    }

    fn is_right_with(&self, rewrite: Rewrite) -> Result<bool, Halt> {
        self.is_right_on_all(&self.judge, &|request: Request| {
            let Input::Text(map) = request.input else { unreachable!("only text is rewritten") };
            self.runner.run(Request { input: Input::Text(&rewrite(map)), ..request })
        })
    }

    /// A right answer shows the input to be right, however the program then ends.
    fn is_right_on_all(&self, judge: &Judge, runner: &dyn Runner) -> Result<bool, Halt> {
        for map in &self.maps {
            if judge.try_map(self.problem, 0, Case::new("probe", map.clone()), runner)?.mistake.is_some() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// On how many maps it does just the same when they are rewritten, if that is all that were tried, the first too.
    fn alike(&self, rewrite: Rewrite, fresh: &dyn Runner) -> Result<Option<usize>, Halt> {
        let inputs = self.maps.iter().map(|map| self.problem.input(map));
        let changed: Vec<String> = inputs.filter(|input| rewrite(input) != *input).take(2 * LEAST_ALIKE).collect();
        if changed.len() < LEAST_ALIKE || changed[0] != self.problem.input(&self.maps[0]) {
            return Ok(None);
        }
        for input in &changed {
            if self.deeds(input, fresh)? != self.deeds(&rewrite(input), fresh)? {
                return Ok(None);
            }
        }
        Ok(Some(changed.len()))
    }

    /// Whether it does anything else with wall for every space. If not, it would do the same with any input.
    fn heeds_input(&self, fresh: &dyn Runner) -> Result<bool, Halt> {
        let Some(outside) = &self.problem.facts.outside else { return Ok(false) };
        for input in self.maps.iter().take(LEAST_ALIKE).map(|map| self.problem.input(map)) {
            let walled = input.replace(' ', &char::from(outside.sign).to_string());
            if self.deeds(&input, fresh)? != self.deeds(&walled, fresh)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn deeds(&self, input: &str, fresh: &dyn Runner) -> Result<(Ending, Vec<u8>, String), Halt> {
        let Run { ending, output, stderr, .. } = self.judge.run_on_map(fresh, input)?;
        Ok((ending, output, stderr))
    }
}
