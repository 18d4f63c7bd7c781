//! The snake's misreadings, under the rule that each gets wrong.

use super::{AHEAD, BACK, OTHER_SIDE, SIDE, SnakeReading, touches_wall};
use crate::grid::{Grid, Heading, Orientation, Pos};
use crate::problem::misreading::Catalogue;
use crate::snake::{Hand, LEGEND, Snake};
use crate::text::Named;

type Known = Catalogue<SnakeReading>;

pub(crate) fn catalogue(snake: Snake) -> Known {
    let mut known = Known::new(SnakeReading::right(snake));
    known.rule(format!(
        "Other rules hold here. The snake starts facing {}, with its {} hand on the wall.",
        snake.heading,
        snake.hand.word()
    ));
    known.add("standard-rules", "it were written for the standard rules", |it| it.snake = Snake::default());
    turns(&mut known, snake.hand);
    start(&mut known, snake);
    for topic in [end, arrows, printing] {
        topic(&mut known);
    }
    known
}

fn turns(known: &mut Known, hand: Hand) {
    let (side, other, other_hand) = match hand {
        Hand::Left => ("left", "right", Hand::Right),
        Hand::Right => ("right", "left", Hand::Left),
    };
    known.rule(format!(
        "Each step goes to the first free cell of: the snake's own {side}, straight ahead, and its {other}."
    ));
    known.add("other-hand", &format!("the snake kept its {other} hand on the wall"), move |it| {
        it.snake.hand = other_hand
    });
    let orders: [(&str, String, &[usize]); 8] = [
        (
            "straight-first",
            format!("tried straight ahead first, then {side}, then {other}"),
            &[AHEAD, SIDE, OTHER_SIDE, BACK],
        ),
        (
            "straight-then-away",
            format!("tried straight ahead first, then {other}, then {side}"),
            &[AHEAD, OTHER_SIDE, SIDE, BACK],
        ),
        (
            "straight-last",
            format!("tried {side}, then {other}, and straight ahead last"),
            &[SIDE, OTHER_SIDE, AHEAD, BACK],
        ),
        (
            "away-first",
            format!("tried {other}, then {side}, and straight ahead last"),
            &[OTHER_SIDE, SIDE, AHEAD, BACK],
        ),
        ("never-away", format!("could not turn {other}"), &[SIDE, AHEAD]),
        ("never-to-wall", format!("could not turn {side}"), &[AHEAD, OTHER_SIDE]),
        ("never-straight", "could not go straight ahead".into(), &[SIDE, OTHER_SIDE]),
        ("never-turns", "could not turn".into(), &[AHEAD]),
    ];
    for (id, words, tries) in orders {
        known.add(id, &format!("the snake {words}"), move |it| it.tries = tries);
    }
    known.add("turns-at-walls", &format!("the snake went straight on while it can, and then only {side}"), |it| {
        it.tries = &[AHEAD, SIDE];
    });
    known.rule("Left and right are the snake's own: it faces the way of its last step.");
    known.add("compass", "the snake tried the four points of the compass in one fixed order", |it| {
        it.faces = |old, _| old
    });
    known.add("keeps-facing", "the snake faced the same way for good, and never went backwards", |it| {
        (it.faces, it.tries) = (|old, _| old, &[SIDE, AHEAD, OTHER_SIDE]);
    });
}

fn start(known: &mut Known, snake: Snake) {
    known.rule(format!(
        "The snake starts facing {}, and its first step follows the same rule as any other.",
        snake.heading
    ));
    for heading in Heading::ALL {
        let (id, belief) = (format!("faces-{heading}"), format!("the snake started facing {heading}"));
        known.add(&id, &belief, move |it| (it.snake.heading, it.turns_back) = (heading, false));
        known.add(&format!("{id}-or-back"), &format!("{belief}, and could turn round"), move |it| {
            it.snake.heading = heading
        });
    }
    known.add("first-step-ahead", "the first step could only go straight ahead", |it| it.first_tries = Some(&[AHEAD]));
    known.add("never-moves", "the snake could not take a first step", |it| it.first_tries = Some(&[]));
    known.rule("The snake starts at the `o`, wherever that is.");
    type Start = (&'static str, &'static str, fn(Pos) -> Pos);
    let starts: [Start; 3] = [
        ("starts-in-corner", "the snake started at 2,2, inside the corner", |_| Pos::new(1, 1)),
        ("starts-in-second-row", "the start were always in the second row", |at| Pos::new(1, at.col)),
        ("start-swapped", "the start's row and column were swapped", |at| Pos::new(at.col, at.row)),
    ];
    for (id, belief, start) in starts {
        // Few programs try the way back, which the true start never needs.
        known.add(id, belief, move |it| (it.start, it.turns_back) = (start, false));
    }
}

fn end(known: &mut Known) {
    known
        .rule("The snake goes on until no cell next to its head is free. Its own body, the start too, is like a wall.");
    known.add("start-is-free", "the snake could enter its start again", |it| it.start_is_free = true);
    known.add("stops-by-start", "the snake stopped when it comes next to its start again", |it| {
        it.stops = |_, path| path.len() > 3 && path[0].straight_moves(path[path.len() - 1]) == 1;
    });
    known.add("needs-a-wall", "the snake stopped when no wall is near its head", |it| {
        it.stops = |map, path| !touches_wall(map, path[path.len() - 1]);
    });
    known.rule("The head, the last cell, is `o`. The start is its arrow, or `o` too.");
    known.add("head-as-arrow", "the head were drawn as an arrow", |it| it.head = |arrow| arrow);
    known.add("head-blank", "the head were not drawn", |it| it.head = |_| LEGEND.floor);
    known.add("head-capital", "the head were a capital `O`", |it| it.head = |_| b'O');
    known.add("start-blank", "the start were not drawn", |it| it.tail = |_| LEGEND.floor);
}

fn arrows(known: &mut Known) {
    known.rule("Each body cell points at the next one, with `^`, `>`, `v` or `<`. North is up.");
    known.add("arrows-in", "an arrow showed the way into its cell", |it| it.points = |way_in, _| way_in);
    known.add("arrows-to-tail", "an arrow pointed at the cell before it", |it| it.points = |way_in, _| way_in.back());
    for (id, belief, arrows) in [
        ("up-down-swapped", "`^` and `v` were swapped", b"v>^<"),
        ("left-right-swapped", "`<` and `>` were swapped", b"^<v>"),
        ("arrows-reversed", "each arrow pointed the opposite way", b"v<^>"),
        ("arrows-clockwise", "each arrow were turned a quarter clockwise", b">v<^"),
        ("arrows-anticlockwise", "each arrow were turned a quarter anticlockwise", b"<^>v"),
        ("arrows-transposed", "the arrows for rows and columns were swapped", b"<v>^"),
        ("capital-v", "the arrow for south were a capital `V`", b"^>V<"),
    ] {
        known.add(id, belief, |it| it.arrows = *arrows);
    }
}

fn printing(known: &mut Known) {
    known.rule("The answer is the whole maze as it came, a line for each row, with only the snake drawn in.");
    known.add("transposed", "rows and columns were to be printed swapped", |it| {
        it.prints.insert(0, |text| Grid::from_art(&text).oriented(Orientation::TRANSPOSED).to_string());
    });
    known.add("walls-blank", "the walls were not to be printed", |it| it.prints.push(|text| text.replace('#', " ")));
    known.add("floor-as-dots", "free floor were to be printed as `.`", |it| {
        it.prints.push(|text| text.replace(' ', "."))
    });
    known.add("floor-dropped", "free floor were to be left out", |it| it.prints.push(|text| text.replace(' ', "")));
    known.add("last-row-dropped", "the last row were not to be printed", |it| {
        it.prints.push(|text| text.lines().take(text.lines().count() - 1).flat_map(|row| [row, "\n"]).collect());
    });
    known.add("last-column-dropped", "the last column were not to be printed", |it| {
        it.prints.push(|text| each_row(&text, |row| row[..row.len().saturating_sub(1)].into()));
    });
    known.add("one-line", "all rows went on one line", |it| it.prints.push(|text| text.replace('\n', "") + "\n"));
    known.add("blank-lines", "an empty line went between the rows, as when each keeps its line end", |it| {
        it.prints.push(|text| text.replace('\n', "\n\n"))
    });
    known.add("spaced-cells", "a space went between the cells", |it| {
        it.prints.push(|text| each_row(&text, |row| apart(row, " ")))
    });
    known.add("comma-cells", "a comma went between the cells", |it| {
        it.prints.push(|text| each_row(&text, |row| apart(row, ",")))
    });
}

fn each_row(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|row| change(row) + "\n").collect()
}

fn apart(row: &str, separator: &str) -> String {
    row.chars().map(String::from).collect::<Vec<_>>().join(separator)
}
