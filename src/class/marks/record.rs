//! `record.jsonl`: the class, each change of a mark, and the files that gridwalk has written. Each line is an [`Event`],
//! added as it happens, so a run that is cut short loses nothing.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::class::person::Person;
use crate::class::system::FeedbackFile;
use crate::grade::{Mark, score};
use crate::report::class::{Row, Ruling};
use crate::text::escaped;

const FORMAT: u32 = 2;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Event {
    Format(u32),
    Student(Box<Marked>),
    /// By id.
    Dropped(String),
    Change(Change),
    /// In percent. It holds until a run gives another.
    #[serde(rename = "late_penalty")]
    LatePenalty(f64),
    /// It comes before the file is written, so the file may still have an earlier digest.
    File {
        path: String,
        digest: String,
    },
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Marked {
    pub slug: String,
    pub rules: Rules,
    /// As it was judged.
    pub row: Row,
    pub ruling: Ruling,
    pub feedback_file: Option<FeedbackFile>,
    /// That of the student's hand-in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub recency: Option<u64>,
}

/// The terms on which marks are made, but for the weights.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Rules {
    /// The judge's command on the same terms.
    pub command: String,
    /// A digest of the statement, which has the robot's board. Format 1 did not keep it.
    pub statement: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Change {
    pub time: String,
    pub name: String,
    pub id: String,
    /// None for no mark.
    pub from: Option<f64>,
    pub to: Option<f64>,
    pub is_dropped: bool,
    /// The [`Rules::command`] of the old mark.
    pub old_rules: String,
}

#[derive(Default)]
pub(super) struct Record {
    /// By id.
    pub students: BTreeMap<String, Marked>,
    pub changes: Vec<Change>,
    pub late_penalty: f64,
    /// The digests that a file has if it is as gridwalk left it, by its path with `/` between the parts.
    pub files: BTreeMap<String, Vec<String>>,
}

impl Marked {
    pub fn person(&self) -> Person {
        Person::new(&self.row.name, &self.row.id)
    }

    pub fn final_row(&self) -> Row {
        self.ruling.applied_to(&self.row)
    }

    pub fn is_from_format_1(&self) -> bool {
        self.rules.statement.is_none()
    }

    /// How it was judged, in words that go on from "judged", unless that was under these rules and `skills`.
    pub fn other_terms(&self, rules: &Rules, skills: &[Mark]) -> Option<String> {
        let own = &self.row.skills;
        let has_same_skills = own.iter().map(|it| &it.name).eq(skills.iter().map(|it| &it.name));
        let has_same_statement = match self.is_from_format_1() {
            // The command has all the rules but a board from a file, of which only the number of games tells.
            true => !rules.command.contains(" --board") || self.has_as_many_cases(skills),
            false => self.rules.statement == rules.statement,
        };
        let has_same_weights = match self.is_from_format_1() {
            // It kept only what came of them.
            true => self.row.judged_score.is_none_or(|old| old == score(&self.weighed_as(skills))),
            false => own.iter().map(|it| it.weight).eq(skills.iter().map(|it| it.weight)),
        };
        if self.rules.command != rules.command {
            Some(format!("as by `{}`, not `{}`", escaped(&self.rules.command), escaped(&rules.command)))
        } else if !has_same_statement && rules.command.contains(" --problem") {
            Some("before the package changed".into())
        } else if !has_same_skills || !has_same_statement {
            Some("on another board, or other cases".into())
        } else {
            (!has_same_weights).then(|| "with other --weights".into())
        }
    }

    /// Whether it was judged on another release's cases, given that the rules are the same.
    pub fn is_from_other_release(&self, skills: &[Mark]) -> bool {
        self.is_from_format_1() || !self.has_as_many_cases(skills)
    }

    fn has_as_many_cases(&self, skills: &[Mark]) -> bool {
        self.row.skills.iter().map(|it| it.cases).eq(skills.iter().map(|it| it.cases))
    }

    /// Its skills, with the weights of some others.
    pub fn weighed_as(&self, skills: &[Mark]) -> Vec<Mark> {
        self.row.skills.iter().zip(skills).map(|(own, skill)| Mark { weight: skill.weight, ..own.clone() }).collect()
    }
}

impl Event {
    pub fn line(&self) -> String {
        serde_json::json!(self).to_string() + "\n"
    }
}

impl Record {
    /// An error is a sentence.
    pub fn parse(bytes: &[u8]) -> Result<Self, String> {
        let mut record = Self::default();
        // A last line without its end was cut short, as by a full disk.
        let lines = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| line.ends_with(b"\n"));
        for (number, line) in (1..).zip(lines) {
            match serde_json::from_slice(line).map_err(|_| format!("line {number} is damaged"))? {
                Event::Format(format) if format != FORMAT => return Err("it is from a newer gridwalk".into()),
                event => record.apply(event),
            }
        }
        Ok(record)
    }

    pub fn apply(&mut self, event: Event) {
        match event {
            Event::Format(_) => {}
            Event::Student(marked) => drop(self.students.insert(marked.row.id.clone(), *marked)),
            Event::Dropped(id) => drop(self.students.remove(&id)),
            Event::Change(change) => self.changes.push(change),
            Event::LatePenalty(percent) => self.late_penalty = percent,
            Event::File { path, digest } => self.files.entry(path).or_default().push(digest),
        }
    }

    /// The fewest lines that give the same record.
    pub fn text(&self) -> String {
        let students = self.students.values().map(|marked| Event::Student(marked.clone().into()));
        let changes = self.changes.iter().cloned().map(Event::Change);
        let files = self.files.iter().flat_map(|(path, digests)| {
            digests.iter().map(|digest| Event::File { path: path.clone(), digest: digest.clone() })
        });
        let settings = [Event::Format(FORMAT), Event::LatePenalty(self.late_penalty)];
        settings.into_iter().chain(students).chain(changes).chain(files).map(|it| it.line()).collect()
    }
}
