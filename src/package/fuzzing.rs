//! What must hold for a package, whatever its files are called and hold.

use std::fs;
use std::io::Write;
use std::path::Path;

use zip::write::SimpleFileOptions;

use super::Package;
use crate::halt::Halt;

/// A `|` starts a file, whose first line is its path. A text that starts with `->` makes it a link.
pub(crate) fn packages(text: &str) {
    let folder = tempfile::tempdir().unwrap();
    let [given, packed] = ["given.zip", "packed.zip"].map(|name| folder.path().join(name));
    write_zip(&given, text.split('|').filter_map(|file| file.split_once('\n')));
    let checked = Package::open(&given, false).and_then(|package| check(&package, &packed));
    if let Err(Halt::Cannot { message, help }) = checked {
        assert_printable(&(message + &help.unwrap_or_default()));
    }
}

/// Its limits can be used, and the copy that an autograder gets has the same tests.
fn check(package: &Package, packed: &Path) -> Result<(), Halt> {
    assert_printable(&package.notes.concat());
    let limits = package.entry_limits();
    assert!(!limits.cpu.is_zero() && limits.memory > 0 && limits.output > 0, "{limits:?}");
    assert!(package.groups.iter().flat_map(|group| &group.tests).all(|&nth| nth < package.tests.len()));
    package.misreadings().iter().for_each(|misreading| assert_printable(&misreading.sentence));

    let tests = |package: &Package| {
        let described = |test: &super::Test| Ok((test.name.clone(), test.is_sample, package.texts(test)?));
        package.tests.iter().map(described).collect::<Result<Vec<_>, Halt>>()
    };
    let (own_tests, files) = (tests(package)?, package.essentials()?);
    write_zip(packed, files.iter().map(|(path, bytes)| (&path[..], str::from_utf8(bytes).unwrap())));
    assert_eq!(tests(&Package::open(packed, false).unwrap()).unwrap(), own_tests);
    Ok(())
}

pub(super) fn write_zip<'a>(path: &Path, files: impl Iterator<Item = (&'a str, &'a str)>) {
    let mut zip = zip::ZipWriter::new(fs::File::create(path).unwrap());
    let plain = SimpleFileOptions::DEFAULT.compression_method(zip::CompressionMethod::Stored);
    for (path, text) in files {
        // A name that is there already is refused.
        match text.strip_prefix("->") {
            Some(target) => drop(zip.add_symlink(path, target, plain)),
            None if zip.start_file(path, plain).is_ok() => zip.write_all(text.as_bytes()).unwrap(),
            None => {}
        }
    }
    zip.finish().unwrap();
}

fn assert_printable(text: &str) {
    assert!(!text.contains(char::is_control), "{text:?}");
}

#[test]
fn each_sample_holds() {
    include_str!("../../tests/fuzz/packages.txt").split("\n\n").for_each(packages);
}
