//! What a problem package adds: tests with answers, and the submissions of its authors.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::OnceLock;
use std::time::Duration;

use super::helper::Helper;
use crate::halt::Halt;
use crate::problem::misreading::Misreading;
use crate::problem::tokens::Comparison;

/// Of what is shrunk from a secret test, so many bytes are always shown, and more than so many never.
const ALWAYS_SHOWN: u64 = 16;
const NEVER_SHOWN: u64 = 1_000;

pub struct Jury<'a> {
    /// The samples, and then the secret ones from the smallest. There is at least one.
    pub tests: Vec<Test>,
    /// Gives the input and the answer of the test with an index.
    pub read: Box<Read<'a>>,
    pub accepted: Vec<Helper<'a>>,
    pub wrong: Vec<(Misreading, Helper<'a>)>,
    /// Whether it has input validators that cannot be run.
    pub lacks_validators: bool,
    /// Whether its authors have said how answers are compared, as a plain folder cannot.
    pub states_comparison: bool,
    /// None if the time limit is known.
    pub timing: Option<Timing>,
    /// The processor time for the inputs beyond the tests, unless all of them are wanted.
    pub allowance: Option<Duration>,
    /// Whether the reference is tried on every test, however long that takes. Marks need that.
    pub checks_every_test: bool,
    /// Only where no secret test may be shown.
    pub secrets: Option<Secrets>,
    pub jobs: usize,
}

type Read<'a> = dyn Fn(usize) -> Result<[String; 2], Halt> + Sync + 'a;

pub struct Test {
    pub name: String,
    /// Of its input, and of its answer.
    pub bytes: u64,
    pub answer_bytes: u64,
    pub is_sample: bool,
    pub comparison: Comparison,
}

/// The time limit is the slowest accepted submission's time, times the `multiplier`, rounded up to a `step`.
#[derive(Clone, Copy, Debug)]
pub struct Timing {
    pub multiplier: f64,
    pub step: Duration,
    /// Whether the wrong submissions must be in time too.
    pub counts_wrong_answers: bool,
}

/// The fingerprints of the secret tests, once they are needed.
#[derive(Default)]
pub struct Secrets(OnceLock<Result<HashSet<u64>, Halt>>);

impl Test {
    /// That of the larger of its files.
    pub fn size(&self) -> u64 {
        self.bytes.max(self.answer_bytes)
    }
}

impl Timing {
    pub(super) fn limit(self, slowest: Duration) -> Duration {
        self.step.mul_f64((slowest.div_duration_f64(self.step) * self.multiplier).ceil().max(1.0))
    }
}

impl Jury<'_> {
    /// The indices of up to so many tests of up to so many bytes: the samples, and some of every size.
    pub(in crate::judge) fn some_tests(&self, most: usize, most_bytes: u64) -> Vec<usize> {
        let small = (0..self.tests.len()).filter(|&nth| self.tests[nth].size() <= most_bytes);
        let (mut chosen, secret): (Vec<_>, Vec<_>) = small.partition(|&nth| self.tests[nth].is_sample);
        chosen.truncate(most / 2);
        let step = secret.len().div_ceil(most - chosen.len()).max(1);
        chosen.extend(secret.into_iter().step_by(step));
        chosen
    }

    pub(super) fn inputs(&self, indices: Vec<usize>) -> Result<Vec<String>, Halt> {
        indices.into_iter().map(|nth| (self.read)(nth).map(|[input, _]| input)).collect()
    }

    /// Whether what was shrunk from a secret test still tells too much of it, or is too long to be of use to a student.
    pub(super) fn tells_too_much(&self, test: Option<usize>, input: &str) -> bool {
        let secret = test.map(|nth| &self.tests[nth]).filter(|test| self.secrets.is_some() && !test.is_sample);
        secret.is_some_and(|test| input.len() as u64 > (test.bytes / 2).clamp(ALWAYS_SHOWN, NEVER_SHOWN))
    }

    /// Whether an input must not be shown, since it has the words of a secret test and of no sample.
    pub(super) fn must_hide(&self, input: &str) -> Result<bool, Halt> {
        let Some(Secrets(fingerprints)) = &self.secrets else { return Ok(false) };
        let fingerprints = fingerprints.get_or_init(|| {
            let (mut samples, mut secret) = (HashSet::new(), HashSet::new());
            for (nth, test) in self.tests.iter().enumerate() {
                if test.is_sample { &mut samples } else { &mut secret }.insert(fingerprint(&(self.read)(nth)?[0]));
            }
            Ok(&secret - &samples)
        });
        Ok(fingerprints.as_ref().map_err(Halt::clone)?.contains(&fingerprint(input)))
    }
}

fn fingerprint(input: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    input.split_ascii_whitespace().for_each(|word| word.hash(&mut hasher));
    hasher.finish()
}
