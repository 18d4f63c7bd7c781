//! Gives each of a student's sources its path in the student's own folder.

use std::collections::{HashMap, HashSet};

use super::kinds::{file_name, stem};
use super::source::{EARLIER, Mentions, SourceFile};
use super::storage::storable_name;

const LONGEST_PATH: usize = 800;

/// The sources, and the `data` files that they name. Of two with one path, the earlier moves to a folder of its own, but
/// `sol.py.txt` never displaces `sol.py`.
pub(super) fn place(mut sources: Vec<SourceFile>, data: Vec<SourceFile>) -> Vec<SourceFile> {
    let real: HashSet<String> =
        sources.iter().filter(|it| !it.is_converted()).map(|it| it.path.to_lowercase()).collect();
    for text in sources.iter_mut().filter(|it| it.is_converted() && real.contains(&it.path.to_lowercase())) {
        text.path.insert_str(text.path.rfind('.').unwrap_or(0), "_txt");
        text.uncounted.clone_from(&text.path);
    }
    let mentions = Mentions::in_all(&sources);
    sources.extend(data.into_iter().filter(|file| mentions.names(&file.path) || mentions.names(&file.uncounted)));

    // Paths and their folders, in small letters and with `/` after them, and whether each is a file.
    let mut taken: HashMap<String, bool> = HashMap::new();
    for (nth, source) in sources.iter_mut().enumerate().rev() {
        source.path = storable(if needs_uncounted_name(source, &mentions) { &source.uncounted } else { &source.path });
        let own = format!("{}/", source.path.to_lowercase());
        let parts = || own.match_indices('/').map(|(end, _)| &own[..=end]);
        if taken.contains_key(&own) || parts().any(|part| taken.get(part) == Some(&true)) {
            source.path = format!("{EARLIER}{}/{}", nth + 1, source.path);
        } else {
            taken.extend(parts().map(|part| (part.into(), part == own)));
        }
    }
    sources
}

/// Whether an ending such as `-1` is the course system's: the student's code asks for the file without it.
fn needs_uncounted_name(source: &SourceFile, mentions: &Mentions) -> bool {
    let is_asked_for = |path: &str| mentions.names(path) || mentions.loads(path);
    let declares = |kind: &&str| {
        let declaration = format!("{kind} {}", stem(&source.uncounted));
        memchr::memmem::find(&source.code, declaration.as_bytes()).is_some()
    };
    let is_java_type = source.path.ends_with(".java") && ["class", "interface", "enum", "record"].iter().any(declares);
    is_java_type || is_asked_for(&source.uncounted) && !is_asked_for(&source.path)
}

fn storable(path: &str) -> String {
    let path = path.split('/').map(storable_name).collect::<Vec<_>>().join("/");
    let path = if path.len() > LONGEST_PATH { file_name(&path) } else { &path };
    if path.to_lowercase().starts_with(EARLIER) { format!("_{path}") } else { path.into() }
}
