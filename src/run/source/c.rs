//! C cannot find a function as it runs, so its driver is told which one to call.

use super::tokens::{is_in_word, tokens};

/// The source with the driver after it, unless it has no function.
pub(super) fn with_driver(source: &[u8], driver: &str) -> Option<Vec<u8>> {
    let text = String::from_utf8_lossy(source).replace("\\\n", "");
    let code: String =
        text.lines().filter(|line| !line.trim_start().starts_with('#')).flat_map(|line| [line, "\n"]).collect();
    let functions = functions(&tokens(&code));
    let (name, stars) = functions.iter().find(|function| function.0 == "f").or(functions.last())?;
    let definitions =
        format!("\n#define GRIDWALK_ENTRY {name}\n#define GRIDWALK_NAME \"{name}\"\n#define GRIDWALK_STARS {stars}\n");
    Some([source, definitions.as_bytes(), b"#line 1 \"driver\"\n", driver.as_bytes()].concat())
}

/// Each function that is defined, but `main`, with the stars in the type that it returns, or -1 for void.
fn functions<'a>(tokens: &[&'a str]) -> Vec<(&'a str, isize)> {
    let (mut functions, mut depth, mut opened) = (Vec::new(), 0, 0);
    for (at, &token) in tokens.iter().enumerate() {
        depth += isize::from(["(", "{"].contains(&token)) - isize::from([")", "}"].contains(&token));
        match (token, depth) {
            ("(", 1) => opened = at,
            // In the old style, the types of the parameters come before the body.
            (")", 0) if tokens.get(at + 1).is_some_and(|next| *next == "{" || next.starts_with(is_in_word)) => {
                let Some((&name, before)) =
                    tokens[..opened].split_last().filter(|(name, _)| name.starts_with(is_in_word))
                else {
                    continue;
                };
                let stars = before.iter().rev().take_while(|&&token| token == "*").count() as isize;
                functions
                    .extend((name != "main").then_some((name, stars - isize::from(before.last() == Some(&"void")))));
            }
            _ => {}
        }
    }
    functions
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn definitions_are_told_from_declarations_and_calls() {
        let source = "i,j=(1);int p();g(s,w)char*s;{if(w)p(s);}char**h(char**a){}void k(){/* z(){} */}main(){}";
        assert_eq!(functions(&tokens(source)), [("g", 0), ("h", 2), ("k", -1)]);
    }
}
