//! What must hold for the rule flags, whatever is typed.

use std::fmt::Debug;

use clap::builder::Styles;
use clap::{Args, Command};

use super::Error;
use super::console::Console;
use super::line::CommandLine;
use super::robot::board::BoardFlags;
use super::rogue::flags::RuleFlags;
use super::snake::flags::SnakeFlags;

/// The words are parted by spaces.
pub(crate) fn flags(text: &str) {
    let words: Vec<&str> = text.trim_end().split(' ').collect();
    let console = || Console::new(false);
    check(&words, |flags: &RuleFlags| flags.rules(&mut console()).ok(), RuleFlags::line);
    check(&words, SnakeFlags::snake, SnakeFlags::line);
    // `--board` would read any file of this machine.
    let game = |flags: &BoardFlags| flags.board.is_none().then(|| flags.agreed(&mut console()).ok());
    check(&words, game, BoardFlags::line);
}

/// Words are refused in printable text, or else the command that gridwalk prints for them gives the same rules.
fn check<F: Args, R: PartialEq + Debug>(words: &[&str], rules: impl Fn(&F) -> R, line: fn(&F, &str) -> CommandLine) {
    let parse = |words: &[&str]| {
        let command = F::augment_args(Command::new("gridwalk").no_binary_name(true).styles(Styles::plain()));
        F::from_arg_matches(&command.try_get_matches_from(words)?)
    };
    match parse(words).map_err(Error::from) {
        Ok(flags) => {
            let line = line(&flags, "judge");
            let again = parse(&line.arguments().iter().map(String::as_str).collect::<Vec<_>>());
            assert_eq!(again.ok().map(|again| rules(&again)), Some(rules(&flags)), "{line}");
            assert!(!line.to_string().contains(char::is_control), "{line}");
        }
        Err(error) => assert!(!error.rendered().contains(|c: char| c.is_control() && c != '\n'), "{words:?}"),
    }
}

#[test]
fn each_sample_holds() {
    let steering = ["--moves \x1b[2J", "--\x07", "\r", "--as \x1b=wall"];
    include_str!("../../tests/fuzz/flags.txt").split("\n\n").chain(steering).for_each(flags);
}
