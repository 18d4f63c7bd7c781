//! The walls that Landlock gives: files, and on newer kernels signals too.

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError, Scope,
    path_beneath_rules,
};

use crate::run::sandbox::Walls;

/// An older kernel gives what it has of this, and `calls` makes up for the rest.
const VERSION: ABI = ABI::V6;

/// Whether the kernel has Landlock, and whether that has scopes.
pub(super) fn support() -> (bool, bool) {
    let strict = || Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    (strict().handle_access(AccessFs::from_all(ABI::V1)).is_ok(), strict().scope(Scope::Signal).is_ok())
}

pub(super) fn restrict(walls: &Walls) -> Result<(), RulesetError> {
    let (read, all) = (AccessFs::from_read(VERSION), AccessFs::from_all(VERSION));
    let mut ruleset = Ruleset::default().handle_access(all)?;
    if walls.means.has_scopes {
        ruleset = ruleset.scope(Scope::from_all(VERSION))?;
    }
    ruleset
        .create()?
        .add_rules(path_beneath_rules(&walls.read, read))?
        .add_rules(path_beneath_rules(["/proc/self"], read))?
        .add_rules(path_beneath_rules(&walls.write, all))?
        .add_rules(path_beneath_rules(["/dev/null"], all))?
        .restrict_self()
        .map(drop)
}
