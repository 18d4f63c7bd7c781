//! An autograder for Gradescope. It holds gridwalk itself, so that its marks are those of `grade`.

mod binary;

pub(crate) use self::binary::check_binary;
use super::Files;

/// The name of a robot's board in it.
pub(crate) const BOARD: &str = "source/board.txt";
/// And that of a problem package.
pub(crate) const PACKAGE: &str = "source/problem";
/// For an entry. Gradescope's usual machine has 768 MB.
pub(crate) const MEMORY_MIB: u64 = 512;
/// It gives gridwalk the seed, since a student's program could read that among the arguments of any process.
pub(crate) const SEED_VARIABLE: &str = "GRIDWALK_SEED";

/// `grade` is the command with its rule flags, `binary` is gridwalk for Linux, and `more` are the files that it reads.
pub(crate) fn autograder(grade: &str, seed: u64, binary: Vec<u8>, more: Files) -> Files {
    let run = include_str!("run_autograder").replace("gridwalk_seed=", &format!("{SEED_VARIABLE}={seed}"));
    let own = [
        ("setup.sh", include_str!("setup.sh").into()),
        ("run_autograder", run.replace("gridwalk_grade", grade).into()),
        ("gridwalk", binary),
    ];
    own.into_iter().map(|(name, bytes)| (name.into(), bytes)).chain(more).collect()
}
