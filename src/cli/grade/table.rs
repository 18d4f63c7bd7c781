//! `grades.csv`.

use crate::report::class::Row;
use crate::text::escaped;

/// Excel needs the byte order mark to read UTF-8, and would take `3/10` for a date.
pub(super) fn table(rows: &[Row]) -> csv::Result<Vec<u8>> {
    let mut table = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from("\u{feff}"));
    let skills = rows.first().into_iter().flat_map(|row| &row.skills).map(|mark| &mark.name[..]);
    table.write_record(["name", "id", "score", "verdict"].into_iter().chain(skills).chain([
        "late",
        "file",
        "misreadings",
        "note",
    ]))?;
    for row in rows {
        let first = [&row.name, &row.id, &row.score.map(|score| score.to_string()).unwrap_or_default(), &row.verdict]
            .map(|text| inert(text));
        let skills = row.skills.iter().map(|mark| format!("{} of {}", mark.passed, mark.cases));
        let misreadings = row.diagnosis.as_ref().map(|known| known.misreadings.join(" ")).unwrap_or_default();
        let last = [if row.late { "late" } else { "" }, &row.file, &misreadings, &row.note].map(inert);
        table.write_record(first.into_iter().chain(skills).chain(last))?;
    }
    table.into_inner().map_err(|error| error.into_error().into())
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
