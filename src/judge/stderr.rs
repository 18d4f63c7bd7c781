//! What is worth keeping of a program's standard error: its start, its end, and the lines that name a crash.

use crate::text::{count, grouped};

/// The lines that are kept at each end, and from a line that names a crash.
const ENDS: usize = 20;
const NAMING: usize = 6;
/// The characters that are kept at each end of a line.
const LINE_ENDS: usize = 200;
/// The most lines in a block that is folded when it repeats, as the frames of a recursion do.
const LONGEST_BLOCK: usize = 8;

pub(super) fn digest(text: &str) -> String {
    let lines = folded(&text.lines().collect::<Vec<_>>());
    let naming: Vec<usize> = (0..lines.len()).filter(|&at| names_a_crash(&lines[at])).collect();
    let is_kept = |&at: &usize| {
        let follows = |name: &usize| (*name..name + NAMING).contains(&at);
        at < ENDS
            || at + ENDS >= lines.len()
            || naming.first().is_some_and(follows)
            || naming.last().is_some_and(follows)
    };
    let (mut digest, mut next) = (String::new(), 0);
    for at in (0..lines.len()).filter(is_kept) {
        if at > next {
            digest += &format!("({} left out)\n", count(at - next, "line"));
        }
        digest += &(shortened(&lines[at]).replace('\t', "    ") + "\n");
        next = at + 1;
    }
    if !text.ends_with('\n') {
        digest.pop();
    }
    digest
}

fn folded(mut lines: &[&str]) -> Vec<String> {
    let mut folded = Vec::new();
    while !lines.is_empty() {
        let repeats = |length: usize| lines.chunks_exact(length).take_while(|block| *block == &lines[..length]).count();
        let block = (1..=LONGEST_BLOCK).map(|length| (length, repeats(length))).find(|&(_, times)| times > 3);
        let (length, times) = block.unwrap_or((1, 1));
        folded.extend(lines[..length].iter().map(ToString::to_string));
        if times > 1 {
            let which = if length == 1 { "line".into() } else { count(length, "line") };
            folded.push(format!("(the {which} above {} more times)", grouped(times - 1)));
        }
        lines = &lines[length * times..];
    }
    folded
}

fn names_a_crash(line: &str) -> bool {
    let markers =
        ["Error", "Exception", "ERROR: ", "error: ", "panicked at", "panic: ", "terminate called", "Assertion"];
    // A frame of a trace is indented, and may well name a class of errors.
    !line.starts_with([' ', '\t']) && markers.iter().any(|marker| line.contains(marker))
}

fn shortened(line: &str) -> String {
    let (head, tail) = (line.char_indices().nth(LINE_ENDS), line.char_indices().nth_back(LINE_ENDS));
    match head.zip(tail) {
        Some(((head, _), (tail, _))) if head < tail => format!("{} ... {}", &line[..head], &line[tail..]),
        _ => line.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::digest;

    #[test]
    fn a_short_text_stays_as_it_is_but_for_its_tabs() {
        assert_eq!([digest(""), digest("a\na\n\tb\n"), digest("no end")], ["", "a\na\n    b\n", "no end"]);
    }

    #[test]
    fn repeated_lines_and_blocks_are_folded() {
        assert_eq!(
            digest(&format!("E\n{}", "\tat f\n".repeat(1024))),
            "E\n    at f\n(the line above 1,023 more times)\n"
        );
        assert_eq!(digest(&("f\ng\n".repeat(5) + "f\n")), "f\ng\n(the 2 lines above 4 more times)\nf\n");
    }

    #[test]
    fn the_start_the_end_and_the_crash_between_them_are_kept() {
        let chatter = |from: usize| (from..from + 500).map(|number| format!("{number}\n")).collect::<String>();
        let kept = digest(&format!("{}==1==ERROR: AddressSanitizer: SEGV\n{}", chatter(0), chatter(500)));
        assert!(kept.starts_with("0\n1\n") && kept.ends_with("998\n999\n") && kept.lines().count() == 48, "{kept}");
        assert!(kept.contains("19\n(480 lines left out)\n==1==ERROR: AddressSanitizer: SEGV\n500\n"), "{kept}");
    }

    #[test]
    fn a_long_line_keeps_both_ends() {
        let kept = digest(&format!("start{}end", "é".repeat(9000)));
        assert!(kept.starts_with("startéé") && kept.ends_with("ééend") && kept.len() < 1000);
    }
}
