//! The course systems.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum System {
    Canvas,
    Moodle,
    Blackboard,
    /// None: each file or folder has its student's name.
    Plain,
}

impl System {
    pub const NAMED: &[(&str, Self)] =
        &[("canvas", Self::Canvas), ("moodle", Self::Moodle), ("blackboard", Self::Blackboard), ("plain", Self::Plain)];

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
