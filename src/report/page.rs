//! The verdict as a page, with the failing case drawn.

use super::excerpt::{corner, excerpt};
use super::{Summary, describe, quotations, words};
use crate::draw::page::document;
use crate::draw::svg::{elements, markup_safe};
use crate::grid::{Pos, Size};
use crate::judge::{Evidence, Exam, Exchange, Report, Trial, Verdict};
use crate::scene::Scene;

const WINDOW: Size = Size::new(160, 160);

pub fn page(summary: &Summary, exam: &impl Exam) -> String {
    let verdict = summary.report.verdict();
    let class = if verdict == Verdict::Accepted { "accepted" } else { "failed" };
    let mut body =
        format!("<main>\n<h1 class=\"{class}\">{}</h1>\n{}", words(verdict), element_of("p", &summary.headline()));
    body += &exhibit(&summary.report, exam);
    if verdict != Verdict::Accepted {
        body += &(element_of("h2", "To repeat it") + &element_of("pre", &summary.repeat));
    }
    if let [_, others @ ..] = &summary.report.failures[..]
        && !others.is_empty()
    {
        let item = |trial: &Trial| {
            element_of("li", &format!("{}: {}; {}", describe(trial, 1), words(trial.verdict), trial.message))
        };
        body += &format!("<h2>Also failed</h2>\n<ul>\n{}</ul>\n", others.iter().map(item).collect::<String>());
    }
    body.extend(summary.size_advice().iter().chain(&summary.report.notes).map(|advice| element_of("p", advice)));
    body += &format!("<p class=\"faint\">{}</p>\n</main>\n", markup_safe(&summary.figures()));
    document(&format!("gridwalk: {}", words(verdict)), &body)
}

/// The first failure with its diagnosis and pictures, as markup.
pub fn exhibit(report: &Report, exam: &impl Exam) -> String {
    let Some(trial) = report.failures.first().or(report.sole.as_ref()) else { return String::new() };
    let mut markup = element_of("p", &trial.message);
    markup.extend(report.witness.iter().map(|sentence| prose(sentence)));
    if let Some(diagnosis) = &report.diagnosis {
        let sentences: String = diagnosis.sentences.iter().map(|sentence| prose(sentence)).collect();
        markup += &format!("<section class=\"diagnosis\">\n<h2>Diagnosis</h2>\n{sentences}</section>\n");
    }
    let picture = |(heading, scene): (&str, Scene)| {
        column(heading, &(elements(&scene) + &element_of("p", &(scene.caption)(scene.last_frame()))))
    };
    markup
        + &side_by_side(exam.pictures(&trial.evidence).into_iter().map(picture))
        + &evidence(trial, report.cases == 1)
}

fn evidence(trial: &Trial, is_sole: bool) -> String {
    let mut markup = match &trial.evidence {
        Evidence::Answer { map, input, expected, got, fault } => {
            let corner = corner(map.size(), WINDOW, *fault);
            let text = |heading, text: &str, fault: Option<Pos>| {
                let lines = excerpt(text, corner, WINDOW, fault).into_iter().map(|line| {
                    match line.map(|part| markup_safe(&part)) {
                        [before, marked, after] if marked.is_empty() => format!("{before}{after}\n"),
                        [before, marked, after] => format!("{before}<mark>{marked}</mark>{after}\n"),
                    }
                });
                column(heading, &format!("<pre>\n{}</pre>", lines.collect::<String>()))
            };
            side_by_side([text("Expected", expected, *fault), text("Got", got, *fault), text("Input", input, None)])
        }
        Evidence::Build => String::new(),
        Evidence::Game { transcript, last_aside, .. } => {
            let aside = |text: &str| match is_sole && !text.is_empty() {
                true => format!(
                    "<tr><td></td><td colspan=\"2\" class=\"faint\">{}</td></tr>\n",
                    element_of("pre", text.trim_end())
                ),
                false => String::new(),
            };
            let row = |(action, said): (usize, &Exchange)| {
                let cells =
                    [&said.command, said.reply.as_deref().unwrap_or_default()].map(|text| element_of("td", text));
                format!("{}<tr><td>{action}</td>{}</tr>\n", aside(&said.aside), cells.concat())
            };
            let rows = (1..).zip(transcript).map(row).collect::<String>() + &aside(last_aside);
            format!(
                "<h2>Transcript</h2>\n<table>\n<tr><th>action</th><th>command</th><th>reply</th></tr>\n{rows}</table>\n"
            )
        }
    };
    for (heading, text) in quotations(trial, is_sole) {
        markup += &(element_of("h2", &(heading[..1].to_uppercase() + &heading[1..])) + &element_of("pre", text));
    }
    markup
}

/// An element that holds text.
pub(super) fn element_of(tag: &str, text: &str) -> String {
    format!("<{tag}>{}</{tag}>\n", markup_safe(text))
}

/// A paragraph whose backquotes mark code.
pub(super) fn prose(text: &str) -> String {
    let parts: Vec<String> = text.split('`').map(markup_safe).collect();
    // A program's own words may hold a backquote.
    if parts.len().is_multiple_of(2) {
        return element_of("p", text);
    }
    let marked = parts.chunks(2).map(|pair| pair.join("<code>") + if pair.len() == 2 { "</code>" } else { "" });
    format!("<p>{}</p>\n", marked.collect::<String>())
}

fn column(heading: &str, markup: &str) -> String {
    format!("<section>\n{}{markup}</section>\n", element_of("h3", heading))
}

fn side_by_side(columns: impl IntoIterator<Item = String>) -> String {
    format!("<div class=\"pair\">\n{}</div>\n", columns.into_iter().collect::<String>())
}
