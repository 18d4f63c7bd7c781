use proptest::prelude::*;

use super::*;
use crate::grid::Grid;
use crate::map::{Cell, Place};
use crate::testing::{damaged, maps, seeded};
use crate::{rogue, snake};

/// A map with rows apart by `/`, then `!` for each note; or the kind and place of the refusal.
fn outcome(text: &str, legend: &Legend, options: &ReadOptions) -> String {
    match from_reader(text.as_bytes(), legend, options) {
        Ok(map) => map.grid.to_string().trim_end_matches('\n').replace('\n', "/") + &"!".repeat(map.notes.len()),
        Err(error) => {
            let place = error.place().map(|place| format!(" {}:{}", place.line, place.column));
            format!("{:?}{}", error.kind(), place.unwrap_or_default())
        }
    }
}

#[track_caller]
fn assert_dungeons(cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        assert_eq!(outcome(text, &rogue::LEGEND, &ReadOptions::new()), *expected, "reading {text:?}");
    }
}

#[track_caller]
fn assert_mazes(cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        assert_eq!(outcome(text, &snake::LEGEND, &ReadOptions::new()), *expected, "reading {text:?}");
    }
}

#[test]
fn lists_are_read_as_programs_write_them() {
    assert_dungeons(&[
        (r#"["@.", ".$"]"#, "@./.$"),
        ("'@.',\n'.$'", "@./.$"),
        ("['@', '.']\n['.', '$']", "@./.$"),
        ("[['@' '.']\n ['.' '$']]", "@./.$"),
        ("const grid: string[] = [ // the map\n  '@.', # first\n  '.$',\n];", "@./.$"),
        ("let grid = vec![\"@.\", \".$\"];", "@./.$"),
        ("\"@\",\"\"\n\".\",\"$\"", "@ /.$"),
        (r#""@.\n.$\n""#, "@./.$"),
        (r#"["@\u002e", "\x2e$"]"#, "@./.$"),
        ("['@', '.', '$']", "@/./$!"),
        ("\"The vault\"\n@.\n.$", "@./.$!"),
    ]);
}

#[test]
fn floor_at_the_edge_of_a_full_row_is_not_taken_for_collapsed_spaces() {
    let text = "#####\n#o # \n#####\n";
    assert_mazes(&[(text, "#####/#o # /#####"), (&format!("; forgiving\n{text}"), "#####/#o # /#####")]);
}

#[test]
fn broken_lists_are_refused_at_the_fault() {
    assert_dungeons(&[
        ("['@.', '.$'", "BadList 1:1"),
        ("['@.', '.$]", "BadList 1:8"),
        ("['@.', ['.', '$']]", "BadList 1:9"),
        ("[['@', '..']]", "BadList 1:9"),
        ("[['@'], []]", "BadList 1:10"),
        ("['@.',\n ##,\n '.$']", "BadList 2:2"),
        (&"[".repeat(100_000), "BadList 1:3"),
        ("['@.',\n '.+']", "UnknownSign 2:4"),
        ("[['@', '.'],\n ['.',\n  '+']]", "UnknownSign 3:4"),
        ("[]", "Empty"),
    ]);
}

#[test]
fn sheets_keep_their_empty_fields() {
    assert_dungeons(&[
        ("@,,$\n,#,", "@ $/ # "),
        ("@, ., $", "@.$"),
        ("; a comment\n@;.\n;$", "@./ $"),
        (",,\n,@,.\n,.,$", "@./.$!"),
        ("@,.,$\n.,.", "Ragged 2:3"),
        ("@,.\n.,+", "UnknownSign 2:3"),
        ("sep=;\n@;.\n.;$", "@./.$"),
        ("@,#,\n$,,", "@# /$  !"),
        ("@,.\n.,.\n\n.,$", "Ragged 3:1"),
        ("Level one;\n@;.\n.;$", "Ragged 1:1"),
    ]);
}

#[test]
fn text_around_a_map_is_dropped_with_a_note() {
    assert_dungeons(&[
        ("Look at this:\n```\n@.$\n```\nThanks", "@.$!"),
        ("```\n@.$\n```\n```\n@..\n```", "TwoMaps 4:1"),
        ("Level 1\nLevel 2\n@.$", "@.$!"),
        ("@.$\n\nThe end", "@.$!"),
        ("@.$ -> 1", "@.$!"),
        ("  123\n1 @.$\n2 ...", "@.$/...!"),
        ("ab1\n@.$", "UnknownSign 1:3"),
        ("1)\n@.$ -> 1\n\n2)\n@.. -> 0", "TwoMaps 4:1"),
    ]);
    assert_mazes(&[("out of order:\no \n  ", "o /  !")]);
}

#[test]
fn spaces_are_margin_only_where_they_cannot_be_floor() {
    assert_dungeons(&[
        ("  @#$ \n  .#. ", "@#$/.#."),
        ("  @#$ \n   #  ", "  @#$ /   #  "),
        (" ###\n #@ \n ###", " ###/ #@ / ###!"),
        ("  @.. \n  ....", "  @.. /  ....!"),
        ("\t@ $\n\t   ", "@ $/   "),
        ("\n@ $\n", "@ $!"),
        ("  @ . $\n  . # .", "@.$/.#.!"),
        ("@.\n\n.$", "Ragged 2:1"),
    ]);
    assert_mazes(&[(" # # # #\n # o   #\n # # # #", "####/#o #/####!"), ("# #\no  ", "# #/o  ")]);
}

#[test]
fn own_signs_are_never_taken_for_punctuation() {
    let options = ReadOptions::new().sign(',', Cell::Floor).sign(';', Cell::Wall).sign('[', Cell::Gold);
    assert_eq!(outcome("@,$\n;,#", &rogue::LEGEND, &options), "@.$/#.#");
    assert_eq!(outcome("[@", &rogue::LEGEND, &options), "$@");
    assert_eq!(outcome("o ", &snake::LEGEND, &options), "UnknownSign");
}

#[test]
fn the_limit_counts_padding() {
    let options = ReadOptions::new().max_cells(11);
    assert_eq!(outcome("@  $\n$\n$", &rogue::LEGEND, &options), "TooLarge");
    assert_eq!(outcome("@...\n....\n....", &rogue::LEGEND, &options), "TooLarge");
    let endless = stream::take_in(std::io::repeat(b'#'), 1000);
    assert_eq!(endless.unwrap_err().kind(), ReadErrorKind::TooLarge);
}

#[test]
fn bytes_that_are_not_text_are_refused_at_their_place() {
    let read = |bytes: &[u8]| from_reader(bytes, &rogue::LEGEND, &ReadOptions::new()).map(|map| map.grid.to_string());
    let place = |bytes: &[u8]| read(bytes).map_err(|error| (error.kind(), error.place()));
    assert_eq!(place(b"@.\r\n.\xe9"), Err((ReadErrorKind::NotText, Some(Place::new(2, 2)))));
    assert_eq!(place(b"@\0"), Err((ReadErrorKind::NotText, Some(Place::new(1, 2)))));
    assert_eq!(place(b"\xfe\xff\0@\0"), Err((ReadErrorKind::NotText, Some(Place::new(1, 2)))));
    assert_eq!(read(b"\xfe\xff\0@").unwrap(), "@\n");
}

#[test]
fn a_long_line_is_cut_to_a_window_around_the_fault() {
    let text = format!("@{}\x1b{}", ".".repeat(5000), ".".repeat(5000));
    let error = text.parse::<rogue::Dungeon>().unwrap_err();
    let excerpt = error.excerpt().unwrap();
    assert_eq!(&excerpt.text[excerpt.mark.clone()], "\\x1b");
    assert!(excerpt.text.len() < 80 && excerpt.text.starts_with('…') && excerpt.text.ends_with('…'));
}

#[test]
fn a_size_line_is_held_against_the_map() {
    assert_dungeons(&[
        ("2 3\n@.$\n...", "@.$/...!"),
        ("; wide first\n  3\t2\n  @.$\n  ...", "@.$/...!"),
        ("Input:\n2 3\n@.$\n...", "@.$/...!!"),
        ("1 2\n['@$']", "@$!"),
        ("3 3\n@.$\n...", "Ragged 1:1"),
        ("20 30\n@.$\n...", "Ragged 1:1"),
        ("  1 2\na @ .\nb . $", "@./.$!!"),
    ]);
    assert_eq!(outcome("1 1\n@ $", &rogue::LEGEND, &ReadOptions::new().sign('1', Cell::Wall)), "# #/@ $");
}

#[test]
fn indentation_is_not_taken_for_floor_or_for_a_sheet() {
    assert_dungeons(&[
        ("1. Try:\n   ```\n   @#$\n    # \n   ```", "@#$/ # !"),
        ("\t@  \n\t  $", "@  /  $"),
        ("\t@\n\t#\n\t$", " @/ #/ $!"),
    ]);
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

fn each_cell(text: &str, change: impl Fn(char) -> String, separator: &str) -> String {
    each_line(text, |line| line.chars().map(&change).collect::<Vec<_>>().join(separator))
}

/// Spaces that are added to a map which has spaces for floor make another clean map, which no reader could tell.
fn if_dotted(text: &str, saved: String) -> String {
    if text.contains('.') { saved } else { text.into() }
}

const FORMS: &[fn(&str) -> String] = &[
    |text| text.into(),
    |text| if_dotted(text, each_line(text, |line| format!("  {line}"))),
    |text| if_dotted(text, each_cell(text, String::from, " ")),
    |text| format!("grid = {:?}\n", text.lines().collect::<Vec<_>>()),
    |text| format!("[{}]\n", each_line(text, |line| format!("{:?},", line.chars().collect::<Vec<_>>()))),
    |text| each_cell(text, String::from, ","),
    |text| each_cell(text, String::from, ";"),
    |text| each_cell(text, String::from, "\t"),
    |text| each_cell(text, |cell| format!("{:?}", cell.to_string()), ","),
    |text| each_line(text, |line| format!("\t{line}")),
    |text| each_line(text, |line| format!("\t\t{line}")),
    |text| format!("{} {}\n{text}", text.lines().count(), Grid::from_art(text).size().width),
];

const WRAPPERS: &[fn(&str) -> String] = &[
    |text| format!("```text\n{text}```\n"),
    |text| each_line(&format!("```\n{text}```"), |line| format!("  {line}")),
    |text| each_line(&format!("~~~\n{text}~~~"), |line| format!("\t{line}")),
    |text| format!("; a comment\n{text}"),
    |text| format!("Level 1\n{text}"),
    |text| format!("\n{text}\n"),
];

const ENCODINGS: &[fn(&str) -> Vec<u8>] = &[
    |text| text.into(),
    |text| text.trim_end_matches('\n').into(),
    |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
    |text| text.replace('\n', "\r").replace(' ', "\u{a0}").into(),
    |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
];

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn the_quick_path_never_disagrees_with_the_forgiving_one(
        bytes in damaged(maps(1..7usize, 1..5usize, b'@', &["  #", "   .", "#", "### ", " a", "..$#a", "     #."])),
        as_maze: bool,
    ) {
        let legend = if as_maze { &snake::LEGEND } else { &rogue::LEGEND };
        let bytes: Vec<u8> = bytes.into_iter().map(|byte| if byte == b'@' { legend.start } else { byte }).collect();
        let source = MapSource::from_reader(&bytes[..], 1 << 20).unwrap();
        let forgiving = forgiving::read(&source, legend, &ReadOptions::new());
        if let Some(quick) = quick::read(&source, legend, &ReadOptions::new()) {
            let (quick, forgiving) = (quick.unwrap(), forgiving.unwrap());
            prop_assert_eq!((quick.grid, quick.start, quick.notes), (forgiving.grid, forgiving.start, forgiving.notes));
        }
    }

    /// The forgiving path has a limit on lines, which no clean map may meet.
    #[test]
    fn the_quick_path_takes_every_rectangle_that_is_read_as_it_stands(
        text in maps(1..8usize, 1..6usize, b'@', &["  #", "   .", "#", "### ", " ", "..$#a", "     #.", "         #"]),
        as_maze: bool,
    ) {
        let legend = if as_maze { &snake::LEGEND } else { &rogue::LEGEND };
        let text = text.replace('@', &char::from(legend.start).to_string());
        let source = MapSource::Borrowed(text.as_bytes());
        let as_it_stands = |map: Map| map.grid.to_string() == text && map.notes.iter().all(|note| note.message.contains("promise"));
        let is_clean = forgiving::read(&source, legend, &ReadOptions::new()).is_ok_and(as_it_stands);
        prop_assert_eq!(quick::read(&source, legend, &ReadOptions::new()).is_some(), is_clean);
    }

    #[test]
    fn a_saved_map_gives_the_right_answer_or_a_note_or_a_refusal(
        text in maps(1..7usize, 1..6usize, b'@', &["  #$", "         $g", "..$#", "....$#a", " .$##", "##$"]),
        form in 0..FORMS.len(),
        wrappers in proptest::collection::vec(0..WRAPPERS.len(), 0..3),
        encoding in 0..ENCODINGS.len(),
    ) {
        let strict = ReadOptions::new().strict(true);
        let Ok(clean) = rogue::Dungeon::read(text.as_bytes(), &strict) else { return Ok(()) };
        let saved = wrappers.iter().fold(FORMS[form](&text), |text, &wrapper| WRAPPERS[wrapper](&text));
        if let Ok(dungeon) = rogue::Dungeon::read(&ENCODINGS[encoding](&saved)[..], &strict) {
            prop_assert_eq!(dungeon.solve(), clean.solve(), "{:?}", saved);
        }
    }

    #[test]
    fn no_text_makes_the_reader_panic(text in "[@.#$ab1 \t\n\n\r,;\"'\\[\\]=`>\\\\é-]{0,24}") {
        if let Ok(map) = from_reader(text.as_bytes(), &rogue::LEGEND, &ReadOptions::new()) {
            prop_assert_eq!(map.grid[map.start], b'@');
        }
    }
}
