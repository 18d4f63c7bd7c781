//! What the name of a file or a folder at the top of a download says.

use std::fmt;

use crate::class::kinds::{Kind, stem};
use crate::class::listing::Item;
use crate::class::person::Person;
use crate::class::system::FeedbackFile;

/// A file or a folder at the top of a download, with all that is in it.
pub(super) struct Top<'a> {
    pub name: &'a str,
    pub is_folder: bool,
    /// Each with the rest of its path.
    pub items: Vec<(&'a Item, &'a str)>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Owner {
    pub person: Person,
    /// Only Canvas tells.
    pub is_late: Option<bool>,
    /// They sort in the order of handing in: whole attempts, and the files of one.
    pub attempt: Attempt,
    pub serial: u64,
    /// The student's own name for the file or the folder. It is empty if the folder is the system's.
    pub file: String,
    /// The same without an ending such as `-1`, if the system may have added that.
    pub uncounted: Option<String>,
    pub feedback_file: Option<FeedbackFile>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Attempt {
    /// Most downloads have only the last.
    #[default]
    Only,
    At(String),
    /// What the teacher has put beside the download, under the student's id.
    Added,
}

impl fmt::Display for Attempt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Only => f.write_str("what was handed in"),
            Self::At(time) => write!(f, "the attempt of {time}"),
            Self::Added => f.write_str("what was added"),
        }
    }
}

impl Owner {
    /// As a [`Student`](crate::class::Student) has it.
    pub fn recency(&self) -> Option<u64> {
        match &self.attempt {
            Attempt::Only => Some(self.serial).filter(|&serial| serial > 0),
            Attempt::At(time) => time.replace('-', "").parse().ok(),
            Attempt::Added => None,
        }
    }
}

impl Top<'_> {
    /// Whether it is a file such as the teacher's notes.
    pub fn is_document(&self) -> bool {
        !self.is_folder && !Kind::of(self.name).may_hold_a_program()
    }

    /// The owner of `jane.py`, `jane.zip` or `jane/`.
    pub fn plain_owner(&self) -> Owner {
        let (name, file) = if self.is_folder { (self.name, "") } else { (stem(self.name), self.name) };
        Owner { person: Person::new(name, name), file: file.into(), ..Owner::default() }
    }
}

pub(super) fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
