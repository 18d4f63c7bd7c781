//! The rubric for a program that talks with a referee. But for the output's form, only its commands are heard.

use std::ops::ControlFlow;

use super::every_case;
use super::rubric::{Attempt, Examination, Rubric};
use crate::halt::Halt;
use crate::judge::{Games, Input, Judge, Listener, Replies, Report, Request, Run, Runner, TestSet, Trial};
use crate::problem::interactive::{GameSkill, Interactive, Played, Secret};
use crate::problem::skill::Skill;

const MOST_SECRETS: usize = 24;

pub struct GameRubric<'a> {
    problem: &'a dyn Interactive,
    /// The last is the output's form.
    groups: Vec<Group<'a>>,
}

/// A skill with its games.
struct Group<'a> {
    skill: Skill,
    needs_win: bool,
    games: Games<'a>,
}

impl<'a> GameRubric<'a> {
    pub fn new(problem: &'a dyn Interactive) -> Self {
        let mut skills = problem.skills();
        skills.push(GameSkill { skill: Skill::output_form(), secrets: problem.secrets(), needs_win: false });
        skills.retain(|skill| !skill.secrets.is_empty());
        let group = |GameSkill { skill, secrets, needs_win }| {
            let step = secrets.len().div_ceil(MOST_SECRETS);
            Group { skill, needs_win, games: Games::one_for_each(problem, secrets.into_iter().step_by(step).collect()) }
        };
        Self { problem, groups: skills.into_iter().map(group).collect() }
    }

    /// A run in which the referee hears only the commands.
    fn sifted(&self, request: Request, entry: &dyn Runner) -> Result<Run, Halt> {
        let Input::Talk(referee) = request.input else { return entry.run(request) };
        let sieve = &mut Sieve { problem: self.problem, referee, partial: Vec::new() };
        let run = entry.run(Request { input: Input::Talk(sieve), ..request })?;
        let _ = sieve.hear(b"\n", &mut Replies::default());
        Ok(run)
    }

    /// Whether a trial counts as passed, for a program that `listens` to the replies or does not.
    fn counts(&self, trial: &Trial, group: &Group, listens: bool) -> bool {
        let Some(conduct) = trial.played().map(|game| self.problem.conduct(&game)) else { return false };
        if group.skill.is_output_form() {
            return conduct.has_form && trial.has_answered();
        }
        // A list of commands may come upon every secret, but it has not found any.
        listens && if group.needs_win { conduct.has_won } else { conduct.has_found }
    }
}

impl Rubric for GameRubric<'_> {
    fn skills(&self) -> Vec<(Skill, usize)> {
        self.groups.iter().map(|group| (group.skill.clone(), group.games.count)).collect()
    }

    fn attempt(
        &self,
        skill: usize,
        so_far: &[Vec<Attempt>],
        judge: &Judge,
        entry: &dyn Runner,
    ) -> Result<Attempt, Halt> {
        let group = &self.groups[skill];
        let play = |runner: &dyn Runner| judge.try_case(TestSet::Games(&group.games), so_far[skill].len() + 1, runner);
        let mut awaits_any_reply = so_far.iter().flatten().any(|attempt| attempt.awaits_any_reply);
        let is_sifted = !awaits_any_reply && !group.skill.is_output_form();
        let mut trial = if is_sifted { play(&|request: Request| self.sifted(request, entry))? } else { play(entry)? };
        // The wait may be the sieve's doing.
        if is_sifted && trial.was_waiting() {
            (trial, awaits_any_reply) = (play(entry)?, true);
        }
        let lines = trial.played().map(|game| game.lines).unwrap_or_default();
        Ok(Attempt { trial, has_answer: lines.len() > 1, output: lines.join("\n"), awaits_any_reply })
    }

    fn credit(&self, attempts: &[Vec<Attempt>]) -> Result<Vec<usize>, Halt> {
        let of_sifted = attempts[..attempts.len() - 1].iter().flatten();
        let sifted: Vec<Played> = of_sifted.filter_map(|attempt| attempt.trial.played()).collect();
        let varies = sifted.iter().any(|game| game.lines != sifted[0].lines);
        let listens = varies || attempts.iter().flatten().all(|attempt| attempt.trial.passed());
        let passed = |(group, attempts): (&Group, &Vec<Attempt>)| {
            attempts.iter().filter(|attempt| self.counts(&attempt.trial, group, listens)).count()
        };
        Ok(self.groups.iter().zip(attempts).map(passed).collect())
    }

    fn is_exhaustive(&self) -> bool {
        false
    }

    fn last_skill(&self) -> Option<Skill> {
        Some(Skill::every_case())
    }

    fn conclude(
        &self,
        attempts: &[Vec<Attempt>],
        passed: Vec<usize>,
        examination: Examination,
    ) -> Result<(Vec<usize>, Report), Halt> {
        let sifted = |request: Request| self.sifted(request, examination.entry);
        every_case::conclude(self, attempts, passed, examination, &|judge, passes| passes(judge, &sifted))
    }
}

/// Passes on to a referee only the commands in what it hears.
struct Sieve<'a> {
    problem: &'a dyn Interactive,
    referee: &'a mut dyn Listener,
    partial: Vec<u8>,
}

impl Listener for Sieve<'_> {
    fn secret(&self) -> &Secret {
        self.referee.secret()
    }

    fn hear(&mut self, output: &[u8], replies: &mut Replies) -> ControlFlow<()> {
        for piece in output.split_inclusive(|&byte| byte == b'\n') {
            self.partial.extend_from_slice(piece);
            if piece.ends_with(b"\n") {
                let line = std::mem::take(&mut self.partial);
                if let Some(command) = self.problem.command_in(&String::from_utf8_lossy(&line)) {
                    self.referee.hear(format!("{command}\n").as_bytes(), replies)?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn overhear(&mut self, errors: &[u8]) {
        self.referee.overhear(errors);
    }

    fn restart(&mut self) {
        self.partial.clear();
        self.referee.restart();
    }
}
