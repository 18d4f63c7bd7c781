//! The files that a compiler or an interpreter has beside it.

use std::path::{Path, PathBuf};

/// What is opened of a folder that holds other things too.
const PARTS: &[&str] = &["bin", "lib", "lib64", "libexec", "include", "pyvenv.cfg"];
/// Homebrew keeps each package in a folder of its own in the first of these, and they find each other by the rest.
const HOMEBREW: &[&str] = &["Cellar", "opt", "bin", "lib", "include"];

/// The folder above a tool's `bin`, or only its parts if it `is_personal`.
pub(super) fn installation(tool: &Path, is_personal: &dyn Fn(&Path) -> bool) -> Vec<PathBuf> {
    let parts = |root: &Path, names: &[&str]| names.iter().map(|name| root.join(name)).collect();
    if let Some(prefix) = tool.ancestors().find(|folder| folder.ends_with(HOMEBREW[0])).and_then(Path::parent) {
        return parts(prefix, HOMEBREW);
    }
    let bin = tool.parent().filter(|bin| bin.is_absolute() && (bin.ends_with("bin") || bin.ends_with("shims")));
    let Some(root) = bin.and_then(|bin| bin.parent()?.canonicalize().ok()) else { return vec![tool.into()] };
    if is_personal(&root) || root.ends_with(".local") || root.ends_with(".cargo") {
        parts(&root, PARTS)
    } else {
        vec![root]
    }
}
