//! What must hold for a class's zip, a gradebook and the adjustments, whatever is in them.

use std::collections::HashSet;
use std::fs;
use std::io::{Cursor, Write};
use std::path::{Component, Path};

use zip::write::SimpleFileOptions;

use super::download::{Context, Download};
use super::gradebook::{Due, Gradebook};
use super::person::Person;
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
            Err(refusal) => check_refusal(refusal),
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

fn class() -> [Person; 3] {
    [Person::new("doejane", "7"), Person::new("9", "9"), Person::new("Zoë", "zoë")]
}

/// To fill the filled copy again changes nothing.
pub(crate) fn gradebooks(file: &[u8]) {
    let class = class();
    let due = |(person, score)| Due { person, score, comment: "A \"fair\", short; word".into() };
    let dues = Vec::from_iter(class.iter().zip([Some(85.5), Some(100.0), None]).map(due));
    let fill = |file: &[u8], column, replace| {
        let gradebook = Gradebook::read(file, column)?;
        assert_printable(&gradebook.column());
        gradebook.check(&class.each_ref(), System::Plain)?;
        gradebook.lateness(&class.each_ref())?;
        gradebook.fill(&dues, replace).map(|filled| (filled.bytes, filled.marked))
    };
    for (column, replace) in [(None, false), (Some("week"), false), (Some("week"), true)] {
        match fill(file, column, replace) {
            Err(refusal) => check_refusal(refusal),
            Ok((copy, 0)) => assert_eq!(copy, file),
            // A column is taken unasked only while it is empty.
            Ok(_) if column.is_none() => {}
            Ok(filled) => match fill(&filled.0, column, replace) {
                Ok(again) => assert_eq!(again, filled),
                // A sheet that barely shows its system may show it no longer.
                Err(refusal) => check_refusal(refusal),
            },
        }
    }
}

/// What is taken is for one of the class, and within bounds.
pub(crate) fn adjustments(file: &[u8]) {
    let class = class();
    for (id, line) in super::adjustments::read(file, &class.each_ref()).map_err(check_refusal).unwrap_or_default() {
        assert!(class.iter().any(|person| person.id == id) && line.line > 1);
        assert!(line.score.is_none_or(|score| (0.0..=100.0).contains(&score) && line.change.is_none()));
        assert!(line.change.is_none_or(|change| change.abs() <= 100.0));
    }
}

fn check_refusal(Refusal { message, help }: Refusal) {
    assert_printable(&(message + &help.unwrap_or_default()));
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
    include_str!("../../tests/fuzz/gradebooks.txt").split("\n\n").map(str::as_bytes).for_each(gradebooks);
    include_str!("../../tests/fuzz/adjustments.txt").split("\n\n").map(str::as_bytes).for_each(adjustments);
}
