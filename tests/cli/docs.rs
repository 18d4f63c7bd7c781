//! The commands that the help and the docs show are run here.

use std::path::Path;

use crate::harness::{Folder, Run, needs_landlock, read, run, sh};

fn pages() -> Vec<String> {
    let docs = std::fs::read_dir("docs").unwrap().map(|file| format!("docs/{}", file.unwrap().file_name().display()));
    docs.filter(|path| path.ends_with(".md")).chain(["README.md", "CHANGELOG.md"].map(String::from)).collect()
}

/// The names under `Commands:` in a command's help.
fn subcommands(command: &str) -> Vec<String> {
    let help = run(&format!("{command} --help")).ok();
    let lines = help.lines().skip_while(|&line| line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let names = lines.filter_map(|line| line[2..].split(' ').next()).filter(|name| !["", "help"].contains(name));
    names.map(|name| format!("{command} {name}")).collect()
}

#[test]
fn every_verb_has_an_example_that_runs_and_a_section_in_the_manual() {
    let verbs: Vec<String> =
        ["robot", "snake", "rogue"].iter().flat_map(|name| subcommands(&format!("gridwalk {name}"))).collect();
    assert_eq!(verbs.len(), 38);
    let manual = run("gridwalk man").prints("gridwalk robot judge [OPTIONS] <FILE|").ok();
    for verb in verbs {
        assert!(manual.contains(&verb.to_uppercase()), "{verb}");
        let help = run(&format!("{verb} --help")).ok();
        let listing = run(&format!("{} --help", verb.rsplit_once(' ').unwrap().0)).ok();
        assert!(listing.contains(&help[..help.find('\n').unwrap().min(60)]), "{verb} opens with another text:\n{help}");
        let example = help.split_once("Example:\n").unwrap_or_else(|| panic!("{verb} has no example")).1;
        assert!(example.contains(&verb["gridwalk".len()..]) || verb.ends_with("example"), "{verb}");
        let folder = Folder::new();
        match verb.rsplit(' ').next().unwrap() {
            "play" => _ = folder.run(example).refuses("needs a terminal"),
            // It needs the sandbox, and has the next test.
            "grade" => {}
            _ => example.lines().for_each(|line| _ = folder.run(line).exits(0)),
        }
    }
}

#[test]
fn the_examples_of_grade_run() {
    needs_landlock!();
    for puzzle in ["robot", "snake", "rogue"] {
        let help = run(&format!("gridwalk {puzzle} grade --help")).ok();
        sh(help.split_once("Example:\n").unwrap().1).exits(0);
    }
}

#[test]
fn a_bare_gridwalk_shows_the_puzzles_and_a_command_that_runs() {
    let help = run("gridwalk").exits(0).prints("robot").prints("snake").prints("rogue").out;
    run(help.split_once("Try:\n").unwrap().1.lines().next().unwrap()).exits(0);
    run("gridwalk completions bash").exits(0).prints("--print-route");
}

/// Runs a page's `console` blocks in one folder: each `$ ` line, with the `> ` lines after it, prints the lines below
/// it. `...` after a colon stands for the rest of that line; elsewhere it is floor.
fn run_blocks(page: &str, with_languages: bool) -> usize {
    let (text, folder) = (read(page), Folder::new());
    let blocks = text.split("```console").skip(1).map(|block| block.split("```").next().unwrap());
    let chosen =
        blocks.filter(|block| [".py", ".c", "--function"].iter().any(|tool| block.contains(tool)) == with_languages);
    let run_step = |step: &str| {
        let mut lines = step.lines().peekable();
        let mut script = lines.next().unwrap().to_owned();
        script.extend(
            std::iter::from_fn(|| lines.next_if(|line| line.starts_with("> "))).flat_map(|line| ["\n", &line[2..]]),
        );
        let Run { status, out, .. } = folder.sh(&format!("exec 2>&1\n{script}"));
        let expected: Vec<&str> = lines.collect();
        let fits = |(line, printed): (&&str, &str)| match line.strip_suffix("...").filter(|start| start.ends_with(": "))
        {
            Some(start) => printed.starts_with(start),
            None => *line == printed.trim_end(),
        };
        let is_same = expected.len() == out.lines().count() && expected.iter().zip(out.lines()).all(fits);
        assert!(is_same && (status == 0 || !out.is_empty()), "{page}: `{script}` printed:\n{out}");
    };
    chosen.flat_map(|block| block.split("\n$ ").skip(1)).map(run_step).count()
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn the_docs_show_what_the_commands_print() {
    assert!(pages().iter().map(|page| run_blocks(page, false)).sum::<usize>() >= 10);
}

#[test]
#[ignore = "needs C and Python"]
fn the_docs_show_what_the_judge_says_of_real_entries() {
    assert!(pages().iter().map(|page| run_blocks(page, true)).sum::<usize>() >= 3);
}

#[test]
fn the_pictures_are_what_their_commands_make() {
    let page = read("docs/showing.md");
    let commands: Vec<&str> = page.split('`').filter(|code| code.contains("-o docs/pictures/")).collect();
    assert_eq!(commands.len(), 4);
    for command in commands {
        let picture = command.rsplit(' ').next().unwrap();
        let folder = Folder::new();
        folder.write(picture, "").run(command).exits(0);
        let made = folder.read(picture);
        assert!(made == read(picture) && page.contains(&picture.replace("docs/", "](")), "run again: {command}");
    }
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let anchor = |heading: &str| {
        let title = heading.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-");
        title.replace(|sign: char| !sign.is_alphanumeric() && sign != '-', "")
    };
    for page in pages() {
        let text = read(&page);
        let links = text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for link in links.filter(|link| !link.starts_with("https:")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let path = if file.is_empty() { page.clone().into() } else { Path::new(&page).with_file_name(file) };
            let has_heading =
                || read(path.to_str().unwrap()).lines().any(|line| line.starts_with('#') && anchor(line) == heading);
            assert!(path.exists() && (heading.is_empty() || has_heading()), "{page}: {link}");
        }
    }
}
