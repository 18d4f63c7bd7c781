//! `adjustments.csv`: the teacher's own word on some marks. gridwalk only reads it.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use super::numbers;
use super::person::Person;
use super::refusal::Refusal;
use super::table::{Row, Table};
use crate::text::{list, quoted};

pub(crate) const FILE: &str = "adjustments.csv";
/// The last two are for the teacher's eyes alone.
const HEADINGS: [&str; 7] = ["id", "score", "change", "file", "comment", "name", "note"];
const FIRST_LINE: &str = "its first line has `id`, and any of `score`, `change`, `file`, `comment`, `name` and `note`";
const DECIMALS: &str = "where commas part the cells, write 72.5 with a point";

#[derive(Default)]
pub(crate) struct Adjustment {
    /// Where it is in the file.
    pub line: usize,
    pub score: Option<f64>,
    pub change: Option<f64>,
    /// The entry. Empty if none is picked.
    pub file: String,
    pub comment: String,
}

/// By the id of each one of the `class` that has any.
pub(crate) fn read(file: &[u8], class: &[&Person]) -> Result<HashMap<String, Adjustment>, Refusal> {
    let tables = [b',', b';', b'\t'].into_iter().filter_map(|delimiter| Table::read(file, delimiter));
    let tables = Vec::from_iter(tables);
    if tables.is_empty() {
        return Err(Refusal::new("it is no text in UTF-8 or UTF-16", "save it as CSV"));
    } else if tables.iter().any(|table| filled_rows(table).next().is_none()) {
        return Ok(HashMap::new());
    }
    let has_ids = |table: &&Table| filled_rows(table).next().is_some_and(|row| column(row, "id").is_some());
    let table = tables.iter().find(has_ids).ok_or_else(|| Refusal::new("it has no column `id`", FIRST_LINE))?;
    let mut rows = filled_rows(table);
    let headings = rows.next().expect("it has a row with `id`");
    check_headings(headings)?;

    let (ids, mut adjustments) = (Ids::of(class), HashMap::<String, Adjustment>::new());
    for (row, line) in rows.zip(table.lines_of(filled_rows(table)).skip(1)) {
        let on_line = |Refusal { message, help }| Refusal { message: format!("line {line}: {message}"), help };
        if table.has_stray_quote(row) {
            return Err(on_line(Refusal::new(
                "a quotation mark is not closed",
                "close it, or save the file from a spreadsheet",
            )));
        }
        let adjustment = Adjustment { line, ..read_row(headings, row).map_err(on_line)? };
        let person = ids.find(cell(headings, row, "id")).map_err(on_line)?;
        if let Some(earlier) = adjustments.insert(person.id.clone(), adjustment) {
            return Err(on_line(Refusal::new(format!("{person} is on line {} too", earlier.line), "keep one line")));
        }
    }
    Ok(adjustments)
}

/// Excel may put `sep=;` first, and empty rows anywhere.
fn filled_rows(table: &Table) -> impl Iterator<Item = &Row> {
    table.rows.iter().filter(|row| row.cells().any(|cell| !cell.is_empty()) && !row.cell(0).starts_with("sep="))
}

fn column(headings: &Row, name: &str) -> Option<usize> {
    headings.cells().position(|heading| heading.eq_ignore_ascii_case(name))
}

fn cell<'a>(headings: &Row, row: &'a Row, name: &str) -> &'a str {
    column(headings, name).map_or("", |column| row.cell(column))
}

/// A column that was passed over might be a misspelt one.
fn check_headings(headings: &Row) -> Result<(), Refusal> {
    for (nth, heading) in headings.cells().enumerate().filter(|(_, heading)| !heading.is_empty()) {
        if !HEADINGS.iter().any(|known| heading.eq_ignore_ascii_case(known)) {
            return Err(Refusal::new(format!("it has the unknown column {}", quoted(heading)), FIRST_LINE));
        } else if column(headings, heading) != Some(nth) {
            return Err(Refusal::new(format!("it has the column {} twice", quoted(heading)), "keep one"));
        }
    }
    Ok(())
}

fn read_row(headings: &Row, row: &Row) -> Result<Adjustment, Refusal> {
    if let Some((_, stray)) =
        row.cells().enumerate().find(|&(nth, cell)| !cell.is_empty() && headings.cell(nth).is_empty())
    {
        let help = "put a cell that has a comma or a semicolon in double quotes";
        return Err(Refusal::new(format!("{} stands under no heading", quoted(stray)), help));
    }
    let cell = |name| cell(headings, row, name);
    let points = |name, least: f64, help: &str| match (cell(name), number(cell(name))) {
        ("", _) => Ok(None),
        (text, Some(_)) if least == 0.0 && text.starts_with('+') => {
            Err(Refusal::new(format!("the score {} has a sign", quoted(text)), "to add points, put it under `change`"))
        }
        (_, Some(points)) if (least..=100.0).contains(&points) => Ok(Some(points)),
        (text, _) => Err(Refusal::new(format!("the {name} {} is no number from {least} to 100", quoted(text)), help)),
    };
    let score = points("score", 0.0, "a score is out of 100, whatever points the gradebook has")?;
    let change = points("change", -100.0, "a change is in points out of 100, as in -5")?;
    if score.is_some() && change.is_some() {
        return Err(Refusal::new("it has both a score and a change", format!("keep one of them; {DECIMALS}")));
    }
    let is_fraction = |text: &&str| (1..=2).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_digit());
    if let Some(digits) = ["file", "comment", "note"].map(cell).into_iter().find(is_fraction) {
        return Err(Refusal::new(format!("{} may be the decimals of the number before it", quoted(digits)), DECIMALS));
    }
    Ok(Adjustment { line: 0, score, change, file: cell("file").into(), comment: cell("comment").into() })
}

/// With either decimal mark, to two places. A `'` keeps Excel from taking a sign for a formula.
fn number(text: &str) -> Option<f64> {
    let text = text.trim_start_matches('\'');
    let (sign, digits) = match text.strip_prefix(['-', '−', '–']) {
        Some(digits) => (-1.0, digits),
        None => (1.0, text.strip_prefix('+').unwrap_or(text)),
    };
    let amount = ['.', ','].into_iter().filter_map(|mark| numbers::read(digits.trim_start(), mark)).reduce(f64::min)?;
    Some(sign * (100.0 * amount).round() / 100.0)
}

/// The class by what is left of each id once a spreadsheet or a person has had it.
struct Ids<'a>(HashMap<String, Vec<&'a Person>>);

impl<'a> Ids<'a> {
    fn of(class: &[&'a Person]) -> Self {
        let mut ids = HashMap::<_, Vec<_>>::new();
        class.iter().for_each(|&person| ids.entry(worn(&person.id)).or_default().push(person));
        Self(ids)
    }

    fn find(&self, id: &str) -> Result<&'a Person, Refusal> {
        let alike = self.0.get(&worn(id)).map_or(&[][..], Vec::as_slice);
        match (alike.iter().find(|person| person.id == id), alike) {
            _ if id.is_empty() => Err("it has no id".to_owned().into()),
            (Some(person), _) | (None, [person]) => Ok(person),
            (None, []) => Err(Refusal::new(format!("no student has the id {}", quoted(id)), self.advice(id))),
            (None, several) => Err(format!("the id {} may be any of {}", quoted(id), list(several, 5)).into()),
        }
    }

    fn advice(&self, id: &str) -> String {
        match self.0.values().flatten().find(|person| worn(&person.name) == worn(id)) {
            Some(namesake) => format!("the id of that student is {}", quoted(&namesake.id)),
            None if id.contains("E+") => "the spreadsheet has shortened it: format the column as text".into(),
            None => "the ids are those in grades.csv".into(),
        }
    }
}

/// Excel drops the zeros that a number starts with.
fn worn(id: &str) -> String {
    let id = id.trim_start_matches('\'').trim();
    let id = if id.bytes().all(|byte| byte.is_ascii_digit()) { id.trim_start_matches('0') } else { id };
    id.nfc().flat_map(char::to_lowercase).collect()
}
