//! The snake's rules and explanations, as the fronts word them.

use super::{Explanation, Pocket};
use crate::text::{count, grouped};

pub fn snake_in_words(&Explanation { length, head, bends, reachable, .. }: &Explanation) -> String {
    format!(
        "The snake is {} long, has {}, and is stuck at {head}. It fills {}% of the {} that it could reach.",
        count(length, "cell"),
        count(bends, "bend"),
        (length as u64 * 1000 / reachable as u64) as f64 / 10.0,
        count(reachable, "floor cell")
    )
}

pub fn pocket_in_words(&Pocket { first, cells, sealed_by_step, sealed_at }: &Pocket) -> String {
    let (cells, step) = (count(cells, "cell"), grouped(sealed_by_step));
    format!("{cells} at {first}, sealed off by step {step}, which leaves {sealed_at}")
}
