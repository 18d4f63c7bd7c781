//! What an entry prints, and the replies to it, whatever carries them.

use std::collections::VecDeque;
use std::ops::ControlFlow::{self, Break, Continue};

use super::meter::Meter;
use crate::judge::{Ending, Input, Replies, Run};

/// As much as a pipe holds, so that one read takes all that was written before it.
pub(super) const PIECE: usize = 1 << 16;
/// The bytes that are kept of the start and of the end of standard error. The end must hold a long trace and its cause.
const ERRORS_HEAD: usize = 1 << 14;
const ERRORS_TAIL: usize = 1 << 18;

pub(super) struct Streams<'a> {
    input: Input<'a>,
    pub replies: Replies,
    output: Vec<u8>,
    output_left: u64,
    errors: Errors,
}

#[derive(Default)]
struct Errors {
    head: Vec<u8>,
    has_gap: bool,
    tail: VecDeque<u8>,
}

impl<'a> Streams<'a> {
    pub fn new(input: Input<'a>, output_limit: u64) -> Self {
        let (replies, output, errors) = Default::default();
        Self { input, replies, output, output_left: output_limit, errors }
    }

    /// Takes a piece of each stream, and says if that ends the run.
    pub fn hear(&mut self, output: &[u8], errors: &[u8]) -> ControlFlow<Ending> {
        self.errors.push(errors);
        let allowed = &output[..(output.len() as u64).min(self.output_left) as usize];
        self.output_left -= allowed.len() as u64;
        match &mut self.input {
            Input::Text(_) | Input::Arguments(_) => self.output.extend(allowed),
            Input::Talk(listener) => {
                listener.overhear(errors);
                listener.hear(allowed, &mut self.replies).map_break(|()| Ending::Stopped)?;
            }
        }
        if output.len() > allowed.len() { Break(Ending::Output) } else { Continue(()) }
    }

    pub fn into_run(self, ending: Ending, meter: &Meter) -> Run {
        let Errors { mut head, has_gap, tail } = self.errors;
        if has_gap {
            head.extend(b"\n(much left out)\n");
        }
        head.extend(tail);
        let stderr = String::from_utf8_lossy(&head).into();
        Run { ending, output: self.output, stderr, cpu: meter.cpu, memory: meter.memory, was_warm: false }
    }
}

impl Errors {
    fn push(&mut self, piece: &[u8]) {
        let (head, tail) = piece.split_at(piece.len().min(ERRORS_HEAD - self.head.len()));
        self.head.extend(head);
        self.tail.extend(tail);
        self.has_gap |= self.tail.len() > ERRORS_TAIL;
        self.tail.drain(..self.tail.len().saturating_sub(ERRORS_TAIL));
    }
}
