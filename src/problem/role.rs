//! A part that is played for a problem, such as its reference or its checker.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use foldhash::HashMap;

use crate::halt::Halt;

/// Once the remembered questions are about this many bytes, they are forgotten, so that a long run does not grow.
const MOST_BYTES: usize = 8 << 20;
const BYTES_FOR_ANY_QUESTION: usize = 128;

/// A closure, which may well run a program. So it may fail and may be slow, and is asked each question only once.
pub struct Role<Q, A> {
    play: Box<Play<Q, A>>,
    memory: Mutex<Memory<Q, A>>,
}

type Play<Q, A> = dyn Fn(&Q) -> Result<A, Halt> + Send + Sync;

struct Memory<Q, A> {
    /// Whoever asks while an answer is being worked out waits for it.
    answers: HashMap<Q, Arc<OnceLock<Result<A, Halt>>>>,
    bytes: usize,
}

impl<Q: Clone + Eq + std::hash::Hash, A: Clone> Role<Q, A> {
    pub fn new(play: impl Fn(&Q) -> Result<A, Halt> + Send + Sync + 'static) -> Self {
        Self { play: Box::new(play), memory: Mutex::new(Memory { answers: HashMap::default(), bytes: 0 }) }
    }

    /// `bytes` is about the size of the question.
    pub(super) fn ask(&self, question: Q, bytes: usize) -> Result<A, Halt> {
        let answer = self.place_for(&question, bytes);
        answer.get_or_init(|| (self.play)(&question)).clone()
    }

    fn place_for(&self, question: &Q, bytes: usize) -> Arc<OnceLock<Result<A, Halt>>> {
        let mut memory = self.memory.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(answer) = memory.answers.get(question) {
            return answer.clone();
        }
        if memory.bytes > MOST_BYTES {
            memory.answers.clear();
            memory.bytes = 0;
        }
        memory.bytes += bytes + BYTES_FOR_ANY_QUESTION;
        memory.answers.entry(question.clone()).or_default().clone()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

    use super::*;

    fn counted() -> (Role<usize, usize>, Arc<AtomicUsize>) {
        let asked = Arc::new(AtomicUsize::new(0));
        let counter = asked.clone();
        let halve = move |number: &usize| {
            counter.fetch_add(1, Relaxed);
            if number.is_multiple_of(2) { Ok(number / 2) } else { Err(Halt::cannot("odd", "")) }
        };
        (Role::new(halve), asked)
    }

    #[test]
    fn a_question_is_asked_once_by_any_number_of_threads_even_if_it_fails() {
        let (role, asked) = counted();
        std::thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(|| assert!((0..100).all(|number| role.ask(number, 0).is_ok() == (number % 2 == 0))));
            }
        });
        assert_eq!(asked.load(Relaxed), 100);
    }

    #[test]
    fn the_memory_is_bounded_but_keeps_the_last_question_of_any_size() {
        let (role, asked) = counted();
        for number in [2, 2, 4, 4, 2] {
            assert_eq!(role.ask(number, 2 * MOST_BYTES).unwrap(), number / 2);
        }
        assert_eq!(asked.load(Relaxed), 3);
    }
}
