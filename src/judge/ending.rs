//! The ways that a run ends, and the verdicts that they are.

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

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
    /// By the end of a browser's stack, in which so many levels of a recursion surely fit.
    #[cfg_attr(not(feature = "web"), allow(dead_code))]
    Stack(usize),
    /// The listener had heard enough, or the case was no longer needed.
    Stopped,
    /// It did what only a fresh process can do, as these words say.
    #[cfg_attr(windows, allow(dead_code, reason = "every run there is fresh"))]
    NeedsFresh(String),
    /// It has not been made yet, by a runner that cannot wait for it. It is taken to pass, to see what would come next.
    #[cfg_attr(not(feature = "web"), allow(dead_code))]
    Pending,
}

impl Ending {
    pub fn of_status(status: i32) -> Self {
        if status == 0 { Self::Done } else { Self::Failed(status) }
    }

    /// None if the verdict is left to the output.
    pub fn verdict(&self, allow_error_exit: bool) -> Option<Verdict> {
        match self {
            Self::Done | Self::Stopped => None,
            Self::Failed(_) | Self::Killed(_) | Self::Confined(_) if allow_error_exit => None,
            Self::Failed(_) | Self::Killed(_) | Self::Confined(_) | Self::NeedsFresh(_) => Some(Verdict::RuntimeError),
            Self::Stack(_) => Some(Verdict::RuntimeError),
            Self::Cpu | Self::Clock { .. } => Some(Verdict::TimeLimit),
            Self::Memory { .. } => Some(Verdict::MemoryLimit),
            Self::Output => Some(Verdict::OutputLimit),
            Self::Pending => Some(Verdict::Accepted),
        }
    }
}
