//! An autograder for Gradescope. It holds gridwalk itself, so that its marks are those of `grade`.

use super::Files;

/// The name of a robot's board in it.
pub(crate) const BOARD: &str = "source/board.txt";

/// `grade` is the command with its rule flags, and `binary` is gridwalk for Linux.
pub(crate) fn autograder(grade: &str, binary: Vec<u8>, board: Option<Vec<u8>>) -> Files {
    let files = [
        ("setup.sh", Some(include_str!("setup.sh").into())),
        ("run_autograder", Some(include_str!("run_autograder").replace("gridwalk_grade", grade).into())),
        ("gridwalk", Some(binary)),
        ("board.txt", board),
    ];
    files.into_iter().filter_map(|(name, bytes)| Some((name.into(), bytes?))).collect()
}

/// Whether a program is for Linux on x86-64, as Gradescope's machines are.
pub(crate) fn suits(binary: &[u8]) -> bool {
    binary.starts_with(b"\x7fELF") && binary.get(18..20) == Some(&[0x3e, 0])
}
