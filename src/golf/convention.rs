//! The ways in which a function can get its map and give its answer. In each list the usual one is first.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Convention {
    pub form: Form,
    pub dims: Dims,
    pub reply: Reply,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Text,
    Lines,
    Grid,
    Flat,
    Spread,
}

impl Form {
    pub const NAMED: &[(&str, Self)] = &[
        ("text", Self::Text),
        ("lines", Self::Lines),
        ("grid", Self::Grid),
        ("flat", Self::Flat),
        ("spread", Self::Spread),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMED[self as usize].0
    }
}

/// The arguments in their order: `m` is the map, `w` and `h` its width and height, and `l` the width plus one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dims(pub &'static str);

impl Dims {
    pub const NAMED: &[(&str, Self)] = &[
        ("none", Self("m")),
        ("w", Self("mw")),
        ("w-first", Self("wm")),
        ("line", Self("ml")),
        ("line-first", Self("lm")),
        ("wh", Self("mwh")),
        ("hw", Self("mhw")),
        ("wh-first", Self("whm")),
        ("hw-first", Self("hwm")),
    ];
}

/// Where the answer is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// The first of the other three that holds one.
    Any,
    Returned,
    Printed,
    Changed,
}

impl Reply {
    pub const NAMED: &[(&str, Self)] =
        &[("any", Self::Any), ("returned", Self::Returned), ("printed", Self::Printed), ("changed", Self::Changed)];
}

impl Convention {
    /// All that agree with what is fixed, the usual ones first. A form or dims alone leaves the other as usual.
    pub fn all(form: Option<Form>, dims: Option<Dims>, reply: Option<Reply>) -> Vec<Self> {
        let is_open = form.is_none() && dims.is_none();
        fn choices<T: Copy>(named: &[(&str, T)], fixed: Option<T>, is_open: bool) -> Vec<T> {
            let open = named.iter().map(|choice| choice.1).take(if is_open { usize::MAX } else { 1 });
            fixed.map_or_else(|| open.collect(), |fixed| vec![fixed])
        }
        let replies = reply.map_or(vec![Reply::Any, Reply::Printed, Reply::Changed], |fixed| vec![fixed]);
        let mut all = Vec::new();
        for dims in choices(Dims::NAMED, dims, is_open) {
            for form in choices(Form::NAMED, form, is_open) {
                let is_sensible = !is_open || form == Form::Text || !dims.0.contains('l');
                all.extend(replies.iter().filter(|_| is_sensible).map(|&reply| Self { form, dims, reply }));
            }
        }
        all
    }

    /// The arguments in words, as in "the width and the maze as a list of rows".
    pub fn arguments_in_words(self, noun: &str) -> String {
        let form = [
            "as one text, with a line end after each row",
            "as a list of rows",
            "as a list of lists of characters",
            "as one flat list of characters",
            "with each row as an argument",
        ][self.form as usize];
        let words = self.dims.0.chars().map(|letter| match letter {
            'm' => format!("the {noun} {form}"),
            'w' => "the width".into(),
            'h' => "the height".into(),
            _ => "the width plus one".into(),
        });
        words.collect::<Vec<_>>().join(", then ")
    }
}

impl Reply {
    pub fn words(self) -> &'static str {
        match self {
            Self::Any | Self::Returned => "returns its answer",
            Self::Printed => "prints its answer",
            Self::Changed => "changes its argument into the answer",
        }
    }
}
