//! A game builds a dungeon from its own tiles, and asks which gold a player can take. `cargo run --example rogue`

use gridwalk::rogue::{Dungeon, Reason};
use gridwalk::{Cell, Direction, Pos, ReadError};

const TILES: [[u8; 7]; 3] = [
    [1, 0, 2, 0, 0, 3, 3], //
    [0, 0, 0, 0, 4, 2, 3],
    [2, 0, 0, 0, 0, 3, 3],
];

fn main() -> Result<(), ReadError> {
    let dungeon = Dungeon::from_fn(7, 3, |pos| match TILES[pos.row][pos.col] {
        1 => Cell::Start,
        2 => Cell::Gold,
        3 => Cell::Wall,
        4 => Cell::Monster,
        _ => Cell::Floor,
    })?;
    print!("{dungeon}");

    let explanation = dungeon.explain();
    println!("{} of {} pieces, by the route {}", explanation.gold, explanation.total_gold, explanation.route);
    for &(piece, reason) in explanation.missed.pieces() {
        if reason == Reason::Guarded {
            let blockers: Vec<String> = explanation.missed.blockers(piece).iter().map(Pos::to_string).collect();
            println!("the piece at {piece} needs the monster at {} gone", blockers.join(" and "));
        }
    }
    if let Err(why) = dungeon.step(Pos::new(0, 3), Direction::East) {
        println!("not safe: {why}");
    }
    Ok(())
}
