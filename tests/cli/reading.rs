use crate::harness::{feed, read, run, sh};

#[test]
fn every_sample_file_gives_its_expected_result() {
    let table = read("tests/inputs/expected.tsv");
    assert!(table.lines().count() > 30);
    for line in table.lines().skip(1) {
        let [file, puzzle, options, output, said, _] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let solve = format!("gridwalk {puzzle} solve tests/inputs/{file} {options}");
        let ran = run(&solve);
        if said == "refusal" {
            assert_eq!(ran.refuses(file).out, "");
            continue;
        }
        let answer =
            if output.ends_with(".ans") { read(&format!("tests/inputs/{output}")) } else { format!("{output}\n") };
        assert_eq!((ran.status, &ran.out), (0, &answer), "{file}");
        assert_eq!(ran.err.starts_with("note: "), said == "note", "{ran:#?}");
        assert_eq!(ran.err.is_empty(), said == "nothing", "{ran:#?}");
        run(&format!("{solve} --strict")).exits(if said == "note" { 2 } else { 0 });
    }
}

#[test]
fn a_refusal_has_its_place_in_json() {
    for (file, line, column) in
        [("rogue-door", 2, 3), ("rogue-ragged", 3, 6), ("rogue-title", 1, 1), ("snake-tab", 2, 2)]
    {
        let ran = run(&format!("gridwalk {} solve --json tests/inputs/{file}.txt", &file[..5])).exits(2);
        let error = &ran.json()["error"];
        assert_eq!((&error["line"], &error["column"]), (&line.into(), &column.into()), "{file}");
    }
    assert!(run("gridwalk rogue solve --json --fast").exits(2).json()["error"]["message"].is_string());
}

#[test]
fn a_long_line_is_cut_to_a_window_around_the_mark() {
    let ran = feed(&format!("@{0}+{0}\n", ".".repeat(5000)), "gridwalk rogue solve").refuses("<stdin>:1:5002");
    let column = |sign| {
        ran.err.lines().filter(|line| line.contains(" | ")).find_map(|line| line.chars().position(|c| c == sign))
    };
    assert_eq!(column('^').unwrap(), column('+').unwrap());
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn control_characters_in_a_map_or_its_name_are_shown_escaped() {
    let run = sh(
        r#"name=$(printf 'a\033[2Jb'); printf '@.\033[2J\n' > "$name"; CLICOLOR_FORCE=1 gridwalk rogue solve "$name""#,
    );
    assert!(!run.refuses(r"a\x1b[2Jb").err.contains("\x1b[2J"));
}

#[test]
fn a_generated_maze_without_an_outer_wall_gets_no_note() {
    let generate = "gridwalk snake gen --size 20x10 --style open --no-outer-wall";
    for seed in 1..=30 {
        run(&format!("{generate} --seed {seed} | gridwalk snake solve --strict")).exits(0);
    }
    feed("  ###\n  o  \n", "gridwalk snake solve").says("spaces before every row");
}

#[test]
fn a_tab_in_a_walled_maze_is_named() {
    feed("########\n#o\t#\n########\n", "gridwalk snake solve").refuses("a tab");
}
