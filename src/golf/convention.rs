//! The ways in which a function can get its map and give its answer. In each list the usual one is first.

use crate::text::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Convention {
    pub form: Form,
    pub dims: Dims,
    pub reply: Reply,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Form {
    Text,
    Lines,
    Grid,
    Flat,
    Spread,
}

/// Which of the map's sizes a function gets too: after the map, or first. `Line` is the width plus one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Dims {
    None,
    W,
    WFirst,
    Line,
    LineFirst,
    Wh,
    Hw,
    WhFirst,
    HwFirst,
}

impl Dims {
    /// The arguments in their order: `m` is the map, `w` and `h` its width and height, and `l` the width plus one.
    pub fn letters(self) -> &'static str {
        match self {
            Self::None => "m",
            Self::W => "mw",
            Self::WFirst => "wm",
            Self::Line => "ml",
            Self::LineFirst => "lm",
            Self::Wh => "mwh",
            Self::Hw => "mhw",
            Self::WhFirst => "whm",
            Self::HwFirst => "hwm",
        }
    }
}

/// Where the answer is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Reply {
    /// The first of the other three that holds one.
    Any,
    Returned,
    Printed,
    Changed,
}

impl Convention {
    pub fn arguments(self) -> usize {
        self.dims.letters().len()
    }

    /// All that agree with what is fixed, the usual ones first. A form or dims alone leaves the other as usual.
    pub fn all(form: Option<Form>, dims: Option<Dims>, reply: Option<Reply>) -> Vec<Self> {
        let is_open = form.is_none() && dims.is_none();
        fn choices<T: Named>(fixed: Option<T>, is_open: bool) -> Vec<T> {
            match fixed {
                Some(fixed) => vec![fixed],
                None if is_open => T::all().collect(),
                None => T::all().take(1).collect(),
            }
        }
        let replies = reply.map_or(vec![Reply::Any, Reply::Printed, Reply::Changed], |fixed| vec![fixed]);
        let mut all = Vec::new();
        for dims in choices(dims, is_open) {
            for form in choices(form, is_open) {
                let is_sensible = !is_open || form == Form::Text || !dims.letters().contains('l');
                all.extend(replies.iter().filter(|_| is_sensible).map(|&reply| Self { form, dims, reply }));
            }
        }
        all
    }
}
