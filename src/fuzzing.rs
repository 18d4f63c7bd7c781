//! What must hold for any bytes, for each parser. `fuzz/run` searches for bytes that make one of these panic.

use fearless_simd::Level;

use crate::read::MapSource;
use crate::robot::{Board, Referee};
use crate::rogue::{self, Dungeon, Route};
use crate::snake::{self, Hand, Maze, Snake};
use crate::{Cell, Heading, Pos, ReadError, ReadOptions};

/// Runs the target with this name.
pub fn run(target: &str, bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    match target {
        "maps" => maps(bytes),
        "routes" => routes(&text),
        "answers" => answers(&text),
        "protocol" => protocol(&text),
        #[cfg(feature = "cli")]
        "names" => crate::class::fuzzing::names(&text),
        #[cfg(feature = "cli")]
        "gradebooks" => crate::class::fuzzing::gradebooks(bytes),
        #[cfg(feature = "cli")]
        "adjustments" => crate::class::fuzzing::adjustments(bytes),
        #[cfg(feature = "cli")]
        "packages" => crate::package::fuzzing::packages(&text),
        #[cfg(feature = "cli")]
        "forms" => crate::cli::fuzzing::forms(&text),
        #[cfg(feature = "cli")]
        "flags" => crate::cli::fuzzing::flags(&text),
        _ => panic!("no target is called {target}"),
    }
}

/// The quick reader and the tuned solvers agree with the forgiving reader and the plain solvers. The bytes are tried as
/// they are, and as the cells of a clean map, which chance would seldom make wide enough for the tuned paths.
fn maps(bytes: &[u8]) {
    let options = ReadOptions::new().max_cells(1 << 16);
    let snake = Snake::new([Hand::Left, Hand::Right][bytes.len() / 4 % 2], Heading::ALL[bytes.len() % 4]);
    for options in [options.clone().strict(true), options.clone().sign('█', Cell::Wall), options.clone()] {
        dungeon(bytes, &options);
        maze(bytes, &options, snake);
        drop(Board::read(bytes, &options).map_err(shown));
    }
    if let [width, start, cells @ ..] = bytes
        && cells.len() > usize::from(*width)
    {
        let clean = |signs: &[u8; 8], start_sign| {
            let mut cells: Vec<u8> = cells.iter().map(|&byte| signs[usize::from(byte % 8)]).collect();
            cells.truncate(cells.len() - cells.len() % (usize::from(*width) + 1));
            let at = usize::from(*start) * cells.len() / 256;
            cells[at] = start_sign;
            cells.chunks(usize::from(*width) + 1).collect::<Vec<_>>().join(&b'\n')
        };
        dungeon(&clean(b"....$##&", b'@'), &options);
        maze(&clean(b"     .##", b'o'), &options, snake);
    }
}

fn dungeon(bytes: &[u8], options: &ReadOptions) {
    let source = MapSource::from_reader(bytes, 1 << 20).unwrap();
    let plain = crate::read::forgiving::read(&source, &rogue::LEGEND, options).map(Dungeon::from_map).map_err(shown);
    let tuned = rogue::solve::solve_source(&source, options, rogue::Rules::new())
        .map(|(solution, notes)| (solution.gold, notes))
        .map_err(shown);
    assert_eq!(Dungeon::read(bytes, options).map_err(shown), plain);
    let plain = plain.map(|dungeon| {
        let gold = dungeon.reach().gold();
        assert_eq!(dungeon.solve_on(Level::baseline(), 2).gold, gold);
        (gold, dungeon.map.notes)
    });
    assert_eq!(tuned, plain);
}

fn maze(bytes: &[u8], options: &ReadOptions, snake: Snake) {
    let source = MapSource::from_reader(bytes, 1 << 20).unwrap();
    let plain = crate::read::forgiving::read(&source, &snake.legend(), options).map(|map| Maze { map }).map_err(shown);
    let tuned = snake::solve::solve_source(&source, options, snake).map_err(shown);
    assert_eq!(
        tuned.map(|(solution, notes)| (solution.to_string(), notes)),
        plain.map(|maze| (maze.filled(snake).to_string(), maze.map.notes))
    );
}

/// A route that parses is written as text that parses to the same.
fn routes(text: &str) {
    if let Ok(route) = text.parse::<Route>().map_err(shown) {
        assert_eq!(route.to_string().parse::<Route>().ok().as_ref(), Some(&route));
        let dungeon: Dungeon = "..$..\n.#@.$\n$..g.".parse().unwrap();
        drop(dungeon.check_route(&route).map_err(printable));
    }
}

/// An answer is right exactly when a much simpler comparison says so.
fn answers(text: &str) {
    let lines: Vec<&str> = text.trim_ascii_end().split('\n').map(str::trim_ascii_end).collect();
    let dungeon: Dungeon = "@$$$$$$$$$$$$".parse().unwrap();
    assert_eq!(dungeon.check(text).map_err(printable).is_ok(), lines == ["12"]);
    let maze: Maze = "o # \n  # \n##  ".parse().unwrap();
    let is_right = lines == [">v#", "o<#", "##"] || lines == ["ov#", "o<#", "##"];
    assert_eq!(maze.check(Snake::default(), text).map_err(printable).is_ok(), is_right);
}

/// Either side hears any lines. Only a last move wins, and a reply that is refused changes nothing.
fn protocol(text: &str) {
    let board = Board::default();
    let special = Pos::new(text.len() % 3, text.len() / 3 % 3);
    let (mut referee, mut player) = (Referee::new(&board, special, 10).unwrap(), board.solve(10).unwrap());
    let lines: Vec<&str> = text.split_terminator('\n').collect();
    for line in &lines {
        drop(referee.reply(line).map(printable).map_err(printable));
        let before = player.command();
        if player.hear(line).map_err(printable).is_err() {
            assert_eq!(player.command(), before);
        }
    }
    if referee.check().map_err(printable).is_ok() {
        assert!(lines.len() == 10 && lines[9].starts_with("move ") && referee.pos() == special);
    }
}

/// All that the command shows of a refusal.
fn shown(error: ReadError) -> String {
    let excerpt = error.excerpt().map(|excerpt| format!("{} {}", excerpt.text, &excerpt.text[excerpt.mark.clone()]));
    printable(format!("{} {} {}", error.message(), error.help().unwrap_or_default(), excerpt.unwrap_or_default()))
}

/// A message is short, and cannot steer a terminal.
fn printable(message: impl ToString) -> String {
    let text = message.to_string();
    assert!(text.len() < 4096 && !text.contains(char::is_control), "{text:?}");
    text
}

#[cfg(test)]
mod tests {
    use super::run;

    #[test]
    fn every_target_holds_for_every_sample_file() {
        let folders = ["tests/inputs", "cases/rogue", "cases/snake", "cases/robot"];
        for file in folders.into_iter().flat_map(|folder| std::fs::read_dir(folder).unwrap()) {
            let bytes = std::fs::read(file.unwrap().path()).unwrap();
            ["maps", "routes", "answers", "protocol"].into_iter().for_each(|target| run(target, &bytes));
        }
    }
}
