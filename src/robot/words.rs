//! The robot's plans, as the fronts word them.

use super::{Explanation, Plan};
use crate::text::{count, grouped, list};

/// What a plan with a given number of actions wins.
pub fn plan_in_words(plan: &Plan) -> String {
    let (actions, cells) = (count(plan.commands.len(), "action"), count(plan.won.len() + plan.lost.len(), "cell"));
    if plan.lost.is_empty() {
        return format!("With {actions}, this plan wins all {cells}.");
    }
    let claim = if plan.wins_most { "No plan wins more." } else { "That is the most that the planner found." };
    format!(
        "With {actions}, this plan wins {} of {cells}, and loses {}. {claim}",
        grouped(plan.won.len()),
        list(&plan.lost, 20)
    )
}

pub fn fewest_in_words(explanation: &Explanation) -> String {
    let Explanation { plan, lower_bound, reason } = explanation;
    let actions = count(plan.commands.len(), "action");
    if !plan.lost.is_empty() {
        format!("This board cannot be won: {reason}.")
    } else if *lower_bound == plan.commands.len() {
        format!("{actions} always win, and fewer cannot: {reason}.")
    } else {
        format!("{actions} always win. Fewer may do, but not fewer than {}: {reason}.", grouped(*lower_bound))
    }
}
