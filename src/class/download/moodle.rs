//! Moodle's names. A group's have the group's name and number, which is no participant's.
//!
//! ```text
//! Jane Doe_4711_assignsubmission_file/      Jane Doe_4711_assignsubmission_file_sol.py
//! Team A_3_assignsubmission_file/           Default group_assignsubmission_file/
//! ```

use super::owner::{Owner, is_number};
use crate::class::person::Person;
use crate::class::system::FeedbackFile;

pub(super) fn owner(name: &str) -> Option<Owner> {
    let (whose, plugin_and_file) = name.split_once("_assignsubmission_")?;
    let (name, id) = whose.rsplit_once('_').filter(|(_, id)| is_number(id)).unwrap_or((whose, whose));
    let file = plugin_and_file.split_once('_').map_or("", |(_, file)| file);
    // Every version imports the flat form. It takes the second part for the id, and passes over a hidden file.
    let plain_name = name.replace('_', " ").trim_start_matches(['.', '~']).to_owned();
    let feedback_file =
        is_number(id).then(|| FeedbackFile::Page(format!("{plain_name}_{id}_assignsubmission_file_feedback.html")));
    (!id.is_empty()).then(|| Owner {
        person: Person::new(name, id),
        file: file.into(),
        feedback_file,
        ..Owner::default()
    })
}
