//! `rules`: a task that a student can start from.

use super::console::Console;
use super::line::CommandLine;
use super::{Outcome, Status};
use crate::judge::Limits;
use crate::problem::task::markdown;
use crate::problem::test::Test;
use crate::problem::texts::Texts;

const FILE: &str = "solution.py";

/// How a student judges a program under the same rules.
pub(super) struct Practice {
    pub judge: CommandLine,
    /// The name under which the command wants the statement's board, if it does.
    pub board: Option<&'static str>,
}

impl From<CommandLine> for Practice {
    fn from(judge: CommandLine) -> Self {
        Self { judge, board: None }
    }
}

pub(super) fn print(texts: &Texts, samples: &[Test], practice: &Practice, console: &Console) -> Outcome {
    console.print(&markdown(texts, samples, &limits(), &practice.section())).map(|()| Status::Done)
}

fn limits() -> String {
    let Limits { cpu, memory, .. } = Limits::USUAL;
    format!("On each test it may use {} s of processor time and {} MiB of memory.", cpu.as_secs_f64(), memory >> 20)
}

impl Practice {
    fn section(&self) -> String {
        // The task is read on another machine, where gridwalk has another path.
        let [mut starter, mut judge] = ["starter", "judge"].map(|verb| self.judge.elsewhere("gridwalk", verb));
        let (starter, judge) = (starter.words(["python"]), judge.words([FILE]));
        let board = self.board.map(|name| format!("Save the board above as `{name}`.\n\n")).unwrap_or_default();
        format!(
            "## Practice\n\n{board}\
             The first command writes a program to start from. The second tests your program, and shows where it \
             fails.\n\n\
             ```\n{starter} > {FILE}\n{judge}\n```\n\n\
             For another language, put `c`, `c++`, `java` or `javascript` in place of `python`, and end the file's \
             name in\n`.c`, `.cpp`, `.java` or `.js`.\n\n"
        )
    }
}
