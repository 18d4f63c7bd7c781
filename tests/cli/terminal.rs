//! Games and animations through a real pseudo-terminal.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::num::NonZero;
use std::os::fd::{AsFd, OwnedFd};
use std::process::Child;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use rustix::pty::{self, OpenptFlags};
use rustix::termios::{self, LocalModes, Winsize};

use crate::harness::{Folder, eventually};

const UP: &str = "\x1b[A";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";

struct Terminal {
    keyboard: File,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    child: Child,
    folder: Folder,
}

/// Resizes the pseudo-terminal, and gives the size as the screen's parser takes it.
fn set_size(terminal: impl AsFd, rows: u16, cols: u16) -> (NonZero<u16>, NonZero<u16>) {
    termios::tcsetwinsize(terminal, Winsize { ws_row: rows, ws_col: cols, ws_xpixel: 0, ws_ypixel: 0 }).unwrap();
    (rows.try_into().unwrap(), cols.try_into().unwrap())
}

/// Runs a script in a new pseudo-terminal, and gives the other end of that.
fn start(script: &str) -> (OwnedFd, Folder, Child) {
    let master = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC).unwrap();
    pty::grantpt(&master).and_then(|()| pty::unlockpt(&master)).unwrap();
    set_size(&master, 24, 80);
    let name = pty::ptsname(&master, Vec::new()).unwrap().into_string().unwrap();
    // The leader of a new session takes the first terminal that it opens for its own.
    let folder = Folder::new();
    folder.write("script", format!("exec <>{name} >&0 2>&0\n{script}"));
    // The tests themselves may have been started with signals ignored.
    let mut shell = folder.command("exec env --default-signal setsid sh script");
    let child = shell.env("TERM", "xterm-256color").spawn().unwrap();
    (master, folder, child)
}

impl Terminal {
    fn run(script: &str) -> Self {
        let (master, folder, child) = start(script);
        let (rows, cols) = set_size(&master, 24, 80);
        let (keyboard, (sender, output)) = (File::from(master), mpsc::channel());
        let mut screen = keyboard.try_clone().unwrap();
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            // Linux may report the end just before the last bytes arrive.
            for _ in 0..2 {
                while let Ok(length @ 1..) = screen.read(&mut buffer)
                    && sender.send(buffer[..length].to_vec()).is_ok()
                {}
            }
        });
        Self { keyboard, output, parser: vt100::Parser::new(rows, cols, 0), child, folder }
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        while !self.text().contains(text) {
            let piece = self.output.recv_timeout(Duration::from_secs(30));
            self.parser.process(&piece.unwrap_or_else(|_| panic!("no {text:?} on this screen:\n{}", self.text())));
        }
        self
    }

    fn text(&self) -> String {
        self.parser.screen().contents()
    }

    /// Waits for the program's end, after which the terminal must be as it was.
    #[track_caller]
    fn ends(&mut self) -> &mut Self {
        assert!(eventually(|| self.child.try_wait().unwrap().is_some()), "it still runs");
        assert!(self.child.wait().unwrap().success());
        self.output.iter().for_each(|piece| self.parser.process(&piece));
        assert!(!self.parser.screen().alternate_screen() && !self.parser.screen().hide_cursor());
        assert!(
            termios::tcgetattr(&self.keyboard).unwrap().local_modes.contains(LocalModes::ICANON | LocalModes::ECHO)
        );
        self
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

#[test]
fn a_person_plays_the_rogue() {
    let mut terminal = Terminal::run("exec gridwalk rogue play cases/rogue/08.in");
    terminal.shows("0 of 3 pieces").shows("z undo").press("j").shows("1 of 3 pieces");
    terminal.press(RIGHT).shows("You woke the monster `e` at 3,1");
    terminal.press("z").shows("after 1 turn").press("?").shows("Hint: go N.");
    terminal.press("r").shows("after 0 turns").press(&format!("2{UP}j8n3jln"));
    terminal.shows("You took 9 turns; par is 7.").press("q").ends();
}

#[test]
fn a_fresh_dungeon_shows_its_seed_and_ctrl_c_restores_the_terminal() {
    Terminal::run("exec gridwalk rogue play --style cave").shows("rogue, seed ").press("\x03").ends();
    Terminal::run("exec gridwalk rogue play --wake 1").shows("rogue, seed ").press("q").ends().shows("a plain dungeon");
}

#[test]
fn puzzles_follow_each_other_and_a_win_says_how_to_get_one_again() {
    Terminal::run("exec gridwalk rogue play")
        .shows("A monster wakes if")
        .shows("rogue, easy, seed ")
        .press("+")
        .shows("medium")
        .press("q")
        .ends();
    let mut terminal = Terminal::run("exec gridwalk rogue play --difficulty hard --seed 4 --corners cut");
    terminal.shows("hard, seed 4, par ").press("\r").shows("hard, seed 5").press("+--").shows("easy, seed 7");
    let flags = "--corners cut --difficulty easy --seed 7";
    let route = terminal
        .folder
        .sh(&format!("gridwalk rogue gen {flags} | gridwalk rogue explain --corners cut --print-route"))
        .ok();
    let key = |step| {
        ["", "SW", "S", "SE", "W", "", "E", "NW", "N", "NE"].iter().position(|&name| name == step).unwrap().to_string()
    };
    let keys: String = route.split_whitespace().map(key).collect();
    terminal
        .press(&keys)
        .shows(&format!("You took {0} turns; par is {0}.", keys.len()))
        .press("q")
        .ends()
        .shows("--seed 7");
    assert!(terminal.text().replace('\n', "").contains(&format!("gridwalk rogue play {flags}")));
}

#[test]
fn safe_steps_are_marked_and_the_others_name_their_monster() {
    let mut terminal = Terminal::run("printf '@..$\\n...k\\n' | gridwalk rogue play");
    terminal
        .shows("s safe steps")
        .press("lls")
        .shows("would wake g")
        .shows("→•@░$k")
        .shows("· ·•░kk░")
        .press("q")
        .ends();
}

const FULL_SCREEN: [&str; 2] = ["rogue play", "snake show --animate cases/snake/01.in"];

#[test]
fn a_hang_up_restores_the_terminal() {
    for verb in FULL_SCREEN {
        let mut terminal = Terminal::run(&format!("exec gridwalk {verb}"));
        terminal.shows("q quit");
        terminal.folder.sh(&format!("kill -HUP {}", terminal.child.id())).exits(0);
        terminal.ends();
    }
}

#[test]
fn a_closed_terminal_ends_the_program_even_if_hang_ups_are_ignored() {
    for verb in FULL_SCREEN {
        let (master, _folder, mut child) = start(&format!("trap '' HUP; exec gridwalk {verb}"));
        let mut shown = BufReader::new(File::from(master)).split(b't');
        assert!(shown.any(|piece| piece.unwrap().ends_with(b"q qui")));
        drop(shown);
        let has_ended = eventually(|| child.try_wait().unwrap().is_some());
        let _ = child.kill().and_then(|()| child.wait());
        assert!(has_ended, "{verb}");
    }
}

#[test]
fn a_piped_dungeon_is_the_one_that_is_played() {
    Terminal::run("echo '@.$$' | gridwalk rogue play")
        .shows("0 of 2 pieces")
        .press("ll")
        .shows("1 of 2")
        .press("q")
        .ends();
}

#[test]
fn a_person_plays_the_robot() {
    let mut terminal = Terminal::run("exec gridwalk robot play --special 2,3");
    terminal.shows("q quit").press("k?").shows("Hint: go west").press("z").shows("the robot starts");
    assert!(!terminal.text().contains("special cell"));
    terminal.press("lh").shows("action 2 of 10").shows("Step onto the special cell again");
    terminal.press(&format!(".....5 {RIGHT}")).shows("The game is won").shows("special cell");
    terminal.shows("Enter next").press("\r").shows("robot, 4x3, 13 actions").press("q").ends();
}

#[test]
fn an_animation_steps_scrolls_and_follows_a_resize() {
    let maze = "gridwalk snake gen --size 100x60 --style open --walls 0 --seed 1 > maze";
    let mut terminal = Terminal::run(&format!("{maze}; exec gridwalk snake show --animate maze"));
    terminal.shows("space pause").press(" ").shows("space play");
    terminal.press(&format!("g{RIGHT}{RIGHT}{RIGHT}{LEFT}+")).shows("(2x)").shows("step 2:");
    let title = |terminal: &Terminal| terminal.text().lines().next().unwrap().to_owned();
    let first = title(&terminal);
    terminal.press("G").shows("space replay");
    assert_ne!(title(&terminal), first);

    let (rows, cols) = set_size(&terminal.keyboard, 70, 210);
    terminal.parser.screen_mut().set_size(rows, cols);
    terminal.shows(&"█".repeat(200));
    terminal.folder.sh(&format!("kill -TERM {}", terminal.child.id())).exits(0);
    terminal.ends();
}

#[test]
fn a_terminal_gets_box_drawing_and_colour_unless_told_not_to() {
    let screens = ["", "NO_COLOR=1"].map(|setting| {
        let shows = "gridwalk snake show cases/snake/03.in; gridwalk rogue show cases/rogue/03.in";
        let mut terminal = Terminal::run(&format!("export {setting} SHOW=1; {shows}"));
        let screen = terminal.ends().parser.screen();
        let coloured =
            (0..24).any(|row| (0..80).any(|col| screen.cell(row, col).unwrap().fgcolor() != vt100::Color::Default));
        (terminal.text(), coloured)
    });
    assert!(screens[0].0 == screens[1].0 && screens[0].1 && !screens[1].1);
    insta::assert_snapshot!(screens[0].0);
}

#[test]
fn a_verb_says_what_it_waits_for() {
    Terminal::run("exec gridwalk rogue solve").shows("Waiting for a map").press("@$$\n\x04").ends().shows("\n2");
    let mut referee = Terminal::run("exec gridwalk robot referee --special 2,3");
    referee.shows("Type 10 commands").press(&"echo a\n".repeat(9)).press("move east\n").ends().shows("won: ");
}

#[test]
fn a_watched_verdict_stays_in_view_and_the_old_one_goes() {
    let mut terminal = Terminal::run(
        "stty cols 60 rows 12; echo 'gridwalk rogue solve --misread same-letter' > a.sh
        gridwalk rogue judge --watch --cases 30 --source a.sh -- sh a.sh & judge=$!
        read key; echo 'gridwalk rogue solve' > a.sh; read key; rm a.sh; read key; kill $judge; wait",
    );
    let screen = terminal.shows("Waiting for a.sh").text();
    let last_lines: Vec<&str> = screen.trim_end().lines().rev().take(3).collect();
    assert!(last_lines[2].starts_with("wrong answer: case 23"), "{screen}");
    assert!(
        screen.lines().filter(|line| line.starts_with("  ") && !line.contains("gridwalk")).all(|line| line.len() <= 60)
    );
    assert!(!terminal.press("\n").shows("accepted").text().contains("wrong answer"));
    assert!(!terminal.press("\n").shows("a.sh is gone").text().contains("accepted"));
    terminal.press("\n").ends();
}
