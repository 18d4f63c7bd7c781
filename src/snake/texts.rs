//! The snake as a contest problem, for any hand and heading.

use super::{Hand, Snake};
use crate::grid::Heading;
use crate::problem::texts::{Texts, configured, embedded, standard_submissions, variant_submissions, worded};
use crate::text::Named;

impl Snake {
    /// Whether it takes the standard snake's path in every maze that keeps its promise. A snake with a wall on the hand's
    /// side first tries the same cells as one that is turned away from that wall.
    pub(crate) fn is_like_standard(self) -> bool {
        self.hand == Hand::Left && matches!(self.heading, Heading::East | Heading::North)
    }
}

pub(crate) fn texts(snake: Snake) -> Texts {
    let is_variant = snake != Snake::default();
    let [side, ahead, other_side, _] = snake.hand.choices(snake.heading);
    let [hand, other_hand] = if snake.hand == Hand::Left { ["left", "right"] } else { ["right", "left"] };
    let words = [
        ("hand", hand),
        ("other hand", other_hand),
        ("side", side.word()),
        ("ahead", ahead.word()),
        ("other side", other_side.word()),
        ("samples", if is_variant { "Some" } else { "The samples and some" }),
    ];
    let quarters = |heading: Heading| (heading as usize).to_string();
    let settings = [("heading", quarters(ahead)), ("hand", quarters(snake.hand.choices(Heading::North)[0]))];
    let own = configured(embedded!("contest/snake/variant.c"), &settings);
    Texts {
        name: "snake".into(),
        statement: worded(
            embedded!("contest/snake/statement.md"),
            is_variant,
            &words.map(|(name, word)| (name, word.into())),
        ),
        source: "Code Golf Stack Exchange".into(),
        source_url: "https://codegolf.stackexchange.com/q/186909".into(),
        is_variant,
        input_validator: configured(
            embedded!("contest/snake/validate_input.cpp"),
            &[("side", quarters(side)), ("ahead", quarters(ahead))],
        ),
        output_validator: embedded!("contest/snake/validate_output.cpp").into(),
        submissions: match is_variant {
            true => variant_submissions(own, embedded!("entries/snake/solve.c"), snake.is_like_standard()),
            false => standard_submissions!("snake"),
        },
    }
}
