//! Whole processes, timed in turns so that a busy moment of the machine touches all alike.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

pub fn command<S: AsRef<OsStr>>(words: impl IntoIterator<Item = S>) -> Command {
    let mut words = words.into_iter();
    let mut command = Command::new(words.next().unwrap());
    command.args(words);
    command
}

/// The median milliseconds of each command over so many rounds. Each writes to a new `output`.
pub fn medians<const N: usize>(mut commands: [Command; N], rounds: usize, output: &Path) -> [f64; N] {
    let mut times = [(); N].map(|()| Vec::new());
    for _ in 0..rounds {
        for (command, times) in commands.iter_mut().zip(&mut times) {
            let _ = fs::remove_file(output);
            command.stdout(File::create(output).unwrap());
            let began = Instant::now();
            let status = command.status().unwrap();
            times.push(began.elapsed().as_secs_f64() * 1000.0);
            assert!(status.success(), "{command:?} failed");
            command.stdout(Stdio::null());
        }
    }
    times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[times.len() / 2]
    })
}

/// What a command prints, if it runs and succeeds.
pub fn printed(mut command: Command) -> Option<String> {
    let output = command.output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8_lossy(&output.stdout).trim().into())
}
