//! How a function is called, what a golfer should know, and an accepted entry as a post.

use super::diagnosis::feed_words;
use crate::golf::{Convention, Form, NoLink, Remark, Reply, Score};
use crate::judge::Feed;
use crate::problem::InputForm;
use crate::text::{count, escaped, is_unprintable, quoted};

/// `flags` are those that would say the same.
pub fn convention_note(convention: Convention, form: &InputForm, flags: Option<&str>) -> String {
    let mut sentences = vec![format!("the function is given {}", arguments(convention, form))];
    if convention.reply != Reply::Any {
        sentences.push(format!("It {}", reply_words(convention.reply)));
    }
    sentences.extend(flags.map(|flags| format!("These flags say so: {flags}")));
    sentences.join(". ")
}

pub fn remark_note(remark: &Remark) -> String {
    match remark {
        Remark::WrongWhenCalledAgain(case) => format!(
            "the function is wrong when it is called a second time, as on {}; Code Golf Stack Exchange wants one that \
             works more than once",
            escaped(case)
        ),
        Remark::UnusedName { naming, size, score } => format!(
            "nothing uses {}, which Code Golf Stack Exchange does not count; without it the score is {}",
            quoted(naming),
            count(*size, unit(*score))
        ),
        Remark::NoLink(why) => {
            let why = match why {
                NoLink::Command => "that needs a source file, not a command",
                NoLink::TooNew => "the site's tools are old, and the code seems to need a later one, or a flag",
                NoLink::Fails => {
                    "as one file in the site's dialect, no harness that gridwalk can write runs this entry"
                }
            };
            format!("the post has no link to Try It Online: {why}")
        }
    }
}

pub(super) fn unit(score: Score) -> &'static str {
    match score {
        Score::Bytes => "byte",
        Score::Chars => "character",
    }
}

/// As in "the width, then the maze as a list of rows, with no outer wall".
fn arguments(convention: Convention, InputForm { noun, choice, .. }: &InputForm) -> String {
    let form = match convention.form {
        Form::Text => "as one text, with a line end after each row",
        Form::Lines => "as a list of rows",
        Form::Grid => "as a list of lists of characters",
        Form::Flat => "as one flat list of characters",
        Form::Spread => "with each row as an argument",
    };
    let words = convention.dims.letters().chars().map(|letter| match letter {
        'm' => format!("the {noun} {form}"),
        'w' => "the width".into(),
        'h' => "the height".into(),
        _ => "the width plus one".into(),
    });
    format!("{}, with {choice}", words.collect::<Vec<_>>().join(", then "))
}

fn reply_words(reply: Reply) -> &'static str {
    match reply {
        Reply::Any | Reply::Returned => "returns its answer",
        Reply::Printed => "prints its answer",
        Reply::Changed => "changes its argument into the answer",
    }
}

/// An answer for Code Golf Stack Exchange.
pub struct Post<'a> {
    pub language: String,
    /// The command that runs it, if it was given as one, and the interpreter's flags in that.
    pub command: Option<String>,
    pub flags: Vec<String>,
    pub score: usize,
    pub code: &'a str,
    /// Its header and its footer, which may be empty.
    pub around: [String; 2],
    pub usage: Usage,
    pub form: &'a InputForm,
    pub link: Result<String, NoLink>,
}

#[derive(Clone, Copy)]
pub enum Usage {
    Program(Feed),
    Function { convention: Convention, is_curried: bool },
}

impl Post<'_> {
    pub fn markdown(&self) -> String {
        let flags = if self.flags.is_empty() { String::new() } else { format!(" {}", quoted(&self.flags.join(" "))) };
        let heading = format!("# {}{flags}, {} bytes", self.language, self.score);
        let mut parts = vec![heading, code_block(self.code), self.usage()];
        parts.extend(self.command.iter().map(|command| format!("Run it as:\n\n{}", code_block(command))));
        match &self.link {
            Ok(link) => parts.push(format!("[Try it online!]({link})")),
            // A link would hold these.
            Err(_) => {
                let around = ["before", "after"].iter().zip(&self.around).filter(|(_, code)| !code.is_empty());
                parts.extend(around.map(|(side, code)| format!("This goes {side} it:\n\n{}", code_block(code))));
            }
        }
        parts.join("\n\n") + "\n"
    }

    fn usage(&self) -> String {
        let InputForm { noun, choice, .. } = self.form;
        match self.usage {
            Usage::Program(feed) => {
                format!(
                    "A full program. It takes the {noun} {}, with {choice}, and prints its answer.",
                    feed_words(feed)
                )
            }
            Usage::Function { convention, is_curried } => format!(
                "A {}function. It takes {}, and {}.",
                if is_curried { "curried " } else { "" },
                arguments(convention, self.form),
                reply_words(convention.reply)
            ),
        }
    }
}

fn code_block(code: &str) -> String {
    let is_odd = |c: char| is_unprintable(c) && !"\n\t".contains(c);
    if code.contains(is_odd) {
        let safe = |c: char| if is_odd(c) || "<>&".contains(c) { format!("&#{};", u32::from(c)) } else { c.into() };
        return format!("<pre><code>{}</code></pre>", code.chars().map(safe).collect::<String>());
    }
    let longest = code.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat((longest + 1).max(3));
    format!("{fence}\n{code}\n{fence}")
}

#[cfg(test)]
mod tests {
    use super::code_block;

    #[test]
    fn code_stays_text_in_a_post() {
        assert_eq!(code_block("a```b"), "````\na```b\n````");
        assert_eq!(code_block("<\x1b\t"), "<pre><code>&#60;&#27;\t</code></pre>");
    }
}
