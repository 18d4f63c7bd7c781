//! How a function is called in each language that can have one as its entry: by a driver in the judge, and by a short
//! harness that a person can read.

use super::c;
use super::names::Words;
use crate::golf::{Call, Convention, Form, Reply};

pub(crate) struct Caller {
    /// The name and source of the driver; `../function/README.md` says what it does.
    pub(super) driver: (&'static str, &'static str),
    /// Makes one source of the entry and the driver, where the driver cannot load the entry.
    pub(super) join: Option<Join>,
    pub(super) flags: Words,
    /// A header that gives the name `{name}` to the expression after it, and how that name is then written.
    pub naming: [&'static str; 2],
    /// A footer, in which `{board}` is one of the `forms`, and `{show}` one of the `shows`.
    harness: &'static str,
    forms: [&'static str; 5],
    /// The arguments: the map, its rows one by one, the width, the height, and the width plus one.
    arguments: [&'static str; 5],
    brackets: [&'static str; 2],
    /// A statement that prints a `{value}` of each shape, and then one that only evaluates it.
    shows: [&'static str; 5],
}

type Join = fn(&[u8], &str) -> Option<Vec<u8>>;

impl Caller {
    /// A footer that calls the function `name` on standard input, as `call` was made, and prints its answer.
    pub fn harness(&self, name: &str, convention: Convention, call: &Call) -> String {
        let argument = |letter| match letter {
            'm' => self.arguments[usize::from(convention.form == Form::Spread)],
            _ => self.arguments[2 + "whl".find(letter).unwrap_or(0)],
        };
        let mut arguments = convention.dims.letters().chars().map(argument);
        let whole = [convention.dims.letters().len()];
        let group = |&size| {
            let [open, close] = self.brackets;
            format!("{open}{}{close}", arguments.by_ref().take(size).collect::<Vec<_>>().join(", "))
        };
        let called = name.to_owned()
            + &if call.groups.is_empty() { &whole[..] } else { &call.groups }.iter().map(group).collect::<String>();
        let [shown, evaluated] = [self.shows[call.shape as usize], self.shows[4]];
        let show = match call.reply {
            Reply::Any | Reply::Returned => shown.replace("{value}", &called),
            Reply::Printed => evaluated.replace("{value}", &called),
            Reply::Changed => {
                evaluated.replace("{value}", &called) + "\n" + &shown.replace("{value}", self.arguments[0])
            }
        };
        self.harness.replace("{board}", self.forms[convention.form as usize]).replace("{show}", &show)
    }
}

pub(super) const PYTHON: Caller = Caller {
    driver: ("call.py", include_str!("../function/call.py")),
    join: None,
    flags: &[],
    naming: ["{name}=\\", "{name}"],
    harness: "text = open(0).read()\nrows = text.splitlines()\nwidth, height = len(rows[0]), len(rows)\nboard = {board}\n{show}",
    forms: ["text", "rows", "[list(row) for row in rows]", "list(''.join(rows))", "rows"],
    arguments: ["board", "*board", "width", "height", "width + 1"],
    brackets: ["(", ")"],
    shows: [
        "print(int({value}))",
        "print(*{value}, sep='')",
        "for row in {value}: print(*row, sep='')",
        "for row in zip(*[iter({value})] * width): print(*row, sep='')",
        "{value}",
    ],
};

pub(super) const JAVASCRIPT: Caller = Caller {
    driver: ("call.cjs", include_str!("../function/call.js")),
    join: None,
    flags: &[],
    naming: ["{name}=", "{name}"],
    harness: ";{\nglobal.print = console.log\nlet text = require('fs').readFileSync(0, 'utf8'), rows = text.split('\\n').slice(0, -1)\n\
              let width = rows[0].length, height = rows.length, board = {board};\n{show}\n}",
    forms: ["text", "rows", "rows.map(row => [...row])", "[...rows.join('')]", "rows"],
    arguments: ["board", "...board", "width", "height", "width + 1"],
    brackets: ["(", ")"],
    shows: [
        "console.log(String(+{value}))",
        "console.log([...{value}].join(''))",
        "for (let row of {value}) console.log([...row].join(''))",
        "console.log([...{value}].join('').replace(RegExp(`.{${width}}`, 'g'), '$&\\n'))",
        "{value};",
    ],
};

pub(super) const RUBY: Caller = Caller {
    driver: ("call.rb", include_str!("../function/call.rb")),
    join: None,
    flags: &[],
    naming: ["{name}=", "{name}"],
    harness: "text = STDIN.read\nrows = text.split(\"\\n\")\nwidth, height = rows[0].size, rows.size\nboard = {board}\n{show}",
    forms: ["text", "rows", "rows.map(&:chars)", "rows.join.chars", "rows"],
    arguments: ["board", "*board", "width", "height", "width + 1"],
    brackets: ["[", "]"],
    shows: [
        "puts {value}",
        "puts [*{value}].join",
        "puts {value}.map { |row| [*row].join }",
        "puts [*{value}].join.scan(/.{#{width}}/)",
        "{value}",
    ],
};

pub(super) const PERL: Caller = Caller {
    driver: ("call.pl", include_str!("../function/call.pl")),
    join: None,
    flags: &[],
    naming: [";${name}=", "${name}"],
    harness: ";sub items { map { ref ? @$_ : $_ } @_ }\nmy $text = $_ = join '', <STDIN>;\nmy @rows = split /\\n/, $text;\n\
              my ($width, $height) = (length $rows[0], scalar @rows);\nmy $board = {board};\n{show}",
    forms: ["$text", "\\@rows", "[map { [split //] } @rows]", "[map { split // } @rows]", "\\@rows"],
    arguments: ["$board", "@$board", "$width", "$height", "$width + 1"],
    brackets: ["->(", ")"],
    shows: [
        "print STDOUT {value};",
        "print STDOUT items({value});",
        "print items($_), \"\\n\" for items({value});",
        "print \"$_\\n\" for join('', items({value})) =~ /.{$width}/g;",
        "{value};",
    ],
};

pub(super) const C: Caller = Caller {
    driver: ("call.c", include_str!("../function/call.c")),
    join: Some(c::with_driver),
    flags: &["-Dmain=gridwalk_unused_main"],
    naming: ["", ""],
    harness: "int main() {\nstatic char text[4096], flat[4096], cells[64][64], *rows[64];\nint width = 0, height = 0, size = 0, sign;\n\
              while ((sign = getchar()) > 0) text[size++] = sign;\nwhile (text[width] != '\\n') width++;\n\
              for (; height * (width + 1) < size; height++)\n  \
              strcat(flat, rows[height] = strncpy(cells[height], text + height * (width + 1), width));\n\
              void *board = {board};\n{show}\n}",
    forms: ["text", "rows", "rows", "flat", "rows"],
    arguments: ["board", "board", "width", "height", "width + 1"],
    brackets: ["(", ")"],
    shows: [
        "printf(\"%d\\n\", {value});",
        "puts({value});",
        "char **answer = {value};\nfor (int row = 0; row < height; row++) puts(answer[row]);",
        "char *answer = {value};\nfor (int row = 0; row < height; row++) printf(\"%.*s\\n\", width, answer + row * width);",
        "{value};",
    ],
};
