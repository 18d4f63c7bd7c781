//! The verdict as a page, with the failing case drawn.

use super::excerpt::{corner, excerpt};
use super::form;
use super::summary::Summary;
use super::trial::{Quotation, describe, quotations, verdict_words};
use crate::draw::page::document;
use crate::draw::svg::{elements, markup_safe};
use crate::grid::{Pos, Size};
use crate::judge::{Evidence, Exchange, Subject, TestSet, Trial, Verdict};
use crate::scene::Scene;

const WINDOW: Size = Size::new(160, 160);
/// A larger failing case is reported as text alone.
const DRAWN: Size = Size::new(256, 256);
const MOST_GRIDS: usize = 4;

pub fn page(summary: &Summary, tests: TestSet) -> String {
    let verdict = summary.report.verdict();
    let class = if verdict == Verdict::Accepted { "accepted" } else { "failed" };
    let mut body = format!(
        "<main>\n<h1 class=\"{class}\">{}</h1>\n{}",
        summary.verdict_words(),
        element_of("p", &summary.headline())
    );
    body.extend(tests.own().filter(|own| own.tests().is_empty()).and_then(form::line).map(|line| prose(&line)));
    body += &exhibit(summary, tests);
    if verdict != Verdict::Accepted {
        body += &(element_of("h2", "To repeat it") + &element_of("pre", &summary.repeat));
    }
    if let [_, others @ ..] = &summary.report.failures[..]
        && !others.is_empty()
    {
        let item = |trial: &Trial| {
            element_of(
                "li",
                &format!("{}: {}; {}", describe(trial, 1), verdict_words(trial.verdict), summary.message(trial)),
            )
        };
        body += &format!("<h2>Also failed</h2>\n<ul>\n{}</ul>\n", others.iter().map(item).collect::<String>());
    }
    body.extend(summary.size_advice().into_iter().chain(summary.notes()).map(|advice| element_of("p", &advice)));
    body += &format!("<p class=\"faint\">{}</p>\n</main>\n", markup_safe(&summary.figures()));
    document(&format!("gridwalk: {}", summary.verdict_words()), &body)
}

/// The first failure with its diagnosis and pictures, as markup.
pub fn exhibit(summary: &Summary, tests: TestSet) -> String {
    let Some(trial) = summary.exhibit() else { return String::new() };
    let is_sole = summary.report.cases == 1;
    let [before, after] = quotations(trial, is_sole);
    let message = summary.message(trial);
    let mut markup =
        if trial.own_input().is_some() { prose(&message) } else { element_of("p", &message) } + &quoted(&before);
    markup.extend(summary.report.witness.iter().chain(&summary.doubts(trial)).map(|sentence| prose(sentence)));
    if summary.report.diagnosis.is_some() {
        let sentences: String = summary.diagnosis().iter().map(|sentence| prose(sentence)).collect();
        markup += &format!("<section class=\"diagnosis\">\n<h2>Diagnosis</h2>\n{sentences}</section>\n");
    }
    let picture = |(heading, scene): (&str, Scene)| {
        column(heading, &(elements(&scene) + &prose(&(scene.caption)(scene.last_frame()))))
    };
    markup
        + &side_by_side(pictures(trial, tests).into_iter().map(picture))
        + &evidence(trial, summary.titles(trial), is_sole)
        + &quoted(&after)
        + &summary.made_up().map(|trial| made_up(summary, trial)).unwrap_or_default()
}

fn made_up(summary: &Summary, trial: &Trial) -> String {
    element_of("h2", "A smaller input, made up")
        + &prose(&summary.message(trial))
        + &prose(&summary.doubts(trial)[0])
        + &evidence(trial, summary.titles(trial), false)
}

/// Each with its heading.
fn pictures(trial: &Trial, tests: TestSet) -> Vec<(&'static str, Scene)> {
    match (tests, &trial.evidence, trial.played()) {
        (TestSet::Maps(suite), Evidence::Answer { subject: Subject::Map { map, .. }, got, .. }, _)
            if map.size().fits_in(DRAWN) =>
        {
            let scenes = suite.problem.facts.pictures.iter().flat_map(|pictures| pictures(map, got));
            ["Expected", "Got"].into_iter().zip(scenes).collect()
        }
        (TestSet::Games(games), _, Some(played)) => vec![
            ("Expected: one way to win", games.problem.replay(&games.problem.own_game(&played.secret))),
            ("Got", games.problem.replay(&played)),
        ],
        #[cfg(feature = "cli")]
        (TestSet::Own(own), Evidence::Answer { input, .. }, _) => {
            let is_drawn = input.len() <= MOST_GRIDS * 8 * DRAWN.cells();
            let scenes = own.form().filter(|_| is_drawn).into_iter().flat_map(|form| form.scenes(input, DRAWN));
            scenes.take(MOST_GRIDS).map(|scene| ("Grid", scene)).collect()
        }
        _ => Vec::new(),
    }
}

/// `titles` are those of the right answer and the output, if they are not the usual ones.
fn evidence(trial: &Trial, titles: Option<[&str; 2]>, is_sole: bool) -> String {
    match &trial.evidence {
        Evidence::Answer { input, expected, got, fault, .. } => {
            let of_outputs = corner(trial.size().unwrap_or(WINDOW), WINDOW, fault.unwrap_or_default());
            let text = |heading, text: &str, corner: Pos, fault: Option<Pos>| {
                let lines = excerpt(text, corner, WINDOW, fault).into_iter().map(|line| {
                    match line.map(|part| markup_safe(&part)) {
                        [before, marked, after] if marked.is_empty() => format!("{before}{after}\n"),
                        [before, marked, after] => format!("{before}<mark>{marked}</mark>{after}\n"),
                    }
                });
                column(heading, &format!("<pre>\n{}</pre>", lines.collect::<String>()))
            };
            let capitalized = |title| match title {
                "expected" => "Expected",
                "got" => "Got",
                name => name,
            };
            let [right, own] = titles.unwrap_or(["expected", "got"]).map(capitalized);
            let [right, own] =
                [(right, expected), (own, got)].map(|(title, output)| text(title, output, of_outputs, *fault));
            match trial.own_input() {
                None => side_by_side([right, own, text("Input", input, of_outputs, None)]),
                Some((standing, _)) if standing.is_withheld => String::new(),
                Some((standing, _)) => {
                    let input = text("Input", input, Pos::default(), None);
                    side_by_side([input].into_iter().chain(standing.is_compared.then_some(right)).chain([own]))
                }
            }
        }
        Evidence::Build { .. } | Evidence::Dropped(_) => String::new(),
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
    }
}

fn quoted(quotations: &[Quotation]) -> String {
    let quote = |(heading, text): &Quotation| {
        element_of("h2", &(heading[..1].to_uppercase() + &heading[1..])) + &element_of("pre", text)
    };
    quotations.iter().map(quote).collect()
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
