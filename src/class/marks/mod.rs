//! A folder of marks, which a class is added to run by run. docs/marks.md lists what is in it.

mod folder;
mod format1;
mod record;

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use self::folder::{Folder, KEPT, RECORD};
pub(crate) use self::record::{Change, Marked, Rules};
use self::record::{Event, Record};
use super::adjustments::FILE;
use super::person::{Person, check_distinct};
use super::refusal::Refusal;
use super::storage::slug;
use super::student::Student;
use crate::grade::Mark;
use crate::run::cause;
use crate::text::{count, escaped, list};

/// What a first run must not find in the folder, and all else that has a meaning there.
const RESULTS: [&str; 4] = ["grades.csv", "index.html", "feedback", "sources"];
const OTHER_NAMES: [&str; 6] = ["judged", "changes.csv", FEEDBACK_ZIP, FILE, KEPT, RECORD];
pub(crate) const FEEDBACK_ZIP: &str = "feedback.zip";

pub(crate) struct Marks {
    folder: Folder,
    /// Those in the record before this run.
    old_changes: usize,
    /// The ids of those whose hand-in in this run is older than the one that was marked.
    passed_over: HashSet<String>,
    notes: Vec<String>,
}

impl Marks {
    /// It changes nothing until [`Self::admit`] has agreed to a class.
    pub fn open(root: &Path, class: &Path) -> Result<Self, Refusal> {
        let mut folder = Folder::new(root);
        let help = "name a new folder with -o";
        let class = class.canonicalize().unwrap_or_default();
        let is_taken_by_class = |real: PathBuf| {
            real == class || RESULTS.iter().chain(&["judged"]).any(|name| class.starts_with(real.join(name)))
        };
        if root.canonicalize().is_ok_and(is_taken_by_class) {
            let message = format!("the results in {} would take the place of the class", folder.shown(""));
            return Err(Refusal::new(message, help));
        }

        let mut notes = Vec::new();
        if folder.exists(RECORD) {
            folder.lock()?;
            let record = fs::read(root.join(RECORD)).map_err(|error| cause(&error)).and_then(|it| Record::parse(&it));
            folder.record = record.map_err(|why| Refusal::new(format!("{}: {why}", folder.shown(RECORD)), help))?;
        } else if root.join("judged").is_dir() {
            folder.lock()?;
            match format1::students(root) {
                Some(students) => students.into_iter().for_each(|it| folder.record.apply(Event::Student(it.into()))),
                None => notes.push(format!(
                    "{} does not say who was graded before, so the table has only this run's students",
                    folder.shown("")
                )),
            }
        } else if let Some(name) = RESULTS.iter().find(|name| folder.exists(name)) {
            let message = format!("{} is already there, and is not from an earlier run", folder.shown(name));
            return Err(Refusal::new(message, help));
        }
        Ok(Self { old_changes: folder.record.changes.len(), folder, passed_over: HashSet::new(), notes })
    }

    pub fn get(&self, id: &str) -> Option<&Marked> {
        self.folder.record.students.get(id)
    }

    /// In percent.
    pub fn late_penalty(&self) -> f64 {
        self.folder.record.late_penalty
    }

    pub fn set_late_penalty(&mut self, percent: f64) -> Result<(), Refusal> {
        self.folder.log(Event::LatePenalty(percent))
    }

    /// Those who were graded before, and are not among some students.
    pub fn others(&self, students: &[Student]) -> Vec<Person> {
        let ids: HashSet<&str> = students.iter().map(|student| &student.person.id[..]).collect();
        self.folder.record.students.values().filter(|old| !ids.contains(&old.row.id[..])).map(Marked::person).collect()
    }

    /// Takes out the students who have since handed in again, so that an old download does not undo their marks.
    pub fn pass_over_older(&mut self, students: &mut Vec<Student>) {
        let is_older = |student: &mut Student| {
            let marked = self.get(&student.person.id).and_then(|marked| marked.recency);
            student.recency.zip(marked).is_some_and(|(given, marked)| given < marked)
        };
        let older = Vec::from_iter(students.extract_if(.., is_older).map(|student| student.person));
        if !older.is_empty() {
            let names = list(&older, 10);
            self.notes.push(format!("a newer hand-in of {names} has been marked, and stays; --prune judges the older"));
        }
        self.passed_over.extend(older.into_iter().map(|person| person.id));
    }

    /// Adds students to the class, or with `prune` makes them the class, and gives a name for each one's files.
    /// `skills` have the weights that now hold.
    pub fn admit(
        &mut self,
        students: &[Student],
        rules: &Rules,
        skills: &[Mark],
        prune: bool,
    ) -> Result<Vec<String>, Refusal> {
        let others = self.others(students);
        if !prune {
            let old: Vec<Person> = self.folder.record.students.values().map(Marked::person).collect();
            let all = Vec::from_iter(old.iter().chain(students.iter().map(|student| &student.person)));
            check_distinct(&all).map_err(|Refusal { message, help }| Refusal {
                message: format!("with those in {}, {message}", self.folder.shown("")),
                help: help.map(|help| format!("{help}. --prune drops those who were graded before")),
            })?;
            self.check_rules(&others, rules, skills)?;
        }
        self.folder.lock()?;
        self.folder.save_record()?;
        if prune {
            others.iter().try_for_each(|person| self.drop_student(&person.id))?;
        } else {
            others.iter().try_for_each(|person| self.hide_seed(&person.id))?;
            let absent = Vec::from_iter(others.iter().filter(|person| !self.passed_over.contains(&person.id)));
            if !absent.is_empty() {
                let (how_many, names) = (count(absent.len(), "student"), list(absent, 5));
                self.notes.push(format!("kept {how_many} from earlier runs, whom --prune would drop: {names}"));
            }
        }

        let known = &self.folder.record.students;
        let mut taken: HashSet<String> = known.values().map(|old| old.slug.to_lowercase()).collect();
        let slug_of = |Student { person, .. }: &Student| match known.get(&person.id) {
            Some(old) => old.slug.clone(),
            None => slug(person, &mut taken),
        };
        Ok(students.iter().map(slug_of).collect())
    }

    /// Refuses to put new marks beside those of `others` that were made on other terms.
    fn check_rules(&mut self, others: &[Person], rules: &Rules, skills: &[Mark]) -> Result<(), Refusal> {
        let (folder, mut outdated) = (self.folder.shown(""), Vec::new());
        for person in others {
            let Some(old) = self.folder.record.students.get_mut(&person.id) else { continue };
            if let Some(how) = old.other_terms(rules, skills) {
                return Err(Refusal::new(
                    format!("{folder} has marks made under other rules: {person} was judged {how}"),
                    "give the same flags and tests as then. To change them, grade everyone in one run: download the class \
                     again, or put all its files in one folder. --prune drops all who are not in this run",
                ));
            }
            outdated.extend(old.is_from_other_release(skills).then_some(person));
            // A row from format 1 has had no weights until now.
            old.row.skills = old.weighed_as(skills);
        }
        if !outdated.is_empty() {
            self.notes.push(format!(
                "an earlier gridwalk, whose cases may differ, marked {}: grade their entries again for like marks",
                list(outdated, 5)
            ));
        }
        Ok(())
    }

    /// A page in format 1 has the teacher's seed.
    fn hide_seed(&mut self, id: &str) -> Result<(), Refusal> {
        let old = &self.folder.record.students[id];
        let path = page_path(&old.slug);
        if old.is_from_format_1()
            && let Some(page) = format1::without_seed(&self.folder.root.join(&path), &old.rules)
        {
            self.folder.write(&path, page.as_bytes())?;
        }
        Ok(())
    }

    fn drop_student(&mut self, id: &str) -> Result<(), Refusal> {
        let old = self.folder.record.students[id].clone();
        self.folder.log(Event::Change(Change { is_dropped: true, ..change(&old, None) }))?;
        self.folder.remove(&page_path(&old.slug))?;
        self.folder.remove(&result_path(&old.slug))?;
        self.folder.remove_folder(&format!("sources/{}", old.slug))?;
        self.folder.log(Event::Dropped(id.into()))
    }

    /// What the judge made of a student's entry in an earlier run.
    pub fn result(&self, slug: &str) -> Option<Vec<u8>> {
        self.read(&result_path(slug)).ok()
    }

    pub fn store_result(&mut self, slug: &str, result: &[u8]) -> Result<(), Refusal> {
        self.folder.write(&result_path(slug), result)
    }

    pub fn store_sources(&mut self, student: &Student, slug: &str) -> Result<(), Refusal> {
        let own = format!("sources/{slug}/");
        let sources: HashMap<String, &[u8]> =
            student.sources.iter().map(|source| (format!("{own}{}", source.path), &source.code[..])).collect();
        let mut outdated = self.folder.written_in(&own).into_iter().filter(|path| !sources.contains_key(path));
        outdated.try_for_each(|path| self.folder.remove(&path))?;
        sources.iter().try_for_each(|(path, code)| self.folder.write(path, code))
    }

    /// Stores a student's page and mark.
    pub fn store(&mut self, new: Marked, page: &str) -> Result<(), Refusal> {
        self.folder.write(&page_path(&new.slug), page.as_bytes())?;
        let score = new.final_row().score;
        if let Some(old) = self.folder.record.students.get(&new.row.id) {
            let is_new_result = (&old.row.file, old.row.judged_score) != (&new.row.file, new.row.judged_score);
            if is_new_result && old.ruling.has_same_line_as(&new.ruling) {
                let (person, judged) =
                    (new.person(), new.row.judged_score.map_or("no score".into(), |it| it.to_string()));
                self.notes
                    .push(format!("{person} is judged anew, at {judged}, and the old line in {FILE} still holds"));
            }
            if old.final_row().score != score {
                self.folder.log(Event::Change(change(old, score)))?;
            }
        }
        self.folder.log(Event::Student(new.into()))
    }

    /// The whole class, by name.
    pub fn class(&self) -> Vec<&Marked> {
        let mut class = Vec::from_iter(self.folder.record.students.values());
        class.sort_by_cached_key(|marked| marked.row.name.to_lowercase());
        class
    }

    /// A file in the folder, as a person may have changed it.
    pub fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        fs::read(self.folder.root.join(path))
    }

    /// A file that may be meant as the adjustments, though those are missing.
    pub fn misnamed_adjustments(&self) -> Option<String> {
        let files = fs::read_dir(&self.folder.root).ok().filter(|_| !self.folder.exists(FILE))?;
        let names = files.flatten().map(|file| file.file_name().to_string_lossy().into_owned());
        names.filter(|name| name.to_lowercase().starts_with("adjust")).min().map(|name| self.shown(&name))
    }

    /// A path in the folder, for a message.
    pub fn shown(&self, path: &str) -> String {
        self.folder.shown(path)
    }

    pub fn changes(&self) -> &[Change] {
        &self.folder.record.changes
    }

    pub fn new_changes(&self) -> &[Change] {
        &self.changes()[self.old_changes..]
    }

    /// Writes a file about the whole class.
    pub fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), Refusal> {
        self.folder.write(name, bytes)
    }

    /// Removes a file about the whole class, if gridwalk has written it.
    pub fn withdraw(&mut self, name: &str) -> Result<(), Refusal> {
        if self.folder.record.files.contains_key(name) { self.folder.remove(name) } else { Ok(()) }
    }

    /// Writes the filled copy of a gradebook, under its own name if that is free, and gives its path.
    pub fn write_gradebook(&mut self, original: &Path, bytes: &[u8]) -> Result<String, Refusal> {
        let own = original.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let numbered = (2..).map(|number| format!("marked-{number}-{own}"));
        let is_free = |name: &String| {
            let is_original = self.folder.root.join(name).canonicalize().ok() == original.canonicalize().ok();
            !is_reserved(name) && self.folder.is_free(name) && !(is_original && self.folder.exists(name))
        };
        let name = [own.clone(), format!("marked-{own}")].into_iter().chain(numbered).find(is_free).unwrap_or_default();
        if name != own && self.folder.exists(&own) && !is_reserved(&own) {
            self.notes.push(format!(
                "{} is kept as it is, so the marks are in {}",
                self.folder.shown(&own),
                escaped(&name)
            ));
        }
        self.folder.write(&name, bytes)?;
        Ok(self.folder.shown(&name))
    }

    /// The filled gradebooks of earlier runs.
    pub fn gradebooks(&self) -> Vec<String> {
        let is_gradebook = |name: &&String| !name.contains('/') && !is_reserved(name) && self.folder.exists(name);
        self.folder.record.files.keys().filter(is_gradebook).map(|name| self.folder.shown(name)).collect()
    }

    pub fn close(&mut self) -> Result<(), Refusal> {
        // A copy detector wants the folder even if it is empty.
        let _ = fs::create_dir(self.folder.root.join("sources"));
        self.folder.save_record()
    }

    /// What was done about earlier runs and a person's files, since this was last asked.
    pub fn take_notes(&mut self) -> Vec<String> {
        let (moved, left) = (std::mem::take(&mut self.folder.moved), std::mem::take(&mut self.folder.left));
        let names = |paths: &[String]| list(paths.iter().map(|path| self.folder.shown(path)), 8);
        if !moved.is_empty() {
            let whose = "files that were changed, or that gridwalk has no record of writing,";
            self.notes.push(format!("{whose} were in the way, and are kept as {}", names(&moved)));
        }
        if !left.is_empty() {
            self.notes
                .push(format!("left as you changed them, since this run has nothing new for them: {}", names(&left)));
        }
        std::mem::take(&mut self.notes)
    }
}

pub(crate) fn page_path(slug: &str) -> String {
    format!("feedback/{slug}.html")
}

fn result_path(slug: &str) -> String {
    format!("judged/{slug}.json")
}

fn is_reserved(name: &str) -> bool {
    RESULTS.iter().chain(&OTHER_NAMES).any(|own| own.eq_ignore_ascii_case(name))
}

fn change(old: &Marked, to: Option<f64>) -> Change {
    Change {
        time: humantime::format_rfc3339_seconds(SystemTime::now()).to_string(),
        name: old.row.name.clone(),
        id: old.row.id.clone(),
        from: old.final_row().score,
        to,
        is_dropped: false,
        old_rules: old.rules.command.clone(),
    }
}
