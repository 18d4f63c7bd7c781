//! Follows the links that the system does not: those in a zip, and those that were saved as text.

use std::collections::BTreeMap;

use super::bounds::{File, Tally, dangles, refusal};
use crate::halt::Halt;
use crate::text::escaped;

const MOST_IN_A_ROW: usize = 16;

/// Each link's target by the link's own path. Both are paths in the package.
pub(super) type Links = BTreeMap<String, String>;

/// Puts in each link's place the file that it leads to, or the files of the folder.
pub(super) fn follow(mut links: Links, files: &mut BTreeMap<String, File>, tally: &mut Tally) -> Result<(), Halt> {
    for _ in 0..MOST_IN_A_ROW {
        let (waiting, ready): (Links, Links) =
            links.clone().into_iter().partition(|(_, target)| needs_a_link(target, &links));
        for (link, target) in ready {
            copy(&link, &target, files, tally)?;
        }
        links = waiting;
    }
    match links.first_key_value() {
        Some((link, _)) => Err(refusal(format!(
            "{} is a link that leads in a circle, or through more than {MOST_IN_A_ROW} links",
            escaped(link)
        ))),
        None => Ok(()),
    }
}

/// Whether a path is a link, lies behind one, or is a folder with one in it.
fn needs_a_link(path: &str, links: &Links) -> bool {
    let mut folders_around = path.match_indices('/').map(|(end, _)| &path[..end]);
    links.contains_key(path)
        || folders_around.any(|folder| links.contains_key(folder))
        || within(path, links).next().is_some()
}

fn copy(link: &str, target: &str, files: &mut BTreeMap<String, File>, tally: &mut Tally) -> Result<(), Halt> {
    if let Some(file) = files.get(target) {
        files.insert(link.into(), file.clone());
        return Ok(());
    }
    let copies = Vec::from_iter(within(target, files).map(|(inner, file)| (format!("{link}/{inner}"), file.clone())));
    if copies.is_empty() {
        return Err(dangles(link, target));
    }
    copies.iter().try_for_each(|(path, _)| tally.add(path, 0))?;
    files.extend(copies);
    Ok(())
}

/// What a folder holds, by the paths from that folder.
fn within<'a, T>(folder: &str, by_path: &'a BTreeMap<String, T>) -> impl Iterator<Item = (&'a str, &'a T)> {
    let start = if folder.is_empty() { String::new() } else { format!("{folder}/") };
    by_path.range(start.clone()..).map_while(move |(path, item)| Some((path.strip_prefix(&start)?, item)))
}
