//! The programs in a Jupyter notebook.

use std::collections::BTreeMap;

use serde_json::Value;

#[derive(Default)]
pub(super) struct Notebook {
    /// Its code cells in order, with the lines that only Jupyter understands made harmless.
    pub cells: String,
    /// The Python files that its cells write, by name, as they are in the end.
    pub files: BTreeMap<String, String>,
}

impl Notebook {
    /// An error goes on from its name.
    pub fn read(file: &[u8]) -> Result<Self, String> {
        let file = file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file);
        let json: Value = serde_json::from_slice(file).map_err(|error| format!("is no notebook: {error}"))?;
        let cells = json["cells"].as_array().ok_or("is no notebook of version 4")?;
        let language = json["metadata"]["kernelspec"]["language"].as_str();
        if language.is_some_and(|language| !language.eq_ignore_ascii_case("python")) {
            return Err("is a notebook in another language than Python".into());
        }
        let mut notebook = Self::default();
        for cell in cells.iter().filter(|cell| cell["cell_type"] == "code") {
            notebook.add(&text_of(&cell["source"]));
        }
        Ok(notebook)
    }

    fn add(&mut self, cell: &str) {
        let (first, rest) = cell.trim_start().split_once('\n').unwrap_or((cell, ""));
        match Vec::from_iter(first.split_whitespace())[..] {
            ["%%writefile" | "%%file", ref flags @ .., path] if path.ends_with(".py") => {
                let file = self.files.entry(path.rsplit(['/', '\\']).next().unwrap_or(path).into()).or_default();
                *file = if flags.is_empty() { rest.into() } else { format!("{file}\n{rest}") };
            }
            // Such as `%%bash`, whose cell is in another language.
            [magic, ..] if magic.starts_with("%%") && !["%%time", "%%timeit", "%%capture"].contains(&magic) => {}
            _ => self.cells.extend(cell.lines().map(without_magic)),
        }
    }
}

/// It is one string, or a list of lines.
fn text_of(source: &Value) -> String {
    match source {
        Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
        text => text.as_str().unwrap_or_default().into(),
    }
}

/// Such as `%%time` and `!pip install`. An expression that goes on with `% 2` or `!= 0` is none.
fn without_magic(line: &str) -> String {
    let (indent, rest) = line.split_at(line.len() - line.trim_start().len());
    let command = rest.strip_prefix('!').or(line.strip_prefix("%%")).or(line.strip_prefix('%'));
    match command.is_some_and(|command| command.starts_with(|c: char| c.is_alphabetic() || c == '.')) {
        true => format!("{indent}pass  # {rest}\n"),
        false => format!("{line}\n"),
    }
}

#[test]
fn only_code_cells_count_and_magic_does_nothing() {
    let cells = r#"{"cells": [
        {"cell_type": "markdown", "source": ["Week 3"]},
        {"cell_type": "code", "source": ["%%time\n", "if a:\n", "    !ls\n", "b = (7\n", "  % 2\n", "!= 0)"]},
        {"cell_type": "code", "source": "%%bash\nls -l"},
        {"cell_type": "code", "source": "%%writefile map.txt\n@.$"},
        {"cell_type": "code", "source": "%%writefile ../sol.py\ndraft"},
        {"cell_type": "code", "source": "%%writefile sol.py\nfinal"},
        {"cell_type": "code", "source": "%%writefile -a sol.py\nmore"},
        {"cell_type": "code", "source": "print(b)"}]}"#;
    let notebook = Notebook::read(cells.as_bytes()).unwrap();
    assert_eq!(notebook.cells, "pass  # %%time\nif a:\n    pass  # !ls\nb = (7\n  % 2\n!= 0)\nprint(b)\n");
    assert_eq!(notebook.files, [("sol.py".into(), "final\nmore".into())].into());
    assert!(Notebook::read(br#"{"cells": [], "metadata": {"kernelspec": {"language": "R"}}}"#).is_err());
}
