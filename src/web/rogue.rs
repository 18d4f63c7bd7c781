//! The rogue in the playground.

use super::error::ErrorJson;
use super::front::{Front, Problems};
use super::settings::{Setting, Settings, style_named};
use super::views::{About, Explored, GameView, MOST_LINES, read};
use crate::grid::Size;
use crate::playable::Playable;
use crate::rogue::play::RogueGame;
use crate::rogue::problem::{Floor, problem, published};
use crate::rogue::rating::Challenge;
use crate::rogue::words::{gold_in_words, route_in_words};
use crate::rogue::{Difficulty, Dungeon, Explanation, LEGEND, Moves, Route, Rules, SightShape, Wake, scene};
use crate::scene::Scene;
use crate::terrain::Style;
use crate::text::{Named, count};

/// Up to so many pieces, on a small map, a route is found at once.
const FEW_PIECES: usize = 8;
const MOST_MOVES: usize = 300;

const TERMS: [(&str, &str); 6] = [
    ("watched", "A cell that a monster sees. Each monster's cells have their own tint and outline."),
    ("crossing", "A safe step from one monster's cells straight into another's."),
    ("blocker", "A monster whose body or sight keeps the rogue from a piece of gold."),
    ("par", "The fewest turns in which all the safe gold can be taken."),
    ("detour", "How many of those turns would be saved if no monster watched."),
    ("difficulty", "Easy, medium or hard, by the crossings and the detour. Only 3 to 8 pieces, all safe, have one."),
];

pub(super) struct Rogue(Rules, Vec<Setting>);

pub(super) fn front(settings: &Settings) -> Result<Rogue, ErrorJson> {
    let mut reader = settings.reader();
    let sights: Vec<_> = [1, 0].into_iter().chain(2..=Rules::MAX_SIGHT).map(|sight| (sight, sight)).collect();
    let usual = Rules::new();
    let rules = usual
        .moves(reader.variant("moves", "Directions", usual.moves)?)
        .corners(reader.variant("corners", "Past corners", usual.corners)?)
        .sight(reader.choose("sight", "Sight", &sights)?)
        .sight_shape(reader.variant("sight-shape", "Shape of sight", usual.sight_shape)?)
        .walls_hide(reader.choose("walls-hide", "Walls hide", &[("no", false), ("yes", true)])?)
        .wake(reader.variant("wake", "Wakes on turn", usual.wake)?);
    Ok(Rogue(rules, reader.finish()?))
}

impl Rogue {
    fn read(&self, map: &str) -> Result<Dungeon, ErrorJson> {
        Ok(Dungeon::from_map(read(map, &LEGEND)?).with_rules(self.0))
    }
}

impl Front for Rogue {
    fn about(&self) -> About {
        About {
            goal: crate::rogue::play::goal(self.0),
            settings: self.1.clone(),
            kinds: Difficulty::all().map(Difficulty::word).chain(Style::all().map(Style::word)).collect(),
            ..About::new(&LEGEND, &TERMS, published(self.0))
        }
    }

    fn generate(&self, kind: &str, size: Option<Size>, seed: u64) -> Result<String, ErrorJson> {
        if let Some(difficulty) = Difficulty::from_word(kind) {
            let Size { width, height } = size.unwrap_or(difficulty.usual_size());
            let puzzle = Dungeon::generate_puzzle(width, height, difficulty, self.0, seed);
            return Ok(puzzle.map_err(ErrorJson::of)?.to_string());
        }
        let Size { width, height } = size.unwrap_or(Size::new(25, 15));
        Ok(Dungeon::generate(width, height, style_named(kind)?, self.0, seed)?.to_string())
    }

    /// A puzzle needs a step into a watched cell that could go wrong, and room for it on a small map.
    fn has_games(&self) -> bool {
        let sights = match (self.0.sight_shape, self.0.moves) {
            (SightShape::Square, _) => 1..=2,
            (SightShape::Diamond, Moves::Eight) => 1..=3,
            // No two of such a monster's four cells are a step apart.
            (SightShape::Diamond, Moves::Four) => 2..=3,
        };
        self.0.wake == Wake::SecondTurn && sights.contains(&self.0.sight)
    }

    fn explore(&self, map: &str, is_quick: bool) -> Result<(Explored, Scene), ErrorJson> {
        let dungeon = self.read(map)?;
        let solution = dungeon.solve();
        let mut explored = Explored::new(&dungeon.map, gold_in_words(solution.gold, solution.total_gold));
        if is_quick && (solution.gold > FEW_PIECES || dungeon.width() * dungeon.height() > 1000) {
            return Ok((explored, scene::unsolved(&dungeon)));
        }
        let Explanation { route, lower_bound, missed, .. } = dungeon.explain();
        let (turns, shown) = (route.moves().len(), route.moves().iter().copied().take(MOST_MOVES).collect::<Route>());
        let rest = if turns > MOST_MOVES { " ..." } else { "" };
        explored.remarks.extend((turns > 0).then(|| format!("{} {shown}{rest}", route_in_words(turns, lower_bound))));
        explored.remarks.push(Challenge::of(&dungeon, turns).to_string());
        let (listed, others) = missed.pieces().split_at(missed.pieces().len().min(MOST_LINES));
        explored
            .reasons
            .extend(listed.iter().map(|&(piece, _)| format!("The piece at {piece} is {}.", missed.cause(piece))));
        explored.reasons.extend((!others.is_empty()).then(|| format!("And {}.", count(others.len(), "other piece"))));
        Ok((explored, scene::solved(&dungeon, &route, &missed)))
    }

    fn play(&self, map: &str, actions: &str, _: u64) -> Result<GameView, ErrorJson> {
        let dungeon = self.read(map)?;
        let title = match dungeon.difficulty() {
            Some(difficulty) => format!("{difficulty}, par {}", dungeon.explain().lower_bound),
            None => "a dungeon".into(),
        };
        let mut game = RogueGame::new(dungeon.clone(), title, String::new());
        let mut played = GameView::after(&mut game, &dungeon.map, actions);
        let turns = game.scene().last_frame();
        (played.is_won, played.has_begun) = (game.is_won(), game.has_begun());
        played.result = game.is_won().then(|| (format!("won in {}", count(turns, "turn")), turns));
        Ok(played)
    }

    fn task(&self) -> Problems {
        Problems::Maps(Floor::all().map(|floor| problem(self.0, floor)).collect())
    }
}
