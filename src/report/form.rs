//! The form of a problem's inputs, in words.

use crate::judge::own::Own;
use crate::problem::form::{
    Block, Bound, Cases, Cell, Field, Form, LINE, Length, Measure, ONE, Plan, Region, Rule, Spot, Values,
};
use crate::text::{clipped, count, list, quoted};

const MOST_SIGNS: usize = 8;
const MOST_CHOICES: usize = 5;

/// The line that says it, unless a generator makes the inputs.
pub fn line(own: &Own) -> Option<String> {
    let Plan { form, most, .. } = own.plan()?;
    let limit = most.filter(|_| form.sides.is_some());
    let limit =
        limit.map(|most| format!("; at most {} and {}", count(most.height, "row"), count(most.width, "column")));
    Some(format!("inputs like the samples: {}{}", words(form), limit.unwrap_or_default()))
}

/// Whether a number besides a grid's sides says how long the input is, so that `--max-size` does not reach its limit.
pub(super) fn has_other_lengths(form: &Form) -> bool {
    let are_limited = form.sides.map_or(1, |[rows, columns]| if rows == columns { 1 } else { 2 });
    form.sizes.len() > are_limited || form.layout.cases != Cases::One
}

/// As in "ROWS COLUMNS, then a grid of `.` and `#` with one `A`".
pub fn words(form: &Form) -> String {
    let blocks = form.layout.blocks.iter().enumerate().map(|(nth, &block)| of_block(form, nth, block));
    let case = blocks.collect::<Vec<_>>().join(", then ");
    match &form.layout.cases {
        Cases::One => case,
        Cases::Counted => format!("CASES, then for each: {case}"),
        Cases::UntilEnd => format!("cases until the end, each: {case}"),
        Cases::UntilLine(last) => format!("cases until {}, each: {case}", quoted(last)),
    }
}

/// Where the samples leave the form open: what is done about that, and which sample would settle it.
pub fn open_points(form: &Form) -> Vec<String> {
    let firm = form.habits.iter().filter(|habit| habit.is_firm);
    let mut points: Vec<String> =
        firm.filter_map(|habit| open_point(form, &habit.rule)).chain(open_size(form)).collect();
    points.dedup();
    points
}

fn open_point(form: &Form, rule: &Rule) -> Option<String> {
    let is_side = |measure| form.sides.is_some_and(|sides| sides.contains(&measure));
    let is_row = |field| form.positions.iter().any(|position| position.row == field);
    let is_columns_alone = |side| form.sides.is_some_and(|[rows, columns]| side == columns && side != rows);
    Some(match *rule {
        Rule::Equal(one, other) if is_side(one) && is_side(other) => {
            "every sample is square, so every input is; a sample that is not square would show which number is the rows"
                .into()
        }
        Rule::Equal(Measure::Number(one), Measure::Number(other)) => format!(
            "every sample has {} equal to {}, so every input has; a sample where they differ would tell them apart",
            place(form, one),
            place(form, other)
        ),
        Rule::AtMost(Spot::Field(field), Bound::Size(side) | Bound::BelowSize(side))
            if is_row(field) && is_columns_alone(side) =>
        {
            "a position's row may come first or last, so positions stay within the shorter side; a sample with one \
             beyond that would settle it"
                .into()
        }
        Rule::Range { spot: Spot::Field(Field { block: 0, cells: 1, .. }), least: 1, most: 1 } => {
            "the first number is 1 in every sample, so it stays 1; if it counts the cases, add a sample with several"
                .into()
        }
        _ => return None,
    })
}

/// One grid cannot show whether a size that no number gives is fixed.
fn open_size(form: &Form) -> Option<String> {
    let size = form.grid_size(form.cases()).filter(|_| form.cases().count() == 1)?;
    match form.layout.blocks[form.layout.grid()?] {
        Block::Table { rows: Length::Free, columns: Length::Free, .. } => Some(format!(
            "no number gives the grid's size, so it varies; if it is always {size}, add a second sample of that size"
        )),
        Block::Table { rows: Length::Fixed(_), columns: Length::Fixed(_), .. } => Some(format!(
            "no number gives the grid's size, so it stays {size}; a sample of another size would let it vary"
        )),
        _ => None,
    }
}

/// Where a number stands, as in "number 2 of line 1".
fn place(form: &Form, field: Field) -> String {
    let is_number = |index| matches!(form.values[&Spot::Field(Field { index, ..field })], Values::Numbers { .. });
    let line = form.samples[0][0].0[..field.block].iter().map(Vec::len).sum::<usize>();
    let line = line + 1 + usize::from(form.layout.cases == Cases::Counted);
    format!("number {} of line {line}", (0..=field.index).filter(|&index| is_number(index)).count())
}

fn of_block(form: &Form, nth: usize, block: Block) -> String {
    let [rows_measure, columns_measure] = form.layout.measures(nth);
    let so_many = |length, measure, noun: &str| match length {
        Length::Fixed(length) => format!("{length} {noun}"),
        Length::Given { times, plus, .. } => {
            let times = if times == 1 { String::new() } else { format!("{times}*") };
            let plus = if plus == 0 { String::new() } else { format!("{plus:+}") };
            format!("{times}{}{plus} {noun}", name(form, measure))
        }
        Length::Free | Length::Ragged => noun.into(),
    };
    match block {
        Block::EmptyLine => "an empty line".into(),
        LINE => records(form, nth),
        Block::Records(rows) => format!("{} of {}", so_many(rows, rows_measure, "lines"), records(form, nth)),
        Block::Table { rows: ONE, columns, .. } => {
            format!("a line of {}{}", so_many(columns, columns_measure, &cells(form, nth)), habits(form, nth))
        }
        Block::Table { rows, columns: Length::Ragged, .. } => {
            format!("{} of {}", so_many(rows, rows_measure, "lines"), cells(form, nth))
        }
        Block::Table { rows, columns, .. } => {
            let is_plain = |length| matches!(length, Length::Free | Length::Given { times: 1, plus: 0, .. });
            let has_sides = form.sides == Some([rows_measure, columns_measure]);
            let grid = if is_plain(rows) && is_plain(columns) && (has_sides || rows == Length::Free) {
                "a grid of".into()
            } else {
                format!("{} of {}", so_many(rows, rows_measure, "rows"), so_many(columns, columns_measure, "cells,"))
            };
            format!("{grid} {}{}", cells(form, nth), habits(form, nth))
        }
    }
}

fn name(form: &Form, size: Measure) -> String {
    let is_count =
        |size: &Measure| matches!(size, Measure::Number(_)) && form.sides.is_none_or(|it| !it.contains(size));
    let counts: Vec<Measure> = form.sizes.iter().copied().filter(is_count).collect();
    match form.sides {
        Some([rows, columns]) if size == rows && size == columns => "SIDE".into(),
        Some([rows, _]) if size == rows => "ROWS".into(),
        Some([_, columns]) if size == columns => "COLUMNS".into(),
        _ if counts.len() == 1 => "COUNT".into(),
        _ => format!("COUNT{}", 1 + counts.iter().take_while(|&&it| it != size).count()),
    }
}

fn records(form: &Form, block: usize) -> String {
    let fields = form.values.keys().filter_map(|spot| if let Spot::Field(field) = spot { Some(*field) } else { None });
    let fields: Vec<Field> = fields.filter(|field| field.block == block).collect();
    let record = |fields: &[Field]| fields.iter().map(|&field| of_field(form, field)).collect::<String>();
    fields.chunk_by(|one, other| one.cells == other.cells).map(record).collect::<Vec<_>>().join(" or ")
}

fn of_field(form: &Form, field: Field) -> String {
    let (spot, measure) = (Spot::Field(field), Measure::Number(field));
    let said_by_rule = form.rules().find_map(|rule| match rule {
        Rule::Equal(size, other) if *other == measure && !form.sizes.contains(other) => Some(name(form, *size)),
        Rule::Counts { number, sign, .. } if *number == field => Some(format!("(how many {})", sign_words(sign))),
        _ => None,
    });
    match &form.values[&spot] {
        _ if form.sizes.contains(&measure) => name(form, measure),
        _ if said_by_rule.is_some() => said_by_rule.unwrap_or_default(),
        _ if form.positions.iter().any(|position| position.row == field) => "ROW".into(),
        _ if form.positions.iter().any(|position| position.column == field) => "COLUMN".into(),
        Values::Numbers { .. } => range(form, spot),
        Values::Signs(signs) => choice(&signs.iter().map(|(sign, _)| sign.to_string()).collect::<Vec<_>>()),
    }
}

/// As in `N|S`, with the spaces that all have around them left outside.
fn choice(texts: &[String]) -> String {
    let mut words: Vec<String> = texts.iter().take(MOST_CHOICES).map(|text| clipped(text.trim(), 24)).collect();
    words.extend((texts.len() > MOST_CHOICES).then(|| "...".into()));
    let space = |has_it: bool| if has_it { " " } else { "" };
    let (before, after) = (space(texts[0].starts_with(' ')), space(texts[0].ends_with(' ') && texts[0] != " "));
    let is_joined = words.len() > 1 && !texts[0].contains(' ');
    if is_joined { format!("({})", words.join("|")) } else { format!("{before}{}{after}", words.join("|")) }
}

fn range(form: &Form, spot: Spot) -> String {
    let range = form.rules().find_map(|rule| match *rule {
        Rule::Range { spot: it, least, most } if it == spot && least == most => Some(least.to_string()),
        Rule::Range { spot: it, least, most } if it == spot => Some(format!("{least}..{most}")),
        Rule::Permutation { block, first } if Spot::Table(block) == spot => Some(format!("from {first} on, each once")),
        _ => None,
    });
    range.unwrap_or_default()
}

/// What a table is made of, without the signs that stand once.
fn cells(form: &Form, block: usize) -> String {
    let spot = Spot::Table(block);
    let Some(values @ Values::Signs(_)) = form.values.get(&spot) else {
        return format!("numbers {}", range(form, spot));
    };
    let is_unique = |sign: &Cell| {
        form.rules().any(|rule| matches!(rule, Rule::Once { block: it, signs } if *it == block && signs.contains(sign)))
    };
    let (many, few): (Vec<&Cell>, _) =
        values.signs().filter(|it| !is_unique(it)).partition(|it| values.is_one_of_many(it));
    let noun = if matches!(many.first(), Some(Cell::Sign(_))) { "signs" } else { "values" };
    let span = many.iter().min().zip(many.iter().max());
    let span =
        span.map(|(first, last)| format!("{} {noun} from {} to {}", many.len(), sign_words(first), sign_words(last)));
    list(few.into_iter().map(sign_words).chain(span), MOST_SIGNS)
}

fn habits(form: &Form, block: usize) -> String {
    let region_of = |wanted: &[Cell]| {
        form.habits.iter().find_map(|habit| match &habit.rule {
            Rule::Within { block: it, signs, region } if *it == block && signs == wanted && habit.is_firm => {
                (*region != Region::Inside).then(|| format!(" {}", region_words(*region)))
            }
            _ => None,
        })
    };
    let words = |rule: &Rule| match rule {
        Rule::Once { block: it, signs } if *it == block => {
            let choice = signs.iter().map(sign_words).collect::<Vec<_>>().join(" or ");
            Some(format!("one {choice}{}", region_of(signs).unwrap_or_default()))
        }
        Rule::Wall { block: it, sign, .. } if *it == block => Some(format!("{} all around", sign_words(sign))),
        Rule::Filled { block: it, corner, sign } if *it == block => {
            Some(format!("{} {}", sign_words(sign), region_words(*corner)))
        }
        _ => None,
    };
    let habits =
        list(form.habits.iter().filter(|habit| habit.is_firm).filter_map(|habit| words(&habit.rule)), usize::MAX);
    if habits.is_empty() { habits } else { format!(" with {habits}") }
}

pub(super) fn sign_words(sign: &Cell) -> String {
    if *sign == Cell::Sign(' ') { "spaces".into() } else { quoted(sign.to_string().trim()) }
}

fn region_words(region: Region) -> &'static str {
    match region {
        Region::TopLeft => "at the top left",
        Region::BottomRight => "at the bottom right",
        Region::TopRight => "at the top right",
        Region::BottomLeft => "at the bottom left",
        Region::Top => "in the top row",
        Region::Bottom => "in the bottom row",
        Region::Left => "in the left column",
        Region::Right => "in the right column",
        Region::Edge => "on the edge",
        Region::Inside => "off the edge",
    }
}

/// How an input breaks a habit. It goes on from "it".
pub(super) fn breach(rule: &Rule) -> String {
    match rule {
        Rule::Present { sign, .. } => format!("has no {}", sign_words(sign)),
        Rule::AtMostOnce { sign, .. } => format!("has more than one {}", sign_words(sign)),
        Rule::AtLeast(..) => "has a single row or column".into(),
        Rule::Equal(Measure::Rows(_), Measure::Columns(_)) => "is not square".into(),
        Rule::Equal(..) => "has a number other than the side that it equals there".into(),
        Rule::Within { signs, region, .. } => format!("has no {} {}", sign_words(&signs[0]), region_words(*region)),
        Rule::Filled { corner, sign, .. } => format!("has no {} {}", sign_words(sign), region_words(*corner)),
        Rule::Once { signs, .. } => format!("has not just one {}", sign_words(&signs[0])),
        Rule::Wall { sign, .. } => format!("lacks {} all around", sign_words(sign)),
        Rule::Range { least, most: i64::MAX, .. } => format!("has a position below {least}"),
        Rule::Range { least, most, .. } => format!("has a number outside {least}..{most}"),
        Rule::StandsOn { .. } => "has a position on another sign".into(),
        Rule::Apart(_) => "repeats a position".into(),
        Rule::Ordered(..) => "has a record's numbers in another order".into(),
        Rule::AtMost(_, Bound::BelowSize(_)) => "has a position as high as a side, which counts it from 1".into(),
        Rule::AtMost(..) => "has a number that is more than a side".into(),
        Rule::Distinct { .. } => "repeats a number".into(),
        Rule::Sorted(_) => "has its numbers out of order".into(),
        _ => "breaks a pattern of theirs".into(),
    }
}
