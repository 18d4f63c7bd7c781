//! The tables of wrong entries, each of which is a right one with some text replaced.

use crate::harness::{Folder, read};

pub struct Mistake {
    /// The right entry, such as `rogue/solve.c`, and then what is wrong.
    pub title: String,
    pub puzzle: String,
    pub name: String,
    pub source: String,
}

impl Mistake {
    pub fn all_in(table: &str) -> Vec<Self> {
        read(table).split("\n\n").skip(1).map(Self::of_block).collect()
    }

    fn of_block(block: &str) -> Self {
        let lines: Vec<&str> = block.lines().collect();
        let file = lines[0].split(' ').next().unwrap();
        let source = lines[1..].chunks(2).fold(read(&format!("entries/{file}")), |source, pair| {
            let [old, new] = [pair[0], pair[1]].map(|line| line.get(2..).unwrap_or("").replace('¶', "\n"));
            assert!(source.contains(&old), "{file} has no {old:?}");
            source.replace(&old, &new)
        });
        let (puzzle, name) = file.split_once('/').unwrap();
        Self { title: lines[0].into(), puzzle: puzzle.into(), name: name.into(), source }
    }

    pub fn written(&self) -> Folder {
        let folder = Folder::new();
        folder.write(&self.name, &self.source);
        folder
    }
}
