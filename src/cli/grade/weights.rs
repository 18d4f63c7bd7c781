//! The flag that changes what the skills count for.

use crate::cli::Error;
use crate::cli::line::CommandLine;
use crate::grade::{Rubric, all_skills};
use crate::problem::skill::Skill;
use crate::text::{list, quoted};

#[derive(clap::Args)]
pub(in crate::cli) struct Weights {
    /// Other weights for some skills, as in large-maps=0,output-form=10. They need not add up to 100
    #[arg(long, value_name = "SKILL=N", value_delimiter = ',', value_parser = weight)]
    weights: Vec<(String, u32)>,
}

fn weight(text: &str) -> Result<(String, u32), &'static str> {
    let pair = text.split_once('=').and_then(|(name, weight)| Some((name.trim().into(), weight.trim().parse().ok()?)));
    pair.filter(|&(_, weight)| weight <= 1000)
        .ok_or("expected a skill and a whole number up to 1000, as in output-form=10")
}

impl Weights {
    /// All the skills of a rubric with these weights, each with its number of cases.
    pub fn apply(&self, rubric: &dyn Rubric) -> Result<Vec<(Skill, usize)>, Error> {
        let mut skills = all_skills(rubric);
        let usual = list(skills.iter().map(|(skill, _)| format!("{}={}", skill.name, skill.weight)), usize::MAX);
        for (name, weight) in &self.weights {
            let unknown =
                || Error::with_help(format!("there is no skill {}", quoted(name)), format!("the skills are {usual}"));
            skills.iter_mut().find(|(skill, _)| skill.name == *name).ok_or_else(unknown)?.0.weight = *weight;
        }
        if skills.iter().all(|(skill, _)| skill.weight == 0) {
            Err(Error::new("--weights leaves no skill a weight"))
        } else {
            Ok(skills)
        }
    }

    pub fn are_given(&self) -> bool {
        !self.weights.is_empty()
    }

    pub fn repeat(&self, line: &mut CommandLine) {
        for (name, weight) in &self.weights {
            line.value("--weights", Some(format!("{name}={weight}")));
        }
    }
}
