//! `bits/stdc++.h`, the header of GCC's that includes all others.

use super::tokens::tokens;

pub(super) const HEADER: &str = "bits/stdc++.h";

/// Whether a source includes it before anything else that could change what it means.
pub(super) fn is_included_first(code: &[u8]) -> bool {
    let (code, include) = (String::from_utf8_lossy(code), format!("#include <{HEADER}>"));
    tokens(code.trim_start_matches('\u{feff}')).starts_with(&tokens(&include))
}

#[cfg(test)]
mod tests {
    use super::is_included_first;

    #[test]
    fn only_comments_may_come_before_the_header() {
        assert!(is_included_first(b"// me\r\n/* */ #include<bits/stdc++.h>\nint main() {}"));
        assert!(!is_included_first(b"#define int long\n#include <bits/stdc++.h>"));
        assert!(!is_included_first(b"#include <vector>"));
    }
}
