//! `gridwalk judge` on two Python programs, against the shell loop that people write for that.

use std::fs;
use std::path::Path;

use crate::timing::{command, medians, printed};
use crate::{GRIDWALK, ROOT, SLOW_ROUNDS};

const INPUTS: f64 = 500.0;
const LOOPS: f64 = 100.0;
const GENERATOR: &str = "import random, sys
random.seed(int(sys.argv[1]))
rows, columns = random.randint(2, 6), random.randint(2, 6)
cells = ['A', 'B'] + random.choices('..#', k=rows * columns - 2)
random.shuffle(cells)
print(rows, columns)
for row in range(rows):
    print(''.join(cells[row * columns:(row + 1) * columns]))
";

pub fn table(folder: &Path, output: &Path) {
    // The system's own interpreter has no version manager's wrapper, which would slow the loop alone.
    let start = format!("export PATH=/usr/bin:$PATH; cd '{}'; cp '{ROOT}'/examples/maze/* .", folder.display());
    if printed(command(["sh", "-c", &format!("{start}; python3 -V")])).is_none() {
        return println!("The stress test needs Python.");
    }
    fs::write(folder.join("gen.py"), GENERATOR).unwrap();
    let each = "python3 gen.py $i > in; python3 brute.py < in > a; python3 right.py < in > b; cmp a b || exit 1";
    let judge = format!("'{GRIDWALK}' judge right.py --against brute.py --like 1.in --like 2.in");
    let scripts = [format!("for i in $(seq {LOOPS}); do {each}; done"), judge.clone(), format!("{judge} --jobs 1")];
    let [shell, ours, one_job] =
        medians(scripts.map(|script| command(["sh", "-c", &format!("{start}; {script}")])), SLOW_ROUNDS, output);
    println!("| | inputs a second | ratio |");
    println!("|---|---|---|");
    let rates =
        [("a shell loop", LOOPS / shell), ("`gridwalk judge`", INPUTS / ours), ("with `--jobs 1`", INPUTS / one_job)];
    for (name, rate) in rates {
        println!("| {name} | {:.0} | {:.1} |", 1000.0 * rate, rate * shell / LOOPS);
    }
}
