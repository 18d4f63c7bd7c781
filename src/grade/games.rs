//! The rubric for a program that talks with a referee. But for the output's form, only its commands are heard.

use std::ops::ControlFlow;

use super::Rubric;
use crate::grid::Pos;
use crate::judge::{Games, Halt, Input, Judge, Listener, Replies, Report, Request, Runner, Trial, Verdict};
use crate::problem::Interactive;
use crate::problem::skill::{GameSkill, Skill};

const MOST_SECRETS: usize = 24;

pub struct GameRubric<'a, P> {
    puzzle: &'a P,
    /// The output's form is no skill of the puzzle's own.
    parts: Vec<(Option<&'static GameSkill>, Games<'a, P>)>,
}

impl<'a, P: Interactive> GameRubric<'a, P> {
    pub fn new(puzzle: &'a P) -> Self {
        let part = |own: Option<&'static GameSkill>| {
            let mut secrets = puzzle.secrets();
            secrets.retain(|&cell| {
                own.is_none_or(|own| if cell == puzzle.start() { own.at_start } else { own.elsewhere })
            });
            let secrets = Vec::from_iter(secrets.iter().copied().step_by(secrets.len().div_ceil(MOST_SECRETS).max(1)));
            (!secrets.is_empty()).then_some((own, Games { puzzle, count: secrets.len(), secrets }))
        };
        Self { puzzle, parts: P::SKILLS.iter().map(Some).chain([None]).filter_map(part).collect() }
    }
}

impl<P: Interactive> Rubric for GameRubric<'_, P> {
    fn skills(&self) -> Vec<(Skill, usize)> {
        self.parts.iter().map(|(own, games)| (own.map_or(Skill::FORM, |own| own.skill), games.count)).collect()
    }

    fn attempt(&self, skill: usize, case: usize, judge: &Judge, runner: &dyn Runner) -> Result<Trial, Halt> {
        let (own, games) = &self.parts[skill];
        let sifting = |request: Request| match request.input {
            Input::Talk(referee) if own.is_some() => {
                let sieve = &mut Sieve { puzzle: self.puzzle, referee, partial: Vec::new() };
                let run = runner.run(Request { input: Input::Talk(sieve), ..request })?;
                let _ = sieve.hear(b"\n", &mut Replies::default());
                Ok(run)
            }
            _ => runner.run(request),
        };
        judge.attempt(games, case + 1, false, &sifting)
    }

    fn credit(&self, trials: &[Vec<Trial>], _: &Report) -> Vec<usize> {
        // A list of commands may come upon every cell, but it has not found any.
        let walks: Vec<_> = trials[..trials.len() - 1].iter().flatten().filter_map(Trial::played).collect();
        let listens =
            walks.iter().any(|game| game.lines != walks[0].lines) || trials.iter().flatten().all(Trial::passed);
        let count = |(&(own, _), trials): (&(Option<&GameSkill>, _), &Vec<Trial>)| {
            let passes = |trial: &&Trial| {
                let Some(game) = trial.played() else { return false };
                let (conduct, has_ended_well) =
                    (self.puzzle.conduct(&game), matches!(trial.verdict, Verdict::Accepted | Verdict::WrongAnswer));
                match own {
                    None => conduct.has_form && has_ended_well,
                    Some(own) => listens && if own.needs_win { conduct.has_won } else { conduct.has_found },
                }
            };
            trials.iter().filter(passes).count()
        };
        self.parts.iter().zip(trials).map(count).collect()
    }
}

/// Passes on to a referee only the commands in what it hears.
struct Sieve<'a, P> {
    puzzle: &'a P,
    referee: &'a mut dyn Listener,
    partial: Vec<u8>,
}

impl<P: Interactive> Listener for Sieve<'_, P> {
    fn secret(&self) -> Pos {
        self.referee.secret()
    }

    fn hear(&mut self, output: &[u8], replies: &mut Replies) -> ControlFlow<()> {
        for piece in output.split_inclusive(|&byte| byte == b'\n') {
            self.partial.extend_from_slice(piece);
            if piece.ends_with(b"\n") {
                let line = std::mem::take(&mut self.partial);
                if let Some(command) = self.puzzle.command_in(&String::from_utf8_lossy(&line)) {
                    self.referee.hear(format!("{command}\n").as_bytes(), replies)?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn overhear(&mut self, errors: &[u8]) {
        self.referee.overhear(errors);
    }
}
