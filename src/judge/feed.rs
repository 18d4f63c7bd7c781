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

#[cfg(test)]
mod tests {
    use super::Feed;
    use crate::text::Named;

    #[test]
    fn each_feed_has_its_text() {
        let texts = Feed::all().map(|feed| feed.text("@.$\n#. \n")).collect::<Vec<_>>();
        assert_eq!(texts, ["@.$\n#. \n", "2 3\n@.$\n#. \n", "[\"@.$\",\"#. \"]\n", ""]);
    }
}
