//! A gradebook from Canvas or Moodle. Marks are put into its bytes, so that nothing else changes.

use std::collections::HashMap;
use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder};

use crate::text::{list, quoted};

pub(crate) struct Sheet {
    bytes: Vec<u8>,
    pub rows: Vec<Row>,
}

pub(crate) struct Row {
    pub name: String,
    pub id: String,
    /// Where the mark goes, and the points for 100.
    place: Range<usize>,
    most: String,
}

struct Field {
    text: String,
    place: Range<usize>,
}

impl Sheet {
    /// `column` is the marks' heading, or a part of it. An error is a sentence.
    pub fn read(bytes: Vec<u8>, column: Option<&str>, puzzle: &str) -> Result<Self, String> {
        if bytes.contains(&0) {
            return Err("it is no CSV file in UTF-8; give the file as it was downloaded".into());
        }
        let tables = [b'\t', b';', b','].map(|delimiter| fields(&bytes, delimiter));
        let table = tables.into_iter().max_by_key(|table| table.first().map(Vec::len)).unwrap_or_default();
        let (header, records) = table.split_first().ok_or("it is empty")?;
        let headings: Vec<&str> = header.iter().map(|field| field.text.trim()).collect();
        let chosen = column.map(|part| named(&headings, part)).transpose()?;
        // In some languages Moodle has that heading too, but for its first column.
        let rows = match headings.iter().position(|&heading| heading == "ID").filter(|&at| at > 0) {
            Some(ids) => canvas(records, ids, chosen.map_or_else(|| assignment(&headings, puzzle), Ok)?),
            None => moodle(records, &headings, chosen)?,
        };
        if rows.is_empty() { Err(UNKNOWN.into()) } else { Ok(Self { bytes, rows }) }
    }

    /// The sheet with scores out of 100, by id, as the points that it asks for.
    pub fn filled(&self, scores: &HashMap<&str, u32>) -> Vec<u8> {
        let (mut filled, mut done) = (Vec::new(), 0);
        for (row, &score) in self.rows.iter().filter_map(|row| Some((row, scores.get(&row.id[..])?))) {
            let points = ((f64::from(score) * number(&row.most).unwrap_or(100.0)).round() / 100.0).to_string();
            let points = if row.most.contains(',') && points.contains('.') {
                format!("\"{}\"", points.replace('.', ","))
            } else {
                points
            };
            filled.extend([&self.bytes[done..row.place.start], points.as_bytes()].concat());
            done = row.place.end;
        }
        [&filled, &self.bytes[done..]].concat()
    }
}

const UNKNOWN: &str = "it has neither Canvas's column `ID` nor Moodle's participants with their numbers";

fn fields(bytes: &[u8], delimiter: u8) -> Vec<Vec<Field>> {
    let (mut reader, mut text) = (ReaderBuilder::new().delimiter(delimiter).build(), vec![0; bytes.len() + 1]);
    let (mut table, mut record, mut start, mut end, mut length) = (Vec::new(), Vec::new(), 0, 0, 0);
    loop {
        let (result, read, written) = reader.read_field(&bytes[end..], &mut text[length..]);
        (end, length) = (end + read, length + written);
        match result {
            ReadFieldResult::Field { record_end } => {
                // The delimiter or the line end has been read too, unless the file ends here.
                let place = start..end - usize::from(read > 0);
                record.push(Field { text: String::from_utf8_lossy(&text[..length]).into(), place });
                table.extend(record_end.then(|| std::mem::take(&mut record)));
                (start, length) = (end, 0);
            }
            ReadFieldResult::End => return table,
            _ => {}
        }
    }
}

fn number(text: &str) -> Option<f64> {
    text.trim().replace(',', ".").parse().ok().filter(|&number: &f64| number > 0.0 && number.is_finite())
}

fn named(headings: &[&str], part: &str) -> Result<usize, String> {
    let having: Vec<usize> =
        (0..headings.len()).filter(|&at| headings[at].to_lowercase().contains(&part.to_lowercase())).collect();
    let found = headings.iter().position(|&heading| heading == part).or((having.len() == 1).then(|| having[0]));
    found.ok_or_else(|| {
        format!("{} names {} of its columns, which are {}", quoted(part), having.len(), listed(headings))
    })
}

fn listed(headings: &[&str]) -> String {
    list(headings.iter().map(|heading| quoted(heading)), 12)
}

/// Canvas heads an assignment `Title (id)`.
fn assignment(headings: &[&str], puzzle: &str) -> Result<usize, String> {
    let id = |heading: &str| heading.strip_suffix(')')?.rsplit_once(" (")?.1.parse::<u64>().ok();
    let all: Vec<usize> = (0..headings.len()).filter(|&at| id(headings[at]).is_some()).collect();
    let own: Vec<usize> = all.iter().copied().filter(|&at| headings[at].to_lowercase().contains(puzzle)).collect();
    match (&all[..], &own[..]) {
        ([only], _) | (_, [only]) => Ok(*only),
        ([], _) => Err("it has no assignment; name the marks' column with --column".into()),
        _ => Err(format!(
            "choose its assignment with --column: {}",
            listed(&Vec::from_iter(all.iter().map(|&at| headings[at])))
        )),
    }
}

fn canvas(records: &[Vec<Field>], ids: usize, marks: usize) -> Vec<Row> {
    let records = records.iter().filter(|record| record.len() > ids.max(marks));
    let (students, others): (Vec<_>, Vec<_>) = records.partition(|record| !record[ids].text.trim().is_empty());
    // The row of possible points has no id, and its label is in the site's language.
    let most = others.iter().map(|record| &record[marks].text).find(|text| number(text).is_some());
    let row = |record: &Vec<Field>| Row {
        name: record[..ids].iter().map(|field| field.text.trim()).collect::<Vec<_>>().join(" "),
        id: record[ids].text.trim().into(),
        place: record[marks].place.clone(),
        most: most.cloned().unwrap_or_default(),
    };
    students.into_iter().map(row).collect()
}

/// The headings are in the site's language. The grade stands before the maximum, which is the same in every row.
fn moodle(records: &[Vec<Field>], headings: &[&str], chosen: Option<usize>) -> Result<Vec<Row>, String> {
    let id = |record: &[Field]| {
        let digits = record[0].text.split(|c: char| !c.is_ascii_digit()).rfind(|digits| !digits.is_empty())?;
        (digits.len() < record[0].text.trim().len()).then(|| digits.to_owned())
    };
    let records: Vec<_> =
        records.iter().filter(|record| record.len() >= headings.len().max(2) && id(record).is_some()).collect();
    let first = records.first().ok_or(UNKNOWN)?;
    let is_maximum = |&at: &usize| {
        at < headings.len()
            && number(&first[at].text).is_some()
            && records.iter().all(|record| record[at].text == first[at].text)
    };
    let guessed = (2..headings.len()).rfind(is_maximum).map(|at| at - 1);
    let marks = chosen.or(headings.iter().position(|&heading| heading == "Grade")).or(guessed);
    let marks = marks.ok_or_else(|| format!("choose the marks' column with --column: {}", listed(headings)))?;
    let most = if is_maximum(&(marks + 1)) { &first[marks + 1].text } else { "" };
    let row = |record: &&Vec<Field>| {
        Some(Row {
            name: record[1].text.clone(),
            id: id(record)?,
            place: record[marks].place.clone(),
            most: most.into(),
        })
    };
    Ok(records.iter().filter_map(row).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn filled(sheet: &str, column: Option<&str>) -> Result<String, String> {
        let sheet = Sheet::read(sheet.into(), column, "rogue")?;
        Ok(String::from_utf8(sheet.filled(&HashMap::from([("7", 85), ("9", 100)]))).unwrap())
    }

    #[test]
    fn only_the_marks_change() {
        for (sheet, column) in [
            (
                "Student,ID,Section,Rogue (12)\r\n    Points Possible,,,20.00\r\n\"Doe, J\",7,\"A\",[|17]\r\nX,8,A,3\r\nY,9,A,[\"1\"|20]",
                None,
            ),
            ("\u{feff}Student,ID,Quiz (1),Week 3 (2),Total\n\"A\nB\",7,4,[|85],4\n\nC,9,,[|100],\n", Some("week 3")),
            ("Student,ID,Quiz (1),The rogue (2)\nA,7,4,[|85]", None),
            ("Identifier,\"Full name\",Grade,\"Maximum Grade\"\n\"Participant 7\",Zoë,[|85],100.00\n", None),
            (
                "ID;Name;Status;Bewertung;Bestwertung\nTeilnehmer/in7;A;x;[|\"8,5\"];10,00\nTeilnehmer/in9;B;x;[|10];10,00\n",
                None,
            ),
        ] {
            let version = |side: usize| {
                let mut parts = sheet.split('[');
                let start = parts.next().unwrap().to_owned();
                parts
                    .map(|part| part.split(['|', ']']).collect::<Vec<_>>())
                    .fold(start, |text, part| text + part[side] + part[2])
            };
            assert_eq!(filled(&version(0), column), Ok(version(1)));
        }
    }

    #[test]
    fn a_sheet_that_is_unclear_is_refused() {
        let two = "Student,ID,Quiz (1),Quiz (2)\nA,7,,\n";
        assert!(filled(two, None).unwrap_err().contains("--column: `Quiz (1)` and `Quiz (2)`"));
        assert!(filled(two, Some("quiz")).unwrap_err().contains("names 2 of"));
        assert_eq!(filled("a,b\n1,2\n", None).unwrap_err(), UNKNOWN);
    }
}
