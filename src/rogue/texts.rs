//! The rogue as a contest problem, under any rules.

use super::{Corners, Moves, Rules, SightShape, Wake};
use crate::problem::texts::{Texts, configured, embedded, standard_submissions, variant_submissions, worded};

pub(crate) fn texts(rules: Rules) -> Texts {
    let rules = rules.effective();
    let is_variant = rules != Rules::new();
    let number = |number: usize| number.to_string();
    let settings = [
        ("sight", number(rules.sight)),
        ("diamond", number((rules.sight_shape == SightShape::Diamond).into())),
        ("walls_hide", number(rules.walls_hide.into())),
        ("moves", number(if rules.moves == Moves::Four { 4 } else { 8 })),
        ("walls_beside", number(2 - rules.corners as usize)),
        ("wake", number(if rules.wake == Wake::FirstTurn { 1 } else { 2 })),
    ];
    let own = configured(embedded!("contest/rogue/variant.c"), &settings);
    Texts {
        name: "rogue".into(),
        statement: statement(rules, is_variant),
        source: "Code Golf Stack Exchange".into(),
        source_url: "https://codegolf.stackexchange.com/q/161075".into(),
        is_variant,
        input_validator: configured(embedded!("contest/rogue/validate_input.cpp"), &settings[..3]),
        output_validator: embedded!("contest/rogue/validate_output.cpp").into(),
        submissions: match is_variant {
            true => variant_submissions(own, embedded!("entries/rogue/solve.c"), false),
            false => standard_submissions!("rogue"),
        },
    }
}

fn statement(rules: Rules, is_variant: bool) -> String {
    let moves = match rules.moves {
        Moves::Eight => "eight cells around it",
        Moves::Four => "four cells that share a side with its own, never diagonally",
    };
    const BESIDE: &str = "A diagonal step passes between two cells, each of which shares a side with both of its ends";
    let corners = match (rules.moves, rules.corners) {
        (Moves::Four, _) => String::new(),
        (_, Corners::Squeeze) => ", and it may squeeze diagonally between two walls".into(),
        (_, Corners::Cut) => format!(". {BESIDE}. **At most one of them may be wall**; a monster there does not count"),
        (_, Corners::Never) => format!(". {BESIDE}. **Neither of them may be wall**; a monster there does not count"),
    };
    let promise = if rules.sight > 0 { ", and no monster watches its cell" } else { "" };
    let samples = if is_variant { "Some" } else { "The samples and some" };
    let words = [
        ("moves", moves.into()),
        ("corners", corners),
        ("sight", sight(rules)),
        ("promise", promise.into()),
        ("samples", samples.into()),
    ];
    worded(embedded!("contest/rogue/statement.md"), is_variant, &words)
}

fn sight(rules @ Rules { sight, walls_hide, wake, .. }: Rules) -> String {
    if sight == 0 {
        return "**They watch nothing, and never wake**: they are only in the way.".into();
    }
    let cells = rules.watched_cells();
    let hiding = match (sight, walls_hide) {
        (1, _) => "",
        (_, false) => " It watches through walls and other monsters.",
        (_, true) => {
            " But **walls hide**: a cell is not watched if the straight line from the centre of the monster's cell to the \
             centre of that one passes through the inside of a wall cell. Touching a wall's corner hides nothing, and \
             monsters hide nothing."
        }
    };
    let waking = match wake {
        Wake::SecondTurn => {
            "It wakes if it watches the rogue on **two turns in a row**. That must never happen. It is safe to step \
             straight from one monster's cells to another's, and to come back to a monster later."
        }
        Wake::FirstTurn => "It wakes **at once** if the rogue enters a cell that it watches. That must never happen.",
    };
    format!(
        "Each is a monster of its own, even if another has the same sign. A monster watches {cells}.{hiding} {waking}"
    )
}
