//! A student's own page. It is made from that student's row alone.

use super::Row;
use crate::draw::page::document;
use crate::grade::Mark;
use crate::problem::skill::Skill;
use crate::report::page::{element_of, prose};

/// `exhibit` is the markup of the failure, and `command` judges the entry at home.
pub fn feedback(row: &Row, puzzle: &str, skills: &[Skill], exhibit: &str, command: &str) -> String {
    let score = row.score.map_or("no mark yet".into(), |score| format!("{score} of 100"));
    let class = if row.score == Some(100) { "accepted" } else { "failed" };
    let mut body = format!("<main>\n{}", element_of("h1", &format!("{}: {score}", row.name)));
    body += &format!("<p><strong class=\"{class}\">{}</strong></p>\n", row.verdict_in_words());
    body.extend(
        (!row.file.is_empty()).then(|| element_of("p", &format!("The {puzzle} puzzle, with the entry {}.", row.file))),
    );
    body.extend((!row.note.is_empty()).then(|| prose(&format!("Note: {}.", row.note))));

    let total: f64 = row.skills.iter().map(|mark| f64::from(mark.weight)).sum();
    let line = |(mark, skill): (&Mark, &Skill)| {
        let [points, most] =
            [mark.points(), f64::from(mark.weight)].map(|points| (1000.0 * points / total).round() / 10.0);
        let about = format!("<td>{}<br><span class=\"faint\">{}</span></td>", skill.name, skill.about);
        let share = format!("<meter value=\"{}\" max=\"{}\" aria-hidden=\"true\"></meter>", mark.passed, mark.cases);
        format!("<tr>{about}<td>{} of {} {share}</td><td>{points} of {most}</td></tr>\n", mark.passed, mark.cases)
    };
    if row.score.is_some() && !row.file.is_empty() {
        let lines: String = row.skills.iter().zip(skills).map(line).collect();
        body += &format!(
            "<h2>Skills</h2>\n<table class=\"skills\">\n<tr><th>skill</th><th>cases passed</th><th>points</th></tr>\n{lines}</table>\n"
        );
    }
    if !exhibit.is_empty() {
        body += "<p class=\"faint\">A case counts as passed if it fails only by a mistake that has cost another skill.</p>\n";
        body += &(element_of("h2", "What fails") + exhibit);
    }
    if !command.is_empty() {
        body += &(element_of("h2", "To try it at home") + &element_of("pre", command));
    }
    document(&format!("{puzzle}: {}", row.name), &(body + "</main>\n"))
}
