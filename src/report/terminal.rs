//! The verdict as text. It is styled, and the caller strips the styles where they are not wanted.

use anstyle::{AnsiColor, Style};

use super::excerpt::{Line, corner, excerpt};
use super::{Summary, describe, stderr_tail, words};
use crate::grid::{Pos, Size};
use crate::judge::{Evidence, Trial, Verdict};
use crate::text::{clipped, grouped};

const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();
const HEADING: Style = Style::new().bold();
const WINDOW: Size = Size::new(60, 24);
const PAGE_WIDTH: usize = 100;
const MOST_LISTED: usize = 10;
const MOST_ACTIONS: usize = 24;

pub fn text(summary: &Summary) -> String {
    let (verdict, failures) = (summary.report.verdict(), &summary.report.failures);
    let style = if verdict == Verdict::Accepted { GOOD } else { BAD };
    let mut lines = vec![format!("{style}{}{style:#}: {}", words(verdict), summary.headline())];
    match summary.exhibit() {
        Some(trial) if verdict != Verdict::Accepted => lines.extend(failure(summary, trial)),
        Some(Trial { evidence: Evidence::Game { secret, transcript }, .. }) => {
            lines.extend(game(*secret, transcript, usize::MAX, None))
        }
        _ => {}
    }
    if failures.len() > 1 {
        let brief = |trial| format!("  {}: {}", describe(trial, 1), words(trial.verdict));
        lines.extend(section("also failed", failures[1..].iter().take(MOST_LISTED).map(brief)));
        lines.extend(
            failures.len().checked_sub(MOST_LISTED + 2).map(|more| format!("  and {} more", grouped(more + 1))),
        );
    }
    lines.extend(summary.size_advice().map(|advice| format!("\n{advice}")));
    lines.extend((lines.len() > 1).then(String::new));
    lines.push(summary.figures());
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

fn failure(summary: &Summary, trial: &Trial) -> Vec<String> {
    let mut lines = vec![trial.message.clone()];
    let mut repeat = vec![format!("  {}", summary.repeat)];
    match &trial.evidence {
        Evidence::Answer { map, input, expected, got, fault } => {
            lines.push(String::new());
            lines.extend(answer(map.size(), [input, expected, got], *fault));
            if let Some(entry) = summary.entry.as_ref().filter(|_| input.len() <= 160) {
                let rows: Vec<String> = input.lines().map(|row| format!("'{row}'")).collect();
                repeat.push(format!("  printf '%s\\n' {} | {entry}", rows.join(" ")));
            }
        }
        Evidence::Game { secret, transcript } => {
            let most = if summary.report.cases == 1 { usize::MAX } else { MOST_ACTIONS };
            lines.extend(game(*secret, transcript, most, Some(trial.verdict)));
        }
    }
    lines.extend(section("standard error", stderr_tail(trial).into_iter().map(|line| format!("  {line}"))));
    lines.extend(section("to repeat it", repeat));
    lines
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

/// Input, expected and got: side by side if they fit, and else one under the other.
fn answer(size: Size, texts: [&String; 3], fault: Option<Pos>) -> Vec<String> {
    let corner = corner(size, WINDOW, fault);
    let blocks = [("input", None), ("expected", fault), ("got", fault)].into_iter().zip(texts);
    let blocks: Vec<Block> =
        blocks.map(|((title, fault), text)| Block::new(title, excerpt(text, corner, WINDOW, fault))).collect();
    let mut lines = if blocks.iter().map(|block| block.width + 3).sum::<usize>() <= PAGE_WIDTH {
        let height = blocks.iter().map(|block| block.lines.len()).max().unwrap_or(0);
        (0..height).map(|row| blocks.iter().map(|block| block.padded(row) + "   ").collect()).collect()
    } else {
        blocks
            .iter()
            .map(|block| block.lines.iter().map(|line| line.0.clone()).collect::<Vec<_>>())
            .collect::<Vec<_>>()
            .join(&String::new())
    };
    if !size.fits_in(WINDOW) {
        lines.push(format!("(a part of the {size} map, from {corner}; --save DIR writes all of it)"));
    }
    lines
}

/// A title over some lines, each with its width on the screen.
struct Block {
    lines: Vec<(String, usize)>,
    width: usize,
}

impl Block {
    fn new(title: &str, excerpt: Vec<Line>) -> Self {
        let mut lines = vec![(format!("{HEADING}{title}{HEADING:#}"), title.len())];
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

/// The last `most` lines of a transcript. With a `verdict`, it marks where the game was lost.
fn game(secret: Pos, transcript: &[(String, Option<String>)], most: usize, verdict: Option<Verdict>) -> Vec<String> {
    let skipped = transcript.len().saturating_sub(most);
    let width = transcript[skipped..].iter().map(|(line, _)| clipped(line, 40).chars().count()).max().unwrap_or(0);
    let row = |(action, (line, reply)): (usize, &(String, Option<String>))| {
        format!("{action:>4}  {:width$}  {}", clipped(line, 40), clipped(reply.as_deref().unwrap_or_default(), 40))
    };
    let mut lines = Vec::from_iter(
        (skipped > 0).then(|| format!("      ({} earlier; --special {secret} shows all)", grouped(skipped))),
    );
    lines.extend((1..).zip(transcript).skip(skipped).map(row));
    match (verdict, lines.last_mut()) {
        (Some(Verdict::WrongAnswer), Some(last)) => *last += &format!("  {BAD}<- lost here{BAD:#}"),
        (_, None) => lines.push("      (the program gave no command)".into()),
        _ => {}
    }
    section(&format!("the game, with the special cell at {secret}"), lines)
}
