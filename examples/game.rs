//! A small game loop under a game's own rules: a hero walks to the nearest gold that is safe, until none is left.
//! `cargo run --example game`

use gridwalk::rogue::{Dungeon, Moves, Rules};
use gridwalk::{Cell, Pos, ReadError, Style};

fn main() -> Result<(), ReadError> {
    let rules = Rules::new().moves(Moves::Four).sight(2).walls_hide(true);
    let mut dungeon = Dungeon::generate(40, 12, Style::Rooms, rules, 7)?;
    print!("{dungeon}");

    let cells = (0..dungeon.height()).flat_map(|row| (0..dungeon.width()).map(move |col| Pos::new(row, col)));
    let mut gold: Vec<Pos> = cells.filter(|&pos| dungeon.cell(pos) == Cell::Gold).collect();
    let mut hero = dungeon.start();
    while let Some(route) = gold.iter().filter_map(|&piece| dungeon.path(hero, piece)).min_by_key(|r| r.moves().len()) {
        for cell in route.cells(hero) {
            for monster in dungeon.watchers(cell) {
                println!("at {cell}, the monster at {monster} stirs");
            }
            hero = cell;
        }
        dungeon.set(hero, Cell::Floor)?;
        gold.retain(|&piece| piece != hero);
        println!("took the gold at {hero}, by {route}");
    }
    println!("pieces left: {}; safe steps from {hero}: {}", gold.len(), dungeon.steps(hero).count());
    Ok(())
}
