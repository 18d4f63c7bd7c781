//! What stands in for `unix/` on any other system.

use std::io;
use std::process::ExitCode;

use super::program::Setup;
use crate::judge::{Halt, Request, Run};

pub(super) fn keep() -> ExitCode {
    ExitCode::FAILURE
}

pub(super) fn remedy(_: &io::Error) -> Option<&'static str> {
    None
}

pub(super) fn grant_stack(bytes: u64) -> u64 {
    bytes
}

pub(super) struct Job;

impl Job {
    pub fn new(_: &Setup) -> Result<Self, Halt> {
        Err(Halt::Cannot { message: "the judge needs a Unix system".into(), help: None })
    }

    pub fn run(&mut self, setup: &Setup, _: Request) -> Result<Run, Halt> {
        Self::new(setup).map(|_| Run::default())
    }
}
