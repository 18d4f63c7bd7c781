//! `lint`: gold that is out of reach, in the form that editors and CI systems read.

use std::io::{BufWriter, Write};
use std::path::PathBuf;

use crate::Place;
use crate::cli::console::Console;
use crate::cli::input::{ReadFlags, name_of};
use crate::cli::{Error, Outcome, Status, values};
use crate::rogue::{Dungeon, LEGEND, Reason};

const MAX_CELLS: usize = 1 << 26;

#[derive(clap::Args)]
pub struct Lint {
    /// The dungeons' files, or - for standard input
    #[arg(value_name = "MAP", default_value = "-")]
    maps: Vec<PathBuf>,
    /// Tolerate pieces that are out of reach for this reason
    #[arg(long, value_name = "REASON", value_parser = values::one_of(&[("guarded", Reason::Guarded), ("walled", Reason::Walled)]))]
    allow: Vec<Reason>,
    #[command(flatten)]
    read: ReadFlags,
}

impl Lint {
    /// A map that is refused does not hide the findings in the others.
    pub fn run(self, console: &mut Console) -> Outcome {
        let (mut clean, mut refused) = (true, false);
        for path in &self.maps {
            let dungeon = match self.read.map(path, &LEGEND, MAX_CELLS, console).map(Dungeon::from_map) {
                Ok(dungeon) => dungeon,
                Err(error) => {
                    error.report(console);
                    refused = true;
                    continue;
                }
            };
            let (missed, name) = (dungeon.missed(), name_of(path));
            let mut findings = missed.causes().filter(|(_, cause)| !self.allow.contains(&cause.reason())).peekable();
            clean &= findings.peek().is_none();
            console.write(|out| {
                let mut out = BufWriter::with_capacity(1 << 16, out);
                for (piece, cause) in findings {
                    let (Place { line, column }, reason) = (dungeon.map.place(piece), cause.reason().name());
                    writeln!(out, "{name}:{line}:{column}: {reason}: the gold at {piece} is {cause}")?;
                }
                out.flush()
            })?;
        }
        if refused { Err(Error::Shown) } else { Ok(Status::of(clean)) }
    }
}
