//! Why there is no verdict. It is never the entry's fault.

#[derive(Clone, Debug)]
pub enum Halt {
    /// The entry, or a part of the problem, cannot be run: the cause, and perhaps a way to mend it.
    Cannot { message: String, help: Option<String> },
    /// The judge got this signal.
    Interrupted(i32),
    /// Whoever asked for the verdict wants no more runs.
    Cancelled,
}

impl Halt {
    pub fn cannot(message: impl Into<String>, help: impl Into<String>) -> Self {
        Self::Cannot { message: message.into(), help: Some(help.into()) }
    }

    /// The same, with some words before its cause.
    #[cfg(feature = "cli")]
    pub fn after(self, words: &str) -> Self {
        match self {
            Self::Cannot { message, help } => Self::Cannot { message: format!("{words}{message}"), help },
            other => other,
        }
    }
}
