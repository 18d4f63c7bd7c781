//! What gridwalk tells about the puzzles and itself: `example`, `completions` and `man`.

use std::io;

use clap::builder::StyledStr;

use super::console::Console;
use super::{Error, Outcome, Status};

// The flags of a shared verb, and a puzzle's flags for its rules. A doc comment would become the verb's help.
#[derive(clap::Args)]
pub(super) struct Under<V: clap::Args, R: clap::Args> {
    #[command(flatten)]
    pub verb: V,
    #[command(flatten)]
    pub rules: R,
}

// Every verb takes its puzzle's rules, so that a task's commands can all have the same flags. One that they cannot
// change does not list them.
#[derive(clap::Args)]
#[command(mut_args(|flag| if flag.is_positional() { flag } else { flag.hide(true) }))]
pub(super) struct Unlisted<R: clap::Args> {
    #[command(flatten)]
    pub rules: R,
}

#[derive(clap::Args)]
pub(super) struct Example {
    /// Which one, from 1
    #[arg(value_name = "N", default_value_t = 1)]
    number: usize,
    /// Print its answer instead
    #[arg(long)]
    answer: bool,
}

impl Example {
    /// `case` gives the input and the answer of the example with an index.
    pub fn run(
        self,
        cases: usize,
        console: &mut Console,
        case: impl FnOnce(usize, &mut Console) -> [String; 2],
    ) -> Outcome {
        if !(1..=cases).contains(&self.number) {
            let known = if cases == 1 { "there is only 1".into() } else { format!("they go from 1 to {cases}") };
            return Err(Error::new(format!("there is no example {}: {known}", self.number)));
        }
        let [input, answer] = case(self.number - 1, console);
        console
            .print(&format!("{}\n", if self.answer { answer } else { input }.trim_end_matches('\n')))
            .map(|()| Status::Done)
    }
}

pub(super) fn completions(mut command: clap::Command, shell: clap_complete::Shell, console: &Console) -> Outcome {
    // Through a buffer, since the generator panics if it cannot write.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "gridwalk", &mut script);
    console.write(|out| out.write_all(&script)).map(|()| Status::Done)
}

/// One page, with a section for each verb of each puzzle.
pub(super) fn manual(command: clap::Command, console: &Console) -> Outcome {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    console.write(|out| {
        let page = clap_mangen::Man::new(command.clone());
        page.render_title(out)?;
        page.render_name_section(out)?;
        page.render_synopsis_section(out)?;
        writeln!(out, ".SH DESCRIPTION\n.nf\n{}\n.fi", command.get_after_help().unwrap_or_default())?;
        let mut verbs = command
            .get_subcommands()
            .flat_map(|sub| sub.get_subcommands().chain((!sub.has_subcommands()).then_some(sub)));
        verbs.try_for_each(|verb| out.write_all(section(verb)?.as_bytes()))
    })?;
    Ok(Status::Done)
}

fn section(verb: &clap::Command) -> io::Result<String> {
    let (page, mut parts) = (clap_mangen::Man::new(verb.clone()), Vec::new());
    page.render_description_section(&mut parts)?;
    parts.extend(verbatim(&verb.clone().render_usage()).bytes());
    page.render_options_section(&mut parts)?;
    let parts = String::from_utf8_lossy(&parts);
    let lines = parts
        .lines()
        .filter(|line| !line.contains(".ds Aq"))
        .map(|line| if line.starts_with(".SH") { ".PP" } else { line });
    let name = verb.get_bin_name().unwrap_or_default().to_uppercase();
    let example = verbatim(verb.get_after_help().unwrap_or_default());
    Ok(format!(".SH \"{name}\"\n{}\n{example}", lines.collect::<Vec<_>>().join("\n")))
}

/// A paragraph that keeps its lines, and whose hyphens can be pasted into a shell.
fn verbatim(text: &StyledStr) -> String {
    format!(".PP\n.nf\n{}\n.fi\n", text.to_string().replace('-', "\\-"))
}
