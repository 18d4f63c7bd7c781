//! The size of an entry, as Code Golf Stack Exchange counts it.

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Score {
    Bytes,
    /// For a language with a code page of its own, in which each character is a byte.
    Chars,
}

impl Score {
    /// A file that is no UTF-8 is in its code page already.
    pub fn of(self, code: &[u8]) -> usize {
        str::from_utf8(code).ok().filter(|_| self == Self::Chars).map_or(code.len(), |code| code.chars().count())
    }
}

/// The text that only gives a function its name, such as `f=`, if nothing else in the code has that name.
pub(super) fn unused_name<'a>(code: &'a str, name: &str) -> Option<&'a str> {
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
    // A digit before a name ends a number, as in `1if`.
    let is_whole = |&(at, _): &(usize, &str)| {
        let before = code[..at].trim_end_matches(|c: char| c.is_ascii_digit());
        let goes_on_before = name.starts_with(is_in_word) && before.ends_with(is_in_word);
        !goes_on_before && !code[at + name.len()..].starts_with(is_in_word)
    };
    let [(at, _)] = code.match_indices(name).filter(is_whole).collect::<Vec<_>>()[..] else { return None };
    let value = code[at + name.len()..].trim_start_matches(' ').strip_prefix('=')?.trim_start_matches(' ');
    let declared = ["const ", "let ", "var ", "my ", "my"].iter().find_map(|word| code[..at].strip_suffix(word));
    Some(&code[declared.map_or(at, str::len)..code.len() - value.len()])
}
