//! How a whole program gets its map.

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Feed {
    Text,
    SizeFirst,
    Literal,
    Args,
}

impl Feed {
    /// It goes on from "the map".
    pub fn words(self) -> &'static str {
        [
            "as text on standard input",
            "on standard input, after a line with the numbers of rows and columns",
            "on standard input, as a JSON list of rows",
            "as arguments, one for each row",
        ][self as usize]
    }

    /// The standard input for a map. No sign of a map needs an escape.
    pub fn text(self, map: &str) -> String {
        let rows: Vec<&str> = map.lines().collect();
        match self {
            Self::Text => map.into(),
            Self::SizeFirst => format!("{} {}\n{map}", rows.len(), rows[0].len()),
            Self::Literal => format!("[\"{}\"]\n", rows.join("\",\"")),
            Self::Args => String::new(),
        }
    }
}
