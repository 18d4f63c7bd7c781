//! A person's game with the robot.

use std::collections::{HashSet, VecDeque};

use super::game::Game;
use super::plan::{rescue, wait};
use super::{Board, Command, Reply, scene};
use crate::grid::{Grid, Heading, Pos, Size};
use crate::playable::{Action, Playable};
use crate::random::Random;
use crate::scene::{Key, Mark, Scene};
use crate::text::count;

pub const GOAL: &str = "One hidden cell replies `found` when you enter it. Find it, step off, wait, and step back onto it \
    with your very last action.";

pub struct RobotGame {
    game: Game,
    /// The cells from which each game's special one is drawn.
    candidates: Vec<Pos>,
    random: Random,
    special: Pos,
    lines: Vec<String>,
    /// Whether the last key asked for a hint.
    hints: bool,
}

impl RobotGame {
    /// `special`, if given, is a cell that the robot can reach.
    pub fn new(game: Game, special: Option<Pos>, mut random: Random) -> Self {
        let candidates = special.map_or_else(|| game.specials(), |special| vec![special]);
        Self { special: random.pick(&candidates), game, candidates, random, lines: Vec::new(), hints: false }
    }

    /// After a win on an open board, one with another row or column.
    pub fn larger(&self) -> Option<Board> {
        let board = self.game.board();
        let Size { width, height } = board.map.grid.size();
        let (width, height) = if width > height { (width, height + 1) } else { (width + 1, height) };
        let goes_on = self.is_won() && board.reachable().len() == board.map.grid.size().cells();
        Board::open(width, height).ok().filter(|_| goes_on)
    }

    #[cfg(feature = "web")]
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn is_over(&self) -> bool {
        self.lines.len() == self.game.actions()
    }

    pub fn is_won(&self) -> bool {
        self.replies().last() == Some(&Reply::Win)
    }

    pub fn replies(&self) -> Vec<Reply> {
        self.game.replies(self.special, &self.lines).0
    }

    fn actions_left(&self) -> usize {
        self.game.actions() - self.lines.len()
    }

    /// It uses only what the player has heard.
    fn hint(&self) -> String {
        let (replies, referee) = self.game.replies(self.special, &self.lines);
        if replies.contains(&Reply::Found) {
            let too_late = || "Hint: too few actions are left to step onto it again. Undo, or restart.".into();
            return self.way_back(referee.pos()).map_or_else(too_late, advice);
        }
        let sure = self.game.own_lines(self.special);
        let followed = sure.iter().zip(&self.lines).take_while(|(own, line)| own == line).count();
        match (self.lines.len() - followed, sure[followed].strip_prefix("move ")) {
            (0, Some(heading)) => format!("Hint: go {heading}."),
            (0, None) => "Hint: wait.".into(),
            (astray, _) => {
                let undo =
                    || format!("Hint: undo {}, to follow a plan that tries every cell.", count(astray, "action"));
                rescue::next(self.game.board(), referee.pos(), &self.untried(), self.actions_left())
                    .map_or_else(undo, advice)
            }
        }
    }

    /// The cells that the robot has not entered. It has not entered its start by being there.
    fn untried(&self) -> Vec<Pos> {
        let (mut referee, mut entered) = (self.game.referee_of_known(self.special), HashSet::new());
        for line in &self.lines {
            let before = referee.pos();
            entered.extend((referee.reply(line).is_ok() && referee.pos() != before).then(|| referee.pos()));
        }
        self.game.specials().into_iter().filter(|cell| !entered.contains(cell)).collect()
    }

    /// The next command on a way that enters the special cell with the last action, if there is one.
    fn way_back(&self, at: Pos) -> Option<Command> {
        let (board, distances, left) = (self.game.board(), self.distances(), self.actions_left());
        let distance = distances[at];
        if distance == 1 && left > 1 {
            return Some(wait());
        }
        // On the cell itself, it must first step off.
        let next = distance.abs_diff(1);
        let leads_there = |&heading: &Heading| board.step(at, heading).is_some_and(|to| distances[to] == next);
        Heading::ALL.into_iter().find(leads_there).filter(|_| next < left).map(Command::Move)
    }

    /// The moves from each cell to the special one.
    fn distances(&self) -> Grid<usize> {
        let board = self.game.board();
        let mut distances = Grid::filled(board.map.grid.size(), usize::MAX);
        let mut queue = VecDeque::from([(self.special, 0)]);
        while let Some((from, distance)) = queue.pop_front() {
            if distances[from] == usize::MAX {
                distances[from] = distance;
                queue.extend(
                    Heading::ALL.map(|way| board.step(from, way)).iter().flatten().map(|&to| (to, distance + 1)),
                );
            }
        }
        distances
    }

    /// `last` tells the last exchange, and the verdict if there is one.
    fn message(&self, last: String) -> String {
        if self.hints {
            self.hint()
        } else if let Some(board) = self.larger() {
            format!("{last} Next is a board of {}.", board.map.grid.size())
        } else if self.is_won() {
            last
        } else if self.is_over() {
            format!("Lost: the last action had to step onto {}. Restart hides the cell anew.", self.special)
        } else if self.replies().contains(&Reply::Found) {
            format!("{last}. Step onto the special cell again with action {}.", self.game.actions())
        } else {
            last
        }
    }
}

fn advice(command: Command) -> String {
    if let Command::Move(heading) = command { format!("Hint: go {heading}.") } else { "Hint: wait.".into() }
}

impl Playable for RobotGame {
    fn goal(&self) -> String {
        GOAL.into()
    }

    fn offers(&self, action: Action) -> bool {
        match action {
            Action::Move(way) => !way.is_diagonal(),
            Action::Next => self.larger().is_some(),
            // The end of a game shows the cell.
            Action::Undo | Action::Hint => !self.is_over(),
            _ => matches!(action, Action::Wait | Action::Restart),
        }
    }

    fn act(&mut self, action: Action) {
        self.hints = action == Action::Hint && !self.is_over();
        let command = match action {
            Action::Undo if !self.is_over() => {
                self.lines.pop();
                None
            }
            Action::Restart => {
                (self.special, self.lines) = (self.random.pick(&self.candidates), Vec::new());
                None
            }
            Action::Move(way) => Heading::ALL.into_iter().find(|&heading| way == heading.into()).map(Command::Move),
            Action::Wait => Some(wait()),
            Action::Next => {
                if let Some(board) = self.larger() {
                    let (actions, random) = (board.fewest_actions(), Random::new(self.random.below(1 << 30) as u64, 0));
                    *self =
                        Self::new(Game::new(board, actions, false).expect("the actions suit the board"), None, random);
                }
                None
            }
            _ => None,
        };
        if !self.is_over() {
            self.lines.extend(command.map(|command| command.to_string()));
        }
    }

    fn scene(&self) -> Scene {
        let referee = self.game.referee_of_known(self.special);
        let mut scene = scene::game(referee, &self.lines, self.is_over());
        scene.title.push_str(": step onto the hidden cell on the last one");
        if !self.is_over() && self.replies().contains(&Reply::Found) {
            scene.put(self.special, Mark::Special, 0);
            scene.legend.push((Key::Mark(Mark::Special), "special cell"));
        }
        scene.set_caption(self.message((scene.caption)(scene.last_frame())));
        scene
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn games(board: &str) -> Vec<RobotGame> {
        let board: Board = board.parse().unwrap();
        let game = || Game::new(board.clone(), board.fewest_actions(), false).unwrap();
        game().specials().into_iter().map(|special| RobotGame::new(game(), Some(special), Random::new(0, 0))).collect()
    }

    fn hint(game: &mut RobotGame) -> String {
        game.act(Action::Hint);
        (game.scene().caption)(0)
    }

    #[test]
    fn the_hints_win_every_game_even_after_a_false_start() {
        for mut game in
            [".../.@./...", ".@...", "..#../.#@#./....."].iter().flat_map(|art| games(&art.replace('/', "\n")))
        {
            game.act(Action::Move(Heading::West.into()));
            game.act(Action::Wait);
            while !game.is_over() {
                let hint = hint(&mut game);
                let heading = Heading::ALL.into_iter().find(|heading| hint == format!("Hint: go {heading}."));
                let other = if hint == "Hint: wait." { Action::Wait } else { Action::Undo };
                game.act(heading.map_or(other, |heading| Action::Move(heading.into())));
            }
            assert!(game.is_won(), "{}", game.special);
        }
    }

    #[test]
    fn a_walk_of_ones_own_that_still_wins_is_not_undone() {
        use Heading::{East, North, South, West};
        for mut game in games("...\n.@.\n...") {
            [North, West, South].into_iter().for_each(|heading| game.act(Action::Move(heading.into())));
            while !game.is_over() {
                let hint = hint(&mut game);
                assert!(!hint.contains("ndo"), "{hint}");
                let heading = [North, East, South, West].into_iter().find(|it| hint == format!("Hint: go {it}."));
                game.act(heading.map_or(Action::Wait, |heading| Action::Move(heading.into())));
            }
            assert!(game.is_won(), "{}", game.special);
        }
    }

    #[test]
    fn neither_a_hint_nor_a_mark_gives_the_cell_away_before_it_is_found() {
        let mut hints = Vec::new();
        for mut game in games("...\n.@.\n...") {
            game.act(Action::Move(Heading::East.into()));
            let is_found = game.special == Pos::new(1, 2);
            assert_eq!(game.scene().items.iter().any(|item| item.mark == Mark::Special), is_found);
            hints.extend((!is_found).then(|| hint(&mut game)));
        }
        assert!(hints.len() > 1 && hints.iter().all(|hint| *hint == hints[0]), "{hints:?}");
    }
}
