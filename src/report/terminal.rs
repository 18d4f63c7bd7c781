//! The verdict as text. It is styled, and the caller strips the styles where they are not wanted.

use anstyle::{AnsiColor, Style};

use super::excerpt::{Line, corner, excerpt};
use super::summary::Summary;
use super::trial::{Quotation, describe, quotations, verdict_words};
use super::venue::Venue;
use crate::grid::{Pos, Size};
use crate::judge::{Evidence, Exchange, Subject, Trial, Verdict, extent};
use crate::problem::interactive::Secret;
use crate::text::{clipped, escaped, grouped};

const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();
const HEADING: Style = Style::new().bold();
const FAINT: Style = Style::new().dimmed();
/// A map of up to so many rows is shown whole, and of a taller one a few.
const MOST_ROWS: usize = 12;
const FEW_ROWS: usize = 7;
/// The columns that are shown of a map, and of each of three side by side.
const MOST_COLUMNS: usize = 72;
const COLUMNS_OF_THREE: usize = 22;
const PAGE_WIDTH: usize = 100;
const MOST_LISTED: usize = 10;
const MOST_ACTIONS: usize = 24;

pub fn text(summary: &Summary) -> String {
    verdict(summary) + &details(summary)
}

/// The text's first line.
pub fn verdict(summary: &Summary) -> String {
    let outcome = if summary.rivals.is_some() { summary.headline() } else { summary.outcome() };
    if summary.is_mere_difference() {
        return format!("{BAD}{outcome}{BAD:#}\n");
    }
    verdict_line(summary.report.verdict(), &outcome)
}

/// That of the text for a run of so many cases which stops at this failure.
pub fn first_line(failure: &Trial, cases: usize) -> String {
    verdict_line(failure.verdict, &describe(failure, cases))
}

fn verdict_line(verdict: Verdict, outcome: &str) -> String {
    let style = if verdict == Verdict::Accepted { GOOD } else { BAD };
    format!("{style}{}{style:#}: {outcome}\n", verdict_words(verdict))
}

/// All of the text after its first line.
pub fn details(summary: &Summary) -> String {
    let (failures, mut lines) = (&summary.report.failures, Vec::new());
    lines.extend(summary.exhibit().into_iter().flat_map(|trial| exhibit(summary, trial)));
    if failures.len() > 1 {
        let brief = |trial| format!("  {}: {}", describe(trial, 1), verdict_words(trial.verdict));
        lines.extend(section("also failed", failures[1..].iter().take(MOST_LISTED).map(brief)));
        lines.extend(
            failures.len().checked_sub(MOST_LISTED + 2).map(|more| format!("  and {} more", grouped(more + 1))),
        );
    }
    lines.extend(summary.size_advice().map(|advice| format!("\n{advice}")));
    lines.extend((!lines.is_empty()).then(String::new));
    lines.extend(Some(summary.figures()).filter(|figures| !figures.is_empty()));
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

/// The first failure alone, for a student.
pub(super) fn failure_text(summary: &Summary) -> String {
    let lines = summary.report.failures.first().into_iter().flat_map(|trial| exhibit(summary, trial));
    lines.flat_map(|line| [line.trim_end().into(), "\n".to_owned()]).collect()
}

fn exhibit(summary: &Summary, trial: &Trial) -> Vec<String> {
    let is_sole = summary.report.cases == 1;
    let width = summary.columns.map_or(PAGE_WIDTH, |columns| columns.min(PAGE_WIDTH));
    let mut lines = Vec::from_iter((!trial.passed()).then(|| summary.message(trial)));
    // In a pipe it stays one line, for whatever looks for it.
    if summary.columns.is_some() {
        lines = wrapped(&lines, "", width);
    }
    let mut repeat = vec![format!("  {}", summary.repeat)];
    let [before, after] = quotations(trial, is_sole);
    lines.extend(before.iter().flat_map(quoted));
    match &trial.evidence {
        Evidence::Answer { subject, input, expected, got, fault } if !trial.passed() => {
            lines.extend((!trial.is_withheld()).then(String::new));
            match subject {
                Subject::Map { map, start } => {
                    lines.extend(answer(map.size(), *start, [input, expected, got], *fault, summary.venue));
                    lines.extend(trial.shrunk_from.map(|size| format!("(shrunk from {size})")));
                }
                Subject::Own(_) if trial.is_withheld() => {}
                Subject::Own(_) => lines.extend(own_answer(summary, trial)),
            }
            let doubts = wrapped(&summary.doubts(trial), "", width);
            lines.extend((!doubts.is_empty()).then(String::new).into_iter().chain(doubts));
            lines.extend(section("evidence", wrapped(&summary.report.witness, "  ", width)));
            repeat.extend(summary.by_hand.iter().map(|command| format!("  {command}")));
        }
        Evidence::Game { secret, transcript, last_aside, .. } => {
            let mut moves = game(secret, transcript, is_sole, trial.verdict);
            moves.extend(asides(last_aside).filter(|_| is_sole && trial.verdict != Verdict::RuntimeError));
            lines.extend(section(&format!("the game, with the {} at {secret}", secret.noun), moves));
        }
        _ => repeat.clear(),
    }
    lines.extend(after.iter().flat_map(quoted));
    if let Some(made_up) = summary.made_up() {
        let doubts = wrapped(&summary.doubts(made_up)[..1], "", width);
        let shown = [vec![summary.message(made_up)], own_answer(summary, made_up), doubts].join(&String::new());
        lines.extend(section("a smaller input, made up", shown));
    }
    lines.extend(section("diagnosis", wrapped(&summary.diagnosis(), "  ", width)));
    lines.extend(section("to repeat it", repeat.into_iter().filter(|_| !trial.passed() && !summary.repeat.is_empty())));
    lines
}

fn quoted((heading, text): &Quotation) -> Vec<String> {
    section(heading, text.lines().map(|line| format!("  {}", escaped(line))))
}

fn wrapped(sentences: &[String], indent: &str, width: usize) -> Vec<String> {
    let options = textwrap::Options::new(width).initial_indent(indent).subsequent_indent(indent);
    let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation);
    sentences.iter().flat_map(|sentence| textwrap::wrap(sentence, &options)).map(String::from).collect()
}

/// A heading after an empty line, and its lines; nothing if there are none.
fn section(heading: &str, lines: impl IntoIterator<Item = String>) -> Vec<String> {
    let lines: Vec<String> = lines.into_iter().collect();
    if lines.is_empty() {
        lines
    } else {
        [vec![String::new(), format!("{HEADING}{heading}{HEADING:#}")], lines].concat()
    }
}

/// Input, expected and got. Of a large map it is the part around the fault, or else around the start.
fn answer(
    size: Size,
    start: Pos,
    [input, expected, got]: [&String; 3],
    fault: Option<Pos>,
    venue: Venue,
) -> Vec<String> {
    let is_drawn_map = expected.len() >= size.cells();
    let window = Size::new(
        if is_drawn_map { COLUMNS_OF_THREE } else { MOST_COLUMNS },
        if size.height > MOST_ROWS { FEW_ROWS } else { MOST_ROWS },
    );
    let corner = corner(size, window, fault.unwrap_or(start));
    let of_output = |text| excerpt(text, if is_drawn_map { corner } else { Pos::default() }, window, fault);
    let blocks = [
        Block::new("input", excerpt(input, corner, window, None)),
        Block::new("expected", of_output(expected)),
        Block::new("got", of_output(got)),
    ];
    let mut lines = arranged(&blocks);
    if !size.fits_in(window) {
        let rest = if venue == Venue::Command { "; --save DIR writes all of it" } else { "" };
        lines.push(format!("(a part of the {size} map, from {corner}{rest})"));
    }
    lines
}

/// The start of an input of any form, and of each output the part around the fault.
fn own_answer(summary: &Summary, trial: &Trial) -> Vec<String> {
    let Evidence::Answer { subject: Subject::Own(standing), input, expected, got, fault } = &trial.evidence else {
        return Vec::new();
    };
    let outputs = summary.titles(trial).into_iter().flatten().zip([expected, got]);
    let (outputs, fault) = (outputs.skip(usize::from(!standing.is_compared)), *fault);
    let is_whole = extent(input).fits_in(Size::new(MOST_COLUMNS, 2 * MOST_ROWS));
    let window = Size::new(MOST_COLUMNS, if is_whole { 2 * MOST_ROWS } else { FEW_ROWS });
    let mut blocks = vec![Block::new("input", excerpt(input, Pos::default(), window, None))];
    let window = Size::new(MOST_COLUMNS, MOST_ROWS);
    let corner = corner(window, window, fault.unwrap_or_default());
    blocks.extend(outputs.map(|(title, output)| Block::new(title, excerpt(output, corner, window, fault))));
    let mut lines = arranged(&blocks);
    lines.extend((corner != Pos::default()).then(|| format!("(the outputs from {corner})")));
    let rest = if summary.venue == Venue::Command { "; --save DIR writes all of it" } else { "" };
    lines.extend((!is_whole).then(|| format!("(the start of the input{rest})")));
    lines
}

/// Side by side if they fit, and else one under the other.
fn arranged(blocks: &[Block]) -> Vec<String> {
    if blocks.iter().map(|block| block.width + 3).sum::<usize>() > PAGE_WIDTH {
        let lines = |block: &Block| block.lines.iter().map(|line| line.0.clone()).collect::<Vec<_>>();
        return blocks.iter().map(lines).collect::<Vec<_>>().join(&String::new());
    }
    let height = blocks.iter().map(|block| block.lines.len()).max().unwrap_or(0);
    (0..height).map(|row| blocks.iter().map(|block| block.padded(row) + "   ").collect()).collect()
}

/// A title over some lines, each with its width on the screen.
struct Block {
    lines: Vec<(String, usize)>,
    width: usize,
}

impl Block {
    fn new(title: &str, excerpt: Vec<Line>) -> Self {
        let mut lines = vec![(format!("{HEADING}{title}{HEADING:#}"), title.chars().count())];
        // Bars make spaces at the ends of the input's rows visible.
        let has_blank_end = |[text, ..]: &Line| text.starts_with(' ') || text.ends_with(' ');
        let bar = if title == "input" && excerpt.iter().any(has_blank_end) { "|" } else { "" };
        let mut pointer = None;
        for [before, marked, after] in &excerpt {
            let width = [bar, before, marked, after, bar].concat().chars().count();
            lines.push(if marked.is_empty() {
                (format!("{bar}{before}{after}{bar}"), width)
            } else {
                pointer = Some(before.chars().count());
                (format!("{before}{}{marked}{BAD:#}{after} {BAD}*{BAD:#}", BAD.invert()), width + 2)
            });
        }
        lines.extend(pointer.map(|col| (format!("{}{BAD}*{BAD:#}", " ".repeat(col)), col + 1)));
        lines.extend(excerpt.is_empty().then(|| ("(nothing)".into(), 9)));
        Self { width: lines.iter().map(|line| line.1).max().unwrap_or(0), lines }
    }

    fn padded(&self, row: usize) -> String {
        let (text, width) = self.lines.get(row).cloned().unwrap_or_default();
        text + &" ".repeat(self.width - width)
    }
}

/// A transcript that marks where the game was lost: its last lines, or `in_full` and with standard error between them.
fn game(secret: &Secret, transcript: &[Exchange], in_full: bool, verdict: Verdict) -> Vec<String> {
    let skipped = if in_full { 0 } else { transcript.len().saturating_sub(MOST_ACTIONS) };
    let width = transcript[skipped..].iter().map(|said| clipped(&said.command, 40).chars().count()).max().unwrap_or(0);
    let mut lines = Vec::from_iter(
        (skipped > 0).then(|| format!("      ({} earlier; --{} {secret} shows all)", grouped(skipped), secret.key)),
    );
    for (action, Exchange { aside, command, reply }) in (1..).zip(transcript).skip(skipped) {
        lines.extend(asides(aside).filter(|_| in_full));
        let [command, reply] = [command, reply.as_deref().unwrap_or_default()].map(|text| clipped(text, 40));
        lines.push(format!("{action:>4}  {command:width$}  {reply}"));
    }
    match lines.last_mut() {
        Some(last) if verdict == Verdict::WrongAnswer => *last += &format!("  {BAD}<- lost here{BAD:#}"),
        Some(_) => {}
        None => lines.push("      (the program gave no command)".into()),
    }
    lines
}

fn asides(stderr: &str) -> impl Iterator<Item = String> {
    stderr.lines().map(|line| format!("      {FAINT}| {}{FAINT:#}", escaped(line)))
}
