//! The playground's end of the core. Questions and answers are JSON; `web/src/protocol.ts` has their types.

mod error;
mod front;
mod replay;
mod robot;
mod rogue;
mod rounds;
mod settings;
mod snake;
mod verdict;
mod views;

use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use self::error::ErrorJson;
use self::front::Front;
use self::rounds::Rounds;
use self::settings::Settings;
use crate::draw::{Theme, svg};
use crate::grid::Size;

#[derive(Deserialize)]
struct Topic {
    puzzle: String,
    rules: Settings,
}

impl Topic {
    fn front(&self) -> Result<Box<dyn Front>, ErrorJson> {
        Ok(match &self.puzzle[..] {
            "robot" => Box::new(robot::Robot::new(&self.rules)?),
            "snake" => Box::new(snake::front(&self.rules)?),
            "rogue" => Box::new(rogue::front(&self.rules)?),
            _ => return Err(ErrorJson::of("there is no such puzzle")),
        })
    }

    /// What the puzzle is, and for each rule the values that would leave no game to deal.
    fn about(&self) -> Result<views::About, ErrorJson> {
        let front = self.front()?;
        let mut about = views::About { has_games: front.has_games(), ..front.about() };
        for setting in &mut about.settings {
            for value in &setting.values {
                let changed = Self { puzzle: self.puzzle.clone(), rules: self.rules.with(setting.name, value) };
                if !changed.front()?.has_games() {
                    setting.without_games.push(value.clone());
                }
            }
        }
        Ok(about)
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Question {
    About {},
    Statement {},
    Generate {
        kind: String,
        size: Option<[u8; 2]>,
        seed: u32,
    },
    Explore {
        map: String,
        is_quick: bool,
    },
    /// `frame` counts among those that `Explore` has shown. Without it, it is the last.
    Picture {
        map: String,
        frame: Option<usize>,
        is_light: Option<bool>,
    },
    Play {
        map: String,
        actions: String,
        seed: u32,
    },
}

fn parsed<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, ErrorJson> {
    serde_json::from_str(json).map_err(ErrorJson::of)
}

fn told(answer: Result<Value, ErrorJson>) -> String {
    answer.map_or_else(|refusal| json!({ "refusal": refusal }), |answer| json!({ "answer": answer })).to_string()
}

fn answer(topic: &str, question: &str) -> Result<Value, ErrorJson> {
    let topic: Topic = parsed(topic)?;
    let front = topic.front()?;
    Ok(match parsed(question)? {
        Question::About {} => json!(topic.about()?),
        Question::Statement {} => json!(front.task().statement()?),
        Question::Generate { kind, size, seed } => {
            let size = size.map(|[width, height]| Size::new(width.into(), height.into()));
            json!(front.generate(&kind, size, seed.into())?)
        }
        Question::Explore { map, is_quick } => {
            let (explored, scene) = front.explore(&map, is_quick)?;
            json!({ "found": explored, "shown": views::shown(&scene, !is_quick) })
        }
        Question::Picture { map, frame, is_light } => {
            let (_, scene) = front.explore(&map, false)?;
            let frame = frame.and_then(|nth| scene.thinned(views::MOST_FRAMES).get(nth).copied());
            let theme = is_light.map(|is_light| if is_light { Theme::Light } else { Theme::Dark });
            json!(svg::of_frame(&scene, frame.unwrap_or(scene.last_frame()), theme))
        }
        Question::Play { map, actions, seed } => json!(front.play(&map, &actions, seed.into())?),
    })
}

/// Gives `{answer}` or `{refusal}`.
#[wasm_bindgen]
pub fn ask(topic: &str, question: &str) -> String {
    told(answer(topic, question))
}

/// The judging of one entry.
#[wasm_bindgen]
pub struct Judging(Rounds);

#[wasm_bindgen]
impl Judging {
    /// It throws if the topic or the entry is malformed.
    #[wasm_bindgen(constructor)]
    pub fn new(topic: &str, entry: &str) -> Result<Self, String> {
        let opened = || Ok(Self(Rounds::new(parsed::<Topic>(topic)?.front()?.task(), parsed(entry)?)));
        opened().map_err(|error: ErrorJson| error.message)
    }

    /// Takes the first few of the runs that were last wanted, and says how the judging then stands.
    pub fn go_on(&mut self, runs: &str) -> String {
        told(parsed(runs).and_then(|runs| Ok(json!(self.0.go_on(runs)?))))
    }
}
