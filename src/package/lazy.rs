//! One of a package's programs as a runner. It is built when it is first wanted, from a copy of its own files, so a
//! sandbox need not open the package to it.

use std::path::{MAIN_SEPARATOR, Path};
use std::sync::OnceLock;

use tempfile::TempDir;

use super::bounds::refusal;
use super::{Package, Program};
use crate::halt::Halt;
use crate::judge::{BuildFailure, Request, Run, Runner};
use crate::run::{Builders, Built, Language, Source, private_folder};
use crate::text::{clipped, escaped};

pub(super) struct Lazy<'a> {
    package: &'a Package,
    pub program: &'a Program,
    builders: &'a Builders,
    /// A folder that it may read besides its own.
    readable: Option<&'a Path>,
    built: OnceLock<Result<(Built, TempDir), Halt>>,
}

impl<'a> Lazy<'a> {
    pub fn all(
        package: &'a Package,
        programs: &'a [Program],
        builders: &'a Builders,
        readable: Option<&'a Path>,
    ) -> Vec<Self> {
        programs.iter().map(|program| Self { package, program, builders, readable, built: OnceLock::new() }).collect()
    }

    pub fn built(&self) -> Result<&Built, Halt> {
        let named = |halt: Halt| halt.after(&format!("the package's {} ", escaped(&self.program.path)));
        let built = self.built.get_or_init(|| self.build().map_err(named));
        built.as_ref().map(|(built, _)| built).map_err(Halt::clone)
    }

    /// The words of a halt go on from the program's name.
    fn build(&self) -> Result<(Built, TempDir), Halt> {
        let cannot_run = |halt: Halt| halt.after("cannot be run: ");
        let folder = private_folder()?;
        let main = self.package.copy(self.program, folder.path()).map_err(cannot_run)?;
        let language = Language::of(&main).expect("a main file has a known language");
        let readable = [folder.path()].into_iter().chain(self.readable).map(Path::to_owned).collect();
        let (parts, mut source) =
            (language.own_candidates_for(&main), Source { readable, ..Source::plain(main, language) });
        let built = self.builders.of(language).and_then(|builder| builder.build_with(&mut source, &parts));
        let built = built.map_err(cannot_run)?.map_err(|failure| not_built(&failure, folder.path()))?;
        built.make_private()?;
        Ok((built, folder))
    }
}

fn not_built(failure: &BuildFailure, folder: &Path) -> Halt {
    let words = failure.words.replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), "");
    let complaint = words.lines().find(|line| line.contains("rror")).or(words.lines().next());
    refusal(format!("does not build{}", complaint.map(|line| format!(": {}", clipped(line, 200))).unwrap_or_default()))
}

impl Runner for Lazy<'_> {
    fn run(&self, request: Request) -> Result<Run, Halt> {
        self.built()?.run(request)
    }

    fn prepare(&self) -> Result<(), Halt> {
        self.built().map(drop)
    }
}
