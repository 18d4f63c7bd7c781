//! An accepted entry as Markdown for Code Golf Stack Exchange.

use crate::text::is_unprintable;

pub struct Post<'a> {
    pub language: &'a str,
    pub score: usize,
    pub code: &'a str,
    /// How it takes its input.
    pub usage: String,
    pub link: Option<String>,
}

impl Post<'_> {
    pub fn markdown(&self) -> String {
        let link = self.link.as_ref().map(|link| format!("\n[Try it online!]({link})\n")).unwrap_or_default();
        format!("# {}, {} bytes\n\n{}\n\n{}\n{link}", self.language, self.score, self.block(), self.usage)
    }

    fn block(&self) -> String {
        let is_odd = |c: char| is_unprintable(c) && !"\n\t".contains(c);
        if self.code.contains(is_odd) {
            let safe = |c: char| if is_odd(c) || "<>&".contains(c) { format!("&#{};", u32::from(c)) } else { c.into() };
            return format!("<pre><code>{}</code></pre>", self.code.chars().map(safe).collect::<String>());
        }
        let longest = self.code.split(|c| c != '`').map(str::len).max().unwrap_or(0);
        let fence = "`".repeat((longest + 1).max(3));
        format!("{fence}\n{}\n{fence}", self.code)
    }
}
