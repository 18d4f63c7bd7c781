//! The playground's end of the core. Questions and answers are JSON; `web/src/protocol.ts` has their types.

mod error;
mod front;
mod replay;
mod robot;
mod rogue;
mod rounds;
mod settings;
mod snake;
mod views;

use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use self::error::ErrorJson;
use self::front::Front;
use self::rounds::Rounds;
use self::settings::Settings;
use crate::draw::{Theme, svg};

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
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Question {
    About {},
    Generate { kind: String, seed: u32 },
    Explore { map: String, is_quick: bool },
    Picture { map: String, is_light: Option<bool> },
    Play { map: String, actions: String, seed: u32 },
}

fn parsed<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, ErrorJson> {
    serde_json::from_str(json).map_err(ErrorJson::of)
}

fn told(answer: Result<Value, ErrorJson>) -> String {
    answer.map_or_else(|refusal| json!({ "refusal": refusal }), |answer| json!({ "answer": answer })).to_string()
}

fn answer(topic: &str, question: &str) -> Result<Value, ErrorJson> {
    let front = parsed::<Topic>(topic)?.front()?;
    Ok(match parsed(question)? {
        Question::About {} => json!(front.about()),
        Question::Generate { kind, seed } => json!(front.generate(&kind, seed.into())?),
        Question::Explore { map, is_quick } => {
            let (explored, scene) = front.explore(&map, is_quick)?;
            json!({ "found": explored, "shown": views::shown(&scene, !is_quick) })
        }
        Question::Picture { map, is_light } => {
            let (mut bytes, theme) =
                (Vec::new(), is_light.map(|is_light| if is_light { Theme::Light } else { Theme::Dark }));
            svg::write(&front.explore(&map, false)?.1, theme, &mut bytes).map_err(ErrorJson::of)?;
            json!(String::from_utf8_lossy(&bytes))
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

    /// Takes the first few of the runs that were last wanted, and gives the verdict or the next that are wanted.
    pub fn go_on(&mut self, runs: &str) -> String {
        told(parsed(runs).and_then(|runs| Ok(self.0.go_on(runs)?)))
    }
}
