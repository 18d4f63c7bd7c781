//! The walls that Landlock gives: files, and on newer kernels signals and local sockets too.

use std::fs;
use std::path::{Path, PathBuf};

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError, Scope,
    path_beneath_rules,
};

use crate::run::walls::{Means, Walls};

/// An older kernel gives what it has of this, and `calls` makes up for the rest.
const VERSION: ABI = ABI::V6;

/// What the kernel has of Landlock.
pub(super) fn support() -> Means {
    let strict = || Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    Means {
        has_landlock: strict().handle_access(AccessFs::from_all(ABI::V1)).is_ok(),
        has_scopes: strict().scope(Scope::Signal).is_ok(),
        holds_local_sockets: strict().handle_access(AccessFs::ResolveUnix).is_ok(),
        ..Means::default()
    }
}

pub(super) fn restrict(walls: &Walls) -> Result<(), RulesetError> {
    let (read, all) = (AccessFs::from_read(VERSION), AccessFs::from_all(VERSION) | AccessFs::ResolveUnix);
    let mut ruleset = Ruleset::default().handle_access(all)?;
    if walls.means.has_scopes {
        ruleset = ruleset.scope(Scope::from_all(VERSION))?;
    }
    let readable = walls.shared.iter().flat_map(|path| all_but(path, &walls.hidden));
    let folders = walls.shared.iter().filter(|path| path.is_dir());
    ruleset
        .create()?
        .add_rules(path_beneath_rules(readable, read))?
        .add_rules(path_beneath_rules(folders, AccessFs::ReadDir))?
        .add_rules(path_beneath_rules(&walls.own, read))?
        .add_rules(path_beneath_rules(["/proc/self"], read))?
        .add_rules(path_beneath_rules(&walls.write, all))?
        .add_rules(path_beneath_rules(["/dev/null"], all))?
        .restrict_self()
        .map(drop)
}

/// Paths that cover all of one but the `hidden` files in it, as Landlock can only allow.
fn all_but(path: &Path, hidden: &[PathBuf]) -> Vec<PathBuf> {
    if !hidden.iter().any(|file| file.starts_with(path)) {
        return vec![path.into()];
    }
    // A rule on a link would open what it leads to.
    let inner = fs::read_dir(path).into_iter().flatten().flatten();
    let inner = inner.filter(|found| found.file_type().is_ok_and(|kind| !kind.is_symlink()));
    inner.flat_map(|found| all_but(&found.path(), hidden)).collect()
}
