//! The parts of a contest problem that are written, not generated. They are kept under `contest/` and `entries/`.

pub struct Problem {
    pub name: &'static str,
    /// Markdown. Its first line is the title, as a heading.
    pub statement: &'static str,
    pub source: &'static str,
    pub source_url: &'static str,
    /// Standard C++. For an interactive puzzle, the output validator is the interactor.
    pub input_validator: &'static str,
    pub output_validator: Option<&'static str>,
    /// Checks the form of the answer files, where no output validator does.
    pub answer_validator: Option<&'static str>,
    /// Each program's path under `submissions/`, and its source.
    pub submissions: &'static [(&'static str, &'static str)],
}

impl Problem {
    /// The title, and the statement below it.
    pub fn title_and_text(&self) -> (&'static str, &'static str) {
        let (heading, text) = self.statement.split_once('\n').unwrap_or_default();
        (heading.trim_start_matches("# "), text)
    }
}

macro_rules! problem {
    ($name:literal, $source:literal, $source_url:literal) => {
        $crate::puzzle::problem::Problem {
            name: $name,
            statement: include_str!(concat!("../../contest/", $name, "/statement.md")),
            source: $source,
            source_url: $source_url,
            input_validator: include_str!(concat!("../../contest/", $name, "/validate_input.cpp")),
            output_validator: None,
            answer_validator: None,
            submissions: &[
                ("accepted/solve.c", include_str!(concat!("../../entries/", $name, "/solve.c"))),
                ("accepted/solve.py", include_str!(concat!("../../entries/", $name, "/solve.py"))),
                ("wrong_answer/wrong.py", include_str!(concat!("../../entries/", $name, "/wrong.py"))),
            ],
        }
    };
}
pub(crate) use problem;
