//! What must hold for the rule flags and for the samples of `--like`, whatever is typed.

use std::fmt::Debug;

use clap::builder::Styles;
use clap::{Args, Command};

use super::Error;
use super::console::Console;
use super::line::CommandLine;
use super::robot::board::BoardFlags;
use super::rogue::flags::RuleFlags;
use super::snake::flags::SnakeFlags;
use crate::grid::Size;
use crate::problem::form::{Form, Plan};
use crate::report::form::{open_points, words};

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

/// A `|` parts the samples. An input that is made up of them loses nothing if it is read back, as it is to be shrunk.
pub(crate) fn forms(text: &str) {
    const INPUTS: usize = 16;
    let samples = Vec::from_iter(text.split('|').filter(|sample| !sample.trim().is_empty()));
    let readings = if samples.is_empty() { Vec::new() } else { Form::readings(&samples).unwrap_or_default() };
    for form in readings.into_iter().take(2) {
        let said = words(&form) + &open_points(&form).concat();
        assert!(!said.is_empty() && !said.contains(char::is_control), "{said:?}");
        let plan = Plan::new(form, INPUTS, 1, Some(Size::new(5, 6)), text.len().is_multiple_of(2));
        for cases in (0..INPUTS).filter_map(|index| plan.input(index).1) {
            let input = plan.form.layout.text(&cases);
            let again = plan.form.read(&input).map(|cases| plan.form.layout.text(&cases));
            assert!(again.is_none_or(|again| again.split_whitespace().eq(input.split_whitespace())), "{input:?}");
        }
    }
}

#[test]
fn each_sample_holds() {
    let steering = ["--moves \x1b[2J", "--\x07", "\r", "--as \x1b=wall"];
    include_str!("../../tests/fuzz/flags.txt").split("\n\n").chain(steering).for_each(flags);
    include_str!("../../tests/fuzz/forms.txt").split("\n\n").for_each(forms);
}
