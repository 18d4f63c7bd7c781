//! The causes that need no knowledge of a problem's rules, for anyone's own problem.

use std::collections::HashSet;

use super::cause::{Diagnosis, Feature, Shape};
use super::growth::{self, Extremes};
use super::inquiry::{Inquiry, Stop};
use super::threshold::{self, Measured};
use crate::grid::Size;
use crate::judge::ending::{Ending, Verdict};
use crate::judge::own::{Own, OwnInput, Standing};
use crate::judge::part::Surroundings;
use crate::judge::trial::{Evidence, Trial};
use crate::problem::form::{Case, Cell, EXTREMES, Form, Rule, Spot, Wish};
use crate::random::Random;

const SMALL_PROBES: usize = 120;
const NEAR_PROBES: usize = 30;
const LARGE_PROBES: usize = 36;
/// Up to such a side, a mistake may just need the room.
const ROOM: usize = 5;
/// With fewer different right answers than this, a pattern could be chance.
const LEAST_ANSWERS: usize = 3;
/// A feature is named if so many inputs with it failed, and as many would have of those without it, were it chance.
const LEAST_FAILURES: usize = 8;

/// What the program did on an input.
struct Seen {
    cases: Vec<Case>,
    verdict: Verdict,
    output: String,
    expected: String,
}

impl Seen {
    fn of(cases: Vec<Case>, trial: &Trial) -> Option<Self> {
        let Evidence::Answer { got, expected, .. } = &trial.evidence else { return None };
        Some(Self {
            cases,
            verdict: trial.verdict,
            output: got.trim_end().into(),
            expected: expected.trim_end().into(),
        })
    }

    fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }
}

struct Probing<'a> {
    inquiry: &'a Inquiry<'a>,
    own: &'a Own<'a>,
    form: &'a Form,
    /// The habits that the failure keeps.
    rules: Vec<&'a Rule>,
    /// The failure's.
    standing: &'a Standing,
    random: Random,
    /// Each input once. The first is the failure's.
    seen: Vec<Seen>,
}

pub(super) fn diagnose(inquiry: &Inquiry, own: &Own) -> Result<Option<Diagnosis>, Stop> {
    let failure = inquiry.failure;
    let Some((standing, input)) = failure.own_input() else { return Ok(None) };
    match failure.ending {
        Ending::Cpu if !failure.is_runaway() => return of_growth(inquiry, own),
        _ if !failure.is_mistake() => return Ok(None),
        _ => {}
    }
    if own.reference()?.is_none() {
        return Ok(None);
    }
    let Some((form, cases)) = own.form_and_cases(input)? else { return Ok(None) };
    let (rules, seen) = (form.kept_and_broken(&cases).0, Vec::from_iter(Seen::of(cases, failure)));
    let mut probing = Probing { inquiry, own, form, rules, standing, random: Random::new(0, 1), seen };
    if let Some(diagnosis) = probing.after_earlier_case()? {
        return Ok(Some(diagnosis));
    }
    probing.try_small()?;
    let of_output = (failure.verdict == Verdict::WrongAnswer).then(|| of_output(&probing.seen)).flatten();
    match of_output.or_else(|| probing.of_shape()).or_else(|| probing.of_signs()) {
        None => probing.of_size(),
        found => Ok(found),
    }
}

fn of_growth(inquiry: &Inquiry, own: &Own) -> Result<Option<Diagnosis>, Stop> {
    let Some(plan) = own.plan().filter(|plan| plan.form.layout.grid().is_some()) else { return Ok(None) };
    let try_extreme = |size, kind: usize| {
        let Some(cases) = plan.extreme(size, kind) else { return Ok(None) };
        let made = OwnInput::made_up(format!("a grid that is {}", EXTREMES[kind].0), &plan.form, &cases);
        let trial = own.try_input(&inquiry.judge, 0, &OwnInput { is_compared: false, ..made }, inquiry.warm.fresh)?;
        Ok(Some(trial).filter(|trial| trial.size() == Some(size)))
    };
    let Some(most) = plan.most.or(inquiry.failure.size()) else { return Ok(None) };
    growth::measure(inquiry, &Extremes { kinds: EXTREMES.len(), most, speed: None, try_extreme: &try_extreme })
}

impl Probing<'_> {
    /// How many of the inputs are new and were not dropped. They are the last that have been seen.
    fn try_all(&mut self, mut inputs: Vec<Vec<Case>>) -> Result<usize, Stop> {
        let mut known: HashSet<Vec<Case>> = self.seen.iter().map(|seen| seen.cases.clone()).collect();
        inputs.retain(|cases| known.insert(cases.clone()));
        let (own, form, before) = (self.own, self.form, self.seen.len());
        let Standing { is_compared, test, .. } = *self.standing;
        let trials = self.inquiry.try_all(inputs.len(), &|judge, nth, runner| {
            let input = OwnInput { is_compared, test, ..OwnInput::made_up("a probe".into(), form, &inputs[nth]) };
            own.try_input(judge, nth, &input, runner)
        })?;
        self.seen.extend(inputs.into_iter().zip(&trials).filter_map(|(cases, trial)| Seen::of(cases, trial)));
        Ok(self.seen.len() - before)
    }

    /// One case of a size, with any signs left out.
    fn make(&mut self, size: Size) -> Option<Vec<Case>> {
        let most = self.own.parts.most.unwrap_or(Size::new(usize::MAX, usize::MAX));
        let rules = self.rules.iter().copied().filter(|rule| !matches!(rule, Rule::Present { .. })).collect();
        let mut cases =
            self.form.make(&Wish { size: size.capped(most), most, rules, blank_share: None }, &mut self.random)?;
        cases.sort_by_key(|case| self.form.grid_size([case]).map(Size::cells));
        cases.pop().map(|largest| vec![largest])
    }

    fn after_earlier_case(&mut self) -> Result<Option<Diagnosis>, Stop> {
        const MOST_CASES: usize = 20;
        let cases = &self.seen[0].cases;
        if !(2..=MOST_CASES).contains(&cases.len()) {
            return Ok(None);
        }
        let (count, alone) = (cases.len(), cases.iter().map(|case| vec![case.clone()]).collect::<HashSet<_>>());
        let (distinct, judged) = (alone.len(), self.try_all(alone.into_iter().collect())?);
        let is_right_alone = judged == distinct && self.seen[1..].iter().all(Seen::passed);
        Ok(is_right_alone.then_some(Diagnosis::EarlierCase { cases: count }))
    }

    /// Small inputs of every shape, and some like the failure, so that there are failures to learn from.
    fn try_small(&mut self) -> Result<(), Stop> {
        let mut inputs = Vec::new();
        for nth in 0..SMALL_PROBES {
            let (width, height) = (self.random.within(1..=ROOM + 1), self.random.within(1..=ROOM + 1));
            inputs.extend(self.make(Size::new(width, if nth % 4 == 0 { width } else { height })));
        }
        let (failure, size) = (self.seen[0].cases.clone(), self.size(&self.seen[0]));
        let wish = Wish { size, most: size, rules: self.rules.clone(), blank_share: None };
        if size.width.max(size.height) <= 2 * ROOM {
            inputs.extend((0..NEAR_PROBES).filter_map(|_| self.form.vary(&failure, &wish, &mut self.random)));
        }
        self.try_all(inputs).map(drop)
    }

    fn size(&self, seen: &Seen) -> Size {
        self.form.grid_size(&seen.cases).unwrap_or(Size::new(0, 0))
    }

    /// How many inputs failed and how many others passed, if all that failed have a feature and that is no chance.
    fn only_with(&self, has_feature: impl Fn(&Seen) -> bool) -> Option<Tally> {
        let (with, without): (Vec<&Seen>, Vec<&Seen>) = self.seen.iter().partition(|seen| has_feature(seen));
        let tally = Tally {
            failed: with.iter().filter(|seen| !seen.passed()).count(),
            with: with.len(),
            without: without.len(),
        };
        let is_telling = tally.failed >= LEAST_FAILURES && tally.failed * tally.without >= LEAST_FAILURES * tally.with;
        (is_telling && without.iter().all(|seen| seen.passed())).then_some(tally)
    }

    fn of_shape(&self) -> Option<Diagnosis> {
        self.form.layout.grid()?;
        let with_size = |test: fn(Size) -> bool| self.only_with(|seen| test(self.size(seen)));
        if let Some(tally) = with_size(|size| size.width.min(size.height) == 1) {
            return Some(tally.of(Feature::OneLine));
        }
        let Tally { failed, without: squares, .. } = with_size(|size| size.width != size.height)?;
        let shape = match (with_size(|size| size.width > size.height), with_size(|size| size.width < size.height)) {
            (Some(_), _) => Shape::Wide,
            (_, Some(_)) => Shape::Tall,
            _ => Shape::NotSquare,
        };
        Some(Diagnosis::Swapped { shape, failed, squares })
    }

    /// Most mistakes need a wall to show. So the only sign besides the blank is named only if it nearly always fails.
    fn of_signs(&self) -> Option<Diagnosis> {
        let mut found = Vec::new();
        for (&spot, values) in self.form.values.iter().filter(|(_, values)| values.signs().count() > 1) {
            let has = |seen: &Seen, sign: &Cell| seen.cases.iter().any(|case| case.cells(spot).any(|it| it == sign));
            let is_grid = matches!(spot, Spot::Table(block) if self.form.layout.blocks[block].is_grid());
            for (nth, sign) in values.signs().enumerate() {
                let is_plain = is_grid && (*sign == Cell::Sign('#') || values.signs().count() == 2);
                let with =
                    self.only_with(|seen| has(seen, sign)).filter(|it| !is_plain || 5 * it.failed >= 4 * it.with);
                let without = self.only_with(|seen| !has(seen, sign)).filter(|it| 2 * it.failed >= it.with);
                found.extend(with.filter(|_| nth > 0 || !is_grid).map(|tally| (tally, Feature::Sign(sign.clone()))));
                found.extend(without.map(|tally| (tally, Feature::NoSign(sign.clone()))));
            }
        }
        found.into_iter().min_by_key(|(tally, _)| tally.with).map(|(tally, feature)| tally.of(feature))
    }

    fn of_size(&mut self) -> Result<Option<Diagnosis>, Stop> {
        let Size { width, height } = self.size(&self.seen[0]);
        let side = width.max(height);
        if side <= ROOM {
            return Ok(None);
        }
        let mut inputs = Vec::new();
        for nth in 0..LARGE_PROBES {
            let long = [side - 1, side, side + 1, side + side / 2][nth % 4];
            let other = [side - 1, side + 1, self.random.within(2..=side)][nth / 4 % 3];
            inputs.extend(self.make(if nth / 12 % 2 == 0 { Size::new(long, other) } else { Size::new(other, long) }));
        }
        let made = self.try_all(inputs)?;
        let measured = |seen: &Seen| {
            let size = self.size(seen);
            Measured {
                values: threshold::of_size(size).into_iter().chain([("cells", size.cells())]).collect(),
                passed: seen.passed(),
            }
        };
        let all: Vec<Measured> = self.seen.iter().map(measured).collect();
        Ok(threshold::find(&all, &all[all.len() - made..], &[ROOM, ROOM, ROOM, ROOM, ROOM * ROOM]))
    }
}

/// Of the inputs `with` a feature so many `failed`, and of those `without` it none.
struct Tally {
    failed: usize,
    with: usize,
    without: usize,
}

impl Tally {
    fn of(self, feature: Feature) -> Diagnosis {
        Diagnosis::OnlyWith { feature, failed: self.failed, with: self.with, without: self.without }
    }
}

fn of_output(all: &[Seen]) -> Option<Diagnosis> {
    let (failure, maps) = (&all[0], all.len());
    let answers = |passed: bool| {
        all.iter().filter(|seen| seen.passed() == passed).map(|seen| &seen.expected).collect::<HashSet<_>>()
    };
    if all.iter().any(|seen| !matches!(seen.verdict, Verdict::Accepted | Verdict::WrongAnswer)) {
        return None;
    }
    if answers(false).union(&answers(true)).count() >= LEAST_ANSWERS
        && all.iter().all(|seen| seen.output == failure.output)
    {
        return Some(Diagnosis::Constant { output: failure.output.clone(), maps });
    }
    // An answer such as -1 is often printed by a line of its own.
    let (wrong, right) = (answers(false), answers(true));
    let is_steady = wrong.len() >= LEAST_ANSWERS && right.len() <= 1 && wrong.is_disjoint(&right);
    let mut failures = all.iter().filter(|seen| !seen.passed());
    if let Some(excess) = excess_in(failure)
        && is_steady
        && failures.clone().all(|seen| excess_in(seen) == Some(excess))
    {
        return Some(Diagnosis::Offset { excess, maps, except: right.into_iter().next().cloned() });
    }
    let around = label_in(failure)?;
    let are_labelled = failures.clone().count() >= LEAST_FAILURES && failures.all(|seen| label_in(seen).is_some());
    (are_labelled && right.len() <= 1).then_some(Diagnosis::Label { around, maps })
}

/// By how much each number that differs is too high, if that is the same for all.
fn excess_in(seen: &Seen) -> Option<i64> {
    let (got, expected) = (seen.output.split_whitespace(), seen.expected.split_whitespace());
    let has_as_many = got.clone().count() == expected.clone().count();
    let excess = |(got, expected): (&str, &str)| got.parse::<i64>().ok()?.checked_sub(expected.parse().ok()?);
    let mut all = got.zip(expected).filter(|(got, expected)| got != expected).map(excess);
    all.next()?.filter(|&first| has_as_many && first != 0 && all.all(|other| other == Some(first)))
}

/// What stands around the whole answer, or else around its first line if each line has such a label.
fn label_in(seen: &Seen) -> Option<Surroundings> {
    let around = |output: &str, answer: &str| {
        let is_part_of_word = |c: char| c.is_alphanumeric() || c == '-';
        let mut sides = output.rmatch_indices(answer).map(|(at, _)| (&output[..at], &output[at + answer.len()..]));
        let (before, after) =
            sides.find(|(before, after)| !before.ends_with(is_part_of_word) && !after.starts_with(is_part_of_word))?;
        (!answer.is_empty()).then(|| Surroundings { before: before.into(), after: after.into() })
    };
    let by_line = || {
        let lines = seen.output.lines().zip(seen.expected.lines()).map(|(output, answer)| around(output, answer));
        let has_as_many = seen.output.lines().count() == seen.expected.lines().count();
        lines.collect::<Option<Vec<_>>>().filter(|_| has_as_many)?.into_iter().next()
    };
    around(&seen.output, &seen.expected).or_else(by_line).filter(|it| !it.before.is_empty() || !it.after.is_empty())
}
