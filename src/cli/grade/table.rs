//! `grades.csv` and `changes.csv`.

use crate::class::marks::Change;
use crate::report::class::{Row, shown};
use crate::text::escaped;

pub(super) fn grades(rows: &[Row]) -> Vec<u8> {
    let skills = rows.first().into_iter().flat_map(|row| &row.skills).map(|mark| &mark.name[..]);
    let headings = ["name", "id", "score", "verdict"].into_iter().chain(skills);
    let headings =
        headings.chain(["late", "file", "misreadings", "note", "judged score", "review"]).map(String::from).collect();
    let cells = |row: &Row| {
        let first = [&row.name, &row.id, &shown(row.score), &row.verdict].map(String::clone);
        // Excel would take `3/10` for a date.
        let skills = row
            .skills
            .iter()
            .map(|mark| row.judged_score.map(|_| format!("{} of {}", mark.passed, mark.cases)).unwrap_or_default());
        let misreadings = row.diagnosis.as_ref().map(|known| known.misreadings.join(" ")).unwrap_or_default();
        let last = [if row.late { "late" } else { "" }, &row.file, &misreadings, &row.note].map(String::from);
        let last = last.into_iter().chain([shown(row.judged_score), row.review.join("; ")]);
        first.into_iter().chain(skills).chain(last).collect()
    };
    table(headings, rows.iter().map(cells))
}

pub(super) fn changes(changes: &[Change]) -> Vec<u8> {
    let cells = |Change { time, name, id, from, to, is_dropped, old_rules }: &Change| {
        let to = if *is_dropped { "dropped".into() } else { shown(*to) };
        [time, name, id, &shown(*from), &to, old_rules].map(String::clone).into()
    };
    table(["time", "name", "id", "from", "to", "old rules"].map(String::from).into(), changes.iter().map(cells))
}

/// Excel needs the byte order mark to read UTF-8.
fn table(headings: Vec<String>, rows: impl Iterator<Item = Vec<String>>) -> Vec<u8> {
    let mut builder = csv::WriterBuilder::new();
    let mut table = builder.terminator(csv::Terminator::CRLF).flexible(true).from_writer(Vec::from("\u{feff}"));
    for row in [headings].into_iter().chain(rows) {
        table.write_record(row.iter().map(|text| inert(text))).expect("memory takes any row");
    }
    table.into_inner().expect("memory takes any row")
}

/// Text that no spreadsheet takes for a formula. Where the comma is the decimal sign, Excel parts cells at `;`.
fn inert(text: &str) -> String {
    let safe = |part: &str| match part
        .trim_start_matches([' ', '"'])
        .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
    {
        true => format!("'{part}"),
        false => part.into(),
    };
    escaped(text).split(';').map(safe).collect::<Vec<String>>().join(";")
}
