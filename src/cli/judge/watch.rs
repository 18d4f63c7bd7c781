//! `judge --watch`: a verdict on each save.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use crate::cli::console::Console;
use crate::cli::input::name_of;
use crate::cli::{Error, Outcome};
use crate::run::signals;

/// Files are looked at, since events do not come from the shared folders of containers and virtual machines.
const LOOK: Duration = Duration::from_millis(25);

/// To find new files, those that are there must be read, so that is done less often.
const LOOKS_A_SEARCH: u64 = 20;

/// Judges one version of the files, starting with a case, unless it is told that they have changed again. It gives the
/// case that failed.
type Round<'a> = &'a dyn Fn(Option<usize>, &(dyn Fn() -> bool + Sync), &mut Console) -> Result<Option<usize>, Error>;

/// Each file that is there, with its time and size.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Version(BTreeMap<PathBuf, (SystemTime, u64)>);

impl Version {
    pub fn of<'a>(files: impl IntoIterator<Item = &'a PathBuf>) -> Self {
        let stamp = |file| fs::metadata(file).ok().and_then(|found| Some((found.modified().ok()?, found.len())));
        Self(files.into_iter().filter_map(|file| Some((file.clone(), stamp(file)?))).collect())
    }

    fn is_stale(&self) -> bool {
        Self::of(self.0.keys()) != *self
    }
}

/// Goes on until a signal ends it. An error in the first round is one of usage, and ends it too. The first of the `files`
/// is the entry's own, and which others there are may change with it.
pub(super) fn watch(files: &dyn Fn() -> Vec<PathBuf>, console: &mut Console, round: Round) -> Outcome {
    let own = files().swap_remove(0);
    let (mut suspect, mut judged) = (None, Version::of(&files()));
    let mut is_first = true;
    loop {
        match round(suspect, &|| judged.is_stale(), console) {
            Err(error @ Error::Signal(_)) => return Err(error),
            Err(_) if judged.is_stale() => {}
            Err(error) if is_first => return Err(error),
            Err(error) => drop(console.report(error)),
            Ok(failed) => suspect = failed,
        }
        let watched = name_of(&own) + if judged.0.len() > 1 { " or one of its files" } else { "" };
        if !judged.is_stale() {
            console.say(format!("\nWaiting for {watched} to change; Ctrl-C stops."));
        }
        // An editor may take several steps to save, so a version counts only once it has lasted for a look.
        let mut seen = judged.clone();
        for look in 1.. {
            std::thread::sleep(LOOK);
            signals::check()?;
            let before = seen.clone();
            if seen.is_stale() || look % LOOKS_A_SEARCH == 0 {
                seen = Version::of(&files());
            }
            if seen == judged || seen != before {
                continue;
            }
            if seen.0.contains_key(&own) {
                break;
            }
            judged = seen.clone();
            console.start_afresh()?;
            console.say(format!("{} is gone. Waiting for it to come back; Ctrl-C stops.", name_of(&own)));
        }
        (judged, is_first) = (seen, false);
        console.start_afresh()?;
        console.say(format!("{watched} has changed.\n"));
    }
}
