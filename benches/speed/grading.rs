//! The time to mark a class, and the cost of a class's size.

use std::fs;
use std::path::Path;
use std::time::Instant;

use crate::timing::{command, printed};
use crate::{GRIDWALK, ROOT};

/// Each language's extension and right entry, and a change that makes that wrong.
const ENTRIES: [[&str; 4]; 4] = [
    ["cpp", "solve.c", "\". #$@\"", "\". #$@&\""],
    ["java", "solve.java", "\". #$@\"", "\". #$@*\""],
    ["py", "solve.py", "not watchers(here) & watchers(there)", "not (watchers(here) and watchers(there))"],
    ["js", "solve.js", "*&", "*"],
];

const STUDENTS: usize = 30;

pub fn table(folder: &Path, _: &Path) {
    let [class, marks] = ["class", "marks"].map(|name| folder.join(name));
    fs::create_dir_all(&class).unwrap();
    for nth in 0..STUDENTS {
        let [extension, file, old, new] = ENTRIES[nth % ENTRIES.len()];
        let right = fs::read_to_string(format!("{ROOT}/entries/rogue/{file}")).unwrap();
        let code = match nth {
            4 => "int main() { for (volatile int n = 0;;) n = 1; }".into(),
            10 => "while True: pass".into(),
            _ if nth % 3 == 0 => right.replace(old, new),
            _ => right,
        };
        fs::write(class.join(format!("{nth}.{extension}")), code).unwrap();
    }
    let grade = || {
        let began = Instant::now();
        let rows = printed(command([GRIDWALK, "rogue", "grade", class.to_str()?, "-o", marks.to_str()?]))?;
        Some((rows, began.elapsed().as_secs_f64()))
    };
    let (Some((rows, first)), Some((_, second))) = (grade(), grade()) else {
        return println!("This needs C++, Java, Python, Node.js and Linux's Landlock.");
    };
    let [wrong, endless] = ["wrong-answer", "time-limit"].map(|verdict| rows.matches(verdict).count());
    println!("| students | of them wrong | endless | s | a second run, s | ratio |");
    println!("|---|---|---|---|---|---|");
    println!("| {STUDENTS} | {wrong} | {endless} | {first:.0} | {second:.2} | {:.3} |", second / first);
}

/// With nothing to judge, what is left is the cost of the class's size.
pub fn large_classes(folder: &Path, _: &Path) {
    println!("| students | first run, s | ratio | second run, s | ratio |");
    println!("|---|---|---|---|---|");
    let mut smallest = None;
    for students in [300, 3000] {
        let [class, marks] = ["absent", "zeros"].map(|name| folder.join(format!("{name}{students}")));
        fs::create_dir_all(&class).unwrap();
        for nth in 0..students {
            fs::write(class.join(format!("student{nth}_{}_text.html", 5000 + nth)), "").unwrap();
        }
        let seconds = [(); 2].map(|()| {
            let began = Instant::now();
            printed(command([GRIDWALK, "robot", "grade", class.to_str().unwrap(), "-o", marks.to_str().unwrap()]))
                .map(|_| began.elapsed().as_secs_f64())
        });
        let [Some(first), Some(second)] = seconds else { return println!("This needs Linux's Landlock.") };
        let (least_first, least_second) = *smallest.get_or_insert((first, second));
        println!(
            "| {students} | {first:.2} | {:.1} | {second:.2} | {:.1} |",
            first / least_first,
            second / least_second
        );
    }
}
