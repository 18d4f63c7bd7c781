use super::*;
use crate::problem::Batch;
use crate::problem::suite::{LARGEST, probes};
use crate::snake::Hand;
use crate::snake::cases::SnakeCases;

#[test]
fn the_right_reading_gives_the_solvers_answer_under_any_rules() {
    for (outer_wall, snake) in [(true, Snake::default()), (false, Snake::new(Hand::Right, Heading::South))] {
        let cases = SnakeCases { outer_wall, snake };
        for map in probes(&cases, LARGEST) {
            let outputs = SnakeReading::right(snake).outputs(&map);
            assert!(outputs[0] == cases.answer(&map) && cases.check(&map, &outputs[1]).is_ok(), "{snake:?}\n{map}");
        }
    }
}

#[test]
fn misreadings_give_the_answers_that_their_sentences_say() {
    let known = catalogue(Snake::default());
    for (id, wrong) in [
        ("other-hand", "vo</>>^"),
        ("never-away", ">>o/   "),
        ("arrows-in", ">>>/o<v"),
        ("head-as-arrow", ">>v/<<<"),
        ("start-is-free", "o>v/^<<"),
        ("transposed", ">o/></v<"),
        ("spaced-cells", "> > v/o < <"),
    ] {
        let output = known.reading(&[known.number(id).unwrap()]).outputs(&Grid::from_art("o  /   ")).swap_remove(0);
        assert_eq!(output, wrong.replace('/', "\n") + "\n", "{id}");
    }
}
