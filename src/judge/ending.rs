//! The ways that a run ends, and the verdicts that they are.

use super::limits::Limits;
use super::outcome::Verdict;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Ending {
    /// By itself, with the status 0.
    #[default]
    Done,
    /// With any other status.
    Failed(i32),
    /// By what these words name, such as a signal.
    Killed(String),
    /// By a limit of the sandbox's own. The words go on from "for".
    Confined(String),
    Cpu,
    /// `idle` if it was measured to have all but stopped using the processor.
    Clock {
        idle: bool,
    },
    /// `is_stack` if most of it was measured to be stack.
    Memory {
        is_stack: bool,
    },
    Output,
    /// The listener had heard enough, or the case was no longer needed.
    Stopped,
    /// It did what only a fresh process can do, as these words say.
    #[cfg_attr(windows, allow(dead_code, reason = "every run there is fresh"))]
    NeedsFresh(String),
}

impl Ending {
    pub fn of_status(status: i32) -> Self {
        if status == 0 { Self::Done } else { Self::Failed(status) }
    }

    /// The verdict and its sentence, unless it is left to the output.
    pub fn verdict(&self, limits: Limits, allow_error_exit: bool) -> Option<(Verdict, String)> {
        let (cpu, clock) = (limits.cpu.as_secs_f64(), limits.clock().as_secs_f64());
        let mib = |bytes: u64| (bytes as f64 / 1048.576).round() / 1000.0;
        Some(match self {
            Self::Stopped | Self::Done => return None,
            Self::Failed(_) | Self::Killed(_) | Self::Confined(_) if allow_error_exit => return None,
            Self::Failed(status) => (Verdict::RuntimeError, format!("the program exited with status {status}")),
            Self::Killed(cause) => (Verdict::RuntimeError, format!("the program was ended by {cause}")),
            Self::Confined(cause) => {
                (Verdict::RuntimeError, format!("the program was ended by the sandbox, for {cause}"))
            }
            Self::Cpu => (Verdict::TimeLimit, format!("the program used more than {cpu} s of processor time")),
            Self::Clock { idle: false } => {
                (Verdict::TimeLimit, format!("the program was still running after {clock} s"))
            }
            Self::Clock { idle: true } => (
                Verdict::TimeLimit,
                format!(
                    "after {clock} s the program was waiting, not computing: it may have forgotten to flush its output, or \
                     be waiting for input that will not come"
                ),
            ),
            Self::NeedsFresh(what) => (Verdict::RuntimeError, what.clone()),
            Self::Memory { is_stack } => {
                let why = if *is_stack { ", most of it stack, as a recursion without end does" } else { "" };
                (Verdict::MemoryLimit, format!("the program used more than {} MiB of memory{why}", mib(limits.memory)))
            }
            Self::Output => (Verdict::OutputLimit, format!("the program printed more than {} MiB", mib(limits.output))),
        })
    }
}
