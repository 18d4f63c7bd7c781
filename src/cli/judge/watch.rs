//! `judge --watch`: a verdict on each save.

use std::fs;
use std::path::Path;
use std::time::{Duration, SystemTime};

use crate::cli::console::Console;
use crate::cli::input::name_of;
use crate::cli::{Error, Outcome};
use crate::run::signals;

/// The file is looked at, since events do not come from the shared folders of containers and virtual machines.
const LOOK: Duration = Duration::from_millis(50);

/// Judges one version of the file, starting with a case, unless it is told that the file has changed again. It gives the
/// case that failed.
type Round<'a> = &'a dyn Fn(Option<usize>, &(dyn Fn() -> bool + Sync), &mut Console) -> Result<Option<usize>, Error>;

/// Goes on until a signal ends it. An error in the first round is one of usage, and ends it too.
pub(super) fn watch(file: &Path, console: &mut Console, round: Round) -> Outcome {
    let (mut suspect, mut judged) = (None, version(file));
    let mut is_first = true;
    loop {
        match round(suspect, &|| version(file) != judged, console) {
            Err(error @ Error::Signal(_)) => return Err(error),
            Err(_) if version(file) != judged => {}
            Err(error) if is_first => return Err(error),
            Err(error) => drop(console.report(error)),
            Ok(failed) => suspect = failed,
        }
        console.say(match version(file) == judged {
            true => format!("\nWaiting for {} to change; Ctrl-C stops.", name_of(file)),
            false => format!("\n{} has changed again.", name_of(file)),
        });
        // An editor may take several steps to save, so a version counts only once it has lasted for a look.
        let mut seen = judged;
        loop {
            std::thread::sleep(LOOK);
            signals::check()?;
            let before = std::mem::replace(&mut seen, version(file));
            if seen != judged && seen == before && seen.is_some() {
                break;
            }
        }
        (judged, is_first) = (seen, false);
        console.forget_notes();
        console.say("");
    }
}

fn version(file: &Path) -> Option<(SystemTime, u64)> {
    fs::metadata(file).ok().and_then(|found| Some((found.modified().ok()?, found.len())))
}
