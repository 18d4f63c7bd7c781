//! A diagnosis in words: what the program does, the rule as it is, and what was tried.

use super::form::sign_words;
use super::venue::Venue;
use crate::grid::Size;
use crate::judge::{Diagnosis, Feature, Feed, InputMistake, Shape, Surroundings};
use crate::problem::facts::{Outside, Speed};
use crate::problem::interactive::Secret;
use crate::problem::misreading::Misreading;
use crate::text::{Named, count, grouped, list, quoted};

const ANSWER_ALONE: &str = "Print the answer alone. Prompts, labels and traces can go to standard error.";
/// No nest of loops takes this power of the cells.
const EXPLOSIVE: f64 = 5.0;
const MOST_SECRETS: usize = 12;

/// `map` is the word for an input.
pub(super) fn sentences(diagnosis: &Diagnosis, venue: Venue, map: &str) -> Vec<String> {
    let on_all = |maps: &usize| format!("on all {} tried", count(*maps, &format!("small {map}")));
    match diagnosis {
        Diagnosis::Misreading { misreadings, maps, wrong, around } => {
            let ids = misreadings.iter().map(|misreading| &misreading.id[..]).collect::<Vec<_>>().join(",");
            let mut sentences = of_misreadings(misreadings);
            let reading =
                if venue == Venue::Feedback { "That mistake".into() } else { format!("That mistake, `{ids}`,") };
            // Only a puzzle states the rule. A package's wrong submission was tried on its large tests too.
            let is_puzzles = misreadings.iter().all(|misreading| !misreading.rule.is_empty());
            let tried = if is_puzzles { on_all(maps) } else { format!("on all {} tried", count(*maps, map)) };
            sentences.push(format!("{reading} gives your answer {tried}, and is wrong on {}.", grouped(*wrong)));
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
            let mut sentences = vec![
                format!("Your program expects the {noun} {}, but gets it {}.", feed_words(*wanted), feed_words(*given)),
                format!("With {with} it is right on all {} tried.", count(*cases, "case")),
            ];
            sentences.extend((venue == Venue::Feedback).then(|| "Change it to read the input as it comes.".into()));
            sentences
        }
        &Diagnosis::Input { mistake, maps } => of_input(mistake, maps),
        Diagnosis::Recount { noun, maps, most } => vec![
            format!("Your program counts a {noun} more than once."),
            format!(
                "On {} with a single {noun} it printed more than 1, up to {most}, and on each without it 0.",
                count(*maps, "small map")
            ),
        ],
        Diagnosis::Constant { output, maps } => {
            let printed = if output.is_empty() { "nothing".into() } else { quoted(output) };
            vec![format!("Your program prints {printed} {}.", on_all(maps))]
        }
        Diagnosis::Offset { excess, maps, except } => {
            let (amount, way) = (excess.unsigned_abs(), if *excess > 0 { "high" } else { "low" });
            let except =
                except.as_ref().map(|answer| format!(", but where it is {}", quoted(answer))).unwrap_or_default();
            vec![format!("Your program's answer is {amount} too {way} {}{except}.", on_all(maps))]
        }
        Diagnosis::EarlierCase { cases } => vec![
            format!("Your program fails only after an earlier case: it is right on each of these {cases} alone."),
            "Look for an array or a count that is not set anew for each case, or a case that is not read to its end."
                .into(),
        ],
        Diagnosis::OnlyWith { feature, failed, with, without } => {
            let feature = match feature {
                Feature::Sign(sign) => format!("with {}", sign_words(sign)),
                Feature::NoSign(sign) => format!("without {}", sign_words(sign)),
                Feature::OneLine => "with a single row or column".into(),
            };
            vec![
                format!("Of the {map}s tried, your program fails only those {feature}."),
                format!("It failed {failed} of {with} such, and was right on all {without} others."),
            ]
        }
        Diagnosis::Edges { outside: Outside { noun, .. }, failed, framed } => vec![
            format!("Your program fails only on maps that are open at an edge, with no {noun} drawn around them."),
            format!("Everything outside the map is {noun}, and every cell inside it counts."),
            format!(
                "It failed {failed} such maps, and was right on all {} tried with a {noun} around.",
                count(*framed, "map")
            ),
        ],
        Diagnosis::Swapped { shape, failed, squares } => vec![
            format!(
                "Your program fails only on {map}s that are {}, as if rows and columns were swapped somewhere.",
                shape_words(*shape)
            ),
            format!(
                "It failed {failed} of them, and was right on all {} tried.",
                count(*squares, &format!("square {map}"))
            ),
        ],
        &Diagnosis::Threshold { noun, most_right, least_wrong, below, failed, made } => {
            let bound = match most_right + 1 == least_wrong {
                true => format!("from {} {noun} on", grouped(least_wrong)),
                false => format!("beyond {} {noun}", grouped(most_right)),
            };
            let (below, most_right, least_wrong) = (count(below, map), grouped(most_right), grouped(least_wrong));
            vec![
                format!("Of the {map}s tried, your program fails only {bound}."),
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
    sentences.retain(|sentence| !sentence.is_empty());
    sentences
}

fn of_input(mistake: InputMistake, maps: usize) -> Vec<String> {
    const ROWS_ALONE: &str = "The input is the rows alone, each with a line end: read them until it ends.";
    let on_all = format!("on all {} tried", count(maps, "map"));
    let (claim, advice, measured) = match mistake {
        InputMistake::WantsRows => (
            "expects a first line with the number of rows",
            ROWS_ALONE,
            format!("With such a line it is right {on_all}"),
        ),
        InputMistake::WantsColumnsAndRows => (
            "expects a first line with the numbers of columns and rows",
            ROWS_ALONE,
            format!("With such a line it is right {on_all}"),
        ),
        InputMistake::WantsEmptyLine => {
            ("reads up to an empty line, and none comes", ROWS_ALONE, format!("With one it is right {on_all}"))
        }
        InputMistake::RowAfterLast => (
            "goes wrong by the line end after the last row",
            "No row comes after that, though splitting the input at each line end gives an empty one.",
            format!("Without that line end it is right {on_all}"),
        ),
        InputMistake::LastRowTwice => (
            "reads the last row twice",
            "A loop such as `while (!cin.eof())` or `while (!feof(stdin))` does that: test the read itself.",
            format!(
                "The last line end does just what a copy of the last row would, and without it the program is right {on_all}"
            ),
        ),
        InputMistake::LosesSpaces => (
            "loses the spaces in its input",
            "They are cells. `cin >>`, `scanf(\"%s\")`, `Scanner.next` and `split()` skip them: read whole lines.",
            format!("It does just the same with a line end for each run of spaces, {on_all}"),
        ),
        InputMistake::TrimsRows => (
            "loses the spaces at the ends of rows",
            "They are cells. `strip()` and `trim()` remove them: take off the line end alone.",
            format!("It does just the same without them, {on_all}"),
        ),
    };
    vec![format!("Your program {claim}."), advice.into(), format!("{measured}.")]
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
            let measured = format!("Your program's time grows {growth}, where {enough} are enough.");
            let advice = match power {
                ..2.5 => Some(&advice[..]),
                EXPLOSIVE.. => Some("A search does that if it can queue a cell more than once."),
                _ => None,
            };
            [measured].into_iter().chain(advice.map(String::from)).collect()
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
