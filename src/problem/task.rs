//! A statement with its samples, as Markdown.

use super::test::Test;
use super::texts::{Texts, wrapped};

const STREAMS_OF_MAPS: &str = "It reads **standard input** until its end. No line gives the size, no empty line \
    follows the last row, and there is no file to open. It writes the answer alone to **standard output**, with no \
    prompt or label.";
const STREAMS_OF_GAMES: &str = "It writes its commands alone to **standard output**, with no prompt or label, and \
    reads the replies from **standard input**. There is nothing to read before the first command, and no file to open.";

/// Of a longer game, Markdown shows so many lines at either end.
const GAME_ENDS: usize = 40;

/// A task to hand out. `limits` is a sentence, and `practice` a section.
pub(crate) fn markdown(texts: &Texts, samples: &[Test], limits: &str, practice: &str) -> String {
    let section = |(number, sample): (usize, &Test)| match &sample.interaction {
        Some(game) => format!(
            "## Sample {number}\n\nYour program writes the lines after `>`, and reads those after `<`.\n\n```\n{}```\n\n",
            abridged(game)
        ),
        None => format!(
            "## Sample {number}\n\nInput:\n\n```\n{}```\n\nOutput:\n\n```\n{}```\n\n",
            sample.input, sample.answer
        ),
    };
    let (task, credit) = texts.task_and_credit();
    let shown: String = (1..).zip(samples).map(section).collect();
    format!("{task}{}{limits}\n\n{shown}{}{practice}{credit}", streams(samples), worked(samples))
}

pub(crate) fn streams(samples: &[Test]) -> String {
    let is_game = samples.iter().any(|sample| sample.interaction.is_some());
    let streams = if is_game { STREAMS_OF_GAMES } else { STREAMS_OF_MAPS };
    wrapped(&format!("## Your program\n\n{streams} Debug output can go to standard error, which is not judged.\n\n"))
}

pub(crate) fn worked(samples: &[Test]) -> String {
    let section = |(number, sample): (usize, &Test)| {
        Some(format!("## Sample {number}, worked through\n\n{}\n\n", wrapped(sample.worked.as_ref()?)))
    };
    (1..).zip(samples).filter_map(section).collect()
}

fn abridged(game: &str) -> String {
    let lines: Vec<&str> = game.lines().collect();
    if lines.len() <= 3 * GAME_ENDS {
        return game.into();
    }
    let [first, last] = [&lines[..GAME_ENDS], &lines[lines.len() - GAME_ENDS..]].map(|end| end.join("\n"));
    format!("{first}\n(and so on, for {} more commands)\n{last}\n", lines.len() / 2 - GAME_ENDS)
}
