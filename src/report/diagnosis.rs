//! A diagnosis in words: what the program does, the rule as it is, and what was tried.

use super::venue::Venue;
use crate::grid::Size;
use crate::judge::{Diagnosis, Feed, Shape, Surroundings};
use crate::problem::facts::{Outside, Speed};
use crate::problem::interactive::Secret;
use crate::problem::misreading::Misreading;
use crate::text::{Named, count, grouped, list, quoted};

const ANSWER_ALONE: &str = "Print the answer alone. Prompts, labels and traces can go to standard error.";
const MOST_SECRETS: usize = 12;

pub(super) fn sentences(diagnosis: &Diagnosis, venue: Venue) -> Vec<String> {
    let on_all = |maps: &usize| format!("on all {} tried", count(*maps, "small map"));
    match diagnosis {
        Diagnosis::Misreading { misreadings, maps, wrong, around } => {
            let ids = misreadings.iter().map(|misreading| &misreading.id[..]).collect::<Vec<_>>().join(",");
            let mut sentences = of_misreadings(misreadings);
            sentences.push(format!(
                "This reading, `{ids}`, gives your answer {}, {} of them wrong.",
                on_all(maps),
                grouped(*wrong)
            ));
            sentences
                .extend(around.iter().map(|around| format!("Besides, it prints {}. {ANSWER_ALONE}", sides(around))));
            sentences
        }
        Diagnosis::Label { around, maps } => vec![
            format!("Your program finds the right answer {}, but here prints {}.", on_all(maps), sides(around)),
            ANSWER_ALONE.into(),
        ],
        Diagnosis::Feed { noun, given, wanted, cases } => {
            let with = if venue == Venue::Command { format!("`--feed {}`", wanted.word()) } else { "that".into() };
            vec![
                format!("Your program expects the {noun} {}, but gets it {}.", feed_words(*wanted), feed_words(*given)),
                format!("With {with} it is right on all {} tried.", count(*cases, "case")),
            ]
        }
        Diagnosis::Constant { output, maps } if output.is_empty() => {
            vec![format!("Your program prints nothing {}.", on_all(maps)), "Look at how it gives its answer.".into()]
        }
        Diagnosis::Constant { output, maps } => vec![
            format!("Your program prints {} {}.", quoted(output), on_all(maps)),
            "Look at how it reads the map.".into(),
        ],
        Diagnosis::Offset { excess, maps } => {
            let (amount, way) = (excess.unsigned_abs(), if *excess > 0 { "high" } else { "low" });
            vec![
                format!("Your program's answer is always {amount} too {way}: so it was {}.", on_all(maps)),
                "Look at the value that the count starts from.".into(),
            ]
        }
        Diagnosis::Edges { outside: Outside { noun, .. }, failed, framed } => vec![
            format!(
                "Your program fails only on maps with no {noun} drawn around them: look at what it does at the edges."
            ),
            format!("Everything outside the map is {noun}, and every cell inside it counts."),
            format!(
                "It failed {failed} such maps, and was right on all {} tried with a {noun} around.",
                count(*framed, "map")
            ),
        ],
        Diagnosis::Swapped { shape, failed, squares } => vec![
            format!(
                "Your program fails only on maps that are {}, as if rows and columns were swapped somewhere.",
                shape_words(*shape)
            ),
            format!("It failed {failed} of them, and was right on all {} tried.", count(*squares, "square map")),
        ],
        &Diagnosis::Threshold { noun, most_right, least_wrong, below, failed, made } => {
            let bound = match most_right + 1 == least_wrong {
                true => format!("from {} {noun} on", grouped(least_wrong)),
                false => format!("beyond {} {noun}", grouped(most_right)),
            };
            let (below, most_right, least_wrong) = (count(below, "map"), grouped(most_right), grouped(least_wrong));
            vec![
                format!(
                    "Your program fails only {bound}. Look for an array, a number type or a recursion that runs out there."
                ),
                format!(
                    "It was right on all {below} tried with up to {most_right}, and failed {failed} of {made} made with \
                     {least_wrong} or more."
                ),
            ]
        }
        Diagnosis::Growth { power, kind, seconds, speed } => of_growth(*power, kind, seconds, speed.as_ref()),
        Diagnosis::Luck { games, secrets } => {
            let (games, noun, places) = (count(*games, "game"), secrets[0].noun, list(secrets, MOST_SECRETS));
            vec![format!("In {games}, your program both won and lost with the {noun} at {places}: it relies on luck.")]
        }
        Diagnosis::LostGames { games, secrets, has_won_others, misreadings } => {
            [of_misreadings(misreadings), vec![of_lost_games(*games, secrets, *has_won_others)]].concat()
        }
    }
}

/// A rule that two of them get wrong is said once.
fn of_misreadings(misreadings: &[Misreading]) -> Vec<String> {
    let mut sentences = Vec::new();
    for (Misreading { sentence, rule, .. }, subject) in misreadings.iter().zip(["Your program", "It also"]) {
        sentences.retain(|earlier| earlier != rule);
        sentences.extend([format!("{subject} {sentence}."), rule.clone()]);
    }
    sentences
}

fn of_growth(power: f64, kind: &str, seconds: &[(Size, f64)], speed: Option<&Speed>) -> Vec<String> {
    let growth = match power {
        ..1.7 => "about as the cells times their square root",
        ..2.5 => "with about the square of the cells",
        ..3.5 => "with about the cube of the cells",
        _ => "faster than the cube of the cells",
    };
    let mut sentences = match speed {
        Some(Speed { enough, advice }) => {
            vec![format!("Your program's time grows {growth}, where {enough} are enough."), advice.clone()]
        }
        None => vec![format!("Your program's time grows {growth}.")],
    };
    let times = list(seconds.iter().map(|(size, seconds)| format!("{seconds:.2} s at {size}")), seconds.len());
    sentences.push(format!("With {kind} it took {times}, less its start-up."));
    sentences
}

fn of_lost_games(games: usize, secrets: &[Secret], has_won_others: bool) -> String {
    let (games, noun, places) = (count(games, "game"), secrets[0].noun, list(secrets, MOST_SECRETS));
    match has_won_others {
        true => format!("In {games} it lost whenever the {noun} was at {places}, and never otherwise."),
        false => format!("It lost all {games} tried, wherever the {noun} was."),
    }
}

fn sides(Surroundings { before, after }: &Surroundings) -> String {
    let sides = [(before, "before"), (after, "after")].into_iter().filter(|(text, _)| !text.is_empty());
    sides.map(|(text, side)| format!("{} {side} it", quoted(text))).collect::<Vec<_>>().join(" and ")
}

fn shape_words(shape: Shape) -> &'static str {
    match shape {
        Shape::Wide => "wider than they are tall",
        Shape::Tall => "taller than they are wide",
        Shape::NotSquare => "not square",
    }
}

/// It goes on from "the map".
pub(super) fn feed_words(feed: Feed) -> &'static str {
    match feed {
        Feed::Text => "as text on standard input",
        Feed::SizeFirst => "on standard input, after a line with the numbers of rows and columns",
        Feed::Literal => "on standard input, as a JSON list of rows",
        Feed::Args => "as arguments, one for each row",
    }
}
