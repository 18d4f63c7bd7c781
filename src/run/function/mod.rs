//! Turns a file with a Python or JavaScript function into a command, by way of a driver that is built in.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use super::Program;
use crate::judge::{Ending, Halt, Limits, Run};

/// The status with which a driver says that the file has no function.
const NO_FUNCTION: i32 = 86;

/// The form in which a function gets the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    Text,
    Lines,
    Grid,
    Flat,
}

pub(crate) struct Function {
    pub file: PathBuf,
    pub argument: Argument,
    /// Whether the width and the height follow the map.
    pub dims: bool,
}

impl Function {
    /// The command that calls the function on standard input. The limits are for a first look at the file.
    pub fn program(&self, limits: Limits) -> Result<Program, Halt> {
        let refusal = |message| Halt::Cannot { message, help: None };
        let name = crate::text::escaped(&self.file.to_string_lossy());
        let mut command: Vec<OsString> = match self.file.extension().and_then(|extension| extension.to_str()) {
            Some("py") => ["python3", "-c", include_str!("driver.py")].map(OsString::from).into(),
            Some("js" | "cjs") => ["node", "-e", include_str!("driver.js"), "--"].map(OsString::from).into(),
            _ => return Err(refusal(format!("{name}: --function takes a .py or .js file"))),
        };
        command.push(self.file.clone().into());

        // Called with the file alone, a driver prints its interpreter's path. Using that skips a version manager's
        // wrapper, which can take ten times as long to start.
        let first_look = Limits { cpu: limits.cpu.max(Duration::from_secs(2)), ..limits };
        let Run { ending, output, .. } = Program::of_command(command.clone(), limits)?.run_once(first_look)?;
        if ending == Ending::Failed(NO_FUNCTION) {
            return Err(refusal(format!("{name} has no function: end it with one, or name one `f`")));
        }
        let output = String::from_utf8_lossy(&output);
        if let Some(interpreter) = output.lines().next().filter(|path| std::path::Path::new(path).is_file()) {
            command[0] = interpreter.into();
        }
        let argument = ["text", "lines", "grid", "flat"][self.argument as usize];
        command.extend([argument, if self.dims { "dims" } else { "alone" }].map(OsString::from));
        Program::of_command(command, limits)
    }
}
