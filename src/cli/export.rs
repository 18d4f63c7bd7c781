//! `export`: a problem package.

use std::path::PathBuf;

use super::console::Console;
use super::files;
use super::input::name_of;
use super::line::CommandLine;
use super::{Error, Outcome, Status, values};
use crate::export::{self, Data, PackageFormat};
use crate::puzzle::problem::Problem;
use crate::puzzle::{Batch, Interactive};
use crate::text::count;

#[derive(clap::Args)]
pub(super) struct Export {
    /// A new or empty folder, or a name that ends in .zip for an archive
    dir: PathBuf,
    /// A version of the ICPC problem package format, or plain NAME.in and NAME.out files
    #[arg(long, default_value = "legacy", value_parser = values::one_of(&[("legacy", PackageFormat::Legacy), ("2025-09", PackageFormat::V2025), ("plain", PackageFormat::Plain)]))]
    format: PackageFormat,
    /// Gives a class its own secret data
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

impl Export {
    pub fn batch(self, puzzle: &impl Batch, console: &mut Console) -> Outcome {
        self.write(&puzzle.problem(), || Data::of_batch(puzzle, self.seed), console)
    }

    pub fn interactive(self, puzzle: &impl Interactive, judge: &CommandLine, console: &mut Console) -> Outcome {
        if self.format == PackageFormat::Plain {
            let help = format!("test a program with `{judge} FILE`");
            return Err(Error::with_help("an interactive game cannot be plain input and output files", help));
        }
        self.write(&puzzle.problem(), || Data::of_interactive(puzzle, self.seed), console)
    }

    fn write(&self, problem: &Problem, data: impl FnOnce() -> Data, console: &mut Console) -> Outcome {
        let (path, name) = (&self.dir, name_of(&self.dir));
        let is_archive = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"));
        let is_empty_folder = !is_archive && files::is_empty_folder(path);
        if path.symlink_metadata().is_ok() && !is_empty_folder {
            return Err(Error::with_help(
                format!("{name} is already there, and export overwrites nothing"),
                "name a new or empty folder, or a new .zip",
            ));
        }
        files::check_folder(path)?;

        let data = data();
        let package = export::package(problem, &data, self.format);
        if is_archive {
            let archive = export::archive(&package).map_err(|error| Error::cannot_write(&name, &error))?;
            files::write_into(files::parent(path), &[(path.file_name().unwrap_or_default(), archive)])?;
        } else {
            files::clear_drafts(path);
            files::write_into(path, &package)?;
        }
        let short_name =
            if is_archive { path.file_stem() } else { path.file_name() }.unwrap_or_default().as_encoded_bytes();
        if self.format != PackageFormat::Plain
            && !short_name.iter().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
        {
            console.note(format!(
                "contest systems want a package's name in a-z and 0-9 alone, such as `{}`",
                problem.name
            ));
        }
        console.print(&format!(
            "wrote {name}: {} and {}\n",
            count(data.samples.len(), "sample"),
            count(data.secret.len(), "secret test")
        ))?;
        Ok(Status::Done)
    }
}
