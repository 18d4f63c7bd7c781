//! Folders of tests: `NAME.in`, with the answer in `NAME.ans` or `NAME.out` if there is one.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::cli::Error;
use crate::cli::console::Console;
use crate::cli::files::{OutputFile, make_folder};
use crate::cli::input::{ReadFlags, name_of, read_text};
use crate::judge::{Evidence, Trial};
use crate::map::{Legend, is_floor};
use crate::problem::Problem;
use crate::problem::case::Case;
use crate::run::cause;
use crate::text::count;

const MAX_CELLS: usize = 1 << 24;

/// The tests in a folder and the folders in it. An answer that is not the right one is refused, since it would
/// otherwise fail right programs or be ignored.
pub(super) fn read(
    folder: &Path,
    problem: &Problem,
    legend: &Legend,
    flags: &ReadFlags,
    console: &mut Console,
) -> Result<Vec<Case>, Error> {
    let read_case = |path: PathBuf| {
        let map = flags.map(&path, legend, MAX_CELLS, console)?.grid;
        let map = map.map(|sign| if is_floor(sign) { legend.floor } else { sign });
        if let Some(answer) = answer_beside(&path) {
            // Floor that is drawn with dots is sent in the standard sign.
            let text = read_text(&answer, "an answer", 2 * MAX_CELLS, console)?
                .replace('.', &char::from(legend.floor).to_string());
            if let Some(mistake) = problem.mistake(&map, &text, &problem.answer(&map)?)? {
                let message = format!("{} is not the right answer: {}", name_of(&answer), mistake.sentence);
                return Err(Error::with_help(message, "mend it, or delete it: the judge needs no answer file"));
            }
        }
        Ok(Case { name: path.strip_prefix(folder).unwrap_or(&path).to_string_lossy().into(), map })
    };
    if folder.is_file() {
        return Err(Error::new(format!("--tests takes a folder, and {} is a file", name_of(folder))));
    }
    let inputs = inputs(folder)?;
    if inputs.is_empty() {
        return Err(Error::new(format!("{} has no .in files", name_of(folder))));
    }
    inputs.into_iter().map(read_case).collect()
}

/// The files in which the answer of an input may be.
pub(super) fn answer_files(input: &Path) -> impl Iterator<Item = PathBuf> {
    ["ans", "out"].into_iter().map(|extension| input.with_extension(extension)).filter(move |file| file != input)
}

pub(super) fn answer_beside(input: &Path) -> Option<PathBuf> {
    answer_files(input).find(|file| file.exists())
}

/// The `.in` files in the order in which a person counts: `2.in` before `10.in`.
fn inputs(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let is_shown = |entry: &DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
    let mut inputs = Vec::new();
    for entry in WalkDir::new(folder).into_iter().filter_entry(is_shown) {
        let entry = entry.map_err(|error| {
            let (path, why) = (error.path().unwrap_or(folder), error.io_error().map(cause).unwrap_or_default());
            Error::new(format!("cannot list {}: {why}", name_of(path)))
        })?;
        if !entry.file_type().is_dir() && entry.path().extension().is_some_and(|extension| extension == "in") {
            inputs.push(entry.into_path());
        }
    }
    inputs.sort_by_cached_key(|path| {
        let parts = path.as_os_str().as_encoded_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
        parts.map(|part| (if part[0].is_ascii_digit() { part.len() } else { 0 }, part.to_vec())).collect::<Vec<_>>()
    });
    Ok(inputs)
}

/// Writes failures as tests, each with what the program printed. A test that is there already is never overwritten.
pub(super) fn save(folder: &Path, failures: &[&Trial], console: &Console) -> Result<(), Error> {
    for failure in failures {
        let files = match &failure.evidence {
            Evidence::Answer { input, expected, got, .. } => {
                let has_answer = failure.own_input().is_none_or(|(standing, _)| standing.is_compared);
                let answer = has_answer.then(|| ("ans", expected.clone()));
                [("in", input.clone()), ("got", got.clone())].into_iter().chain(answer).collect()
            }
            Evidence::Build { .. } | Evidence::Dropped(_) => return Ok(()),
            Evidence::Game { secret, transcript, .. } => vec![
                ("commands", transcript.iter().flat_map(|said| [&said.command, "\n"]).collect()),
                (
                    "replies",
                    transcript.iter().filter_map(|said| said.reply.as_ref()).flat_map(|reply| [reply, "\n"]).collect(),
                ),
                (secret.key, format!("{secret}\n")),
            ],
        };
        let stems = (1..).map(|copy| {
            folder.join(format!("case-{}{}", failure.case, if copy > 1 { format!("-{copy}") } else { String::new() }))
        });
        let is_free = |stem: &PathBuf| {
            fs::read(stem.with_extension(files[0].0)).map_or(true, |held| held == files[0].1.as_bytes())
        };
        let stem = stems.into_iter().find(is_free).unwrap_or_default();
        make_folder(folder)?;
        files.iter().try_for_each(|(extension, text)| {
            OutputFile::check(&stem.with_extension(extension))?.write(text.as_bytes())
        })?;
    }
    if !failures.is_empty() {
        console.say(format!("saved {} in {}", count(failures.len(), "case"), name_of(folder)));
    }
    Ok(())
}
