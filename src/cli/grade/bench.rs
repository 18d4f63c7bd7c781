//! Builds and judges one student's files.

use std::collections::BTreeSet;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use super::assessment::{Assessment, Spent, StudentEntry, forbidden};
use crate::class::{Candidate, SourceFile, Student};
use crate::cli::line::CommandLine;
use crate::grade::{Attempts, Manner, all_skills, marks, score};
use crate::halt::Halt;
use crate::judge::{BuildFailure, Evidence, Report, Verdict};
use crate::report::class::{Findings, cut_short_note, left_out_note, review};
use crate::run::{Blame, Builder, Builders, Built, Source, Start};
use crate::text::{Named, escaped};

/// The score from which a program is taken to work on the whole.
const MOSTLY_WORKS: u32 = 50;

/// What every student's files are judged with.
pub(super) struct Workshop<'a> {
    pub assessment: Assessment<'a>,
    pub builders: Builders,
    pub tells_diagnosis: bool,
    /// The judge's command for a student, without the file and without the teacher's seed.
    pub at_home: Option<CommandLine>,
}

/// What came of an entry. It is stored, so that it need not be judged again.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Judged {
    pub verdict: String,
    /// The cases passed of each skill.
    pub passed: Vec<usize>,
    /// The numbers of a package's tests that it fails. None for a puzzle, and if it was not run.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failed_tests: Option<BTreeSet<usize>>,
    /// Its path among the student's sources.
    #[serde(default)]
    pub entry: String,
    #[serde(flatten)]
    pub findings: Findings,
    #[serde(default)]
    pub notes: Vec<String>,
    #[serde(default)]
    pub review: Vec<String>,
    /// Whether another file might do better once this machine can run it.
    #[serde(default)]
    pub is_provisional: bool,
}

impl Judged {
    pub fn is_right(&self) -> bool {
        self.verdict == Verdict::Accepted.word()
    }
}

/// A student's sources, written to a folder. It halts if the machine or the sandbox keeps one from showing what it can do.
pub(super) struct Bench<'a> {
    workshop: &'a Workshop<'a>,
    pub student: &'a Student,
    folder: TempDir,
    codes: Vec<&'a [u8]>,
    spent: Spent,
}

/// A file that has been put through the skills' cases, if it builds.
pub(super) struct Tried<'a> {
    file: &'a SourceFile,
    builder: &'a Builder,
    source: Source,
    outcome: Result<(StudentEntry<'a>, Attempts<'a>), BuildFailure>,
}

impl Tried<'_> {
    /// None if it does not build.
    pub fn passed(&self) -> Option<&[usize]> {
        self.outcome.as_ref().ok().map(|(_, attempts)| &attempts.passed[..])
    }

    pub fn is_flawless(&self) -> bool {
        self.outcome.as_ref().is_ok_and(|(_, attempts)| attempts.are_flawless())
    }
}

impl<'a> Bench<'a> {
    pub fn new(workshop: &'a Workshop, student: &'a Student) -> Result<Self, Halt> {
        let folder = TempDir::with_prefix("gridwalk-")?;
        student.write_sources(folder.path())?;
        let codes = student.sources.iter().map(|source| &source.code[..]).collect();
        Ok(Self { workshop, student, folder, codes, spent: Spent::from_now() })
    }

    /// By the usual weights, so that a stored result holds for any.
    pub fn score(&self, passed: &[usize]) -> u32 {
        score(&marks(&all_skills(self.workshop.assessment.rubric), passed))
    }

    pub fn has_time(&self) -> bool {
        !self.workshop.assessment.is_spent(&self.spent)
    }

    pub fn try_out(&self, candidate: Candidate) -> Result<Tried<'_>, Halt> {
        let (file, builder) = (&self.student.sources[candidate.nth], self.workshop.builders.of(candidate.language)?);
        let mut source = Source {
            readable: vec![self.folder.path().into()],
            header_folders: self.header_folders(),
            ..Source::plain(self.path_of(file), candidate.language)
        };
        let outcome = match self.build(builder, &mut source)? {
            Ok(built) => {
                let entry = StudentEntry { builder, built, sources: &self.codes, spent: &self.spent };
                let attempts = self.workshop.assessment.attempt(&entry)?;
                Ok((entry, attempts))
            }
            Err(failure) => {
                builder.check_packages(&failure.words, &self.codes)?;
                Err(failure)
            }
        };
        Ok(Tried { file, builder, source, outcome })
    }

    pub fn conclude(&self, Tried { file, builder, source, outcome }: Tried) -> Result<Judged, Halt> {
        let Workshop { assessment, tells_diagnosis, .. } = self.workshop;
        let attempts = outcome.as_ref().ok().map(|(_, attempts)| attempts);
        let left_out = attempts.and_then(|attempts| left_out_note(attempts.tests_left_out()));
        let failed_tests = attempts.and_then(Attempts::failed_tests);
        let (passed, mut report, manner, blame) = match outcome {
            Ok((entry, attempts)) => {
                let manner = attempts.manner();
                let (passed, report) = assessment.conclude(attempts, &entry)?;
                let blame = assessment.blame(&entry, &report, self.score(&passed) >= MOSTLY_WORKS)?;
                (passed, report, manner, blame)
            }
            Err(failure) => {
                let blame = builder.blame_for_build(&source, &failure)?;
                (Vec::new(), Report::not_built(0, failure, assessment.judge.limits), Manner::Silent, blame)
            }
        };
        self.name_as_handed_in(&mut report);
        let mut notes = Vec::from_iter(cut_short_note(&report).into_iter().chain(left_out));
        notes.extend(file.is_converted().then(|| format!("its code was run as {}", escaped(&file.path))));
        let bytes = self.codes.iter().map(|code| code.len()).sum();
        // An entry can put its input into the name of what it tries.
        let is_secret = assessment.is_secret(&report)?;
        let told = |deed: &str| if is_secret { "reach beyond its own files".into() } else { self.as_handed_in(deed) };
        let review = match blame {
            Blame::Entry => review::of_program(&report, manner, self.score(&passed), bytes),
            Blame::Trespass(deed) => {
                notes.push(format!("it tried to {}, which no entry may", told(&deed)));
                Some(format!("it tried to {deed}, which no entry may"))
            }
            Blame::Sandbox(deed) => {
                return Err(forbidden(format!("it failed after the sandbox did not allow it to {}", told(&deed))));
            }
        };

        assessment.tests.own().map(|own| own.keep_secrets(&mut report)).transpose()?;
        report.diagnosis = report.diagnosis.filter(|_| *tells_diagnosis);
        let verdict = report.verdict().word().into();
        let findings = Findings::of(report, manner, assessment.tests, self.command_for(file));
        let findings = Findings { is_converted: file.is_converted(), ..findings };
        let (entry, review) = (file.path.clone(), Vec::from_iter(review));
        Ok(Judged { verdict, passed, failed_tests, entry, findings, notes, review, is_provisional: false })
    }

    /// With its neighbours, as at home, or else with whatever it needs of all the student's sources.
    fn build(&self, builder: &Builder, source: &mut Source) -> Result<Result<Built, BuildFailure>, Halt> {
        let (alone, near) = (source.clone(), source.language.own_candidates_for(&source.path));
        let failure = match builder.build_with(source, &near)? {
            Err(failure) if source.language.start == Start::LinkedMain => failure,
            built => return Ok(built),
        };
        let is_part = |other: &&Candidate| other.language.name == alone.language.name;
        let parts = self.student.candidates.iter().filter(is_part).map(|part| &self.student.sources[part.nth]);
        let paths = parts.filter(|part| !part.is_replaced()).map(|part| self.path_of(part));
        let all = Vec::from_iter(paths.filter(|path| *path != alone.path));
        if all.len() <= near.len() {
            return Ok(Err(failure));
        }
        *source = alone;
        builder.build_with(source, &all)
    }

    fn header_folders(&self) -> Vec<PathBuf> {
        const MOST: usize = 20;
        let headers = self.student.sources.iter().filter(|file| file.is_header() && !file.is_replaced());
        let folders = headers.filter_map(|header| self.path_of(header).parent().map(Path::to_owned));
        BTreeSet::from_iter(folders).into_iter().take(MOST).collect()
    }

    fn path_of(&self, file: &SourceFile) -> PathBuf {
        self.folder.path().join(&file.path)
    }

    fn name_as_handed_in(&self, report: &mut Report) {
        for failure in &mut report.failures {
            failure.stderr = self.as_handed_in(&failure.stderr);
            failure.findings.iter_mut().for_each(|finding| finding.text = self.as_handed_in(&finding.text));
            if let Evidence::Build { file, .. } = &mut failure.evidence {
                *file = self.as_handed_in(file);
            }
        }
    }

    fn as_handed_in(&self, text: &str) -> String {
        text.replace(&format!("{}{MAIN_SEPARATOR}", self.folder.path().display()), "")
    }

    fn command_for(&self, file: &SourceFile) -> String {
        let path = if file.path.starts_with('-') { format!("./{}", file.path) } else { file.path.clone() };
        self.workshop.at_home.clone().map(|mut command| command.words([path]).to_string()).unwrap_or_default()
    }
}
