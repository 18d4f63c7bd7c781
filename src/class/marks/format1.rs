//! Takes over a folder of marks in format 1, which has no record. Its `index.html` alone says who is in the class, and
//! on what terms they were judged.

use std::fs;
use std::path::Path;

use super::record::{Marked, Rules};
use crate::grade::Mark;
use crate::report::DiagnosisJson;
use crate::report::class::{NOT_JUDGED, Row, Ruling};

#[derive(serde::Deserialize)]
struct Judged {
    diagnosis: Option<DiagnosisJson>,
}

/// None if that page is gone, or is no longer as it was laid out. The skills' weights were not kept, and are all 0.
pub(super) fn students(folder: &Path) -> Option<Vec<Marked>> {
    let page = fs::read_to_string(folder.join("index.html")).ok()?;
    let command = text(between(&page, "Each entry was judged as by <code>", "</code>")?);
    let rules = Rules { command: command.replace(" --no-diagnosis", ""), statement: None };
    let headings: Vec<String> = all_between(&page, "<th><button>", "</button>").map(text).collect();
    let [_name, _id, _score, _verdict, skills @ .., _misreadings, _notes] = &headings[..] else { return None };

    let student = |row: &str| {
        let slug = text(between(row, "href=\"feedback/", ".html\"")?);
        slug.chars().all(|c| c.is_alphanumeric() || "-_".contains(c)).then_some(())?;
        let row = read_row(row, skills, folder, &slug)?;
        Some(Marked { slug, rules: rules.clone(), row, ruling: Ruling::default(), feedback_file: None, recency: None })
    };
    all_between(between(&page, "<tbody>", "</tbody>")?, "<tr>", "</tr>").map(student).collect()
}

/// A student's page without the seed in its command, if it has that.
pub(super) fn without_seed(page: &Path, rules: &Rules) -> Option<String> {
    let seed = rules.command.split_once(" --seed ")?.1.split(' ').next()?;
    let (page, flag) = (fs::read_to_string(page).ok()?, format!(" --seed {seed}"));
    page.contains(&flag).then(|| page.replace(&flag, ""))
}

fn read_row(row: &str, skills: &[String], folder: &Path, slug: &str) -> Option<Row> {
    let cells: Vec<String> = all_between(row, "<td>", "</td>").map(text).collect();
    let [_link, id, score, verdict, shares @ .., _misreadings, notes] = &cells[..] else { return None };
    let mark = |(name, share): (&String, &String)| {
        let (passed, cases) = share.split_once('/')?;
        Some(Mark { name: name.replace(' ', "-"), weight: 0, passed: passed.parse().ok()?, cases: cases.parse().ok()? })
    };
    let after_late = notes.strip_prefix("late; ").or((notes == "late").then_some(""));

    let feedback = format!("feedback/{slug}.html");
    let own_page = fs::read_to_string(folder.join(&feedback)).unwrap_or_default();
    let judged = fs::read(folder.join(format!("judged/{slug}.json"))).unwrap_or_default();
    Some(Row {
        name: text(between(row, ".html\">", "</a>")?),
        id: id.clone(),
        file: between(&own_page, ", with the entry ", ".</p>").map(text).unwrap_or_default(),
        verdict: verdict.replace(' ', "-"),
        score: score.parse().ok(),
        judged_score: score.parse().ok(),
        review: Vec::from_iter((verdict.replace(' ', "-") == NOT_JUDGED).then(|| notes.clone())),
        skills: skills.iter().zip(shares).map(mark).collect::<Option<_>>()?,
        diagnosis: serde_json::from_slice(&judged).ok().and_then(|judged: Judged| judged.diagnosis),
        late: after_late.is_some(),
        note: after_late.unwrap_or(notes).into(),
        feedback,
        ..Row::default()
    })
}

fn between<'a>(markup: &'a str, before: &'a str, after: &'a str) -> Option<&'a str> {
    all_between(markup, before, after).next()
}

fn all_between<'a>(markup: &'a str, before: &'a str, after: &'a str) -> impl Iterator<Item = &'a str> {
    markup.split(before).skip(1).filter_map(move |rest| Some(rest.split_once(after)?.0))
}

/// These five were the only signs that were written as numbers.
fn text(markup: &str) -> String {
    let plain = |text: String, sign: char| text.replace(&format!("&#{};", u32::from(sign)), &sign.to_string());
    "<>\"'&".chars().fold(markup.into(), plain)
}
