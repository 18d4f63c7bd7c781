//! The walls that the kernel has no means for without special rights. The meter looks at them.

use std::path::Path;

use procfs::process::Process;
use walkdir::WalkDir;

use crate::text::grouped;

const MOST_PROCESSES: usize = 64;
const MOST_THREADS: usize = 1024;
const MOST_FILES: usize = 5000;
const MOST_MIB: u64 = 512;

/// What a confined entry has too much of, in words that go on from "for".
pub(in crate::run) fn hoard(processes: impl Iterator<Item = Process>, folder: &Path) -> Option<String> {
    let (mut threads, mut written) = (0, 0);
    for (others, process) in processes.enumerate() {
        if others == MOST_PROCESSES {
            return Some(format!("starting more than {MOST_PROCESSES} processes"));
        }
        threads += process.stat().map_or(0, |stat| stat.num_threads as usize);
        // A file that is deleted but held open is in no folder.
        written += process.io().map_or(0, |io| io.wchar.max(io.write_bytes));
    }
    let files = WalkDir::new(folder).into_iter().take(MOST_FILES + 1);
    let sizes: Vec<u64> =
        files.map(|file| file.and_then(|file| file.metadata()).map_or(0, |file| file.len())).collect();
    if threads > MOST_THREADS {
        Some(format!("starting more than {} threads", grouped(MOST_THREADS)))
    } else if sizes.len() > MOST_FILES {
        Some(format!("making more than {} files", grouped(MOST_FILES)))
    } else {
        (written.max(sizes.iter().sum()) > MOST_MIB << 20).then(|| format!("writing more than {MOST_MIB} MiB"))
    }
}
