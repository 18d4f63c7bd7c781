//! The program that libFuzzer drives. `fuzz/run` builds it, and names the target in the environment.
#![no_main]

use std::sync::LazyLock;

static TARGET: LazyLock<String> = LazyLock::new(|| std::env::var("FUZZ_TARGET").expect("FUZZ_TARGET names a target"));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gridwalk::fuzzing::run(&TARGET, bytes));
