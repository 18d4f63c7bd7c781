//! File names that any system can hold.

use std::collections::HashSet;

use sha2::{Digest, Sha256};

use super::person::Person;

const LONGEST_NAME: usize = 200;

/// A name for a student's files that is not yet `taken`, in small letters.
pub(super) fn slug(person: &Person, taken: &mut HashSet<String>) -> String {
    let whole = if person.has_name() { format!("{} {}", person.name, person.id) } else { person.id.clone() };
    let words: Vec<&str> =
        whole.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty()).collect();
    let short = words.join("-");
    let short = &short[..short.floor_char_boundary(80)];
    if !short.is_empty() && !is_device(short) && taken.insert(short.to_lowercase()) {
        return short.into();
    }
    let mut slug = format!("{short}_{}", &digest([person.id.as_bytes()])[..12]);
    while !taken.insert(slug.to_lowercase()) {
        slug.push('_');
    }
    slug
}

/// SHA-256 in hexadecimal, of each part after its length.
pub(crate) fn digest<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> String {
    let add = |hash: Sha256, part: &[u8]| hash.chain_update((part.len() as u64).to_le_bytes()).chain_update(part);
    parts.into_iter().fold(Sha256::new(), add).finalize().iter().map(|byte| format!("{byte:02x}")).collect()
}

/// A name as text. One that is not UTF-8 is taken for Latin-1, in which no two names become one.
pub(super) fn decoded(name: &[u8]) -> String {
    str::from_utf8(name).map_or_else(|_| name.iter().copied().map(char::from).collect(), String::from)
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
