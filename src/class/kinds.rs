//! What a file that was handed in is, by its name.

use std::path::Path;

use crate::run::Language;

const HEADERS: &[&str] = &["h", "hh", "hpp", "hxx", "inc", "inl", "ipp", "tcc", "tpp", "pm"];
const DATA: &[&str] = &["csv", "dat", "def", "in", "json", "toml", "txt", "yaml", "yml"];
const DOCUMENTS: &[&str] = &[
    "ans", "bmp", "doc", "docx", "gif", "heic", "htm", "html", "jpeg", "jpg", "log", "md", "mov", "mp4", "ods", "odt",
    "out", "pages", "pdf", "png", "ppt", "pptx", "rtf", "svg", "tex", "tsv", "webp", "xls", "xlsx", "xml",
];
/// In small letters, and without an extension.
const DOCUMENT_NAMES: &[&str] = &["readme", "license", "licence", "makefile", "notes", "roster", "gradebook", "grades"];
const OTHER_LANGUAGES: &[&str] = &[
    "clj", "cs", "dart", "erl", "ex", "exs", "f90", "fs", "hs", "jl", "kt", "lisp", "lua", "m", "ml", "nim", "pas",
    "php", "r", "rkt", "scala", "scm", "swift", "ts", "vb", "zig",
];
const OTHER_ARCHIVES: &[&str] = &["7z", "bz2", "rar", "xz", "zipx"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// In one of the judge's languages.
    Source,
    /// A Jupyter notebook.
    Notebook,
    /// What a build may need besides.
    Header,
    /// What a program may read, if it names it.
    Data,
    /// Anything else that is surely no program.
    Document,
    Zip,
    Tar,
    /// In a language, or a kind of archive, that the judge does not know.
    Foreign,
    /// It may be a program, or hold one.
    Unknown,
}

impl Kind {
    pub fn of(path: &str) -> Self {
        let name = file_name(path).to_lowercase();
        let (stem, extension) = name.rsplit_once('.').unwrap_or((&name, ""));
        let is_source = |name: &str| Language::of(Path::new(name)).is_some();
        match extension {
            _ if is_source(&name) => Self::Source,
            _ if HEADERS.contains(&extension) || ["package.json", "cargo.toml"].contains(&&name[..]) => Self::Header,
            // As Notepad saves `sol.py`.
            "txt" if is_source(stem) => Self::Source,
            "ipynb" => Self::Notebook,
            _ if DATA.contains(&extension) => Self::Data,
            _ if DOCUMENTS.contains(&extension) || DOCUMENT_NAMES.contains(&&name[..]) => Self::Document,
            "zip" => Self::Zip,
            "tar" | "tgz" => Self::Tar,
            // A repeated name becomes `a.tar-1.gz` or `a.tar (1).gz`.
            "gz" if stem.contains(".tar") => Self::Tar,
            _ if OTHER_LANGUAGES.contains(&extension) || OTHER_ARCHIVES.contains(&extension) => Self::Foreign,
            _ => Self::Unknown,
        }
    }

    pub fn may_hold_a_program(self) -> bool {
        !matches!(self, Self::Header | Self::Data | Self::Document)
    }
}

pub(super) fn has_no_ones_name(path: &str) -> bool {
    DOCUMENT_NAMES.contains(&&stem(path).to_lowercase()[..])
}

pub(super) fn file_name(path: &str) -> &str {
    &path[folder_of(path).len()..]
}

/// With its `/`.
pub(super) fn folder_of(path: &str) -> &str {
    &path[..path.rfind('/').map_or(0, |at| at + 1)]
}

/// A file's name without its extension, which may be `.tar.gz`.
pub(super) fn stem(path: &str) -> &str {
    let name = file_name(path);
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    stem.strip_suffix(".tar").unwrap_or(stem)
}
