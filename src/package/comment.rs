//! What a wrong submission says of itself.

use crate::text::clipped;

const LONGEST: usize = 300;
const BLOCKS: [(&str, &str); 3] = [("/*", "*/"), ("\"\"\"", "\"\"\""), ("'''", "'''")];
/// After `#`, these start no comment.
const DIRECTIVES: [&str; 11] =
    ["!", "[", "include", "define", "undef", "pragma", "ifdef", "ifndef", "if ", "else", "endif"];
/// Comments that are for tools.
const FOR_TOOLS: [&str; 4] = ["-*-", "coding:", "coding=", "@EXPECTED_RESULTS@"];

/// The first comment that has its lines to itself, and is no code that was put aside.
pub(super) fn first(code: &str) -> Option<String> {
    let mut lines = code.trim_start_matches('\u{feff}').lines().map(str::trim).peekable();
    while let Some(line) = lines.next() {
        let mut parts = Vec::new();
        if let Some((start, end)) = BLOCKS.iter().find(|(start, _)| line.starts_with(start)) {
            for line in [&line[start.len()..]].into_iter().chain(&mut lines) {
                parts.push(line.split(end).next().unwrap_or_default().trim_matches('*'));
                if line.contains(end) {
                    break;
                }
            }
        } else if let Some(words) = of_line(line) {
            parts.push(words);
            parts.extend(std::iter::from_fn(|| lines.next_if(|line| of_line(line).is_some()).and_then(of_line)));
        }
        parts.retain(|part| !FOR_TOOLS.iter().any(|mark| part.contains(mark)));
        let comment = parts.iter().flat_map(|part| part.split_whitespace()).collect::<Vec<_>>().join(" ");
        if comment.contains(char::is_alphabetic) && !comment.ends_with([';', '{', '}']) {
            return Some(clipped(&comment, LONGEST));
        }
    }
    None
}

fn of_line(line: &str) -> Option<&str> {
    let after_hash = line.strip_prefix('#').filter(|rest| !DIRECTIVES.iter().any(|it| rest.starts_with(it)));
    line.strip_prefix("//").or(after_hash).map(|words| words.trim_start_matches(['/', '#', '!']))
}
