//! What can go wrong with the problem's own programs. None of it is the entry's fault.

use crate::judge::ending::Ending;
use crate::judge::limits::Limits;
use crate::judge::runner::Run;
use crate::judge::stderr::digest;
use crate::problem::form::Unreadable;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    Reference,
    Validator,
    Generator,
    Checker,
    /// A package's checker, an accepted submission that sets its time limit, and a wrong one.
    OutputValidator,
    Timer,
    Misreading,
}

/// A run of one of them that did not end well.
#[derive(Clone, Debug)]
pub struct Breakdown {
    pub job: Job,
    pub program: String,
    pub ending: Ending,
    pub limits: Limits,
    /// What it said.
    pub words: String,
}

impl Breakdown {
    pub(super) fn new(job: Job, program: &str, run: &Run, limits: Limits) -> Self {
        let says_why =
            run.stderr.trim().is_empty() && matches!(job, Job::Validator | Job::Checker | Job::OutputValidator);
        let words = if says_why { digest(&String::from_utf8_lossy(&run.output)) } else { digest(&run.stderr) };
        Self { job, program: program.into(), ending: run.ending.clone(), limits, words }
    }
}

/// Why an input was not given to the entry, or its output not judged.
#[derive(Clone, Debug)]
pub enum Dropped {
    Unmade,
    Refused(Breakdown),
    /// The reference ended well, but printed nothing or no value, as on no sample.
    Unanswered,
    /// The reference has been too slow on too many inputs as large.
    TooLarge,
    /// Two accepted submissions give different answers.
    Disputed {
        programs: [String; 2],
        input: String,
    },
}

/// Why there can be no verdict.
pub enum Flaw<'a> {
    Unreadable {
        sample: &'a str,
        place: Unreadable,
    },
    /// The samples leave next to nothing to vary.
    Rigid,
    TooLarge {
        most_cells: usize,
    },
    /// On the input of this name.
    Broke {
        input: &'a str,
        breakdown: Breakdown,
    },
    /// The reference's answer is not the one beside a sample.
    Disagrees {
        reference: &'a str,
        answer_file: &'a str,
        mistake: String,
        has_checker: bool,
    },
    /// The checker takes neither the answer of this test nor what the accepted submissions print.
    Unpassable {
        test: &'a str,
        breakdown: Breakdown,
    },
    /// No accepted submission passes the tests. Each is named, with the first test that it fails.
    Unsolved {
        failures: &'a [[String; 2]],
    },
    /// Samples or a generator were added to a package that has none.
    NoReference,
    /// It gave two answers for one input.
    Unsteady {
        reference: &'a str,
        input: &'a str,
    },
    EmptyInput {
        generator: &'a str,
        seed: u64,
    },
    /// Every seed gives the same.
    OneInput {
        generator: &'a str,
    },
    FewLeft {
        left: usize,
        dropped: &'a [Dropped],
        has_generator: bool,
    },
}
