//! The parts of a contest problem that are written, not generated. They are kept under `contest/` and `entries/`, and
//! filled in for the rules that hold.

#[derive(Default)]
pub struct Texts {
    pub name: String,
    /// Markdown. Its first line is the title, as a heading, and its last section the credit. A folder of marks keeps
    /// its digest, so after a change of wording no student can be added to an older folder.
    pub statement: String,
    pub source: String,
    pub source_url: String,
    /// Whether the rules are other than the source's.
    pub is_variant: bool,
    /// Standard C++. For an interactive puzzle, the output validator is the interactor.
    pub input_validator: String,
    pub output_validator: String,
    /// Each program's path under `submissions/`, and its source.
    pub submissions: Vec<(&'static str, String)>,
}

impl Texts {
    /// The title, and the statement below it.
    pub fn title_and_text(&self) -> (&str, &str) {
        let (heading, text) = self.statement.split_once('\n').unwrap_or_default();
        (heading.trim_start_matches("# "), text)
    }

    /// The statement up to its credit, and the credit.
    pub fn task_and_credit(&self) -> (&str, &str) {
        self.statement.split_at(self.statement.rfind("## Credit").unwrap_or(self.statement.len()))
    }
}

/// For a text that names cells.
pub(crate) const POSITIONS: &str = "A position is `row,column`, both counted from 1 at the top left.";

/// A file of the repository.
macro_rules! embedded {
    ($($part:literal),*) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $($part),*))
    };
}
pub(crate) use embedded;

/// The submissions of a puzzle's standard problem.
macro_rules! standard_submissions {
    ($name:literal) => {
        vec![
            ("accepted/solve.c", embedded!("entries/", $name, "/solve.c").into()),
            ("accepted/solve.py", embedded!("entries/", $name, "/solve.py").into()),
            ("wrong_answer/wrong.py", embedded!("entries/", $name, "/wrong.py").into()),
        ]
    };
}
pub(crate) use standard_submissions;

/// Those of a variant: its own solution, and the standard one, which is wrong unless the variant changes no answer.
pub(crate) fn variant_submissions(own: String, standard: &str, standard_is_right: bool) -> Vec<(&'static str, String)> {
    let path = if standard_is_right { "accepted/standard.c" } else { "wrong_answer/standard.c" };
    vec![("accepted/solve.c", own), (path, standard.into())]
}

/// A statement with words in place of each `{name}`. Its paragraphs are wrapped anew.
pub(crate) fn worded(template: &str, is_variant: bool, words: &[(&str, String)]) -> String {
    let [title, credit] = if is_variant { [" (a Variant)", " Its rules are changed here."] } else { [""; 2] };
    let template = template.replace("{title}", title).replace("{credit}", credit);
    let text = words.iter().fold(template, |text, (name, words)| text.replace(&format!("{{{name}}}"), words));
    let paragraph = |block: &str| match block.starts_with(['#', '-', '`', '1']) {
        true => block.trim_end().into(),
        false => wrapped(&block.split_whitespace().collect::<Vec<_>>().join(" ")),
    };
    text.split("\n\n").map(paragraph).collect::<Vec<String>>().join("\n\n") + "\n"
}

/// Markdown with its long lines broken between words.
pub(crate) fn wrapped(text: &str) -> String {
    let options = textwrap::Options::new(120).word_splitter(textwrap::WordSplitter::NoHyphenation);
    let wrap = |line: &str| {
        let is_item = line.starts_with(|sign: char| sign == '-' || sign.is_ascii_digit());
        let indent = if is_item { line.find(' ').map_or(0, |marker| marker + 1) } else { 0 };
        textwrap::fill(line, options.clone().break_words(false).subsequent_indent(&" ".repeat(indent)))
    };
    text.split('\n').map(wrap).collect::<Vec<String>>().join("\n")
}

/// A source in C or C++ with new values for some constants, each of which it defines as `name = value;` on one line.
pub(crate) fn configured(source: &str, settings: &[(&str, String)]) -> String {
    settings.iter().fold(source.into(), |source: String, (name, value)| {
        let definition = format!(" {name} = ");
        let (before, rest) = source.split_once(&definition).expect("the source defines the constant");
        format!("{before}{definition}{value}{}", &rest[rest.find(';').expect("a definition has an end")..])
    })
}
