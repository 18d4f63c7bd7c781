//! `bits/stdc++.h`, which takes most of a contest program's build. Where there will be many, it is compiled once.

use std::sync::Arc;
use std::{fs, thread};

use super::build::Build;
use super::gcc_header::HEADER;
use super::given::Source;
use super::names::Words;
use super::sanitizers::SANITIZERS;
use super::toolchain::Toolchain;
use crate::halt::Halt;
use crate::judge::Limits;
use crate::run::scratch::Scratch;

/// A folder for the compiler to look in. GCC takes the file there that was built with its flags, and else the header
/// itself; so a failure here costs only time.
pub(super) fn build(toolchain: &Toolchain, limits: Limits) -> Result<Scratch, Halt> {
    // It is no entry's code, and is larger than a confined compiler may write.
    let free = Arc::new(toolchain.unconfined());
    let store = Build::new(Source::plain("".into(), free.language), free.clone(), limits)?.folder;
    let (source, built) = (store.path().join("all.hpp"), store.path().join(HEADER).with_added_extension("gch"));
    fs::write(&source, format!("#include <{HEADER}>\n"))?;
    fs::create_dir_all(&built)?;
    // GCC looks for the header in the same place when it is included a second time.
    fs::write(store.path().join(HEADER), format!("#pragma GCC system_header\n#include_next <{HEADER}>\n"))?;

    let compile = |name: &str, flags: Words| {
        let mut build = Build::new(Source::plain(source.clone(), free.language), free.clone(), limits)?;
        build.names.set("source", &source).set("program", built.join(name));
        build.call(free.language.build, &build.names.fill_all(flags)).map(drop)
    };
    thread::scope(|scope| {
        let with_sanitizers = scope.spawn(|| compile("sanitized", SANITIZERS));
        compile("plain", &[]).and(with_sanitizers.join().expect("a build does not panic"))
    })?;
    Ok(store)
}
