//! The flags that limit one run of an entry.

use std::time::Duration;

use crate::cli::line::CommandLine;
use crate::cli::values;
use crate::judge::Limits;

const SECONDS: f64 = 2.0;
const MEMORY_MIB: f64 = 1024.0;
const OUTPUT_MIB: f64 = 8.0;

#[derive(clap::Args)]
pub(in crate::cli) struct LimitFlags {
    /// Processor time for a case; the clock stops it at twice that plus a second
    #[arg(long, value_name = "SECONDS", default_value_t = SECONDS, value_parser = values::seconds, help_heading = "Limits")]
    time_limit: f64,
    /// Resident memory
    #[arg(long, value_name = "MiB", default_value_t = MEMORY_MIB, value_parser = values::mebibytes, help_heading = "Limits")]
    memory_limit: f64,
    /// Standard output for a case
    #[arg(long, value_name = "MiB", default_value_t = OUTPUT_MIB, value_parser = values::mebibytes, help_heading = "Limits")]
    output_limit: f64,
}

impl LimitFlags {
    pub const USUAL: Self = Self { time_limit: SECONDS, memory_limit: MEMORY_MIB, output_limit: OUTPUT_MIB };

    pub fn limits(&self) -> Limits {
        let [memory, output] = [self.memory_limit, self.output_limit].map(|mib| (mib * f64::from(1 << 20)) as u64);
        Limits { cpu: Duration::from_secs_f64(self.time_limit), memory, output }
    }

    pub fn repeat(&self, line: &mut CommandLine) {
        line.value("--time-limit", Some(self.time_limit).filter(|&limit| limit != SECONDS))
            .value("--memory-limit", Some(self.memory_limit).filter(|&limit| limit != MEMORY_MIB))
            .value("--output-limit", Some(self.output_limit).filter(|&limit| limit != OUTPUT_MIB));
    }
}
