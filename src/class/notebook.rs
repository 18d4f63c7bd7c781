//! The program in a Jupyter notebook.

use serde_json::Value;

/// Its code cells in order, with the lines that only Jupyter understands made harmless. An error goes on from its name.
pub(super) fn python_in(file: &[u8]) -> Result<String, String> {
    let file = file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file);
    let notebook: Value = serde_json::from_slice(file).map_err(|error| format!("is no notebook: {error}"))?;
    let cells = notebook["cells"].as_array().ok_or("is no notebook of version 4")?;
    let language = notebook["metadata"]["kernelspec"]["language"].as_str();
    if language.is_some_and(|language| !language.eq_ignore_ascii_case("python")) {
        return Err("is a notebook in another language than Python".into());
    }
    let code = cells.iter().filter(|cell| cell["cell_type"] == "code").map(|cell| text_of(&cell["source"]));
    let code = code.filter(|cell| is_python(cell));
    Ok(code.map(|cell| cell.lines().map(without_magic).collect::<String>()).collect::<Vec<_>>().join("\n"))
}

/// It is one string, or a list of lines.
fn text_of(source: &Value) -> String {
    match source {
        Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
        text => text.as_str().unwrap_or_default().into(),
    }
}

/// A cell that starts with `%%bash`, say, is in another language.
fn is_python(cell: &str) -> bool {
    let magic = cell.trim_start().strip_prefix("%%").and_then(|rest| rest.split_whitespace().next());
    let is_script = || cell.lines().next().is_some_and(|first| first.trim_end().ends_with(".py"));
    magic.is_none_or(|magic| ["time", "timeit", "capture"].contains(&magic) || is_script())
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
        {"cell_type": "code", "source": "print(b)"}]}"#;
    assert_eq!(
        python_in(cells.as_bytes()).unwrap(),
        "pass  # %%time\nif a:\n    pass  # !ls\nb = (7\n  % 2\n!= 0)\n\nprint(b)\n"
    );
    assert!(python_in(br#"{"cells": [], "metadata": {"kernelspec": {"language": "R"}}}"#).is_err());
}
