//! The tokens of a source in C or Java, as far as finding its functions and classes needs them.

pub(super) fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// Words and single signs, without comments and literals.
pub(super) fn tokens(mut rest: &str) -> Vec<&str> {
    const SKIPPED: [(&str, &str); 5] = [("//", "\n"), ("/*", "*/"), (r#"""""#, r#"""""#), ("\"", "\""), ("'", "'")];
    let mut tokens = Vec::new();
    while let Some(first) = rest.chars().next() {
        if let Some((opener, closer)) = SKIPPED.into_iter().find(|(opener, _)| rest.starts_with(opener)) {
            let mut chars = rest[opener.len()..].chars();
            while !chars.as_str().starts_with(closer)
                && let Some(c) = chars.next()
            {
                if c == '\\' && opener == closer {
                    chars.next();
                }
            }
            rest = chars.as_str().get(closer.len()..).unwrap_or_default();
            continue;
        }
        let token;
        (token, rest) = rest.split_at(rest.find(|c| !is_in_word(c)).unwrap_or(rest.len()).max(first.len_utf8()));
        tokens.extend((!first.is_whitespace()).then_some(token));
    }
    tokens
}
