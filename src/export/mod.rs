//! A puzzle as a package for a contest system, in the ICPC problem package format. It is made in memory, as files.

mod data;
pub(crate) mod gradescope;
mod metadata;
mod statement;
pub(crate) mod tio;

use std::io::{self, Cursor, Write};

pub(crate) use self::data::Data;
use crate::problem::test::Test;
use crate::problem::texts::Texts;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PackageFormat {
    Legacy,
    V2025,
    /// `NAME.in` and `NAME.out` alone.
    Plain,
}

/// Each file's path, with `/` between folders, and its bytes.
pub(crate) type Files = Vec<(String, Vec<u8>)>;

pub(crate) fn package(texts: &Texts, data: &Data, format: PackageFormat) -> Files {
    let mut files = Files::new();
    let mut add = |path: String, text: &str| files.push((path, text.into()));
    for (group, tests) in [("sample", &data.samples), ("secret", &data.secret)] {
        for test in tests {
            let (stem, answer) = match format {
                PackageFormat::Plain => (format!("{group}-{}", test.name), "out"),
                _ => (format!("data/{group}/{}", test.name), "ans"),
            };
            add(format!("{stem}.in"), &test.input);
            add(format!("{stem}.{answer}"), &test.answer);
            if let Some(interaction) = &test.interaction {
                add(format!("{stem}.interaction"), interaction);
                if format == PackageFormat::V2025 {
                    add(format!("{stem}.in.download"), &test.input);
                    add(format!("{stem}.ans.download"), &test.answer);
                }
            }
        }
    }
    let (statement, validator) = match format {
        PackageFormat::Plain => return files,
        PackageFormat::Legacy => ("problem_statement", "output_validators/validate"),
        PackageFormat::V2025 => ("statement", "output_validator"),
    };
    add("problem.yaml".into(), &metadata::problem_yaml(texts, data, format));
    if format == PackageFormat::Legacy {
        add("domjudge-problem.ini".into(), &metadata::domjudge_ini());
    }
    add("problem.html".into(), &statement::html(texts, &data.samples));
    add(format!("{statement}/problem.en.tex"), &statement::tex(texts, &data.samples));
    add("input_validators/validate/validate.cpp".into(), &texts.input_validator);
    add(format!("{validator}/validate.cpp"), &texts.output_validator);
    if format == PackageFormat::V2025 && !data.is_interactive() {
        for group in ["sample", "secret", "valid_output"] {
            add(format!("data/{group}/test_group.yaml"), metadata::EXACT_OUTPUT);
        }
        let Test { input, answer, .. } = &data.samples[0];
        for (extension, text) in [("in", input), ("ans", answer), ("out", &answer.replace('\n', " \n"))] {
            add(format!("data/valid_output/trailing-spaces.{extension}"), text);
        }
    }
    for (path, source) in &texts.submissions {
        // The legacy format takes a file without this line for Python 2.
        let version = if path.ends_with(".py") { "#!/usr/bin/env python3\n" } else { "" };
        add(format!("submissions/{path}"), &format!("{version}{source}"));
    }
    files
}

pub(crate) fn is_program(path: &str) -> bool {
    ["setup.sh", "run_autograder", "gridwalk"].contains(&path)
}

/// The files as a ZIP archive, with no folder around them and no time in it.
pub(crate) fn archive(files: &Files) -> io::Result<Vec<u8>> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        let rights = if is_program(path) { 0o755 } else { 0o644 };
        archive.start_file(path, zip::write::SimpleFileOptions::DEFAULT.unix_permissions(rights))?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}
