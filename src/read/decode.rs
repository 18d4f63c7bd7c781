//! Bytes to text, and text to lines.

use std::borrow::Cow;

use super::{Place, ReadError, ReadErrorKind};

pub(super) const UTF8_BOM: &[u8] = b"\xef\xbb\xbf";

pub(super) fn is_utf16(bytes: &[u8]) -> bool {
    matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..])
}

/// Decodes UTF-8, or UTF-16 that has a byte order mark, and drops the mark.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    let text = if is_utf16(bytes) { Cow::Owned(utf16(bytes)?) } else { Cow::Borrowed(utf8(bytes)?) };
    match memchr::memchr(0, text.as_bytes()) {
        Some(at) => Err(binary(&text[..at])),
        None => Ok(text),
    }
}

fn utf8(bytes: &[u8]) -> Result<&str, ReadError> {
    let bytes = bytes.strip_prefix(UTF8_BOM).unwrap_or(bytes);
    str::from_utf8(bytes).map_err(|error| {
        let (good, bad) = bytes.split_at(error.valid_up_to());
        if let Some(at) = memchr::memchr(0, bytes) {
            return binary(&String::from_utf8_lossy(&bytes[..at]));
        }
        let good = String::from_utf8_lossy(good);
        let shown = format!("{good}{}", String::from_utf8_lossy(&bad[..bad.len().min(80)]));
        ReadError::new(ReadErrorKind::NotText, format!("the byte 0x{:02X} is not UTF-8 text", bad[0]))
            .at(end_of(&good))
            .advise("save the file as UTF-8")
            .quoting(&shown)
    })
}

fn utf16(bytes: &[u8]) -> Result<String, ReadError> {
    let unit = if bytes[0] == 0xff { u16::from_le_bytes } else { u16::from_be_bytes };
    let (pairs, odd_byte) = bytes[2..].as_chunks();
    let broken = |text: &str| {
        ReadError::new(ReadErrorKind::NotText, "the UTF-16 text breaks off in the middle of a character")
            .at(end_of(text))
            .advise("save the file again, as UTF-8")
            .quoting(text)
    };
    let mut text = String::new();
    text.try_reserve(pairs.len()).map_err(|_| ReadError::out_of_memory())?;
    for c in char::decode_utf16(pairs.iter().copied().map(unit)) {
        let c = c.map_err(|_| broken(&text))?;
        text.push(c);
    }
    if odd_byte.is_empty() { Ok(text) } else { Err(broken(&text)) }
}

fn binary(text_before: &str) -> ReadError {
    ReadError::new(ReadErrorKind::NotText, "this is a binary file, not text: it has a zero byte")
        .at(end_of(text_before))
        .advise("if it is text, save it as UTF-8, or as UTF-16 with a byte order mark")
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

/// The lines of a text, which end in LF, CRLF or CR; the last needs no end.
pub(crate) fn lines(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        if text.is_empty() {
            return None;
        }
        let (line, rest) = text.split_at(memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len()));
        text = rest.strip_prefix("\r\n").or_else(|| rest.get(1..)).unwrap_or_default();
        Some(line)
    })
}
