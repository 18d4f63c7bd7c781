//! A student's mark, as it was judged and as the teacher has ruled on it.

use serde::{Deserialize, Serialize, Serializer};

use crate::grade::Mark;
use crate::report::json::DiagnosisJson;

pub const NO_ENTRY: &str = "no-entry";
/// The machine could not judge the entry, so it has no judged score.
pub const NOT_JUDGED: &str = "not-judged";

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Row {
    pub name: String,
    pub id: String,
    /// The entry, as it is named in the class's folder or zip.
    pub file: String,
    pub verdict: String,
    /// The final one, which a teacher may give with decimals.
    #[serde(serialize_with = "without_needless_decimals")]
    pub score: Option<f64>,
    pub judged_score: Option<u32>,
    pub skills: Vec<Mark>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub diagnosis: Option<DiagnosisJson>,
    pub late: bool,
    /// Why a person should look at the mark before it is given.
    pub review: Vec<String>,
    /// Why there is no entry or no score, or why this file was taken.
    pub note: String,
    /// The student's page, from the folder of results.
    pub feedback: String,
    /// What led from the judged score to the final one, and the teacher's words to the student.
    #[serde(skip)]
    pub adjustment: String,
    #[serde(skip)]
    pub comment: String,
}

/// What the teacher has said of one mark.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Ruling {
    pub score: Option<f64>,
    pub change: Option<f64>,
    /// The name of the entry, if the teacher has picked one.
    pub file: String,
    pub comment: String,
    /// In percent. It is 0 unless the entry is late.
    pub late_penalty: f64,
    /// Whether the reasons to look have changed since the teacher wrote this.
    pub is_outdated: bool,
}

impl Row {
    pub(super) fn verdict_in_words(&self) -> String {
        self.verdict.replace('-', " ")
    }

    /// The score, unless it waits for a person.
    pub fn final_score(&self) -> Option<f64> {
        self.score.filter(|_| self.review.is_empty())
    }
}

impl Ruling {
    /// Whether both come of the same line in the teacher's file, which says something.
    pub fn has_same_line_as(&self, other: &Self) -> bool {
        let line = |it: &Self| Self { late_penalty: 0.0, is_outdated: false, ..it.clone() };
        line(self) == line(other) && line(self) != Self::default()
    }

    /// A score that is set is the last word. A change comes after the penalty, so that it counts in full.
    pub fn applied_to(&self, judged: &Row) -> Row {
        let mut row = Row { comment: self.comment.clone(), ..judged.clone() };
        let (mut score, mut steps) = (judged.judged_score.map(f64::from), Vec::new());
        if let Some(set) = self.score {
            score = Some(set);
            steps.push("set by the teacher".into());
        } else if let Some(score) = &mut score {
            if self.late_penalty > 0.0 && *score > 0.0 {
                *score = (*score * (100.0 - self.late_penalty) / 100.0).round();
                steps.push(format!("{}% off as it was late", self.late_penalty));
            }
            if let Some(change) = self.change {
                *score = (100.0 * (*score + change).clamp(0.0, 100.0)).round() / 100.0;
                steps.extend((change != 0.0).then(|| format!("{change:+} by the teacher")));
            }
        }
        match (self.score.or(self.change), score) {
            (Some(_), Some(_)) if self.score.is_none() && self.is_outdated && !row.review.is_empty() => {
                row.review.push("its `change` was for an earlier result: change that line".into());
            }
            (Some(_), Some(_)) => row.review.clear(),
            (Some(_), None) => row.review.push("it has no score for the `change` to change: give it a `score`".into()),
            (None, _) => {}
        }
        Row { score, adjustment: steps.join(", then "), ..row }
    }
}

/// Nothing for no score.
pub fn shown(score: Option<impl ToString>) -> String {
    score.map(|score| score.to_string()).unwrap_or_default()
}

fn without_needless_decimals<S: Serializer>(score: &Option<f64>, serializer: S) -> Result<S::Ok, S::Error> {
    match *score {
        Some(whole) if whole.fract() == 0.0 => serializer.serialize_u32(whole as u32),
        other => other.serialize(serializer),
    }
}
