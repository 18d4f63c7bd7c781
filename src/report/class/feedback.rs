//! What one student is told: as a page, as text, or in a line. It is made from that student's results alone.

use super::findings::Findings;
use super::row::{NOT_JUDGED, Row};
use crate::draw::page::document;
use crate::draw::svg::markup_safe;
use crate::grade::Mark;
use crate::problem::skill::Skill;
use crate::report::page::{element_of, prose};
use crate::text::{escaped, lines, list};

const WAITING: &str = "Your teacher will look at this before the mark is final.";
const SAVE_FIRST: &str = "For that command, first save your code alone as a plain file of that name.\n";

pub struct Feedback<'a> {
    pub row: &'a Row,
    pub puzzle: &'a str,
    /// Each of the row's, with its number of cases.
    pub skills: &'a [(Skill, usize)],
    pub findings: &'a Findings,
}

impl Feedback<'_> {
    pub fn page(&self) -> String {
        let Self { row, findings, .. } = self;
        let paragraphs = |sentences: &[String]| sentences.iter().map(|sentence| prose(sentence)).collect::<String>();
        let mut body = format!("<main>\n{}", element_of("h1", &self.headline()));
        body += &paragraphs(&self.standing());
        if !row.comment.is_empty() {
            let comment: String = lines(&row.comment).map(|line| element_of("p", line)).collect();
            body += &panel("From your teacher", &comment);
        }
        body += &match row.judged_score {
            Some(100) => "<p class=\"accepted\">Your program is right on every case.</p>\n".into(),
            _ => panel("What went wrong", &paragraphs(&self.what_went_wrong())),
        };
        if !findings.exhibit.is_empty() {
            body.extend(self.was_run().then(|| element_of("h2", "A case that fails")));
            body += &findings.exhibit;
        }
        body.extend(self.was_run().then(|| self.table_of_skills()));
        if !findings.command.is_empty() {
            body += &(element_of("h2", "To try it at home") + &element_of("pre", &findings.command));
            body.extend(findings.is_converted.then(|| element_of("p", SAVE_FIRST)));
        }
        body.extend(self.about_entry().map(|words| format!("<div class=\"faint\">{}</div>\n", prose(&words))));
        document(&format!("{}: {}", self.puzzle, row.name), &(body + "</main>\n"))
    }

    /// The failure in it still has a terminal's styles.
    pub fn text(&self) -> String {
        let safe =
            |sentences: Vec<String>| sentences.iter().map(|sentence| escaped(sentence) + "\n").collect::<String>();
        let skill = |(mark, points): (&Mark, String)| {
            format!("{}: {} of {} cases, {points} points", mark.name, mark.passed, mark.cases)
        };
        let parts = [
            safe([vec![self.headline()], self.standing()].concat()),
            safe(lines(&self.row.comment).map(String::from).collect()),
            safe(self.what_went_wrong()),
            self.findings.text.clone()
                + if self.findings.is_converted && !self.findings.text.is_empty() { SAVE_FIRST } else { "" },
            safe(self.points().filter(|_| self.was_run()).map(skill).collect()),
            safe(Vec::from_iter(self.about_entry())),
        ];
        Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join("\n")
    }

    pub fn line(&self) -> String {
        let comment = Vec::from_iter(self.row.comment.split_whitespace()).join(" ");
        let first = self.what_went_wrong().into_iter().next().filter(|_| self.findings.diagnosis.is_some());
        let what = first.or_else(|| self.skills_lost()).or_else(|| self.what_went_wrong().into_iter().next());
        let parts = [format!("{}.", self.score())].into_iter().chain(self.standing()).chain(what).chain([comment]);
        Vec::from_iter(parts).join(" ").trim_end().into()
    }

    fn score(&self) -> String {
        self.row.score.map_or("no mark yet".into(), |score| format!("{score} of 100"))
    }

    fn headline(&self) -> String {
        format!("{}: {}", self.row.name, self.score())
    }

    /// How the score came about, and whether it is final.
    fn standing(&self) -> Vec<String> {
        let Row { judged_score, adjustment, review, .. } = self.row;
        let judged = judged_score.filter(|_| !adjustment.is_empty());
        let adjusted = judged.map(|judged| format!("The judge gave {judged}; {adjustment}."));
        adjusted.into_iter().chain((!review.is_empty()).then(|| WAITING.into())).collect()
    }

    fn was_run(&self) -> bool {
        self.row.judged_score.is_some() && !self.row.file.is_empty() && self.row.verdict != "compile-error"
    }

    fn what_went_wrong(&self) -> Vec<String> {
        match self.row {
            Row { verdict, note, .. } if verdict == NOT_JUDGED => {
                // The remedy that follows is for the teacher.
                let cause = note.split("; ").next().unwrap_or_default();
                vec![format!("Your program could not be judged: {cause}.")]
            }
            Row { file, note, .. } if file.is_empty() => vec![format!("There was no program to run: {note}.")],
            // An earlier release kept no words.
            Row { judged_score: Some(..100), .. } if self.findings.words.is_empty() => {
                [format!("The verdict is: {}.", self.row.verdict_in_words())]
                    .into_iter()
                    .chain(self.skills_lost())
                    .collect()
            }
            _ => self.findings.words.iter().cloned().chain(self.skills_lost()).collect(),
        }
    }

    fn skills_lost(&self) -> Option<String> {
        let lost = Vec::from_iter(self.row.skills.iter().filter(|mark| mark.passed < mark.cases));
        let names = match lost.len() == self.skills.len() {
            true => "every skill".into(),
            false => list(lost.iter().map(|mark| format!("`{}`", mark.name)), usize::MAX),
        };
        (self.was_run() && !lost.is_empty()).then(|| format!("Points were lost in {names}."))
    }

    fn about_entry(&self) -> Option<String> {
        let Row { file, note, judged_score, .. } = self.row;
        let note = if note.is_empty() { String::new() } else { format!(" Note: {note}.") };
        (judged_score.is_some() && !file.is_empty())
            .then(|| format!("The problem {}, with the entry {file}.{note}", self.puzzle))
    }

    /// Each skill, with its points as in "7.5 of 15".
    fn points(&self) -> impl Iterator<Item = (&Mark, String)> {
        let total: f64 = self.row.skills.iter().map(|mark| f64::from(mark.weight)).sum();
        let in_hundred = move |points: f64| (1000.0 * points / total).round() / 10.0;
        let points = move |mark: &Mark| format!("{} of {}", in_hundred(mark.points()), in_hundred(mark.weight.into()));
        self.row.skills.iter().map(move |mark| (mark, points(mark)))
    }

    fn table_of_skills(&self) -> String {
        let line = |((mark, points), (skill, _)): ((&Mark, String), &(Skill, usize))| {
            let [name, about] = [&skill.name, &skill.about].map(|text| markup_safe(text));
            let about = format!("<td>{name}<br><span class=\"faint\">{about}</span></td>");
            let share =
                format!("<meter value=\"{}\" max=\"{}\" aria-hidden=\"true\"></meter>", mark.passed, mark.cases);
            format!("<tr>{about}<td>{} of {} {share}</td><td>{points}</td></tr>\n", mark.passed, mark.cases)
        };
        let lines: String = self.points().zip(self.skills).map(line).collect();
        let headings = "<tr><th>skill</th><th>cases passed</th><th>points</th></tr>";
        format!("<h2>Skills</h2>\n<table class=\"skills\">\n{headings}\n{lines}</table>\n")
    }
}

fn panel(heading: &str, markup: &str) -> String {
    format!("<section class=\"diagnosis\">\n{}{markup}</section>\n", element_of("h2", heading))
}
