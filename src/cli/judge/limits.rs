//! The flags that limit one run of an entry.

use std::time::Duration;

use crate::cli::line::CommandLine;
use crate::cli::values;
use crate::judge::Limits;

const MIB: f64 = (1 << 20) as f64;

#[derive(Clone, Copy, clap::Args)]
pub(in crate::cli) struct LimitFlags {
    /// Processor time for a case; the clock stops it at twice that plus a second [default: 2]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds, help_heading = "Limits")]
    pub time_limit: Option<f64>,
    /// Resident memory [default: 1024]
    #[arg(long, value_name = "MiB", value_parser = values::mebibytes, help_heading = "Limits")]
    memory_limit: Option<f64>,
    /// Standard output for a case [default: 8]
    #[arg(long, value_name = "MiB", value_parser = values::mebibytes, help_heading = "Limits")]
    output_limit: Option<f64>,
}

impl LimitFlags {
    /// For a verb that takes `--problem`: one of these flags says that a package has its own, and any other stays.
    pub fn beside_a_package(flag: clap::Arg) -> clap::Arg {
        match flag.get_help().filter(|_| flag.get_help_heading() == Some("Limits")).map(ToString::to_string) {
            Some(help) => flag.help(help.replace(']', ", or a package's own]")),
            None => flag,
        }
    }

    /// Those that are given, and the `usual` ones for the rest.
    pub fn over(self, usual: Limits) -> Limits {
        let bytes = |mib: Option<f64>, usual| mib.map_or(usual, |mib| (mib * MIB) as u64);
        Limits {
            cpu: self.time_limit.map_or(usual.cpu, Duration::from_secs_f64),
            memory: bytes(self.memory_limit, usual.memory),
            output: bytes(self.output_limit, usual.output),
        }
    }

    /// Without those that say what a puzzle has anyway.
    pub fn unusual(self) -> Self {
        let Limits { cpu, memory, output } = Limits::USUAL;
        Self {
            time_limit: self.time_limit.filter(|&seconds| seconds != cpu.as_secs_f64()),
            memory_limit: self.memory_limit.filter(|&mib| mib * MIB != memory as f64),
            output_limit: self.output_limit.filter(|&mib| mib * MIB != output as f64),
        }
    }

    pub fn repeat(self, line: &mut CommandLine) {
        line.value("--time-limit", self.time_limit)
            .value("--memory-limit", self.memory_limit)
            .value("--output-limit", self.output_limit);
    }
}
