use std::time::Duration;

use super::ending::Verdict;

/// A tightened limit is a tenth of the real one, but leaves a runtime what it needs to start.
const TIGHTENING: u32 = 10;
const LEAST_CPU: Duration = Duration::from_millis(150);
const LEAST_MEMORY: u64 = 128 << 20;

/// What one run of an entry may use.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub cpu: Duration,
    /// Resident bytes, and bytes of standard output.
    pub memory: u64,
    pub output: u64,
}

impl Limits {
    pub const USUAL: Self = Self { cpu: Duration::from_secs(2), memory: 1 << 30, output: 8 << 20 };

    /// A program that waits is stopped by the clock.
    pub fn clock(self) -> Duration {
        2 * self.cpu + Duration::from_secs(1)
    }

    /// With less of what a verdict is about.
    pub fn tightened(self, verdict: Verdict) -> Self {
        match verdict {
            Verdict::TimeLimit => Self { cpu: (self.cpu / TIGHTENING).max(LEAST_CPU).min(self.cpu), ..self },
            Verdict::MemoryLimit => {
                Self { memory: (self.memory / u64::from(TIGHTENING)).max(LEAST_MEMORY).min(self.memory), ..self }
            }
            _ => self,
        }
    }
}
