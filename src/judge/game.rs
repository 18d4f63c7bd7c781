//! Judges a program that talks with a referee.

use std::ops::ControlFlow;

use super::child::{self, Ending, Feed};
use super::{Evidence, Judge, JudgeError, Report, Trial, Verdict, pool};
use crate::grid::Pos;
use crate::puzzle::{Dialogue, Interactive};
use crate::text::{count, quoted};

/// The most bytes of one line that a transcript keeps.
const LINE_KEPT: usize = 1024;

/// Plays `games` games, going round the `secrets`.
pub(crate) fn judge_games(
    judge: &Judge,
    puzzle: &impl Interactive,
    secrets: &[Pos],
    games: usize,
) -> Result<Report, JudgeError> {
    pool::run_all(judge, games, &|index, is_moot| {
        let secret = secrets[index % secrets.len()];
        let mut game =
            Game { referee: puzzle.open(secret), partial: Vec::new(), transcript: Vec::new(), is_fouled: false };
        let run = child::run(judge, Feed::default(), &mut |piece, feed| game.hear(piece, feed), is_moot)?;
        let (verdict, message) = game.verdict(judge, run.ending);
        Ok(Trial {
            case: index + 1,
            name: format!("special cell {secret}"),
            verdict,
            message,
            notes: game.referee.notes(),
            evidence: Evidence::Game { secret, transcript: game.transcript },
            stderr: run.stderr,
            cpu: run.cpu,
            memory: run.memory,
            shrunk_from: None,
        })
    })
}

struct Game<D> {
    referee: D,
    /// The beginning of a line.
    partial: Vec<u8>,
    transcript: Vec<(String, Option<String>)>,
    /// Whether a line has lost the game.
    is_fouled: bool,
}

impl<D: Dialogue> Game<D> {
    fn hear(&mut self, output: &[u8], feed: &mut Feed) -> ControlFlow<()> {
        for piece in output.split_inclusive(|&byte| byte == b'\n') {
            self.partial.extend_from_slice(piece);
            if self.partial.pop_if(|&mut byte| byte == b'\n').is_some() {
                let Some(reply) = self.end_line() else { return ControlFlow::Break(()) };
                feed.bytes.extend(reply.bytes().chain([b'\n']));
                feed.is_last = self.referee.is_over();
            }
        }
        ControlFlow::Continue(())
    }

    fn end_line(&mut self) -> Option<String> {
        let line = String::from_utf8_lossy(&std::mem::take(&mut self.partial)).into_owned();
        let reply = self.referee.reply(&line).ok();
        self.is_fouled = reply.is_none();
        self.transcript.push((line[..line.floor_char_boundary(LINE_KEPT)].into(), reply.clone()));
        reply
    }

    /// A line that loses comes first, then a limit, then a crash, then the game's outcome.
    fn verdict(&mut self, judge: &Judge, ending: Ending) -> (Verdict, String) {
        let failure = ending.verdict(judge);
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
