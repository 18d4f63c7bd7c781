//! Tries a toolchain on its language's sample, a program that is known to be right.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::Source;
use super::build::Build;
use super::toolchain::{BUILD_LIMITS, Toolchain, gist};
use crate::halt::Halt;
use crate::judge::{Ending, Limits};
use crate::run::program::Program;
use crate::run::walls::Denial;

/// Go builds much of its standard library for the sample.
const SAMPLE_LIMITS: Limits = Limits { cpu: Duration::from_secs(300), ..BUILD_LIMITS };

pub(super) fn build(toolchain: &Arc<Toolchain>, limits: Limits) -> Result<(), Halt> {
    let mut build = staged(toolchain, limits)?;
    build.make(&[])?.map(drop).map_err(|failure| toolchain.unfit(&failure.words))
}

/// Builds and runs it behind the walls, and gives what they refused it on the way.
pub(super) fn run_confined(toolchain: &Arc<Toolchain>, limits: Limits) -> Result<Vec<Denial>, Halt> {
    let (denials, complaint) = attempt(toolchain, limits)?;
    let Some(complaint) = complaint else { return Ok(denials) };

    let free = Arc::new(toolchain.unconfined());
    if let (_, Some(complaint)) = attempt(&free, limits)? {
        return Err(toolchain.unfit(&complaint));
    }
    let refused = denials.last().map(|denial| format!(", which did not allow it to {denial}")).unwrap_or_default();
    let message = format!("`{}` works, but not in the sandbox{refused}{}", toolchain.name(), gist(&complaint));
    Err(Halt::cannot(message, "put one first on the PATH that has all its files in one folder, or in /usr"))
}

/// What the walls refused, and the complaint if it failed.
fn attempt(toolchain: &Arc<Toolchain>, limits: Limits) -> Result<(Vec<Denial>, Option<String>), Halt> {
    let mut build = staged(toolchain, limits)?;
    let log = build.trace()?;
    if let Err(failure) = build.make(&[])? {
        return Ok((log.denials()?, Some(failure.words)));
    }
    let log = build.trace()?;
    let run = Program::new(build.setup(limits.memory)).run_once(SAMPLE_LIMITS)?;
    Ok((log.denials()?, (run.ending != Ending::Done).then_some(run.stderr)))
}

fn staged(toolchain: &Arc<Toolchain>, limits: Limits) -> Result<Build, Halt> {
    let language = toolchain.language;
    let mut build = Build::new(Source::plain(PathBuf::new(), language), toolchain.clone(), limits)?;
    build.source.path = build.folder.path().join("sample").with_extension(language.extensions[0]);
    fs::write(&build.source.path, language.sample)?;
    build.build_limits = SAMPLE_LIMITS;
    build.may_fill_cache = true;
    Ok(build)
}
