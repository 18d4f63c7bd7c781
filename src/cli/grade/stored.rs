//! A student's file in `judged/`.

use std::collections::BTreeSet;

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

/// A student who is not judged may still have the result of an earlier entry, which does not count.
fn judged(marks: &Marks, marked: &Marked) -> Option<Judged> {
    marked.row.judged_score.and_then(|_| Stored::read(marks, &marked.slug)).map(|stored| stored.judged)
}

pub(super) fn findings(marks: &Marks, marked: &Marked) -> Findings {
    judged(marks, marked).map(|judged| judged.findings).unwrap_or_default()
}

/// The numbers of a package's tests that every program in the class fails.
pub(super) fn failed_by_all(marks: &Marks) -> BTreeSet<usize> {
    let failed = marks.class().into_iter().filter_map(|marked| judged(marks, marked)?.failed_tests);
    failed.reduce(|so_far, failed| &so_far & &failed).unwrap_or_default()
}
