//! Whose a file is, from the name that a course system has given it.
//!
//! ```text
//! Canvas      doejane_LATE_4711_90210_Main-1.java      anon_Ab3xZ_90210_sol.py      doejane_4711_text.html
//! Moodle      Jane Doe_4711_assignsubmission_file/sol.py      Jane Doe_4711_assignsubmission_file_sol.py
//! Blackboard  Week 3_jdoe_attempt_2027-01-31-09-30-00_sol.py
//! any other   jane.py      jane.zip      jane/sol.py
//! ```

const MOODLE: &str = "_assignsubmission_";

#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Owner {
    pub name: String,
    pub id: String,
    pub is_late: bool,
    /// They sort in the order of handing in: whole attempts, and the files of one.
    pub attempt: String,
    pub serial: u64,
    /// The path that the student gave the file.
    pub file: String,
}

impl Owner {
    /// `path` is from the top of the class.
    pub fn of(path: &str, is_folder: bool) -> Self {
        let (top, rest) = path.split_once('/').map_or((path, None), |(top, rest)| (top, Some(rest)));
        let is_folder = is_folder || rest.is_some();
        let plain = || {
            let stem =
                top.rsplit_once('.').filter(|_| !is_folder).map_or(top, |(stem, _)| stem.trim_end_matches(".tar"));
            Self {
                name: stem.into(),
                id: stem.into(),
                file: if is_folder { String::new() } else { top.into() },
                ..Self::default()
            }
        };
        let owner = moodle(top).or_else(|| blackboard(top)).or_else(|| canvas(top)).unwrap_or_else(plain);
        let parts = [&owner.file[..], rest.unwrap_or_default()].into_iter().filter(|part| !part.is_empty());
        Self { file: parts.collect::<Vec<_>>().join("/"), ..owner }
    }
}

pub(super) fn is_from_moodle(name: &str) -> bool {
    name.contains(MOODLE)
}

/// Takes from Blackboard's users the rest of a title with underscores, which is what they all start with.
pub(super) fn drop_shared_title(owners: &mut [Owner]) {
    let mut owners: Vec<&mut Owner> = owners.iter_mut().filter(|owner| !owner.attempt.is_empty()).collect();
    let first = owners.first().map(|owner| owner.id.clone()).unwrap_or_default();
    let mut titles = first.rmatch_indices('_').map(|(end, _)| &first[..=end]);
    let title = titles.find(|title| owners.iter().all(|owner| owner.id.starts_with(title))).unwrap_or_default();
    for owner in &mut owners {
        owner.id.drain(..title.len());
        owner.name.clone_from(&owner.id);
    }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn moodle(top: &str) -> Option<Owner> {
    let (person, plugin_and_file) = top.split_once(MOODLE)?;
    let (name, id) = person.rsplit_once('_').filter(|(_, id)| is_number(id))?;
    let file = plugin_and_file.split_once('_').map_or("", |(_, file)| file);
    Some(Owner { name: name.into(), id: id.into(), file: file.into(), ..Owner::default() })
}

fn blackboard(top: &str) -> Option<Owner> {
    let (title_and_user, rest) = top.split_once("_attempt_")?;
    let (stamp, file) = rest.split_at(rest.find(['_', '.']).unwrap_or(rest.len()));
    // The title may have an underscore too, which only the whole class can show.
    let (_, user) = title_and_user.split_once('_').filter(|_| stamp.split('-').all(is_number))?;
    let file = file.strip_prefix('_').unwrap_or("receipt.txt");
    Some(Owner { name: user.into(), id: user.into(), attempt: stamp.into(), file: file.into(), ..Owner::default() })
}

fn canvas(top: &str) -> Option<Owner> {
    let parts: Vec<&str> = top.split('_').collect();
    let is_id = |&at: &usize| {
        let is_file = is_number(parts[at + 1]) && at + 2 < parts.len();
        (is_number(parts[at]) || parts[at - 1] == "anon")
            && (is_file || ["text.html", "link.html"].contains(&parts[at + 1]))
    };
    let at = (1..parts.len().saturating_sub(1)).find(is_id)?;
    let (id, serial) = (parts[at], parts[at + 1].parse().ok());
    let name = parts[..at].iter().copied().filter(|&part| part != "LATE").collect::<Vec<_>>().join("_");
    Some(Owner {
        name: if name == "anon" { format!("anon {id}") } else { name },
        id: id.into(),
        is_late: parts[..at].contains(&"LATE"),
        attempt: String::new(),
        serial: serial.unwrap_or(0),
        file: without_counter(&parts[at + 1 + usize::from(serial.is_some())..].join("_")),
    })
}

/// Canvas adds `-1` or a UUID to a name that it has had before.
fn without_counter(file: &str) -> String {
    let (stem, extension) = file.split_at(file.rfind('.').unwrap_or(file.len()));
    let is_uuid = |end: &str| end.split('-').map(str::len).eq([0, 8, 4, 4, 4, 12]);
    let uuid = stem.len().checked_sub(37).filter(|&at| stem.get(at..).is_some_and(is_uuid));
    let counter = stem.rfind('-').filter(|&at| is_number(&stem[at + 1..]));
    format!("{}{extension}", &stem[..uuid.or(counter).filter(|&at| at > 0).unwrap_or(stem.len())])
}

#[cfg(test)]
mod tests {
    use super::Owner;

    #[test]
    fn each_systems_names_give_the_student_and_the_file() {
        for (path, expected) in [
            ("doejane_4711_90210_sol.py", "doejane|4711|sol.py|false"),
            ("doejane_LATE_4711_90210_Main-1.java", "doejane|4711|Main.java|true"),
            ("de_la_cruz_47_9_my_1_2_sol-1b4e28ba-2fa1-11d2-883f-0016d3cca427.c", "de_la_cruz|47|my_1_2_sol.c|false"),
            ("LATE_anon_Ab3xZ_90210_sol.py", "anon Ab3xZ|Ab3xZ|sol.py|true"),
            ("doejane_4711_text.html", "doejane|4711|text.html|false"),
            ("Zoë O'Neil_12_assignsubmission_file/src/a.py", "Zoë O'Neil|12|src/a.py|false"),
            ("Jane Doe_12_assignsubmission_file_/a.py", "Jane Doe|12|a.py|false"),
            ("Jane Doe_12_assignsubmission_file_my_sol.py", "Jane Doe|12|my_sol.py|false"),
            ("Week 3_j_doe_attempt_2027-01-31-09-30-00_sol.py", "j_doe|j_doe|sol.py|false"),
            ("Week 3_jdoe_attempt_2027-01-31-09-30-00.txt", "jdoe|jdoe|receipt.txt|false"),
            ("j.doe.py", "j.doe|j.doe|j.doe.py|false"),
            ("j.doe/sol.py", "j.doe|j.doe|sol.py|false"),
            ("jane_2.py", "jane_2|jane_2|jane_2.py|false"),
        ] {
            let Owner { name, id, file, is_late, .. } = Owner::of(path, false);
            assert_eq!(format!("{name}|{id}|{file}|{is_late}"), expected);
        }
    }
}
