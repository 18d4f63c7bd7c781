use std::fs::{self, File};
use std::io::BufReader;

use crate::harness::{Folder, Run, feed, run, sh};

/// What a `show` writes to a file of this name.
fn picture(show: &str, file: &str) -> Vec<u8> {
    let folder = Folder::new();
    folder.run(&format!("{show} -o {file}")).exits(0);
    folder.bytes(file)
}

fn markup(show: &str, file: &str) -> String {
    String::from_utf8(picture(show, file)).unwrap()
}

#[test]
fn a_pipe_gets_plain_text() {
    let shows = [
        run("gridwalk snake show cases/snake/03.in"),
        feed("S E\n", "gridwalk rogue show cases/rogue/08.in --route -"),
        run("gridwalk robot show --commands cases/robot/01.commands"),
    ];
    insta::assert_snapshot!(shows.map(Run::ok).concat());
}

#[test]
fn svg_is_as_before() {
    for (puzzle, map) in [("rogue", "cases/rogue/08.in"), ("snake", "cases/snake/03.in"), ("robot", "")] {
        insta::assert_snapshot!(puzzle, markup(&format!("gridwalk {puzzle} show {map}"), "out.svg"));
    }
}

#[test]
fn a_png_has_the_pixels_of_its_cells() {
    let gold_pixels = |map: &str| {
        let folder = Folder::new();
        folder.write("map", map).run("gridwalk rogue show map --route - -o out.png").exits(0);
        let mut reader =
            png::Decoder::new(BufReader::new(File::open(folder.path("out.png")).unwrap())).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut pixels).unwrap();
        pixels
            .chunks(frame.color_type.samples())
            .filter(|pixel| pixel[0] > 200 && pixel[1] > 150 && pixel[2] < 100)
            .count()
    };
    let [one, two, three] = ["@.$..", "@.$$.", "@.$$$"].map(gold_pixels);
    assert!(two > one + 300 && three - two == two - one, "{one} {two} {three}");
}

#[test]
fn a_gif_has_a_frame_for_each_step_until_it_is_thinned() {
    let frames = |show: &str| {
        let folder = Folder::new();
        folder.run(&format!("{show} -o out.gif")).exits(0);
        let mut decoder = gif::DecodeOptions::new().read_info(File::open(folder.path("out.gif")).unwrap()).unwrap();
        let delays: Vec<u16> =
            std::iter::from_fn(|| decoder.read_next_frame().unwrap().map(|frame| frame.delay)).collect();
        (delays.len(), delays.into_iter().map(u32::from).sum::<u32>() / 100)
    };
    assert_eq!(frames("gridwalk robot show").0, 11);
    let (count, seconds) =
        frames("gridwalk snake gen --size 50x50 --style open --walls 0 --seed 1 | gridwalk snake show");
    assert!((20..400).contains(&count) && seconds < 30, "{count} frames, {seconds} s");
}

#[test]
fn the_published_cases_stay_under_a_megabyte() {
    let shows = (1..=11).map(|n| format!("rogue show cases/rogue/{n:02}.in"));
    for show in shows.chain((1..=4).map(|n| format!("snake show cases/snake/0{n}.in"))).chain(["robot show".into()]) {
        let folder = Folder::new();
        for file in ["out.svg", "out.png", "out.gif", "out.html"] {
            folder.run(&format!("gridwalk {show} -o {file}")).exits(0);
            assert!((500..1_000_000).contains(&fs::metadata(folder.path(file)).unwrap().len()), "{show} {file}");
        }
    }
}

#[test]
fn a_size_or_format_that_cannot_be_drawn_is_refused_with_advice() {
    run("gridwalk snake gen --size 600x600 --seed 1 | gridwalk snake show -o out.gif").refuses("write a .png instead");
    run("gridwalk robot show -o out.jpg").refuses(".svg, .png, .gif or .html");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn markup_in_a_name_stays_text() {
    for format in ["svg", "html"] {
        let script =
            format!("cp cases/rogue/01.in '<b>&.txt'; gridwalk rogue show '<b>&.txt' -o a.{format}; cat a.{format}");
        assert!(!sh(&script).prints("&#60;b&#62;&#38;.txt").out.contains("<b>"));
    }
}

#[test]
fn a_still_of_a_long_game_folds_repeats_and_marks_what_it_leaves_out() {
    run("gridwalk robot show --actions 100").prints("move east → found").prints("actions 9 to 99 of 100: echo wait");
    let echoes: String = (1..=100).map(|number| format!("echo {number}\n")).collect();
    let text = feed(&echoes, "gridwalk robot show --actions 100 --commands -").ok();
    assert!(text.contains("echo 12 → 12\n...\naction 89 of 100"), "{text}");
}

#[test]
fn a_very_long_route_stays_a_small_picture_until_it_is_refused() {
    let folder = Folder::new();
    folder.write("map", "@..\n");
    let show = |moves: usize| folder.feed(&"E W\n".repeat(moves / 2), "gridwalk rogue show map --route - -o a.svg");
    show(100_000).exits(0);
    assert!(folder.bytes("a.svg").len() < 1_000_000);
    show(1_000_002).refuses("the limit here is 1,000,000");
}

#[test]
fn a_gifs_frames_leave_nothing_behind() {
    // The walk is the same up to the fourth step, so that frame must be too, whether it was patched or drawn whole.
    let map_in_frame_four = |route: &str| {
        let folder = Folder::new();
        folder
            .write("map", "@$.$.$\n..g...\n")
            .write("route", route)
            .run("gridwalk rogue show map --route route --sight 0 -o out.gif")
            .exits(0);
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut decoder = options.read_info(File::open(folder.path("out.gif")).unwrap()).unwrap();
        let (width, mut white) = (usize::from(decoder.width()), std::collections::BTreeSet::new());
        for _ in 0..=4 {
            let frame = decoder.read_next_frame().unwrap().unwrap();
            for (nth, pixel) in frame.buffer.chunks(4).enumerate().filter(|(_, pixel)| pixel[3] > 0) {
                let (x, y) = (
                    usize::from(frame.left) + nth % usize::from(frame.width),
                    usize::from(frame.top) + nth / usize::from(frame.width),
                );
                if y < 110 && pixel.iter().all(|&level| level > 225) {
                    white.insert(y * width + x)
                } else {
                    white.remove(&(y * width + x))
                };
            }
        }
        white
    };
    let [patched, whole] = ["E E E E E S N S", "E E E E"].map(map_in_frame_four);
    assert!(
        whole.len() > 500 && patched.len().abs_diff(whole.len()) < whole.len() / 10,
        "{} {}",
        patched.len(),
        whole.len()
    );
}

#[test]
fn a_picture_follows_the_reader_unless_it_has_a_theme() {
    let show = |flags: &str, file: &str| markup(&format!("gridwalk rogue show cases/rogue/08.in {flags}"), file);
    let [either, light, dark] = ["", "--theme light", "--theme dark"].map(|flags| show(flags, "a.svg"));
    assert!(either.contains(r##"prefers-color-scheme:light){[fill="#12141c"]{fill:#ffffff}"##));
    assert!(
        !light.contains("prefers")
            && light.contains("#ffffff")
            && !dark.contains("prefers")
            && !dark.contains("#ffffff")
    );
    assert!(
        show("--theme light", "a.html").contains(r#"content="light">"#)
            && show("", "a.html").contains(r#"content="light dark">"#)
    );
    assert!(
        picture("gridwalk robot show --theme light", "a.png") != picture("gridwalk robot show --theme dark", "a.png")
    );
}

#[test]
fn an_unsolved_picture_gives_nothing_away() {
    for (show, answers) in [
        ("rogue show cases/rogue/08.in", &["taken", "out of reach", "blocker", "> route"][..]),
        ("snake show cases/snake/03.in", &["stuck at", "missed", "> body"]),
        ("robot show", &["special cell", "won", "> walk"]),
    ] {
        let [solved, unsolved] = ["", "--unsolved"].map(|flag| run(&format!("gridwalk {show} {flag}")).ok());
        assert!(
            answers.iter().all(|answer| solved.contains(answer) && !unsolved.contains(answer)),
            "{solved}{unsolved}"
        );
        for file in ["a.gif", "a.html", "a.png", "a.svg"] {
            assert!(!picture(&format!("gridwalk {show} --unsolved"), file).is_empty());
        }
    }
}

#[test]
fn a_seam_an_overlap_and_a_crossing_show_without_colour() {
    feed("@......\n.......\n.a..b.c\n", "gridwalk rogue show --unsolved").prints("\n::::::~~~~%%::\n::a:::~~b~%%c:\n");
    run("gridwalk rogue show cases/rogue/04.in").prints("| crossing");
}
