//! What the verbs share that take `--problem`.

use super::Error;
use super::console::Console;
use crate::grade::GroupRubric;
use crate::judge::Limits;
use crate::judge::own::Own;
use crate::package::Package;
use crate::report;
use crate::text::escaped;

/// Says how it was read, and what of it is not used.
pub(super) fn introduce(package: &Package, own: &Own, limits: Limits, console: &mut Console) {
    console.state(report::package::line(&package.name, package.groups.len(), own, limits));
    package.notes.iter().for_each(|note| console.note(note));
}

/// Fails if there is nothing to mark by, or the output validator is plainly broken.
pub(super) fn rubric<'a>(package: &'a Package, own: &'a Own<'a>) -> Result<GroupRubric<'a>, Error> {
    if package.groups.is_empty() {
        let message = format!("{} has only samples, and they count for no mark", escaped(&package.name));
        return Err(Error::with_help(message, "put tests under data/secret"));
    }
    own.check_first_test()?;
    Ok(GroupRubric::new(own, package.groups.iter().map(|group| (&group.name[..], &group.tests[..]))))
}

/// Fails if the package's own solution fails a test. Its notes say how.
pub(super) fn check_solvable(own: &Own, console: &mut Console) -> Result<(), Error> {
    let checked = own.check_solvable();
    report::flaw::remarks(own).into_iter().for_each(|note| console.note(note));
    Ok(checked?)
}
