//! What a package may hold, whether it is a folder or a zip.

use std::path::PathBuf;

use crate::halt::Halt;
use crate::text::{escaped, grouped};

const MOST_FILES: usize = 50_000;
const MOST_MIB: u64 = 2048;
const MOST_MIB_OF_A_FILE: u64 = 256;
/// What tools leave beside people's work. So is all whose name starts with a dot.
const LITTER: [&str; 4] = ["__MACOSX", "__pycache__", "node_modules", "venv"];

#[derive(Clone)]
pub(super) struct File {
    /// Where it is on this machine. It is the same for every link to it.
    pub place: PathBuf,
    pub bytes: u64,
}

#[derive(Default)]
pub(super) struct Tally {
    files: usize,
    bytes: u64,
}

impl Tally {
    pub fn add(&mut self, path: &str, bytes: u64) -> Result<(), Halt> {
        (self.files, self.bytes) = (self.files + 1, self.bytes.saturating_add(bytes));
        let limit = if bytes > MOST_MIB_OF_A_FILE << 20 {
            format!("{MOST_MIB_OF_A_FILE} MiB for a file")
        } else if self.bytes > MOST_MIB << 20 {
            format!("{} MiB for a package", grouped(MOST_MIB as usize))
        } else if self.files > MOST_FILES {
            format!("{} files for a package", grouped(MOST_FILES))
        } else {
            return Ok(());
        };
        Err(refusal(format!("{} is beyond the limit of {limit}", escaped(path))))
    }
}

pub(super) fn is_ignored(path: &str) -> bool {
    path.split('/').any(|part| part.starts_with('.') && part != ".timelimit" || LITTER.contains(&part))
}

/// The path in the package that a link leads to, unless it leaves it.
pub(super) fn resolved(link: &str, target: &str) -> Option<String> {
    let mut parts: Vec<&str> = link.split('/').collect();
    parts.pop();
    for (nth, part) in target.split(['/', '\\']).enumerate() {
        match part {
            _ if nth == 0 && (part.is_empty() || part.len() == 2 && part.ends_with(':')) => return None,
            "" | "." => {}
            ".." => drop(parts.pop()?),
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

/// `what` is "link" or "path".
pub(super) fn leaves(path: &str, what: &str) -> Halt {
    Halt::cannot(format!("{} is a {what} that leaves the package", escaped(path)), "put the file itself in the package")
}

pub(super) fn dangles(link: &str, target: &str) -> Halt {
    refusal(format!("{} is a link to {}, which is not there", escaped(link), escaped(target)))
}

pub(super) fn refusal(message: String) -> Halt {
    Halt::Cannot { message, help: None }
}
