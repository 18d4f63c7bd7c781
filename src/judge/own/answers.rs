//! What the validator and the reference have made of small inputs. The students of a class meet many of the same.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use super::flaw::Dropped;
use crate::halt::Halt;

const MOST_INPUTS: usize = 10_000;
const LONGEST: usize = 2_000;

type Answer = Result<String, Dropped>;

#[derive(Default)]
pub(super) struct Answers(Mutex<HashMap<String, Answer>>);

impl Answers {
    pub fn get_or(&self, input: &str, find: impl FnOnce() -> Result<Answer, Halt>) -> Result<Answer, Halt> {
        let known = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(answer) = known().get(input) {
            return Ok(answer.clone());
        }
        let answer = find()?;
        if input.len().max(answer.as_ref().map_or(0, String::len)) <= LONGEST && known().len() < MOST_INPUTS {
            known().insert(input.into(), answer.clone());
        }
        Ok(answer)
    }
}
