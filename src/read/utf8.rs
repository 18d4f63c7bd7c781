//! Refuses bytes that are no text, at their place.

use super::error::{ReadError, ReadErrorKind};
use crate::map::Place;
use crate::text::lines;

pub(super) fn text(bytes: &[u8]) -> Result<&str, ReadError> {
    let up_to = |end: usize| String::from_utf8_lossy(&bytes[..end.min(bytes.len())]);
    if let Some(at) = memchr::memchr(0, bytes) {
        return Err(ReadError::new(ReadErrorKind::NotText, "this is a binary file, not text: it has a zero byte")
            .at(end_of(&up_to(at)))
            .advise("if it is text, save it as UTF-8, or as UTF-16 with a byte order mark"));
    }
    str::from_utf8(bytes).map_err(|error| {
        let at = error.valid_up_to();
        ReadError::new(ReadErrorKind::NotText, format!("the byte 0x{:02X} is not UTF-8 text", bytes[at]))
            .at(end_of(&up_to(at)))
            .advise("save the file as UTF-8")
            .quoting(&up_to(at + 80))
    })
}

/// The place just after a text.
fn end_of(text: &str) -> Place {
    let (count, last) = lines(text).fold((0, ""), |(count, _), line| (count + 1, line));
    if text.is_empty() || text.ends_with(['\r', '\n']) {
        Place::new(count + 1, 1)
    } else {
        Place::new(count, last.chars().count() + 1)
    }
}
