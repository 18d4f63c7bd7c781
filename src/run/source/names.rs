//! What the names in a language's commands stand for, in one build.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// A command, or a part of one, with names in it.
pub(super) type Words = &'static [&'static str];

#[derive(Clone, Default)]
pub(super) struct Names(HashMap<&'static str, OsString>);

impl Names {
    pub fn set(&mut self, name: &'static str, value: impl Into<OsString>) -> &mut Self {
        self.0.insert(name, value.into());
        self
    }

    pub fn path(&self, name: &str) -> &Path {
        self.0.get(name).map_or(Path::new(""), Path::new)
    }

    /// A runtime needs some of the stack for itself, and Java takes no more than 1 GiB.
    pub fn set_stack(&mut self, bytes: u64) -> &mut Self {
        let kib = (bytes.clamp(8 << 20, 1 << 30) >> 10) / 16 * 15;
        self.set("stack", (kib << 10).to_string()).set("stack_kib", kib.to_string())
    }

    /// Has a copy of the source built in its place, under another name.
    pub fn copy(&mut self, source: &Path, name: &str) -> io::Result<()> {
        self.write(&fs::read(source)?, name)
    }

    pub fn write(&mut self, source: &[u8], name: &str) -> io::Result<()> {
        let copy: PathBuf = self.path("folder").join(name);
        self.set("source", &copy);
        copy.parent().map(fs::create_dir_all).transpose()?;
        fs::write(copy, source)
    }

    pub fn fill(&self, word: &str) -> OsString {
        let mut parts = word.split('{');
        let mut filled = OsString::from(parts.next().unwrap_or_default());
        for (name, rest) in parts.filter_map(|part| part.split_once('}')) {
            filled.extend([self.path(name).as_os_str(), rest.as_ref()]);
        }
        filled
    }

    pub fn fill_all(&self, words: &[&str]) -> Vec<OsString> {
        words.iter().map(|word| self.fill(word)).collect()
    }
}
