//! The judge's end of a driver for functions, as `../run/function/README.md` describes it.

use std::time::Duration;

use super::convention::{Convention, Form, Reply};
use crate::halt::Halt;
use crate::judge::{Ending, Input, Limits, Request, Run, Runner};
use crate::text::Named;

const MARK: &str = "\0gw";
const NO_FUNCTION: i32 = 86;

/// What a driver finds in a file.
#[derive(Clone, Debug, Default)]
pub struct Loaded {
    /// The fewest arguments of the function.
    pub arity: usize,
    /// An expression for it, if it has a name.
    pub name: Option<String>,
    /// The processor time to start the runtime and load the file.
    pub start_up: Duration,
}

pub enum NotLoaded {
    NoFunction,
    Crashed,
}

impl Loaded {
    /// From a run of a driver with no input.
    pub fn of(run: &Run) -> Result<Self, NotLoaded> {
        let output = String::from_utf8_lossy(&run.output);
        match output.split(MARK).find_map(|record| record.strip_prefix('F')?.split_once(' ')) {
            Some((arity, name)) => {
                let name = (!name.is_empty()).then(|| name.into());
                Ok(Self { arity: arity.parse().unwrap_or(0), name, start_up: run.cpu })
            }
            None if run.ending == Ending::Failed(NO_FUNCTION) => Err(NotLoaded::NoFunction),
            None => Err(NotLoaded::Crashed),
        }
    }
}

/// What a value must be taken for, to be printed as an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ValueKind {
    Number,
    Text,
    Rows,
    Flat,
}

pub struct Call {
    /// Its output is the answer.
    pub run: Run,
    /// Where that was, and its shape.
    pub reply: Reply,
    pub shape: ValueKind,
    /// How many arguments each call of a curried function took; none unless it returned.
    pub groups: Vec<usize>,
}

impl Call {
    /// A call on the map of a request, perhaps after one on an `earlier` map in the same run.
    pub fn on(
        request: Request,
        earlier: Option<&str>,
        convention: Convention,
        driver: &dyn Runner,
    ) -> Result<Self, Halt> {
        let Input::Text(map) = request.input else { unreachable!("a function is given a map") };
        let maps = Vec::from_iter(earlier.into_iter().chain([map])).join("\n");
        let input = format!("{} {}\n{maps}\n", convention.form.word(), convention.dims.letters());
        // The records are the driver's, and the limit is the function's.
        let most_output = request.limits.output;
        let limits = Limits { output: most_output + 8 * input.len() as u64 + 1024, ..request.limits };
        let run = driver.run(Request { input: Input::Text(&input), limits, ..request })?;
        let mut call = Self::read(run, convention, map);
        if call.run.output.len() as u64 > most_output {
            call.run.ending = Ending::Output;
        }
        Ok(call)
    }

    fn read(mut run: Run, convention: Convention, map: &str) -> Self {
        // On Windows the records too are written as text.
        let output = String::from_utf8_lossy(&std::mem::take(&mut run.output)).replace("\r\n", "\n");
        let last_call = output.rsplit_once(&format!("{MARK}C")).map_or("", |(_, last)| last);
        let records = |letter: char| last_call.split(MARK).filter_map(move |record| record.strip_prefix(letter));
        let printed: String = records('.').collect();
        let (groups, returned) = records('R').next().and_then(|text| text.split_once(' ')).unwrap_or(("", "n"));
        let answer_in = |value: &str| answer(value, convention.form, map);
        let changed = records('A').next().and_then(answer_in).filter(|(text, _)| text.trim_end() != map.trim_end());

        let reply = match convention.reply {
            Reply::Any if answer_in(returned).is_some() && (printed.is_empty() || !returned.starts_with('b')) => {
                Reply::Returned
            }
            Reply::Any if printed.is_empty() && changed.is_some() => Reply::Changed,
            Reply::Any => Reply::Printed,
            fixed => fixed,
        };
        let (text, shape) = match reply {
            Reply::Returned => answer_in(returned),
            Reply::Changed => changed,
            Reply::Any | Reply::Printed => Some((printed, ValueKind::Text)),
        }
        .unwrap_or((String::new(), ValueKind::Text));
        if let Some(value) = returned.strip_prefix('x').filter(|_| text.is_empty()) {
            run.stderr += &format!("the function returned no number, text or list of texts, but {value}\n");
        }
        let groups = groups.chars().filter_map(|digit| Some(digit.to_digit(10)? as usize)).collect();
        Self { run: Run { output: text.into_bytes(), ..run }, reply, shape, groups }
    }
}

/// A value as a program would print it, unless it is empty or no answer.
fn answer(value: &str, form: Form, map: &str) -> Option<(String, ValueKind)> {
    let width = map.find('\n')?;
    let in_rows = |cells: &str| {
        let cells: Vec<char> = cells.chars().collect();
        (cells.chunks(width).flat_map(|row| row.iter().chain(&['\n'])).collect(), ValueKind::Flat)
    };
    let (kind, text) = value.split_at_checked(1).filter(|(_, text)| !text.is_empty())?;
    let items: Vec<&str> = text.split_terminator('\u{1}').collect();
    match kind {
        "t" | "b" if text.parse::<i64>().is_ok() => Some((text.into(), ValueKind::Number)),
        "t" if form == Form::Flat && text.len() == width * map.lines().count() => Some(in_rows(text)),
        "t" => Some((text.into(), ValueKind::Text)),
        "l" if items.contains(&"\n") => Some((items.concat(), ValueKind::Text)),
        "l" if items.iter().all(|item| item.chars().count() == 1) => Some(in_rows(&items.concat())),
        "l" => Some((
            items.iter().flat_map(|row| [row.strip_suffix('\n').unwrap_or(row), "\n"]).collect(),
            ValueKind::Rows,
        )),
        _ => None,
    }
}
