//! The ways that a run ends, and the verdicts that they are.

use crate::judge::{Judge, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::judge) enum Ending {
    Exited(i32),
    Signalled(i32),
    Cpu,
    /// `idle` if it had all but stopped using the processor.
    Clock {
        idle: bool,
    },
    Memory,
    Output,
    /// The listener had heard enough, or the case was no longer needed.
    Stopped,
}

impl Ending {
    /// The verdict and its sentence, unless it is left to the output.
    pub fn verdict(self, judge: &Judge) -> Option<(Verdict, String)> {
        let (cpu, clock) = (judge.limits.cpu.as_secs_f64(), judge.limits.clock().as_secs_f64());
        let mib = |bytes: u64| (bytes as f64 / 1048.576).round() / 1000.0;
        Some(match self {
            Self::Stopped | Self::Exited(0) => return None,
            Self::Exited(_) | Self::Signalled(_) if judge.allow_error_exit => return None,
            Self::Exited(status) => (Verdict::RuntimeError, format!("the program exited with status {status}")),
            Self::Signalled(signal) => {
                let name = signal_hook::low_level::signal_name(signal).map(|name| format!(" ({name})"));
                (Verdict::RuntimeError, format!("the program was ended by signal {signal}{}", name.unwrap_or_default()))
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
            Self::Memory => {
                (Verdict::MemoryLimit, format!("the program used more than {} MiB of memory", mib(judge.limits.memory)))
            }
            Self::Output => {
                (Verdict::OutputLimit, format!("the program printed more than {} MiB", mib(judge.limits.output)))
            }
        })
    }
}
