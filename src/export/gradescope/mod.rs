//! An autograder for Gradescope. It holds gridwalk itself, so that its marks are those of `grade`.

mod binary;

pub(crate) use self::binary::check_binary;
use super::Files;

/// The name of a robot's board in it.
pub(crate) const BOARD: &str = "source/board.txt";
/// It gives gridwalk the seed, since a student's program could read that among the arguments of any process.
pub(crate) const SEED_VARIABLE: &str = "GRIDWALK_SEED";

/// `grade` is the command with its rule flags, and `binary` is gridwalk for Linux.
pub(crate) fn autograder(grade: &str, seed: u64, binary: Vec<u8>, board: Option<Vec<u8>>) -> Files {
    let run = include_str!("run_autograder").replace("gridwalk_seed=", &format!("{SEED_VARIABLE}={seed}"));
    let files = [
        ("setup.sh", Some(include_str!("setup.sh").into())),
        ("run_autograder", Some(run.replace("gridwalk_grade", grade).into())),
        ("gridwalk", Some(binary)),
        ("board.txt", board),
    ];
    files.into_iter().filter_map(|(name, bytes)| Some((name.into(), bytes?))).collect()
}
