//! File names that any system can hold.

use std::collections::HashSet;

use super::{Student, digest};

const LONGEST_NAME: usize = 200;

/// A name for a student's files that is not yet `taken`.
pub(super) fn slug(student: &Student, taken: &mut HashSet<String>) -> String {
    let whole =
        if student.name == student.id { student.id.clone() } else { format!("{} {}", student.name, student.id) };
    let words: Vec<&str> =
        whole.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty()).collect();
    let short = words.join("-");
    let short = &short[..short.floor_char_boundary(80)];
    match !short.is_empty() && !is_device(short) && taken.insert(short.to_lowercase()) {
        true => short.into(),
        false => format!("{short}_{}", &digest([student.id.as_bytes()])[..12]),
    }
}

/// A long name keeps its end, which tells the language. `aux.py` stays where it can, as another file may import it.
pub(super) fn storable_name(name: &str) -> String {
    let name = name.replace(|c: char| c.is_control() || r#"<>:"|?*"#.contains(c), "_");
    let name = &name[name.ceil_char_boundary(name.len().saturating_sub(LONGEST_NAME))..];
    let before = if cfg!(windows) && is_device(name) { "_" } else { "" };
    // Windows would drop a dot or a space at the end.
    let after = if name.ends_with(['.', ' ']) { "_" } else { "" };
    format!("{before}{name}{after}")
}

/// Whether Windows takes a name for a device, as it does with any extension.
fn is_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_ascii_lowercase();
    let port = stem.strip_suffix(|digit: char| digit.is_ascii_digit() || "¹²³".contains(digit));
    ["aux", "con", "nul", "prn"].contains(&&stem[..]) || matches!(port, Some("com" | "lpt"))
}
