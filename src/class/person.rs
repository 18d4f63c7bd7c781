//! Who a student is. The id tells students apart, and the name is held against it.

use std::collections::HashMap;
use std::fmt;

use unicode_normalization::UnicodeNormalization;

use super::refusal::Refusal;
use crate::text::clipped;

/// For a Moodle group, it is the group.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Person {
    pub name: String,
    pub id: String,
}

impl Person {
    pub fn new(name: &str, id: &str) -> Self {
        Self { name: name.into(), id: id.into() }
    }

    /// Whether there is more of a name than the id.
    pub fn has_name(&self) -> bool {
        self.name != self.id
    }
}

impl fmt::Display for Person {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&clipped(&self.name, 60))?;
        if self.has_name() { write!(f, " ({})", clipped(&self.id, 30)) } else { Ok(()) }
    }
}

/// What every system keeps of a name: its letters and digits, without case or accents.
pub(super) fn letters(name: &str) -> String {
    name.nfd().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// Refuses one id under two names, and a file with a bare name that is also someone's with an id.
pub(super) fn check_distinct(people: &[&Person]) -> Result<(), Refusal> {
    let named = || people.iter().copied().filter(|person| person.has_name());
    let mut by_id: HashMap<&str, &Person> = HashMap::new();
    for person in named() {
        let first = *by_id.entry(&person.id).or_insert(person);
        if letters(&first.name) != letters(&person.name) {
            let help = "if they are one student, give the files one name; if not, grade them into separate folders";
            return Err(Refusal::new(format!("{first} and {person} have the same id"), help));
        }
    }
    let by_name: HashMap<String, &Person> = named().map(|person| (letters(&person.name), person)).collect();
    for bare in people.iter().filter(|person| !person.has_name() && !by_id.contains_key(&person.id[..])) {
        if let Some(namesake) = by_name.get(&letters(&bare.name)) {
            let help = format!("if so, name the file or folder {}; if not, rename it", clipped(&namesake.id, 30));
            return Err(Refusal::new(format!("{bare} may be the same student as {namesake}"), help));
        }
    }
    Ok(())
}
