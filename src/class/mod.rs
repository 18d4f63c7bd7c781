//! A class's files: from what a course system hands out to each student's entry, the folder of their marks, and back to
//! the system's gradebook.

mod choice;
pub(crate) mod download;
#[cfg(any(test, fuzzing))]
pub(crate) mod fuzzing;
pub(crate) mod gradebook;
mod kinds;
mod listing;
pub(crate) mod marks;
mod person;
mod placing;
mod refusal;
mod source;
mod storage;
mod student;
mod system;
#[cfg(test)]
mod tests;
mod unpack;

pub(crate) use self::person::Person;
pub(crate) use self::refusal::Refusal;
pub(crate) use self::storage::digest;
pub(crate) use self::student::Student;
pub(crate) use self::system::System;
