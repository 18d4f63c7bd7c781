//! The rogue in the playground.

use super::error::ErrorJson;
use super::front::{Front, Problems};
use super::settings::{Setting, Settings, style_named};
use super::views::{About, Explored, GameView, MOST_LINES, READING};
use crate::grid::Size;
use crate::rogue::play::RogueGame;
use crate::rogue::problem::{Floor, problem, published};
use crate::rogue::rating::Challenge;
use crate::rogue::texts::texts;
use crate::rogue::words::{gold_in_words, route_in_words};
use crate::rogue::{Difficulty, Dungeon, Explanation, LEGEND, Route, Rules, scene};
use crate::scene::Scene;
use crate::terrain::Style;
use crate::text::{Named, count};

/// Up to so many pieces, on a small map, a route is found at once.
const FEW_PIECES: usize = 8;
const MOST_MOVES: usize = 300;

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
        Ok(Dungeon::read(map.as_bytes(), &READING)?.with_rules(self.0))
    }
}

impl Front for Rogue {
    fn about(&self) -> About {
        let kinds = Difficulty::all().map(Difficulty::word);
        About::new(
            &texts(self.0),
            &LEGEND,
            &self.1,
            published(self.0),
            kinds.chain(Style::all().map(Style::word)).collect(),
        )
    }

    fn generate(&self, kind: &str, seed: u64) -> Result<String, ErrorJson> {
        if let Some(difficulty) = Difficulty::from_word(kind) {
            let Size { width, height } = difficulty.usual_size();
            return Ok(Dungeon::generate_puzzle(width, height, difficulty, self.0, seed)
                .map_err(ErrorJson::of)?
                .to_string());
        }
        Ok(Dungeon::generate(25, 15, style_named(kind)?, self.0, seed)?.to_string())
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
        played.is_won = game.is_won();
        Ok(played)
    }

    fn task(&self) -> Problems {
        Problems::Maps(Floor::all().map(|floor| problem(self.0, floor)).collect())
    }
}
