//! Made-up classes, written out as each system does it. Every mark lands on its student or the run refuses, and every
//! other byte of the gradebook stays.

use std::collections::HashSet;
use std::fs;

use proptest::prelude::*;
use unicode_normalization::UnicodeNormalization;

use super::download::{Context, Download};
use super::fuzzing::zipped;
use super::gradebook::{Due, Gradebook};
use super::{Refusal, System};

const NAMES: &[&str] = &[
    "Jane",
    "Doe",
    "Zoë",
    "Zoe",
    "Möller",
    "Müller",
    "O'Neil",
    "de la Cruz",
    "Anne-Marie",
    "李",
    "Иванов",
    "anon",
    "LATE",
    "Late",
    "attempt",
    "Team A",
    "a_b",
    "7",
    "2027",
    "\"Bo\"",
    "Smith, Jr.",
    ".",
    "R&D",
];
const FILES: &[&str] = &[
    "sol.c",
    "sol-1.c",
    "hw_2027_11_30.c",
    "1_2_3.c",
    "rogue_attempt_2.c",
    "Lösung final (2).c",
    "x_attempt_2027-01-31-09-30-00_y.c",
    "work.zip",
];
const GROUPS: &[&str] = &["Team A", "Team B", "Team_C", "R&D", "Équipe: 1", "7", "Jane Doe", "Default group"];
const TITLES: &[&str] = &["Week 3", "Week_3", "HW_a_1", "Semaine 3_b", "2027_11"];

#[derive(Clone, Debug)]
struct Pupil {
    first: &'static str,
    last: &'static str,
    id: u32,
    file: &'static str,
    group: usize,
    is_late: bool,
    /// None if nothing is handed in.
    score: Option<u32>,
    /// What the gradebook has already.
    cell: &'static str,
}

#[derive(Clone, Debug)]
struct Course {
    pupils: Vec<Pupil>,
    title: &'static str,
    delimiter: char,
    line_end: &'static str,
    wrapper: &'static str,
    /// Moodle's flat names, or Canvas's two columns for a name.
    is_other_style: bool,
    has_accents_apart: bool,
}

/// A download, a gradebook, and the score that each of its people has earned.
struct Export {
    /// Each with its score, or a receipt with its user's number.
    files: Vec<(String, u32)>,
    above: Vec<Vec<String>>,
    /// The cells before the mark's, and after it.
    rows: Vec<[Vec<String>; 2]>,
    scores: Vec<Option<u32>>,
}

fn course() -> impl Strategy<Value = Course> {
    let one_of = |choices: &'static [&'static str]| prop::sample::select(choices);
    // Small ids meet those of groups, and some look like years.
    let id = prop_oneof![1..12u32, 2025..2030u32, 100_000..100_050u32];
    let score = prop::option::weighted(0.85, 0..=100u32);
    let cell = one_of(&["", "", "", "", "EX", "3"]);
    let pupil = (one_of(NAMES), one_of(NAMES), id, one_of(FILES), 0..GROUPS.len(), any::<bool>(), score, cell);
    let pupil = pupil.prop_map(|(first, last, id, file, group, is_late, score, cell)| Pupil {
        first,
        last,
        id,
        file,
        group,
        is_late,
        score,
        cell,
    });
    let delimiter = prop::sample::select(&[',', ';', '\t'][..]);
    let saving = (delimiter, one_of(&["\n", "\r\n"]), one_of(&["", "all/"]), any::<[bool; 2]>());
    (prop::collection::vec(pupil, 1..9), one_of(TITLES), saving).prop_map(|(mut pupils, title, saving)| {
        let (delimiter, line_end, wrapper, [is_other_style, has_accents_apart]) = saving;
        let mut ids = HashSet::new();
        pupils.retain(|pupil| ids.insert(pupil.id));
        pupils[0].score.get_or_insert(50);
        Course { pupils, title, delimiter, line_end, wrapper, is_other_style, has_accents_apart }
    })
}

fn cells(texts: &[&str]) -> Vec<String> {
    texts.iter().map(|&text| text.into()).collect()
}

impl Course {
    fn export(
        &self,
        name: impl Fn(&Pupil) -> String,
        above: Vec<Vec<String>>,
        row: impl Fn(&Pupil) -> [Vec<String>; 2],
    ) -> Export {
        let files = self.pupils.iter().filter_map(|pupil| Some((name(pupil), pupil.score?))).collect();
        let scores = self.pupils.iter().map(|pupil| pupil.score).collect();
        Export { files, above, rows: self.pupils.iter().map(row).collect(), scores }
    }

    fn points(&self) -> &'static str {
        if self.delimiter == ';' { "10,00" } else { "10.00" }
    }

    fn canvas(&self) -> Export {
        let name = |Pupil { first, last, id, file, is_late, .. }: &Pupil| {
            let mut own = format!("{last}{first}").to_lowercase();
            own.retain(|c| c.is_alphanumeric() || c == '_');
            format!("{own}{}_{id}_{}_{file}", if *is_late { "_LATE" } else { "" }, id + 9)
        };
        let mut above = vec![
            cells(&["Student", "ID", "Section", "Quiz (1)", "Week 3 (2)", "Current Score"]),
            cells(&["    Points Possible", "", "", "50", self.points(), "(read only)"]),
        ];
        if self.is_other_style {
            above.iter_mut().zip(["FirstName", ""]).for_each(|(row, cell)| row.insert(1, cell.into()));
        }
        self.export(name, above, |Pupil { first, last, id, .. }| {
            let name = if self.is_other_style { cells(&[last, first]) } else { vec![format!("{last}, {first}")] };
            [[name, cells(&[&id.to_string(), "1.2", "41"])].concat(), cells(&["82"])]
        })
    }

    fn moodle_name(&self, name: &str, id: Option<usize>, file: &str) -> String {
        let name = name.replace('_', " ").replace(|c| "&<>\"`|':".contains(c), "");
        let id = id.map(|id| format!("_{id}")).unwrap_or_default();
        format!("{name}{id}_assignsubmission_file{}{file}", if self.is_other_style { "_" } else { "/" })
    }

    fn moodle(&self) -> Export {
        let full_name = |pupil: &Pupil| format!("{} {}", pupil.first, pupil.last);
        let name = |pupil: &Pupil| self.moodle_name(&full_name(pupil), Some(pupil.id as usize), pupil.file);
        let above = vec![cells(&["ID", "Name", "Status", "Gruppe", "Week 3", "Bestwertung", "Änderbar"])];
        self.export(name, above, |pupil| {
            let identifier = format!("Teilnehmer/in{}", pupil.id);
            [cells(&[&identifier, &full_name(pupil), "Abgegeben", ""]), cells(&[self.points(), "Ja"])]
        })
    }

    /// The first member's work is the group's.
    fn moodle_groups(&self) -> Export {
        let mut export = self.moodle();
        export.files.clear();
        for (nth, pupil) in self.pupils.iter().enumerate() {
            let group = GROUPS[pupil.group];
            let first = self.pupils.iter().position(|other| other.group == pupil.group).unwrap();
            export.rows[nth][0][3] = group.into();
            export.scores[nth] = self.pupils[first].score;
            if let Some(score) = pupil.score.filter(|_| first == nth) {
                let id = (group != "Default group").then_some(pupil.group + 1);
                export.files.push((self.moodle_name(&group.replace('&', "&amp;"), id, pupil.file), score));
            }
        }
        export
    }

    fn blackboard(&self) -> Export {
        let user = |pupil: &Pupil| format!("s_{}", pupil.id);
        let attempt =
            |pupil: &Pupil, day: u32| format!("{}_{}_Tentative_2027-02-0{day}-09-30-00", self.title, user(pupil));
        let headings = [
            "Last Name",
            "First Name",
            "Username",
            "Week 3 [Total Pts: 10 Score] |7",
            "Total [Total Pts: up to 10 Score] |8",
        ];
        let name = |pupil: &Pupil| format!("{}_{}", attempt(pupil, 2), pupil.file);
        let mut export = self.export(name, vec![cells(&headings)], |pupil| {
            [cells(&[pupil.last, pupil.first, &user(pupil)]), cells(&[self.points()])]
        });
        for pupil in self.pupils.iter().filter(|pupil| pupil.score.is_some()) {
            export.files.push((format!("{}_draft.c", attempt(pupil, 1)), 1));
            export.files.push((format!("{}.txt", attempt(pupil, 3)), pupil.id));
        }
        export
    }

    /// Files with names and dates, which are no Canvas ids, beside Canvas's gradebook.
    fn dated(&self) -> Export {
        let name = |(nth, _)| (format!("someone{nth}_{}_{}_hw.c", 2025 + nth % 5, 10 + nth), 77);
        Export {
            files: self.pupils.iter().enumerate().map(name).collect(),
            scores: vec![None; self.pupils.len()],
            ..self.canvas()
        }
    }

    fn gradebook(&self, export: &Export, mark: impl Fn(usize) -> String) -> String {
        let quoted = |cell: &String| match cell.contains([self.delimiter, '"']) {
            true => format!("\"{}\"", cell.replace('"', "\"\"")),
            false => cell.clone(),
        };
        let row = |(nth, [before, after]): (usize, &[Vec<String>; 2])| [&before[..], &[mark(nth)], after].concat();
        let rows = export.above.iter().cloned().chain(export.rows.iter().enumerate().map(row));
        let line = |row: Vec<String>| Vec::from_iter(row.iter().map(quoted)).join(&self.delimiter.to_string());
        rows.map(|row| line(row) + self.line_end).collect()
    }

    /// The gradebook as gridwalk fills it, and as it should be.
    fn graded(&self, export: &Export, from: Option<System>) -> Result<[String; 2], Refusal> {
        let file = |(name, score): &(String, u32)| {
            let name = format!("{}{name}", self.wrapper);
            let code = match name.ends_with(".txt") {
                true => format!("Name: A B (s_{score})\nAssignment: {}", self.title).into_bytes(),
                false => format!("int main() {{}} // {score}").into_bytes(),
            };
            let bytes = if name.ends_with(".zip") { zipped([("src/a.c".into(), code)].into_iter()) } else { code };
            (if self.has_accents_apart { name.nfd().collect() } else { name }, bytes)
        };
        let folder = tempfile::tempdir().unwrap();
        let class = folder.path().join("class.zip");
        fs::write(&class, zipped(export.files.iter().map(file))).unwrap();

        let held = |nth: usize| self.pupils[nth].cell.to_owned();
        let gradebook = Gradebook::read(self.gradebook(export, held).as_bytes(), Some("week 3"))?;
        let context =
            Context { puzzle: "rogue", from, gradebook: Some(&gradebook), has_mark: &|_| false, left_out: &[] };
        let Download { students, system, .. } = Download::read(&class, context)?;
        gradebook.check(&Vec::from_iter(students.iter().map(|student| &student.person)), system)?;
        let score = |code: &[u8]| String::from_utf8_lossy(code).rsplit(' ').next()?.parse().ok();
        let dues = students.iter().map(|student| Due {
            person: &student.person,
            score: score(&student.sources[student.candidates[0].nth].code),
            comment: String::new(),
        });
        let filled = gradebook.fill(&Vec::from_iter(dues), false)?;

        let due = |nth: usize| match export.scores[nth].filter(|_| held(nth).is_empty()) {
            Some(score) if score % 10 == 0 => (score / 10).to_string(),
            Some(score) => format!("{}{}{}", score / 10, &self.points()[2..3], score % 10),
            None => held(nth),
        };
        Ok([String::from_utf8(filled.bytes).unwrap(), self.gradebook(export, due)])
    }

    /// Once its system is named, a download is refused only if a group has both the name and the number of a student.
    fn check(&self, export: &Export, system: System) {
        if let Ok([filled, due]) = self.graded(export, None) {
            assert_eq!(filled, due);
        }
        match self.graded(export, Some(system)) {
            Ok([filled, due]) => assert_eq!(filled, due),
            Err(refusal) => assert!(refusal.message.contains("may be students', or groups'"), "{refusal:?}"),
        }
    }
}

proptest! {
    #[test]
    fn canvas_marks_land_on_their_students(course in course()) {
        course.check(&course.canvas(), System::Canvas);
    }

    #[test]
    fn moodle_marks_land_on_their_students(course in course()) {
        course.check(&course.moodle(), System::Moodle);
    }

    #[test]
    fn a_moodle_groups_mark_lands_on_all_its_members(course in course()) {
        course.check(&course.moodle_groups(), System::Moodle);
    }

    #[test]
    fn blackboard_marks_land_on_their_students(course in course()) {
        course.check(&course.blackboard(), System::Blackboard);
    }

    #[test]
    fn a_date_is_never_taken_for_an_id(course in course()) {
        prop_assert!(course.graded(&course.dated(), None).is_err());
    }
}
