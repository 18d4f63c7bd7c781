//! What must hold for a class's zip, whatever the names in it.

use std::collections::HashSet;
use std::fs;
use std::io::{Cursor, Write};
use std::path::{Component, Path};

use zip::write::SimpleFileOptions;

use super::download::{Context, Download};
use super::refusal::Refusal;
use super::storage::slug;
use super::system::System;

/// Each line names a file. A `!` makes it a zip, with the names that follow.
pub(crate) fn names(text: &str) {
    let folder = tempfile::tempdir().unwrap();
    let class = folder.path().join("class.zip");
    let file = |line: &str| match line.split_once('!') {
        Some((name, inner)) => (name.into(), zipped(inner.split('!').map(|name| (name.into(), name.into())))),
        None => (line.into(), line.into()),
    };
    fs::write(&class, zipped(text.lines().map(file))).unwrap();
    for from in [None, Some(System::Canvas), Some(System::Plain)] {
        let context = Context { puzzle: "rogue", from, gradebook: None, has_mark: &|_| false, left_out: &[] };
        match Download::read(&class, context) {
            Ok(download) => check_students(&download),
            Err(Refusal { message, help }) => assert_printable(&(message + &help.unwrap_or_default())),
        }
    }
}

fn check_students(download: &Download) {
    let folder = tempfile::tempdir().unwrap();
    assert_printable(&(download.reading() + &download.notes.concat()));
    let (mut taken, mut slugs) = (HashSet::new(), HashSet::new());
    for student in &download.students {
        assert_printable(&student.notes.concat());
        let slug = slug(&student.person, &mut taken);
        assert!(slugs.insert(slug.to_lowercase()), "{slug:?} is taken");
        for path in student.sources.iter().map(|source| &source.path).chain([&slug]) {
            assert!(Path::new(path).components().all(|part| matches!(part, Component::Normal(_))), "{path:?}");
            assert!(path.split('/').all(|part| !part.is_empty() && !part.ends_with(['.', ' '])), "{path:?}");
        }
        // No file takes the place of another.
        let own = folder.path().join(&slug);
        student.write_sources(&own).unwrap();
        assert!(student.sources.iter().all(|source| fs::read(own.join(&source.path)).unwrap() == source.code));
    }
}

pub(super) fn zipped(files: impl Iterator<Item = (String, Vec<u8>)>) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        let plain = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
        // A name that is there already is refused.
        if zip.start_file(name, plain).is_ok() {
            zip.write_all(&bytes).unwrap();
        }
    }
    zip.finish().unwrap().into_inner()
}

fn assert_printable(text: &str) {
    assert!(!text.contains(char::is_control), "{text:?}");
}

#[test]
fn each_sample_holds() {
    include_str!("../../tests/fuzz/names.txt").split("\n\n").for_each(names);
}
