//! A program written against the released library: each function, field and variant with its type.

use std::fmt::Display;
use std::path::PathBuf;
use std::str::FromStr;

use gridwalk::robot::{self, Board, Command, Plan, Player, Referee, Reply, ReplyError, SetupError};
use gridwalk::rogue::{
    self, Corners, Difficulty, Dungeon, Missed, Moves, PuzzleError, Reach, Reason, Route, Rules, SightShape, StepError,
    Wake,
};
use gridwalk::snake::{self, Hand, Maze, Pocket, Snake};
use gridwalk::{Cell, Direction, Heading, Note, Place, Pos, ReadError, ReadErrorKind, ReadOptions, Style};

type Read<T> = Result<T, ReadError>;
type Noted<T> = Read<(T, Vec<Note>)>;
type Cells = fn(Pos) -> Cell;

/// Compiles only if the fields of a pattern have these types.
macro_rules! fields {
    ($of:ty, $pattern:pat => $($field:ident: $type:ty),*) => {
        let _ = |value: Option<$of>| if let Some($pattern) = value { $(let _: $type = $field;)* };
    };
}

fn parsed<T: FromStr<Err = ReadError> + Display>(text: &str) -> String {
    text.parse::<T>().unwrap().to_string()
}

macro_rules! map {
    ($map:ty) => {
        let _: fn(&'static [u8], &ReadOptions) -> Read<$map> = <$map>::read;
        let _: fn(usize, usize, Cells) -> Read<$map> = <$map>::from_fn;
        let _: [fn(&$map) -> usize; 2] = [<$map>::width, <$map>::height];
        let _: fn(&$map) -> Pos = <$map>::start;
        let _: fn(&$map, Pos) -> Cell = <$map>::cell;
        let _: fn(&$map) -> &[Note] = <$map>::notes;
    };
}

#[test]
fn reading() {
    let _: fn(ReadOptions, bool) -> ReadOptions = ReadOptions::strict;
    let _: fn(ReadOptions, char, Cell) -> ReadOptions = ReadOptions::sign;
    let _: [fn(ReadOptions, usize) -> ReadOptions; 2] = [ReadOptions::max_cells, ReadOptions::threads];
    let _: fn(&ReadError) -> Option<Place> = ReadError::place;
    let _: fn(&ReadError) -> Option<&str> = ReadError::help;
    let _: fn(&Note) -> Option<Place> = Note::place;
    let _: ([Direction; 8], [Heading; 4], Direction) = (Direction::ALL, Heading::ALL, Heading::East.into());
    fields!(Place, Place { line, column, .. } => line: usize, column: usize);
    fields!(Pos, Pos { row, col } => row: usize, col: usize);
    assert_eq!(ReadError::from(std::io::Error::other("")).kind(), ReadErrorKind::Io);
}

#[test]
fn rogue() {
    use rogue::{Explanation, Mistake, Solution};
    map!(Dungeon);
    let _: fn(PathBuf, &ReadOptions) -> Noted<Solution> = rogue::solve_file;
    let _: fn(&Dungeon) -> Solution = Dungeon::solve;
    let _: fn(&Dungeon) -> Explanation<'_> = Dungeon::explain;
    let _: fn(&Dungeon) -> Missed<'_> = Dungeon::missed;
    let _: fn(&Dungeon) -> Reach = Dungeon::reach;
    let _: fn(&Dungeon, Pos, Direction) -> Result<Pos, StepError> = Dungeon::step;
    let _: fn(&Dungeon, &str) -> Result<(), Mistake> = Dungeon::check;
    let _: fn(&Dungeon, &Route) -> Result<(), Mistake> = Dungeon::check_route;
    let _ = |reach: &Reach| -> (bool, Option<Pos>, usize) {
        (reach.contains(Pos::new(0, 0)), reach.cells().next(), reach.gold())
    };
    let _: for<'a> fn(&'a Missed<'static>) -> &'a [(Pos, Reason)] = Missed::pieces;
    let _: fn(&Missed<'static>, Pos) -> Vec<Pos> = Missed::blockers;
    let _: fn(&Route) -> &[Direction] = Route::moves;
    fields!(Solution, Solution { gold, total_gold, .. } => gold: usize, total_gold: usize);
    fields!(Explanation, Explanation { gold, total_gold, route, lower_bound, missed, .. }
        => gold: usize, total_gold: usize, route: Route, lower_bound: usize, missed: Missed);
    fields!(Mistake, Mistake::WrongAnswer { expected, answer, .. } => expected: usize, answer: String);
    fields!(Mistake, Mistake::BadStep { turn, from, direction, cause, .. }
        => turn: usize, from: Pos, direction: Direction, cause: StepError);
    fields!(Mistake, Mistake::GoldLeft { turns, end, left, .. } => turns: usize, end: Pos, left: Vec<Pos>);
    let _: [fn(Pos) -> StepError; 3] = [StepError::Wall, StepError::Monster, StepError::Wakes];
    assert_eq!(parsed::<Dungeon>("@$"), "@$\n");
    assert_eq!(parsed::<Route>("e"), Route::from_iter([Direction::East]).to_string());
}

#[test]
fn snake() {
    use snake::{Explanation, Mistake, Solution};
    map!(Maze);
    let _: fn(PathBuf, &ReadOptions, Snake) -> Noted<Solution> = snake::solve_file;
    let _: fn(&Maze, Snake) -> Solution = Maze::solve;
    let _: fn(&Maze, Snake) -> Explanation = Maze::explain;
    let _: fn(&Maze, Snake, &str) -> Result<(), Mistake> = Maze::check;
    let _ = |maze: Maze| -> Box<dyn Iterator<Item = Pos> + Send + Sync> { Box::new(maze.path(Snake::default())) };
    let _: fn(&Solution, Vec<u8>) -> std::io::Result<()> = Solution::write_to;
    let _: fn(Hand, Heading) -> Snake = Snake::new;
    let _: fn(&Mistake) -> Pos = Mistake::pos;
    fields!(Snake, Snake { hand, heading, .. } => hand: Hand, heading: Heading);
    fields!(Solution, Solution { length, head, .. } => length: usize, head: Pos);
    fields!(Explanation, Explanation { length, head, bends, reachable, pockets, .. }
        => length: usize, head: Pos, bends: usize, reachable: usize, pockets: Vec<Pocket>);
    fields!(Pocket, Pocket { first, cells, sealed_by_step, sealed_at, .. }
        => first: Pos, cells: usize, sealed_by_step: usize, sealed_at: Pos);
    fields!(Mistake, Mistake::LeavesPath { step, pos, expected, got, .. }
        => step: usize, pos: Pos, expected: char, got: Option<char>);
    fields!(Mistake, Mistake::ChangedCell { pos, expected, got, .. }
        => pos: Pos, expected: Option<char>, got: Option<char>);
    assert_eq!(parsed::<Maze>("o."), "o.\n");
}

#[test]
fn robot() {
    use robot::{Explanation, Mistake};
    type Ref = Referee<'static>;
    map!(Board);
    let _: fn(usize, usize) -> Read<Board> = Board::open;
    let _: fn(&Board) -> Vec<Pos> = Board::reachable;
    let _: fn(&Board, Pos, Heading) -> Option<Pos> = Board::step;
    let _: fn(&Board, usize) -> Result<Plan, SetupError> = Board::plan;
    let _: fn(&Board, usize) -> Result<Player<'_>, SetupError> = Board::solve;
    let _: fn(&Board) -> Explanation = Board::explain;
    let _: fn(&Player<'static>) -> Option<Command> = Player::command;
    let _: fn(&mut Player<'static>, &str) -> Result<(), ReplyError> = Player::hear;
    let _: fn(&'static Board, Pos, usize) -> Result<Ref, SetupError> = Referee::new;
    let _: fn(Ref, bool) -> Ref = Referee::allow_echo_win;
    let _: fn(&mut Ref, &str) -> Result<Reply, Mistake> = Referee::reply;
    let _: fn(&Ref) -> Result<(), Mistake> = Referee::check;
    let _: fn(&Ref) -> bool = Referee::is_over;
    let _: fn(&Ref) -> Pos = Referee::pos;
    let _: for<'a> fn(&'a Ref) -> &'a [Note] = Referee::notes;
    let _ = (Command::Echo(String::new()), Command::Move(Heading::East), Reply::Echo(String::new()));
    let _ = (SetupError::Actions(0usize), SetupError::Special(Pos::default()));
    fields!(Plan, Plan { commands, won, lost, wins_most, .. }
        => commands: Vec<Command>, won: Vec<Pos>, lost: Vec<Pos>, wins_most: bool);
    fields!(Explanation, Explanation { plan, lower_bound, reason, .. } => plan: Plan, lower_bound: usize, reason: String);
    fields!(ReplyError, ReplyError { action, command, reply, possible, .. }
        => action: usize, command: Command, reply: String, possible: Vec<Reply>);
    fields!(Mistake, Mistake::NotACommand { action, line, reason, .. } => action: usize, line: String, reason: String);
    fields!(Mistake, Mistake::TooFew { given, actions, .. } => given: usize, actions: usize);
    fields!(Mistake, Mistake::TooMany { actions, line, .. } => actions: usize, line: String);
    fields!(Mistake, Mistake::Missed { special, reply, end, found, .. }
        => special: Pos, reply: Reply, end: Pos, found: Option<usize>);
    assert_eq!(parsed::<Board>("...\n.@.\n..."), Board::default().to_string());
}

#[test]
fn other_rules_and_games() {
    const RULES: Rules = Rules::new().moves(Moves::Eight).corners(Corners::Squeeze).sight(1);
    assert_eq!(RULES.sight_shape(SightShape::Square).walls_hide(false).wake(Wake::SecondTurn), Rules::default());
    let _ = (Moves::Four, Corners::Cut, Corners::Never, SightShape::Diamond, Wake::FirstTurn);
    let _: usize = Rules::MAX_SIGHT;
    let _: fn(ReadOptions, Pos) -> ReadOptions = ReadOptions::start;
    let _: fn(Pos, Direction) -> Option<Pos> = Pos::neighbour;
    let _: fn(Dungeon, Rules) -> Dungeon = Dungeon::with_rules;
    let _: fn(&Dungeon) -> Rules = Dungeon::rules;
    let _: fn(&mut Dungeon, Pos, Cell) -> Read<()> = Dungeon::set;
    let _: fn(&Dungeon, Pos) -> Vec<(Direction, Pos)> = |dungeon, from| dungeon.steps(from).collect();
    let _: fn(&Dungeon, Pos) -> Vec<Pos> = |dungeon, pos| dungeon.watchers(pos).collect();
    let _: fn(&Dungeon, Pos, Pos) -> Option<Route> = Dungeon::path;
    let _: fn(&Dungeon, Pos) -> Reach = Dungeon::reach_from;
    let _ = (|error| matches!(error, StepError::Diagonal | StepError::Corner(Pos { .. })), ReadErrorKind::BadPosition);
}

#[test]
fn generators() {
    let _ = [Style::Open, Style::Noise, Style::Cave, Style::Maze, Style::Rooms];
    let _ = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];
    let _ = [PuzzleError::Rules, PuzzleError::TooLarge, PuzzleError::NotFound];
    let _: fn(usize, usize, Style, Rules, u64) -> Read<Dungeon> = Dungeon::generate;
    let _: fn(usize, usize, Style, Snake, u64) -> Read<Maze> = Maze::generate;
    let _: fn(usize, usize, Difficulty, Rules, u64) -> Result<Dungeon, PuzzleError> = Dungeon::generate_puzzle;
    let _: fn(&Dungeon) -> Option<Difficulty> = Dungeon::difficulty;
    assert_eq!(Dungeon::generate_puzzle(41, 41, Difficulty::Easy, Rules::new(), 1), Err(PuzzleError::TooLarge));
}
