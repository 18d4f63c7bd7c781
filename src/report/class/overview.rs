//! The teacher's page: whom to look at, the spread of marks, what to explain again, and the class.

use super::row::{Row, shown};
use crate::draw::page::document;
use crate::draw::svg::markup_safe;
use crate::grade::Mark;
use crate::problem::misreading::Misreading;
use crate::report::page::{element_of, prose};
use crate::text::count;

const MOST_MISREADINGS: usize = 8;

/// `terms` is the command that judges on the same terms, and `catalogue` has the puzzle's misreadings.
pub fn overview(rows: &[Row], puzzle: &str, terms: &str, catalogue: &[Misreading]) -> String {
    let mut scores: Vec<f64> = rows.iter().filter_map(Row::final_score).collect();
    scores.sort_by(f64::total_cmp);
    let title = format!("{puzzle}: {}", count(rows.len(), "student"));
    let median = scores
        .get(scores.len() / 2)
        .map(|upper| format!("The median mark is {}. ", (upper + scores[(scores.len() - 1) / 2]) / 2.0));
    let body = [
        "<main class=\"wide\">\n".into(),
        element_of("h1", &title),
        to_look_at(rows),
        prose(&format!("{}Each entry was judged as by `{terms}`.", median.unwrap_or_default())),
        format!(
            "<div class=\"pair\">\n<section>\n{}</section>\n<section>\n{}</section>\n</div>\n",
            spread(&scores),
            lessons(rows, catalogue)
        ),
        table(rows),
        format!("</main>\n<script>\n{}</script>\n", include_str!("sort.js")),
    ];
    document(&title, &body.concat())
}

fn link(row: &Row) -> String {
    format!("<a href=\"{}\">{}</a>", markup_safe(&row.feedback), markup_safe(&row.name))
}

fn to_look_at(rows: &[Row]) -> String {
    const HOW: &str = "They have no mark in the gradebook until `adjustments.csv` in this folder gives them one, as below. A \
        `change` of 0 keeps the judged score, and `file` picks the entry. Then run the same command again.";
    let waiting = Vec::from_iter(rows.iter().filter(|row| !row.review.is_empty()));
    let Some(first) = waiting.first() else { return String::new() };
    let line = |row: &&Row| {
        let slug = row.feedback.trim_start_matches("feedback/").trim_end_matches(".html");
        let file = match row.file.is_empty() {
            true => String::new(),
            false => format!("<a href=\"sources/{}/\">sources</a>", markup_safe(slug)),
        };
        let cells = [row.id.clone(), shown(row.judged_score)].map(|text| element_of("td", &text)).concat();
        format!("<tr><td>{}</td>{cells}<td>{}</td><td>{file}</td></tr>\n", link(row), prose(&row.review.join("; ")))
    };
    format!(
        "<section id=\"review\">\n<h2>To look at: {}</h2>\n<table>\n\
         <tr><th>name</th><th>id</th><th>judged</th><th colspan=\"2\">why</th></tr>\n{}</table>\n{}{}</section>\n",
        count(waiting.len(), "student"),
        waiting.iter().map(line).collect::<String>(),
        prose(HOW),
        element_of("pre", &format!("id,score,change,file,comment\n{},60,,,Words for the student", first.id)),
    )
}

fn spread(scores: &[f64]) -> String {
    let counts: Vec<usize> =
        (0..=10).map(|tens| scores.iter().filter(|&&score| score as usize / 10 == tens).count()).collect();
    let most = counts.iter().copied().max().unwrap_or(0).max(1);
    let line = |(tens, &students): (usize, &usize)| {
        let marks = if tens == 10 { "100".into() } else { format!("{} to {}", 10 * tens, 10 * tens + 9) };
        format!("<tr><th>{marks}</th><td><span style=\"width:{}%\"></span>{students}</td></tr>\n", 85 * students / most)
    };
    format!(
        "<h2>The spread of marks</h2>\n<table class=\"spread\">\n{}</table>\n",
        counts.iter().enumerate().rev().map(line).collect::<String>()
    )
}

fn lessons(rows: &[Row], catalogue: &[Misreading]) -> String {
    let having = |misreading: &Misreading| {
        rows.iter().flat_map(|row| &row.diagnosis).filter(|known| known.misreadings.contains(&misreading.id)).count()
    };
    let mut common: Vec<(usize, &Misreading)> =
        catalogue.iter().map(|misreading| (having(misreading), misreading)).collect();
    common.retain(|&(students, _)| students > 0);
    common.sort_by_key(|&(students, _)| std::cmp::Reverse(students));
    let item = |&(students, Misreading { id, sentence, rule }): &(usize, &Misreading)| {
        let (who, what) = (count(students, "student"), prose(&format!("`{id}`: the program {sentence}.")));
        format!("<li><strong>{who}</strong>{what}<div class=\"faint\">{}</div></li>\n", prose(rule))
    };
    let items: String = common.iter().take(MOST_MISREADINGS).map(item).collect();
    let list = if items.is_empty() {
        element_of("p", "No known misreading was found.")
    } else {
        format!("<ol class=\"lessons\">\n{items}</ol>\n")
    };
    element_of("h2", "The most common misreadings") + &list
}

fn table(rows: &[Row]) -> String {
    let skills = rows.first().into_iter().flat_map(|row| &row.skills).map(|mark| mark.name.replace('-', " "));
    let headings = ["name", "id", "score", "judged", "verdict"].map(String::from).into_iter().chain(skills);
    let headings = headings.chain(["misreadings", "notes"].map(String::from));
    let headings: String =
        headings.map(|heading| format!("<th><button>{}</button></th>", markup_safe(&heading))).collect();
    let lines: String = rows.iter().map(line).collect();
    format!(
        "<h2>The class</h2>\n<div class=\"scrolls\"><table id=\"class\">\n<thead><tr>{headings}</tr></thead>\n<tbody>\n{lines}</tbody>\n</table></div>\n"
    )
}

fn line(row: &Row) -> String {
    let cell = |text: &str| element_of("td", text);
    let skill = |mark: &Mark| match row.judged_score {
        None => cell(""),
        Some(_) if mark.passed == mark.cases => format!("<td class=\"faint\">{0}/{0}</td>", mark.cases),
        Some(_) => format!("<td class=\"failed\">{}/{}</td>", mark.passed, mark.cases),
    };
    let late = if row.late { ", late" } else { "" };
    let misreadings = row.diagnosis.as_ref().map(|known| known.misreadings.join(", ")).unwrap_or_default();
    let cells = [
        format!("<td>{}</td>", link(row)),
        cell(&row.id),
        format!("<td title=\"{}\"><strong>{}</strong></td>", markup_safe(&row.adjustment), shown(row.final_score())),
        cell(&shown(row.judged_score)),
        cell(&(row.verdict_in_words() + late)),
        row.skills.iter().map(skill).collect(),
        cell(&misreadings),
        format!("<td>{}</td>", if row.review.is_empty() { "" } else { "<a href=\"#review\">to look at</a>" }),
    ];
    format!("<tr>{}</tr>\n", cells.concat())
}
