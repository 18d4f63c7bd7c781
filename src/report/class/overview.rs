//! The teacher's page: the spread of marks, what to explain again, and the class.

use super::Row;
use crate::draw::page::document;
use crate::draw::svg::markup_safe;
use crate::problem::misreading::Misreading;
use crate::report::page::{element_of, prose};
use crate::text::count;

const MOST_MISREADINGS: usize = 8;

/// `terms` is the command that judges on the same terms, and `catalogue` has the puzzle's misreadings.
pub fn overview(rows: &[Row], puzzle: &str, terms: &str, catalogue: &[Misreading]) -> String {
    let mut scores: Vec<u32> = rows.iter().filter_map(|row| row.score).collect();
    scores.sort_unstable();
    let title = format!("{puzzle}: {}", count(rows.len(), "student"));
    let median = scores
        .get(scores.len() / 2)
        .map(|upper| format!("The median mark is {}. ", f64::from(upper + scores[(scores.len() - 1) / 2]) / 2.0));
    let body = [
        "<main class=\"wide\">\n".into(),
        element_of("h1", &title),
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

fn spread(scores: &[u32]) -> String {
    let counts: Vec<usize> = (0..=10).map(|tens| scores.iter().filter(|&&score| score / 10 == tens).count()).collect();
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
    let headings = ["name", "id", "score", "verdict"]
        .map(String::from)
        .into_iter()
        .chain(skills)
        .chain(["misreadings", "notes"].map(String::from));
    let headings: String = headings.map(|heading| format!("<th><button>{heading}</button></th>")).collect();
    let line = |row: &Row| {
        let skills = row
            .skills
            .iter()
            .map(|mark| row.score.map(|_| format!("{}/{}", mark.passed, mark.cases)).unwrap_or_default());
        let misreadings = row.diagnosis.as_ref().map(|known| known.misreadings.join(", ")).unwrap_or_default();
        let notes = [if row.late { "late" } else { "" }, &row.note]
            .into_iter()
            .filter(|note| !note.is_empty())
            .collect::<Vec<_>>();
        let first =
            [row.id.clone(), row.score.map(|score| score.to_string()).unwrap_or_default(), row.verdict_in_words()];
        let cells: String = first
            .into_iter()
            .chain(skills)
            .chain([misreadings, notes.join("; ")])
            .map(|text| element_of("td", &text))
            .collect();
        format!(
            "<tr><td><a href=\"{}\">{}</a></td>\n{cells}</tr>\n",
            markup_safe(&row.feedback),
            markup_safe(&row.name)
        )
    };
    let lines: String = rows.iter().map(line).collect();
    format!(
        "<h2>The class</h2>\n<div class=\"scrolls\"><table id=\"class\">\n<thead><tr>{headings}</tr></thead>\n<tbody>\n{lines}</tbody>\n</table></div>\n"
    )
}
