//! A student's file in `judged/`.

use serde::{Deserialize, Serialize};

use super::bench::Judged;
use crate::class::Refusal;
use crate::class::marks::{Marked, Marks};
use crate::report::class::Findings;

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
pub(super) struct Stored {
    format: u32,
    pub fingerprint: String,
    #[serde(flatten)]
    pub judged: Judged,
}

impl Stored {
    pub fn read(marks: &Marks, slug: &str) -> Option<Self> {
        serde_json::from_slice(&marks.result(slug)?).ok().filter(|stored: &Self| stored.format == FORMAT)
    }

    pub fn write(marks: &mut Marks, slug: &str, fingerprint: String, judged: Judged) -> Result<(), Refusal> {
        let stored = Self { format: FORMAT, fingerprint, judged };
        marks.store_result(slug, serde_json::json!(stored).to_string().as_bytes())
    }
}

/// A student who is not judged may still have the result of an earlier entry, which is not shown.
pub(super) fn findings(marks: &Marks, marked: &Marked) -> Findings {
    let stored = marked.row.judged_score.and_then(|_| Stored::read(marks, &marked.slug));
    stored.map(|stored| stored.judged.findings).unwrap_or_default()
}
