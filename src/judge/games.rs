//! One trial of a program that talks with a referee.

use std::ops::ControlFlow;

use super::ending::Verdict;
use super::runner::{Input, Listener, Replies, Runner};
use super::settings::Judge;
use super::stderr::digest;
use super::trial::{Evidence, Exchange, Trial};
use crate::halt::Halt;
use crate::problem::interactive::{Dialogue, Interactive, Secret};

/// The most bytes of one line that a transcript keeps.
const LINE_KEPT: usize = 1024;
/// The most bytes of standard error that it keeps between its lines, in all.
const ASIDES_KEPT: usize = 1 << 16;
/// How often each secret is played, to catch players that rely on luck.
const ROUNDS: usize = 10;

/// So many games, going round the `secrets`.
pub struct Games<'a> {
    pub problem: &'a dyn Interactive,
    pub secrets: Vec<Secret>,
    pub count: usize,
}

impl<'a> Games<'a> {
    pub fn standard(problem: &'a dyn Interactive) -> Self {
        let secrets = problem.secrets();
        Self { problem, count: ROUNDS * secrets.len(), secrets }
    }

    pub fn one_for_each(problem: &'a dyn Interactive, secrets: Vec<Secret>) -> Self {
        Self { problem, count: secrets.len(), secrets }
    }

    /// That of the game with this number, from 1.
    pub(super) fn secret(&self, number: usize) -> &Secret {
        &self.secrets[(number - 1) % self.secrets.len()]
    }
}

impl Judge<'_> {
    pub(super) fn try_game(
        &self,
        problem: &dyn Interactive,
        number: usize,
        secret: &Secret,
        runner: &dyn Runner,
    ) -> Result<Trial, Halt> {
        let mut game = Game::new(problem, secret);
        let mut run = runner.run(self.request(Input::Talk(&mut game))?)?;
        // A program that speaks after the end of its input may well crash on reading next, as it is being stopped.
        // That is the judge's doing, and how much of it gets written is chance.
        if game.is_fouled && game.is_input_closed {
            run.stderr = game.forget_last_asides();
        }
        let verdict = game.verdict(run.ending.verdict(self.allow_error_exit));
        let evidence = Evidence::Game {
            secret: secret.clone(),
            unended: String::from_utf8_lossy(&game.partial[..game.partial.len().min(LINE_KEPT)]).into(),
            last_aside: game.take_aside(),
            transcript: game.transcript,
        };
        let trial = Trial::new(number, format!("{} {secret}", secret.noun), verdict, evidence, run, self.limits);
        let referee = game.referee;
        Ok(Trial {
            mistake: referee.verdict().err(),
            flag_advice: referee.flag_advice(),
            remarks: referee.notes(),
            ..trial
        })
    }
}

struct Game<'a> {
    problem: &'a dyn Interactive,
    secret: &'a Secret,
    referee: Box<dyn Dialogue + 'a>,
    /// The beginning of a line.
    partial: Vec<u8>,
    /// Standard error since the last line.
    aside: Vec<u8>,
    asides_left: usize,
    transcript: Vec<Exchange>,
    /// Whether a line has lost the game.
    is_fouled: bool,
    is_input_closed: bool,
}

impl Listener for Game<'_> {
    fn secret(&self) -> &Secret {
        self.secret
    }

    fn hear(&mut self, output: &[u8], replies: &mut Replies) -> ControlFlow<()> {
        for piece in output.split_inclusive(|&byte| byte == b'\n') {
            self.partial.extend_from_slice(piece);
            if self.partial.pop_if(|&mut byte| byte == b'\n').is_some() {
                let Some(reply) = self.end_line() else { return ControlFlow::Break(()) };
                replies.bytes.extend(reply.bytes().chain([b'\n']));
                self.is_input_closed = self.referee.is_over();
                replies.are_last = self.is_input_closed;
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

    fn restart(&mut self) {
        *self = Self::new(self.problem, self.secret);
    }
}

impl<'a> Game<'a> {
    fn new(problem: &'a dyn Interactive, secret: &'a Secret) -> Self {
        Self {
            problem,
            secret,
            referee: problem.open(secret),
            partial: Vec::new(),
            aside: Vec::new(),
            asides_left: ASIDES_KEPT,
            transcript: Vec::new(),
            is_fouled: false,
            is_input_closed: false,
        }
    }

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

    /// Drops what went to standard error since the last reply, and gives what came before.
    fn forget_last_asides(&mut self) -> String {
        self.aside.clear();
        if let Some(last) = self.transcript.last_mut() {
            last.aside.clear();
        }
        self.transcript.iter().flat_map(|said| said.aside.lines()).collect::<Vec<_>>().join("\n")
    }

    fn take_aside(&mut self) -> String {
        digest(&String::from_utf8_lossy(&std::mem::take(&mut self.aside)))
    }

    /// A line that loses comes first, then a limit, then a crash, then the game's outcome.
    fn verdict(&mut self, of_ending: Option<Verdict>) -> Verdict {
        if !self.partial.is_empty() && (of_ending.is_none() || self.referee.is_over()) {
            self.end_line();
        }
        let of_game = if self.referee.verdict().is_ok() { Verdict::Accepted } else { Verdict::WrongAnswer };
        of_ending.filter(|_| !self.is_fouled).unwrap_or(of_game)
    }
}
