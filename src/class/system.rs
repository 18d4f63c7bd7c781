//! The course systems.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum System {
    Canvas,
    Moodle,
    Blackboard,
    /// None: each file or folder has its student's name.
    Plain,
}

impl System {
    pub fn name(self) -> &'static str {
        match self {
            Self::Canvas => "Canvas",
            Self::Moodle => "Moodle",
            Self::Blackboard => "Blackboard",
            Self::Plain => "plain",
        }
    }

    pub fn flag(self) -> String {
        format!("--from {}", self.name().to_lowercase())
    }
}

/// What a file must be, and be called, for a course system to give it to one student.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum FeedbackFile {
    Text(String),
    Page(String),
}
