//! How a shell wants a command to be written.

use crate::text::escaped;

#[derive(Clone, Copy)]
pub(super) enum Shell {
    Posix,
    PowerShell,
}

impl Default for Shell {
    fn default() -> Self {
        if cfg!(windows) { Self::PowerShell } else { Self::Posix }
    }
}

impl Shell {
    pub fn command(self, words: &[String]) -> String {
        let quote = match self {
            Self::Posix => posix,
            Self::PowerShell => powershell,
        };
        let line = words.iter().map(|word| quote(word)).collect::<Vec<_>>().join(" ");
        match self {
            // Without the call operator, a name in quotes is only a text.
            Self::PowerShell if line.starts_with('"') => format!("& {line}"),
            _ => line,
        }
    }

    /// What prints a map, whose signs are no quotes.
    pub fn printing(self, map: &str) -> String {
        let rows: Vec<String> = map.lines().map(|row| format!("'{row}'")).collect();
        match self {
            Self::Posix => format!("printf '%s\\n' {}", rows.join(" ")),
            Self::PowerShell => rows.join(", "),
        }
    }
}

/// A word with a control character is written as `$'...'`, which is safe to print.
fn posix(word: &str) -> String {
    match shlex::try_quote(word) {
        _ if is_flag(word) => word.into(),
        Ok(quoted) if escaped(word) == word => quoted.into_owned(),
        _ => format!("$'{}'", word.as_bytes().escape_ascii()),
    }
}

/// With double quotes, `cmd` too takes most commands. PowerShell would split a word such as `-Da.b` or `2,3`.
fn powershell(word: &str) -> String {
    let is_plain =
        |sign: char| sign.is_alphanumeric() || "-_".contains(sign) || r"./\:+".contains(sign) && !word.starts_with('-');
    if is_flag(word) || !word.is_empty() && word.chars().all(is_plain) {
        return word.into();
    }
    let written = word.chars().map(|sign| match sign.to_string() {
        text if escaped(&text) != text => format!("$([char]::ConvertFromUtf32({}))", u32::from(sign)),
        text if "$`\"“”„".contains(sign) => format!("`{text}"),
        text => text,
    });
    format!("\"{}\"", written.collect::<String>())
}

fn is_flag(word: &str) -> bool {
    word.starts_with("--") && word.chars().all(|sign| sign.is_ascii_alphanumeric() || "-=".contains(sign))
}

#[cfg(test)]
mod tests {
    use super::Shell;

    #[test]
    fn powershell_gets_plain_words_as_they_are_and_the_others_in_quotes() {
        let command =
            |words: &[&str]| Shell::PowerShell.command(&words.iter().map(|&word| word.into()).collect::<Vec<_>>());
        assert_eq!(
            command(&["gridwalk", "--special", "2,3", "--", r".\a.exe"]),
            r#"gridwalk --special "2,3" -- .\a.exe"#
        );
        assert_eq!(command(&[r"C:\Jo Ann\gridwalk.exe", "$a.py"]), r#"& "C:\Jo Ann\gridwalk.exe" "`$a.py""#);
    }

    #[test]
    #[cfg(unix)]
    #[ignore = "needs bash and pwsh"]
    fn each_shell_reads_back_its_words_and_its_map() {
        let folder = tempfile::Builder::new().prefix("it's $here ").tempdir().unwrap();
        let sh = folder.path().join("sh");
        std::os::unix::fs::symlink("/bin/sh", &sh).unwrap();
        let awkward =
            ["2,3", "--", "-Da.b", "-x:y", "--as=$=gold", "@a", "#", "", "a b", "1e3", "007", "~", "it's", "é"];
        let hostile = ["$(exit 1)", "`; exit 1", "\"“‘", "–x", "\x1b[2J\n", "\u{202e}", "%PATH%", r"a\", "(&|<>){}"];
        let words: Vec<&str> = awkward.into_iter().chain(hostile).collect();
        let printer = [sh.to_str().unwrap(), "-c", r#"cat; printf '%s|' "$@""#, "sh"];
        let command: Vec<String> = printer.iter().chain(&words).map(|&word| word.into()).collect();
        for (shell, program) in [(Shell::Posix, "bash"), (Shell::PowerShell, "pwsh")] {
            let line = format!("{} | {}", shell.printing("@ $\n#.g\n"), shell.command(&command));
            assert!(!line.contains(char::is_control), "{line:?}");
            let output = std::process::Command::new(program)
                .args(["-c", &line])
                .env("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1")
                .output()
                .unwrap();
            assert_eq!(
                String::from_utf8_lossy(&output.stdout),
                format!("@ $\n#.g\n{}|", words.join("|")),
                "{line}\n{output:?}"
            );
        }
    }
}
