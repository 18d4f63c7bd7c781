//! The exam for a program that talks with a referee.

use std::ops::ControlFlow;

use super::diagnosis::{self, Diagnosis, Inquiry, Stop};
use super::exam::{Exam, Terms};
use super::outcome::{Evidence, Exchange, Trial, Verdict};
use super::runner::{Halt, Input, Listener, Replies};
use super::stderr::digest;
use crate::grid::Pos;
use crate::problem::{Dialogue, Interactive};
use crate::scene::Scene;
use crate::text::{count, quoted};

/// The most bytes of one line that a transcript keeps.
const LINE_KEPT: usize = 1024;
/// The most bytes of standard error that it keeps between its lines, in all.
const ASIDES_KEPT: usize = 1 << 16;

/// How often each secret is played, to catch players that rely on luck.
pub const ROUNDS: usize = 10;

/// So many games, going round the `secrets`.
pub struct Games<'a, P> {
    pub puzzle: &'a P,
    pub secrets: Vec<Pos>,
    pub count: usize,
}

impl<P: Interactive> Exam for Games<'_, P> {
    type Case = Pos;

    fn cases(&self) -> usize {
        self.count
    }

    fn case(&self, number: usize) -> Pos {
        self.secrets[(number - 1) % self.secrets.len()]
    }

    fn case_of(&self, trial: &Trial) -> Pos {
        self.case(trial.case)
    }

    fn try_case(&self, number: usize, &secret: &Pos, terms: Terms) -> Result<Trial, Halt> {
        let referee = self.puzzle.open(secret);
        let mut game = Game {
            secret,
            referee,
            partial: Vec::new(),
            aside: Vec::new(),
            asides_left: ASIDES_KEPT,
            transcript: Vec::new(),
            is_fouled: false,
        };
        let run = terms.run(Input::Talk(&mut game))?;
        let verdict = game.verdict(terms.failure(&run));
        let evidence = Evidence::Game { secret, last_aside: game.take_aside(), transcript: game.transcript };
        Ok(Trial {
            notes: game.referee.notes(),
            ..Trial::new(number, format!("special cell {secret}"), verdict, evidence, run)
        })
    }

    fn diagnose(&self, inquiry: &Inquiry) -> Result<Option<Diagnosis>, Stop> {
        diagnosis::of_games(self, inquiry)
    }

    fn pictures(&self, evidence: &Evidence) -> Vec<(&'static str, Scene)> {
        let Evidence::Game { secret, transcript, .. } = evidence else { return Vec::new() };
        let lines: Vec<String> = transcript.iter().map(|exchange| exchange.command.clone()).collect();
        vec![
            ("Expected: one way to win", self.puzzle.replay(*secret, &self.puzzle.own_lines(*secret))),
            ("Got", self.puzzle.replay(*secret, &lines)),
        ]
    }
}

struct Game<D> {
    secret: Pos,
    referee: D,
    /// The beginning of a line.
    partial: Vec<u8>,
    /// Standard error since the last line.
    aside: Vec<u8>,
    asides_left: usize,
    transcript: Vec<Exchange>,
    /// Whether a line has lost the game.
    is_fouled: bool,
}

impl<D: Dialogue> Listener for Game<D> {
    fn secret(&self) -> Pos {
        self.secret
    }

    fn hear(&mut self, output: &[u8], replies: &mut Replies) -> ControlFlow<()> {
        for piece in output.split_inclusive(|&byte| byte == b'\n') {
            self.partial.extend_from_slice(piece);
            if self.partial.pop_if(|&mut byte| byte == b'\n').is_some() {
                let Some(reply) = self.end_line() else { return ControlFlow::Break(()) };
                replies.bytes.extend(reply.bytes().chain([b'\n']));
                replies.are_last = self.referee.is_over();
            }
        }
        ControlFlow::Continue(())
    }

    fn overhear(&mut self, errors: &[u8]) {
        let kept = errors.len().min(self.asides_left);
        self.aside.extend(&errors[..kept]);
        self.asides_left -= kept;
        if kept > 0 && self.asides_left == 0 {
            self.aside.extend(b"\n(from here on, standard error is left out)");
        }
    }
}

impl<D: Dialogue> Game<D> {
    fn end_line(&mut self) -> Option<String> {
        let line = String::from_utf8_lossy(&std::mem::take(&mut self.partial)).into_owned();
        let reply = self.referee.reply(&line).ok();
        self.is_fouled = reply.is_none();
        // On Windows every line ends in CRLF. A second CR is the program's own mistake, and stays to be seen.
        let line = line.strip_suffix('\r').filter(|rest| !rest.ends_with('\r')).unwrap_or(&line);
        let (aside, command) = (self.take_aside(), line[..line.floor_char_boundary(LINE_KEPT)].into());
        self.transcript.push(Exchange { aside, command, reply: reply.clone() });
        reply
    }

    fn take_aside(&mut self) -> String {
        digest(&String::from_utf8_lossy(&std::mem::take(&mut self.aside)))
    }

    /// A line that loses comes first, then a limit, then a crash, then the game's outcome.
    fn verdict(&mut self, failure: Option<(Verdict, String)>) -> (Verdict, String) {
        if !self.partial.is_empty() && (failure.is_none() || self.referee.is_over()) {
            self.end_line();
        }
        match (failure.filter(|_| !self.is_fouled), self.referee.verdict()) {
            (Some((verdict, message)), _) => {
                let unended = match String::from_utf8_lossy(&self.partial) {
                    partial if partial.is_empty() => String::new(),
                    partial => format!(", and then {} without a line end", quoted(&partial)),
                };
                (verdict, format!("{message}; it had given {}{unended}", count(self.transcript.len(), "command")))
            }
            (None, Err(message)) => (Verdict::WrongAnswer, message),
            (None, Ok(())) => (Verdict::Accepted, String::new()),
        }
    }
}
