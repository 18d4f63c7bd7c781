//! A source file as a person hands it in, and the text that is built from it.

use std::path::PathBuf;
use std::{fs, io};

use super::Language;
use crate::text::without_line_end;

#[derive(Clone)]
pub(crate) struct Source {
    pub path: PathBuf,
    pub language: &'static Language,
    pub wrapping: Wrapping,
    /// Whether it holds a function, and no whole program.
    pub is_function: bool,
    /// More files to build with it.
    pub others: Vec<PathBuf>,
    /// Where its headers may be, if they are not beside it.
    pub header_folders: Vec<PathBuf>,
    /// The files and folders that a sandbox lets it read besides those.
    pub readable: Vec<PathBuf>,
    /// The only dialect to try, in place of the language's.
    pub dialect: Option<&'static [&'static str]>,
}

/// What stands before and after an entry, and is not scored.
#[derive(Clone, Default)]
pub(crate) struct Wrapping {
    pub header: Vec<u8>,
    pub footer: Vec<u8>,
}

impl Wrapping {
    pub fn is_empty(&self) -> bool {
        self.header.is_empty() && self.footer.is_empty()
    }

    /// The parts on lines of their own, as Try It Online joins them.
    pub fn around(&self, code: &[u8]) -> Vec<u8> {
        let parts = [&self.header[..], without_line_end(code), &self.footer];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(&b'\n')
    }
}

impl Source {
    pub fn plain(path: PathBuf, language: &'static Language) -> Self {
        let (wrapping, others, header_folders, readable) = Default::default();
        Self { path, language, wrapping, is_function: false, others, header_folders, readable, dialect: None }
    }

    pub(super) fn is_golfed(&self) -> bool {
        self.is_function || !self.wrapping.is_empty()
    }

    pub(super) fn wrapped(&self) -> io::Result<Vec<u8>> {
        Ok(self.wrapping.around(&fs::read(&self.path)?))
    }
}
