//! Wording that every layer shares: counts, lists, lines, and users' text made safe to print.

use std::fmt::Display;

use strum::{VariantArray, VariantNames};

/// An enum whose variants each have a word, as flags and JSON spell it.
pub(crate) trait Named: Copy + PartialEq + 'static {
    const VARIANTS: &[Self];
    /// In the same order.
    const WORDS: &[&str];

    fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    fn word(self) -> &'static str {
        Self::WORDS[Self::all().position(|variant| variant == self).expect("every variant is listed")]
    }

    #[cfg(any(feature = "cli", feature = "web"))]
    fn from_word(word: &str) -> Option<Self> {
        Self::all().find(|variant| variant.word() == word)
    }
}

impl<T: Copy + PartialEq + VariantArray + VariantNames> Named for T {
    const VARIANTS: &[Self] = <T as VariantArray>::VARIANTS;
    const WORDS: &[&str] = <T as VariantNames>::VARIANTS;
}

/// For an enum that the library exports. If it derived `strum`'s traits, that crate would be part of the interface.
macro_rules! named {
    ($name:ident { $($variant:ident = $word:literal),+ }) => {
        impl $crate::text::Named for $name {
            const VARIANTS: &[Self] = &[$(Self::$variant),+];
            const WORDS: &[&str] = &[$($word),+];
        }
        // It does not compile if a variant is left out.
        const _: fn($name) = |($($name::$variant)|+)| ();
    };
}
pub(crate) use named;

/// `1 turn`, `2,048 turns`.
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// A number with commas between the thousands.
pub(crate) fn grouped(number: usize) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// `a`, `a and b`, `a, b and c`; with more than `most` items, `a, b and 5 more`.
pub(crate) fn list<T: Display>(items: impl IntoIterator<Item = T>, most: usize) -> String {
    let mut items = items.into_iter();
    let mut names: Vec<String> = items.by_ref().take(most).map(|item| item.to_string()).collect();
    match items.count() {
        0 => {}
        rest => names.push(format!("{} more", grouped(rest))),
    }
    match names.split_last() {
        // Positions have commas of their own.
        Some((last, rest)) if rest.iter().any(|name| name.contains(',')) => format!("{} and {last}", rest.join("; ")),
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => names.concat(),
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

/// A file's bytes without the one line end that an editor puts after the last line.
#[cfg(feature = "cli")]
pub(crate) fn without_line_end(bytes: &[u8]) -> &[u8] {
    bytes.strip_suffix(b"\r\n").or(bytes.strip_suffix(b"\n")).unwrap_or(bytes)
}

/// Whether a character would be invisible, or would move the cursor or reorder the text around it.
pub(crate) fn is_unprintable(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}')
        || matches!(c, '\u{2060}'..='\u{2069}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}

/// The text with its unprintable characters written as escapes, so that it stays text in a terminal or a page.
pub(crate) fn escaped(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\t' | '\r' | '\n' => safe.extend(c.escape_default()),
            _ if c.is_ascii_control() => safe.push_str(&format!("\\x{:02x}", u32::from(c))),
            _ if is_unprintable(c) => safe.extend(c.escape_unicode()),
            _ => safe.push(c),
        }
    }
    safe
}

/// The first `most` characters, escaped, with `...` if there were more.
pub(crate) fn clipped(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => escaped(&text[..end]) + "...",
        None => escaped(text),
    }
}

/// A user's text in backquotes, short and safe.
pub(crate) fn quoted(text: &str) -> String {
    format!("`{}`", clipped(text, 40))
}

/// A character as a message names it.
pub(crate) fn character(c: char) -> String {
    match c {
        '\t' => "a tab".into(),
        ' ' => "a space".into(),
        _ if is_unprintable(c) || c.is_whitespace() => format!("the character U+{:04X}", u32::from(c)),
        _ if c.is_ascii() => format!("`{c}`"),
        _ => format!("`{c}` (U+{:04X})", u32::from(c)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_and_lists_read_as_english() {
        assert_eq!(count(1, "turn"), "1 turn");
        assert_eq!(count(1_002_003, "turn"), "1,002,003 turns");
        assert_eq!(list([1], 3), "1");
        assert_eq!(list([1, 2, 3], 3), "1, 2 and 3");
        assert_eq!(list(1..=7, 2), "1, 2 and 5 more");
    }

    #[test]
    fn control_characters_become_escapes() {
        assert_eq!(escaped("a\x1b[2J\r\u{9b}\u{202e}é"), "a\\x1b[2J\\r\\u{9b}\\u{202e}é");
        assert_eq!(clipped("ééé", 2), "éé...");
    }
}
