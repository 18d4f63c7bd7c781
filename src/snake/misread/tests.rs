use super::*;
use crate::problem::suite::LARGEST;
use crate::snake::Hand;
use crate::snake::problem::{OuterWall, problem};

#[test]
fn the_right_reading_gives_the_solvers_answer_under_any_rules() {
    for (walls, snake) in
        [(OuterWall::Drawn, Snake::default()), (OuterWall::Implied, Snake::new(Hand::Right, Heading::South))]
    {
        let problem = problem(snake, walls);
        for map in problem.probes(LARGEST).unwrap() {
            let outputs = SnakeReading::right(snake).outputs(&map);
            assert!(
                outputs[0] == problem.answer(&map).unwrap() && problem.accepts(&map, &outputs[1]).unwrap(),
                "{snake:?}\n{map}"
            );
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
