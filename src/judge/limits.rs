use std::time::Duration;

/// What one run of an entry may use.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub cpu: Duration,
    /// Resident bytes, and bytes of standard output.
    pub memory: u64,
    pub output: u64,
}

impl Limits {
    /// A program that waits is stopped by the clock.
    pub fn clock(self) -> Duration {
        2 * self.cpu + Duration::from_secs(1)
    }
}
