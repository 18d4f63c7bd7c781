//! A program that is right, but expects its map in another way.

use super::cause::Diagnosis;
use super::inquiry::Inquiry;
use crate::halt::Halt;
use crate::judge::ending::Verdict;
use crate::judge::feed::Feed;
use crate::judge::settings::Judge;
use crate::problem::Problem;
use crate::problem::case::Case;
use crate::problem::suite::Suite;
use crate::text::Named;

impl Inquiry<'_> {
    pub(in crate::judge) fn diagnose_feed(&self, suite: &Suite) -> Result<Option<Diagnosis>, Halt> {
        let mut cases = suite.few()?;
        cases.sort_by_key(|case| case.map.size().cells());
        // With the wrong feed a program may well loop for ever, and most likely one that has done so already.
        let share = if self.failure.verdict == Verdict::TimeLimit { 4 } else { 2 };
        let (judge, given) = (self.judge.hurried(self.judge.limits.cpu / share), self.judge.feed);
        for wanted in Feed::all().filter(|&feed| feed != given && !cases.is_empty()) {
            if self.is_right_on_all(&Judge { feed: wanted, ..judge }, suite.problem, &cases)? {
                let noun = suite.problem.form.noun.clone();
                return Ok(Some(Diagnosis::Feed { noun, given, wanted, cases: cases.len() }));
            }
        }
        Ok(None)
    }

    /// A right answer shows the feed to be right, however the program then ends.
    fn is_right_on_all(&self, judge: &Judge, problem: &Problem, cases: &[Case]) -> Result<bool, Halt> {
        for case in cases {
            if judge.try_map(problem, 0, case.clone(), self.warm)?.mistake.is_some() {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
