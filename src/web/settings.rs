//! Rules by the names and values of the command's flags.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::error::ErrorJson;
use crate::terrain::Style;
use crate::text::{Named, quoted};

#[derive(Deserialize)]
pub(super) struct Settings(BTreeMap<String, String>);

/// A rule that can be changed. Its first value is the usual one.
#[derive(Clone, Serialize)]
pub(super) struct Setting {
    pub name: &'static str,
    label: &'static str,
    pub values: Vec<String>,
    /// Those with which, beside the other rules as they are, no game can be dealt.
    pub without_games: Vec<String>,
}

/// Reads rules one by one, and so learns which there are.
pub(super) struct Reader<'a> {
    given: &'a Settings,
    offered: Vec<Setting>,
}

impl Settings {
    pub fn with(&self, name: &str, value: &str) -> Self {
        let mut rules = self.0.clone();
        rules.insert(name.into(), value.into());
        Self(rules)
    }

    pub fn reader(&self) -> Reader<'_> {
        Reader { given: self, offered: Vec::new() }
    }
}

impl Reader<'_> {
    pub fn choose<T: Copy>(
        &mut self,
        name: &'static str,
        label: &'static str,
        choices: &[(impl ToString, T)],
    ) -> Result<T, ErrorJson> {
        let values: Vec<String> = choices.iter().map(|choice| choice.0.to_string()).collect();
        let given = self.given.0.get(name).unwrap_or(&values[0]);
        let nth = values.iter().position(|value| value == given);
        let nth = nth.ok_or_else(|| ErrorJson::of(format!("the rule `{name}` cannot be {}", quoted(given))))?;
        self.offered.push(Setting { name, label, values, without_games: Vec::new() });
        Ok(choices[nth].1)
    }

    /// One of an enum's variants. They are offered in their order, from the `usual` one on.
    pub fn variant<T: Named>(&mut self, name: &'static str, label: &'static str, usual: T) -> Result<T, ErrorJson> {
        let from_usual = T::all().skip_while(|&variant| variant != usual);
        let before_usual = T::all().take_while(|&variant| variant != usual);
        let choices: Vec<_> = from_usual.chain(before_usual).map(|variant| (variant.word(), variant)).collect();
        self.choose(name, label, &choices)
    }

    /// The rules that there are, unless another was given.
    pub fn finish(self) -> Result<Vec<Setting>, ErrorJson> {
        match self.given.0.keys().find(|name| self.offered.iter().all(|setting| setting.name != *name)) {
            Some(name) => Err(ErrorJson::of(format!("this puzzle has no rule {}", quoted(name)))),
            None => Ok(self.offered),
        }
    }
}

pub(super) fn style_named(name: &str) -> Result<Style, ErrorJson> {
    Style::from_word(name).ok_or_else(|| ErrorJson::of(format!("there is no style {}", quoted(name))))
}
