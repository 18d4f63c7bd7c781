//! `lint`: gold that is out of reach, in the forms that editors and CI systems read.

use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::flags::{DungeonFlags, read_dungeon};
use crate::cli::console::{Console, JsonFlag};
use crate::cli::error::ErrorJson;
use crate::cli::input::name_of;
use crate::cli::{Error, Outcome, Status, values};
use crate::map::Place;
use crate::rogue::{Reason, Rules};
use crate::text::{count, grouped};

const MAX_CELLS: usize = 1 << 26;

#[derive(Clone, Copy, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum Layout {
    Text,
    Github,
}

#[derive(clap::Args)]
pub struct Lint {
    /// The dungeons' files, or - for standard input
    #[arg(value_name = "MAP", default_value = "-")]
    maps: Vec<PathBuf>,
    /// Tolerate pieces that are out of reach for this reason
    #[arg(long, value_name = "REASON", value_parser = values::one_of::<Reason>())]
    allow: Vec<Reason>,
    /// Lines for an editor, or annotations for GitHub Actions
    #[arg(long, default_value = "text", conflicts_with = "json", value_parser = values::one_of::<Layout>())]
    format: Layout,
    #[command(flatten)]
    json: JsonFlag,
    #[command(flatten)]
    dungeon: DungeonFlags,
}

#[derive(Default, Serialize)]
struct Tally {
    /// The first refusal.
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<ErrorJson>,
    maps: usize,
    pieces: usize,
    /// They are held only for JSON.
    findings: Vec<Finding>,
    #[serde(skip)]
    found: usize,
}

#[derive(Serialize)]
struct Finding {
    file: String,
    line: usize,
    column: usize,
    reason: &'static str,
    message: String,
}

impl Lint {
    /// A map that is refused does not hide the findings in the others.
    pub fn run(self, console: &mut Console) -> Outcome {
        let (rules, mut tally) = (self.dungeon.rules.rules(console)?, Tally::default());
        for path in &self.maps {
            if let Err(error) = self.check(path, rules, &mut tally, console) {
                let refusal = console.show(&error);
                if self.format == Layout::Github {
                    console.print(&annotation(path, refusal.line.zip(refusal.column), &refusal.message))?;
                }
                tally.error.get_or_insert(refusal);
            }
        }
        let refused = Some(self.maps.len() - tally.maps).filter(|&refused| refused > 0);
        console.say(format!(
            "checked {} with {} of gold: {}{}",
            count(tally.maps, "map"),
            count(tally.pieces, "piece"),
            count(tally.found, "finding"),
            refused.map(|refused| format!(", and {} refused", grouped(refused))).unwrap_or_default()
        ));
        if console.json {
            console.print_json(&tally)?;
        }
        if tally.error.is_some() { Err(Error::Shown) } else { Ok(Status::of(tally.found == 0)) }
    }

    fn check(&self, path: &Path, rules: Rules, tally: &mut Tally, console: &mut Console) -> Result<(), Error> {
        let (dungeon, name) = (read_dungeon(&self.dungeon.read, rules, path, MAX_CELLS, console)?, name_of(path));
        let pieces = dungeon.pieces().count();
        if pieces == 0 {
            const HELP: &str = "name the signs that must be reached, as in --as '>=gold'";
            let message = format!("{name} has no gold, so nothing was checked");
            if self.dungeon.read.strict {
                return Err(Error::with_help(message, HELP));
            }
            console.note(format!("{message}; {HELP}"));
        }
        (tally.maps, tally.pieces) = (tally.maps + 1, tally.pieces + pieces);

        let missed = dungeon.missed();
        let mut findings = missed.causes().filter(|(_, cause)| !self.allow.contains(&cause.reason()));
        console.write(|out| {
            let mut out = BufWriter::with_capacity(1 << 16, out);
            for (piece, cause) in &mut findings {
                tally.found += 1;
                let (Place { line, column }, reason) = (dungeon.map.place(piece), cause.reason().name());
                let message = format_args!("the gold at {piece} is {cause}");
                match self.format {
                    _ if console.json => {
                        tally.findings.push(Finding {
                            file: name.clone(),
                            line,
                            column,
                            reason,
                            message: message.to_string(),
                        });
                    }
                    Layout::Text => writeln!(out, "{name}:{line}:{column}: {reason}: {message}")?,
                    Layout::Github => {
                        write!(out, "{}", annotation(path, Some((line, column)), &format!("{reason}: {message}")))?
                    }
                }
            }
            out.flush()
        })?;
        // Some are left if the reader of the output has gone.
        tally.found += findings.count();
        Ok(())
    }
}

/// A workflow command of GitHub Actions, which shows the message on that line and column of the file.
fn annotation(path: &Path, place: Option<(usize, usize)>, message: &str) -> String {
    let escape = |text: &str, special: &str| -> String {
        let escaped =
            |c: char| if c.is_ascii_control() || special.contains(c) { format!("%{:02X}", c as u8) } else { c.into() };
        text.chars().map(escaped).collect()
    };
    let place = place.map(|(line, column)| format!(",line={line},col={column}")).unwrap_or_default();
    format!("::error file={}{place}::{}\n", escape(&path.to_string_lossy(), "%:,"), escape(message, "%"))
}
