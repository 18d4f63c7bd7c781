//! Java wants a file to be named after its public class, and to be told which class to run.

use std::env::consts::EXE_EXTENSION;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::names::Names;
use super::tokens::{is_in_word, tokens};

/// Adds the names `{main}`, `{javac}` and `{java}`.
pub(super) fn prepare(source: &Path, names: &mut Names) -> io::Result<Result<(), &'static str>> {
    // The compiler refuses a byte order mark, and a comment in an old code page.
    let mut bytes = Vec::new();
    DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(std::fs::File::open(source)?)
        .read_to_end(&mut bytes)?;
    let text = String::from_utf8_lossy(&bytes);
    let Outline { public, main, .. } = outline(&text);
    names.write(text.as_bytes(), &format!("{}.java", public.unwrap_or("Main")))?;

    // Either of the two may be the tool. The runtime must be the compiler's own, which is the one beside it.
    let tool = names.path("tool").to_owned();
    let [javac, java] = ["javac", "java"].map(|name| {
        let beside = dunce::canonicalize(&tool).map(|real| real.with_file_name(name).with_extension(EXE_EXTENSION));
        beside.ok().filter(|path| path.is_file()).unwrap_or(name.into())
    });
    names.set("javac", if tool.file_stem() == Some("java".as_ref()) { javac } else { tool }).set("java", java);
    names.set("main", main.as_deref().unwrap_or_default());
    Ok(main.map(drop).ok_or("no class has the method `public static void main(String[] args)`"))
}

/// Whether its `main` stands outside any class on purpose. One that a stray brace has put there is static.
pub(super) fn is_compact(source: &str) -> bool {
    outline(source).has_bare_main && !tokens(source).windows(3).any(|words| words == ["static", "void", "main"])
}

/// The release that `javac -version` names. Before 9 it has no such words.
pub(super) fn version_in(words: &str) -> Option<u32> {
    words.strip_prefix("javac ")?.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

#[derive(Debug, Default, PartialEq, Eq)]
struct Outline<'a> {
    public: Option<&'a str>,
    /// The full name of the class to run: the public one if it has a `main`, or else the first that has.
    main: Option<String>,
    has_bare_main: bool,
}

fn outline(source: &str) -> Outline<'_> {
    let (tokens, mut outline) = (tokens(source), Outline::default());
    // For each open brace, the type whose body it opens, if any.
    let (mut open, mut declared, mut is_public, mut package) = (Vec::new(), None, false, String::new());
    for at in 0..tokens.len() {
        match tokens[at..] {
            ["package", ..] => {
                package = tokens[at + 1..].iter().take_while(|&&token| token != ";").copied().collect::<String>() + "."
            }
            ["public", ..] => is_public = open.is_empty(),
            ["class" | "interface" | "enum" | "record", name, ..] if name.starts_with(is_in_word) => {
                declared = Some(name);
                outline.public = outline.public.or(declared.filter(|_| is_public));
            }
            ["{", ..] => open.push(declared.take()),
            ["}", ..] => drop(open.pop()),
            // Since Java 25 a method may stand outside any class. The whole file is then one, with the file's name.
            ["void", "main", "(", ..] if open.is_empty() => {
                let name = if tokens.contains(&"Main") { "Compact" } else { "Main" };
                return Outline { public: Some(name), main: Some(name.into()), has_bare_main: true };
            }
            ["void", "main", "(", ..] if outline.main.is_none() || open == [outline.public] => {
                let classes = open.iter().copied().collect::<Option<Vec<_>>>();
                outline.main = classes.map(|classes| format!("{package}{}", classes.join("$"))).or(outline.main);
            }
            _ => {}
        }
        is_public &= !["{", ";"].contains(&tokens[at]);
    }
    outline
}

#[cfg(test)]
mod tests {
    use super::outline;

    #[test]
    fn the_public_class_and_the_one_to_run_are_found() {
        const MAIN: &str = "public static void main(String[] a) { }";
        for (source, public, main) in [
            (format!("class A {{ {MAIN} }}"), None, Some("A")),
            (
                format!("package x . y; import z.*; class A {{ }} public final class B {{ {MAIN} }}"),
                Some("B"),
                Some("x.y.B"),
            ),
            (format!("class A {{ {MAIN} }} public class B {{ {MAIN} }}"), Some("B"), Some("B")),
            (
                format!("public class A {{ Object o = A.class; public static class B {{ {MAIN} }} }}"),
                Some("A"),
                Some("A$B"),
            ),
            (
                format!(
                    "/* public class X {{ */ // }}\nclass A {{ char c = '{{', d = '\\''; String s = \"\\\"{{\"; {MAIN} }}"
                ),
                None,
                Some("A"),
            ),
            ("public record P(int a) { } void main() { }".into(), Some("Main"), Some("Main")),
            ("class Main { } void main() { }".into(), Some("Compact"), Some("Compact")),
            ("public record R(int a) { } /* ".into(), Some("R"), None),
        ] {
            let found = outline(&source);
            assert_eq!((found.public, found.main.as_deref()), (public, main), "{source}");
        }
    }
}
