//! A class's files: from what a course system hands out to each student's entry, the folder of their marks, and back to
//! the system's gradebook.

pub(crate) mod adjustments;
mod choice;
pub(crate) mod download;
#[cfg(any(test, fuzzing))]
pub(crate) mod fuzzing;
pub(crate) mod gradebook;
mod kinds;
mod listing;
pub(crate) mod marks;
mod notebook;
mod numbers;
mod person;
mod placing;
mod refusal;
mod source;
mod storage;
mod student;
mod system;
mod table;
#[cfg(test)]
mod tests;
mod unpack;

pub(crate) use self::choice::Candidate;
pub(crate) use self::person::Person;
pub(crate) use self::refusal::Refusal;
pub(crate) use self::source::SourceFile;
pub(crate) use self::storage::digest;
pub(crate) use self::student::Student;
pub(crate) use self::system::{FeedbackFile, System};
