//! The patterns in which players lose. A program that talks has no one output to compute, so each is a test on a game.

use std::collections::BTreeSet;

use super::game::{Game, special};
use super::{Mistake, Reply};
use crate::problem::interactive::Played;
use crate::problem::misreading::Misreading;

/// A lost game.
struct Loss<'a> {
    rules: &'a Game,
    game: &'a Played,
    /// All the games that the program played.
    games: &'a [Played],
    mistake: Mistake,
    /// The replies after it first entered the special cell, if it did.
    after: Option<Vec<Reply>>,
}

impl<'a> Loss<'a> {
    fn of(rules: &'a Game, game: &'a Played, games: &'a [Played]) -> Option<Self> {
        let (replies, referee) = rules.replies(special(&game.secret), &game.lines);
        let after = replies.iter().position(|reply| *reply == Reply::Found).map(|found| replies[found + 1..].to_vec());
        Some(Self { rules, game, games, mistake: referee.check().err()?, after })
    }

    /// Whether it gave all its commands, found the cell, and the replies after that pass a test.
    fn found_and(&self, test: impl Fn(&[Reply]) -> bool) -> bool {
        matches!(self.mistake, Mistake::Missed { .. }) && self.after.as_deref().is_some_and(test)
    }

    fn never_entered(&self) -> bool {
        matches!(self.mistake, Mistake::Missed { found: None, .. })
    }

    fn always_says_the_same(&self) -> bool {
        self.games.iter().all(|other| other.lines == self.game.lines)
    }
}

fn is_move(reply: &Reply) -> bool {
    matches!(reply, Reply::Moved | Reply::Found)
}

/// An id, a sentence, the rule, and whether a game was lost so. A game has the first pattern that fits it.
type Pattern = (&'static str, &'static str, &'static str, fn(&Loss) -> bool);

const COUNT: &str = "A player gives exactly one command for each action, whatever it hears, and prints nothing else.";
const RETURN: &str =
    "Only a move onto the special cell on the last action wins: step off, wait with `echo`, and step back.";

const PATTERNS: &[Pattern] = &[
    (
        "not-a-command",
        "prints a line that is no command",
        "A command is `echo PHRASE`, or `move` and north, east, south or west. Other text can go to standard error.",
        |loss| matches!(loss.mistake, Mistake::NotACommand { .. }),
    ),
    ("stops-at-found", "stops as soon as it hears `found`", COUNT, |loss| {
        matches!(loss.mistake, Mistake::TooFew { .. })
            && loss.after.as_ref().is_some_and(Vec::is_empty)
            && !loss.games.iter().all(|other| other.lines.len() == loss.game.lines.len())
    }),
    ("too-few-actions", "gives too few commands", COUNT, |loss| matches!(loss.mistake, Mistake::TooFew { .. })),
    (
        "announces-win",
        "prints `win` itself after the last action",
        COUNT,
        |loss| matches!(&loss.mistake, Mistake::TooMany { line, .. } if line.trim() == "win"),
    ),
    ("too-many-actions", "goes on after the last action", COUNT, |loss| {
        matches!(loss.mistake, Mistake::TooMany { .. })
    }),
    ("echoes-win", "ends with `echo win`", RETURN, |loss| loss.mistake == Mistake::EchoedWin),
    ("ignores-found", "gives the same commands whatever it hears", RETURN, |loss| {
        loss.always_says_the_same()
            && loss
                .games
                .iter()
                .filter_map(|game| Loss::of(loss.rules, game, loss.games))
                .any(|loss| loss.found_and(|after| after.len() > 1))
    }),
    (
        "skips-start",
        "never tries the cell where it starts",
        "That cell may be the special one too, and says so only when the robot moves back onto it.",
        |loss| loss.never_entered() && special(&loss.game.secret) == loss.rules.board().start(),
    ),
    (
        "skips-cells",
        "never enters some cells",
        "Any cell may be the special one, and says so only when the robot moves onto it.",
        |loss| loss.never_entered(),
    ),
    (
        "finds-too-late",
        "first enters a cell on the last action but one",
        "One action is too few to step off and back: enter a new cell earlier, or on the very last action.",
        |loss| loss.found_and(|after| after.len() == 1),
    ),
    (
        "steps-into-barrier",
        "tries to step off the special cell into a barrier",
        "After `bump` the robot is where it was. The way that it came is always free.",
        |loss| {
            loss.found_and(|after| {
                after.iter().find(|reply| !matches!(reply, Reply::Echo(_))) == Some(&Reply::Bump)
                    && after[..after.len() - 1].contains(&Reply::Bump)
            })
        },
    ),
    ("stays-on-cell", "waits on the special cell", RETURN, |loss| {
        loss.found_and(|after| !after[..after.len() - 1].iter().any(is_move))
    }),
    (
        "wrong-parity",
        "waits by walking, with an odd number of actions left",
        "A walk that comes back has an even number of moves. An `echo` uses up one action.",
        |loss| loss.found_and(|after| after.len() % 2 == 1 && after.iter().all(is_move)),
    ),
    ("returns-early", "steps back onto the special cell too early", RETURN, |loss| {
        loss.found_and(|after| after.contains(&Reply::Found))
    }),
    ("never-returns", "steps off the special cell, and then only waits", RETURN, |loss| {
        loss.found_and(|after| after.iter().filter(|reply| !matches!(reply, Reply::Echo(_))).count() == 1)
    }),
    ("returns-wrong-way", "steps off the special cell, and steps back in the wrong direction", RETURN, |loss| {
        loss.found_and(|after| {
            after.iter().filter(|reply| !matches!(reply, Reply::Echo(_))).count() == 2
                && !matches!(after.last(), Some(Reply::Echo(_)))
        })
    }),
    ("wanders-off", "moves away from the special cell while it waits", RETURN, |loss| {
        loss.found_and(|after| after[..after.len() - 1].iter().filter(|reply| is_move(reply)).count() > 1)
    }),
];

fn misreading(&(id, sentence, rule, _): &Pattern) -> Misreading {
    Misreading { id: id.into(), sentence: sentence.into(), rule: rule.into() }
}

pub fn misreadings() -> Vec<Misreading> {
    PATTERNS.iter().map(misreading).collect()
}

pub(super) fn misreadings_in(rules: &Game, games: &[Played]) -> Vec<Misreading> {
    let losses = games.iter().filter_map(|game| Loss::of(rules, game, games));
    let numbers: Option<BTreeSet<usize>> =
        losses.map(|loss| PATTERNS.iter().position(|pattern| pattern.3(&loss))).collect();
    numbers.filter(|numbers| numbers.len() <= 2).iter().flatten().map(|&number| misreading(&PATTERNS[number])).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Pos;
    use crate::robot::Board;
    use crate::robot::game::secret;

    #[test]
    fn each_pattern_is_found_in_a_game_that_has_it() {
        let rules = Game::new(Board::default(), 10, false).unwrap();
        let line = |letter: char| match "nesw".find(letter) {
            Some(way) => format!("move {}", crate::Heading::ALL[way]),
            None => ["echo wait", "echo win", "win", "north"][".!W?".find(letter).unwrap()].into(),
        };
        let game = |row, col, letters: &str| Played {
            secret: secret(Pos::new(row, col)),
            lines: letters.chars().map(line).collect(),
        };
        let lost = [
            game(0, 1, "?"),
            game(0, 1, "n"),
            game(0, 1, "ns......n"),
            game(0, 1, "ns.......nW"),
            game(0, 1, "ns.......n."),
            game(0, 1, "n........!"),
            game(0, 1, "nesswwnnes"),
            game(1, 1, "nesswwnn.."),
            game(0, 0, "nesswwn..."),
            game(0, 1, "........ns"),
            game(0, 1, "nn.......s"),
            game(0, 1, "n........."),
            game(0, 1, "nsnsnsnsns"),
            game(0, 1, "nsn......."),
            game(0, 1, "ns........"),
            game(0, 1, "ns.......e"),
            game(0, 1, "nss......n"),
        ];
        assert_eq!(lost.len(), PATTERNS.len());
        for (game, pattern) in lost.into_iter().zip(PATTERNS) {
            let other = match pattern.0 {
                "ignores-found" => Played { secret: secret(Pos::new(1, 1)), lines: game.lines.clone() },
                _ => Played { secret: secret(Pos::new(1, 2)), lines: "ew.......e".chars().map(line).collect() },
            };
            let ids: Vec<String> = misreadings_in(&rules, &[game, other]).into_iter().map(|found| found.id).collect();
            assert_eq!(ids, [pattern.0]);
        }
    }
}
