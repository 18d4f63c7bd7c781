use super::{Due, Gradebook, worksheet};
use crate::class::{Person, Refusal, System};

fn class() -> [Person; 2] {
    [Person::new("7", "7"), Person::new("9", "9")]
}

fn filled(sheet: &[u8], column: Option<&str>, replace: bool) -> Result<Vec<u8>, String> {
    let words = |refusal: Refusal| format!("{}; {}", refusal.message, refusal.help.unwrap_or_default());
    let (gradebook, [seven, nine]) = (Gradebook::read(sheet, column).map_err(words)?, class());
    gradebook.check(&[&seven, &nine], System::Plain).map_err(words)?;
    Ok(gradebook.fill(&[due(&seven, 85.0), due(&nine, 100.0)], replace).map_err(words)?.bytes)
}

/// The text before and after, from one with `<before~after>` in it.
fn versions(sheet: &str) -> [String; 2] {
    [0, 1].map(|side| {
        let mut parts = sheet.split('<');
        let start = parts.next().unwrap().to_owned();
        parts.map(|part| Vec::from_iter(part.split(['~', '>']))).fold(start, |text, part| text + part[side] + part[2])
    })
}

#[track_caller]
fn check(sheet: &str, column: Option<&str>, replace: bool) {
    let [before, after] = versions(sheet);
    assert_eq!(filled(before.as_bytes(), column, replace).map(|bytes| String::from_utf8(bytes).unwrap()), Ok(after));
}

fn canvas(points: &str, [seven, nine]: [&str; 2]) -> String {
    format!(
        "Student,ID,Section,Week 3 (12)\r\n    Points Possible,,,{points}\r\n\"Doe, J\",7,1.2,{seven}\r\nY,9,A,{nine}"
    )
}

#[test]
fn only_empty_cells_change_unless_marks_may_be_replaced() {
    check(&canvas("20.00", ["<~17>", "EX"]), None, false);
    check(&canvas("20.00", ["3", "<~20>"]), Some("week 3"), false);
    check(&canvas("20.00", ["<3~17>", "ex"]), Some("week 3"), true);
    check(&canvas("20.00", ["17.00", "\"<Needs Grading~20>\""]), Some("(12)"), true);
    check(
        "Identifier,Full name,Grade,Maximum Grade\nParticipant 7,Zoë,9.00,10.00\nParticipant 9,A,<~10>,10.00\n",
        None,
        false,
    );
}

#[test]
fn numbers_are_read_and_written_as_the_sheet_has_them() {
    check(&canvas("\"1,000.00\"", ["<~850>", "<~1000>"]), None, false);
    check(&canvas("\"1.000,00\"", ["<~850>", "<~1000>"]), None, false);
    check(&canvas("\"7,50\"", ["<~\"6,38\">", "<~\"7,5\">"]), None, false);
    for (other, mark) in [("7,5", "8,5"), ("7.5", "8.5"), ("7", "8,5")] {
        check(&format!("Student;ID;A (1);B (2)\nPoints Possible;;10;10\nA;7;{other};<~{mark}>\n"), Some("B"), false);
    }
    check("Student;ID;A (1)\nPoints Possible;;7,50\nDoe, J;7;6,38\nY;9;\"<~7,5>\"\n", Some("A"), false);
    check("ID;Name;Status;Bewertung;Bestwertung;Änderbar\nTeilnehmer/in7;A;x;<~8,5>;10,00;Ja\n", None, false);
}

#[test]
fn a_sheet_that_a_spreadsheet_has_saved_is_filled_in_place() {
    check(
        "sep=,\nStudent,ID,Quiz (1),Week 1 (2),Week 10 (3)\nPoints Possible,,5,100,5\n\n\"A\nB\",7<~,,85>\n",
        Some("week 1"),
        false,
    );
    let [before, after] =
        versions("\u{feff}Last Name\tFirst Name\tUsername\tW [Total Pts: 20 Score] |1\r\nÖ\tA\t7\t\"<~17>\"\r\n");
    let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(filled(&utf16(&before), None, false), Ok(utf16(&after)));
    let latin1 = b"Student,ID,W (1)\nPoints Possible,,100\nM\xfcller,7,";
    assert_eq!(filled(latin1, None, false), Ok([&latin1[..], b"85"].concat()));
}

#[test]
fn what_is_unclear_is_refused_by_name() {
    let two = "Student,ID,Rogue essay (1),Quiz 10 (2),Total\nPoints Possible,,5,5,(read only)\nA,7,,,\n";
    let blackboard = |worth: &str| format!("Last Name,First Name,Username,W [Total Pts: {worth}] |1\nA,B,7,\n");
    for (sheet, column, cause) in [
        (two.into(), None, "2 assignments; choose one with --column, from `Rogue essay (1)` and `Quiz 10 (2)`"),
        (two.into(), Some("quiz 1"), "names 0 of its assignments"),
        (two.into(), Some("u"), "names 2 of its assignments"),
        (two.into(), Some("Total"), "is no assignment"),
        (canvas("20", ["3", ""]), None, "has 1 filled cell already"),
        (canvas("", ["", ""]), None, "has no points possible"),
        ("Student,ID,W (1)\nA,7,\n".into(), None, "has no points possible"),
        (canvas("0.00", ["", ""]), None, "has `0.00` points possible"),
        (canvas("-5", ["", ""]), None, "`-5` for its points possible, which is no number"),
        (canvas("\"1,000\"", ["", ""]), None, "may part thousands or decimals"),
        ("Identifier,Name,Grade,Scale\nParticipant 7,A,,\"Fail\nPass\"\n".into(), None, "on a scale (Fail and Pass)"),
        ("ID,Name,Status,Note,Barème\nParticipant 7,A,x,,\"Non\nOui\"\n".into(), None, "on a scale (Non and Oui)"),
        (blackboard("20 Percentage"), None, "is marked as `Percentage`, not in points"),
        (blackboard("up to 20 Score"), None, "it has 0 assignments; make the assignment first"),
        (canvas("20", ["", "\nZ,7,A,"]), None, "two of its rows have one id: Doe, J (7) and Z (7)"),
        (
            "Student,ID,W (1)\nPoints Possible,,5\nA,8,\n".into(),
            None,
            "none of the class: that is 7 and 9, and it has A (8)",
        ),
        ("a,b\n1,2\n".into(), None, "neither Canvas's"),
        ("PK\0\0".into(), None, "no text"),
    ] {
        let refusal = filled(sheet.as_bytes(), column, true).unwrap_err();
        assert!(refusal.contains(cause), "{sheet}: {refusal}");
    }
}

#[test]
fn a_name_is_held_against_its_id() {
    let moodle = "Identifier,Full name,Grade,Maximum grade\nParticipant 3,Cy C,,100\nParticipant 4,Di D,,100\n";
    let (gradebook, class) =
        (Gradebook::read(moodle.as_bytes(), None).unwrap(), [("Team A", "3"), ("Participant", "4")]);
    let [team, blind] = class.map(|(name, id)| Person::new(name, id));
    let filled = gradebook.fill(&[due(&team, 1.0), due(&blind, 2.0)], false).unwrap();
    assert!(filled.bytes == moodle.replace("D,,", "D,2,").as_bytes() && filled.mistaken[0][1].name == "Cy C");
    assert!(!filled.is_complete() && gradebook.check(&[&blind], System::Canvas).is_err());

    let gradebook = Gradebook::read(canvas("100", ["", ""]).as_bytes(), None).unwrap();
    let [group, swapped] = [("teama", "7"), ("doej", "9")].map(|(name, id)| Person::new(name, id));
    let filled = gradebook.fill(&[due(&group, 1.0), due(&swapped, 2.0)], false).unwrap();
    assert_eq!(
        (filled.bytes, filled.renamed.len(), filled.mistaken.len()),
        (canvas("100", ["1", ""]).into_bytes(), 1, 1)
    );
}

#[test]
fn groups_that_a_download_cannot_tell_apart_are_refused() {
    let sheet = "Identifier,Name,Group,Grade,Maximum grade\nParticipant 1,A,Team_A,,100\nParticipant 2,B,Team A,,100\n";
    let refusal =
        Gradebook::read(sheet.as_bytes(), None).unwrap().check(&[&Person::new("Team A", "1")], System::Moodle);
    assert!(refusal.unwrap_err().message.contains("two groups are both `Team A`"));
}

#[test]
fn a_marker_with_a_students_name_is_no_group() {
    let sheet =
        |headings: &str| format!("{headings},Grade,Max\nParticipant 1,Ann A,,,100\nParticipant 2,Cy C,Ann A,,100\n");
    let (ann, read) = (Person::new("Ann A", "1"), |sheet: String| Gradebook::read(sheet.as_bytes(), None).unwrap());
    let english = sheet("Identifier,Full name,Marker");
    assert_eq!(
        read(english.clone()).fill(&[due(&ann, 9.0)], false).unwrap().bytes,
        english.replace("A,,,", "A,,9,").as_bytes()
    );
    let refusal = read(sheet("ID,Name,Bewerter")).check(&[&ann], System::Moodle).unwrap_err();
    assert!(refusal.message.contains("may be students', or groups' in the column `Bewerter`"));
}

#[test]
fn ids_under_other_names_or_another_assignments_groups_are_refused() {
    let check = |sheet: &str, class: &[(&str, &str)]| {
        let (gradebook, class) =
            (Gradebook::read(sheet.as_bytes(), None).unwrap(), class.iter().map(|(name, id)| Person::new(name, id)));
        let class = Vec::from_iter(class);
        gradebook.check(&Vec::from_iter(&class), gradebook.system()).map_err(|refusal| refusal.message)
    };
    let canvas = "Student,ID,W (1)\nPoints Possible,,10\n\"Moss, Ben\",1,\n\"Lee, Ada\",2,\n";
    assert_eq!(check(canvas, &[("teama", "1"), ("teamb", "2")]), Ok(()));
    assert!(check(canvas, &[("ada", "1"), ("ben", "2")]).unwrap_err().contains("none of the class"));
    assert!(check(canvas, &[("cy", "1"), ("di", "3")]).unwrap_err().contains("none of the class"));
    let moodle = "Identifier,Name,Group,Grade,Maximum grade\nParticipant 1,A,T,5,100\n";
    assert!(check(moodle, &[("T", "3")]).unwrap_err().contains("has 1 filled cell already"));
}

fn due(person: &Person, score: f64) -> Due<'_> {
    Due { person, score: Some(score), comment: String::new() }
}

#[test]
fn lateness_and_comments_are_found_in_any_language() {
    let english =
        "Identifier,Full name,Status,Grade,Maximum grade,Can change,Modified,Modified (grade),Feedback comments";
    let german = "ID,Name,Status,Bewertung,Bestwertung,Änderbar,Geändert,Geändert (Bewertung),Feedback als Kommentar";
    for (headings, late, extended) in [
        (english, "Submitted - 2 days 3 hours late - Graded", "Submitted - Extension granted until: 3 May, 9:30"),
        (german, "Abgegeben - 5 Minuten zu spät -  - ", "Keine Abgabe - Abgabe ist überfällig seit: 2 Tage"),
    ] {
        let sheet = |[first, second, third]: [&str; 3]| {
            format!("{headings}\nP 1,Al,\"{late}\",{first}\nP 2,Bo,\"{extended}\",{second}\nP 3,Cy,Submitted,{third}\n")
        };
        let old = worksheet::comment("Old");
        let file = sheet([",10,Yes,-,-", &format!(",10,Yes,-,-,See me. {old}"), &format!(",10,Yes,-,-,{old}")]);
        let gradebook = Gradebook::read(file.as_bytes(), None).unwrap();
        let class = [("Al", "1"), ("Bo", "2"), ("Cy", "3")].map(|(name, id)| Person::new(name, id));
        let lateness = gradebook.lateness(&class.each_ref()).unwrap().unwrap();
        assert_eq!(["1", "2", "3"].map(|id| lateness[id]), [true, false, false]);

        let dues = class.each_ref().map(|person| Due { comment: "\"<é>\", so".into(), ..due(person, 50.0) });
        let commented = &format!("5,10,Yes,-,-,\"{}\"", worksheet::comment(&dues[0].comment).replace('"', "\"\""));
        assert!(commented.contains("&#60;&#233;&#62;"));
        let filled = gradebook.fill(&dues, true).unwrap().bytes;
        assert_eq!(
            String::from_utf8(filled).unwrap(),
            sheet([commented, &format!("5,10,Yes,-,-,See me. {old}"), commented])
        );
    }
}
