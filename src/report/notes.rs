//! The judge's notes in words.

use super::trial::ending_words;
use super::venue::Venue;
use crate::judge::Note;

pub(super) fn note_words(note: &Note, venue: Venue) -> String {
    const WENT_FRESH: &str = "so the run went on with a fresh process for each case";
    match note {
        Note::SecondTry { first, cpu } => {
            let ending = ending_words("the program", &first.ending, first.limits, venue);
            let without_advice = ending.split(':').next().unwrap_or_default();
            format!(
                "case {} passed on a second try, in {:.3} s; on the first, perhaps from a cold start or a busy machine, \
                 {without_advice}",
                first.case,
                cpu.as_secs_f64()
            )
        }
        Note::Disturbed { case, was_mistake } => format!(
            "case {case} failed beside other cases and passed alone, so the run went on with one job. The cases may \
             disturb each other, as {}; --jobs 1 avoids that",
            if *was_mistake { "through a file that they share" } else { "by taking the processor" }
        ),
        Note::FailedWarm(case) => {
            format!("case {case} failed in a warm runtime, but passes in a fresh one, {WENT_FRESH}")
        }
        Note::NeedsFresh(why) => format!("{why}, {WENT_FRESH}"),
        Note::Remark(words) => words.clone(),
        Note::SmallStack(bytes) => format!(
            "this system allows only {} MiB of stack, less than a contest would; `ulimit -H -s` shows the limit",
            bytes >> 20
        ),
        Note::StackOfBuild(bytes) => format!(
            "on Windows a program's stack is set when it is built: to at most {} MiB if the judge builds it, and \
             otherwise often to far less than a contest allows",
            bytes >> 20
        ),
        Note::NoStdinFile => {
            "Windows has no /dev/stdin; the file with the number 0, as in `readFileSync(0)`, works everywhere".into()
        }
    }
}
