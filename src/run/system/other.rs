//! Any other Unix system. Nothing is measured while a case runs, so only the clock can cut it short.

use rustix::process::Pid;

use super::{Tree, Usage};

pub(in crate::run) struct Processes;

impl Processes {
    pub fn below(_: Pid) -> Self {
        Self
    }

    pub fn ids(&self) -> impl Iterator<Item = Pid> + use<> {
        std::iter::empty()
    }
}

impl Tree for Processes {
    fn usage(&self, _: u64) -> Usage {
        Usage::default()
    }
}
