//! The folder of results. Only `judged/` is ever read back; the rest is made from it and from the class.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::marker::Judged;
use super::table::table;
use crate::class::{Sheet, Student};
use crate::cli::Error;
use crate::cli::console::Console;
use crate::cli::files::{OutputFile, check_folder, make_folder};
use crate::cli::input::name_of;
use crate::report::class::Row;
use crate::text::{escaped, list};

const FORMAT: u32 = 1;
const OWN_NAMES: [&str; 4] = ["grades.csv", "index.html", "feedback", "sources"];

pub(super) struct Results(PathBuf);

#[derive(Serialize, Deserialize)]
struct Stored {
    format: u32,
    fingerprint: String,
    #[serde(flatten)]
    judged: Judged,
}

impl Results {
    /// Refuses a folder in which anything else would be overwritten.
    pub fn check(folder: &Path, class: &Path) -> Result<Self, Error> {
        let help = "name a new folder with -o";
        let (real, class) = (folder.canonicalize().ok(), class.canonicalize().unwrap_or_default());
        let holds_class =
            |real: &PathBuf| *real == class || OWN_NAMES.iter().any(|name| class.starts_with(real.join(name)));
        if real.as_ref().is_some_and(holds_class) {
            return Err(Error::with_help(
                format!("the results in {} would take the place of the class", name_of(folder)),
                help,
            ));
        }
        let taken = OWN_NAMES.iter().map(|name| folder.join(name)).find(|path| path.symlink_metadata().is_ok());
        if let Some(path) = taken.filter(|_| !folder.join("judged").is_dir()) {
            return Err(Error::with_help(
                format!("{} is already there, and is not from an earlier run", name_of(&path)),
                help,
            ));
        }
        check_folder(folder).map(|()| Self(folder.into()))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Error> {
        let path = self.0.join(name);
        make_folder(path.parent().unwrap_or(&self.0))?;
        OutputFile::check(&path)?.write(bytes)
    }

    /// What an earlier run made of the same entry on the same terms.
    pub fn stored(&self, student: &Student, fingerprint: &str) -> Option<Judged> {
        let stored: Stored =
            serde_json::from_slice(&fs::read(self.0.join(format!("judged/{}.json", student.slug))).ok()?).ok()?;
        (stored.format == FORMAT && stored.fingerprint == fingerprint).then_some(stored.judged)
    }

    pub fn store(&self, student: &Student, fingerprint: String, judged: Judged) -> Result<Judged, Error> {
        let stored = Stored { format: FORMAT, fingerprint, judged };
        self.write(&format!("judged/{}.json", student.slug), serde_json::json!(stored).to_string().as_bytes())?;
        Ok(stored.judged)
    }

    /// Writes a student's page and sources.
    pub fn hand_back(&self, student: &Student, row: &Row, page: &str) -> Result<(), Error> {
        make_folder(&self.0.join("judged"))?;
        let sources = self.0.join("sources").join(&student.slug);
        let _ = fs::remove_dir_all(&sources);
        student.write_sources(&sources).map_err(|error| Error::cannot_write(&name_of(&sources), &error))?;
        self.write(&row.feedback, page.as_bytes())
    }

    /// Writes what is about the whole class, and clears away the pages and sources of students who have left it.
    pub fn finish(&self, students: &[Student], rows: &[Row], overview: &str) -> Result<(), Error> {
        let slugs: HashSet<&str> = students.iter().map(|student| &student.slug[..]).collect();
        for file in fs::read_dir(self.0.join("judged")).into_iter().flatten().flatten() {
            let name = file.file_name();
            let slug = name.to_str().and_then(|name| name.strip_suffix(".json"));
            if let Some(gone) = slug.filter(|slug| slug.starts_with(|c| c != '.') && !slugs.contains(slug)) {
                let _ = fs::remove_file(self.0.join(format!("feedback/{gone}.html")));
                let _ = fs::remove_dir_all(self.0.join("sources").join(gone));
            }
        }
        make_folder(&self.0.join("sources"))?;
        self.write("index.html", overview.as_bytes())?;
        self.write("grades.csv", &table(rows).map_err(|error| Error::new(format!("cannot write grades.csv: {error}")))?)
    }

    pub fn fill_in(&self, sheet: &Sheet, path: &Path, rows: &[Row], console: &mut Console) -> Result<(), Error> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_taken = OWN_NAMES.contains(&&*name.to_lowercase())
            || self.0.join(&*name).canonicalize().ok() == path.canonicalize().ok();
        let name = if is_taken { format!("marked-{name}") } else { name.into() };
        let scores: HashMap<&str, u32> = rows.iter().filter_map(|row| Some((&row.id[..], row.score?))).collect();
        self.write(&name, &sheet.filled(&scores))?;
        console.say(format!("wrote {}, ready to upload", name_of(&self.0.join(name))));

        let class: Vec<_> = rows.iter().map(|row| (&row.name, &row.id)).collect();
        let listed: Vec<_> = sheet.rows.iter().map(|row| (&row.name, &row.id)).collect();
        for (some, others, words) in [
            (&class, &listed, "not in the gradebook"),
            (&listed, &class, "in the gradebook, but handed in nothing, and left as they were"),
        ] {
            let ids: HashSet<&String> = others.iter().map(|&(_, id)| id).collect();
            let lone =
                some.iter().filter(|(_, id)| !ids.contains(id)).map(|(name, id)| escaped(&format!("{name} ({id})")));
            Some(list(lone, usize::MAX))
                .filter(|names| !names.is_empty())
                .into_iter()
                .for_each(|names| console.note(format!("{words}: {names}")));
        }
        Ok(())
    }
}
