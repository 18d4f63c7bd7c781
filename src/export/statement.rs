//! A statement with what goes before its credit, as a page and as TeX.

use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use crate::draw::page::document;
use crate::draw::svg::markup_safe;
use crate::problem::task::{streams, worked};
use crate::problem::test::Test;
use crate::problem::texts::Texts;

/// The page has the samples in it; the tools add them to the TeX themselves. Neither has the limits, which are the
/// contest system's.
pub(super) fn html(texts: &Texts, samples: &[Test]) -> String {
    let (task, credit) = texts.task_and_credit();
    let mut body = String::from("<main>\n");
    pulldown_cmark::html::push_html(&mut body, Parser::new(&format!("{task}{}", streams(samples))));
    for (number, sample) in (1..).zip(samples) {
        body += &format!("<h2>Sample {number}</h2>\n");
        body += &match &sample.interaction {
            Some(interaction) => {
                let cell = |line: &str| match line.split_at(1) {
                    (">", command) => format!("<tr><td><code>{}</code></td>", markup_safe(command)),
                    (_, reply) => format!("<td><code>{}</code></td></tr>\n", markup_safe(reply)),
                };
                let rows: String = interaction.lines().map(cell).collect();
                format!("<table>\n<tr><th>Your program writes</th><th>It then reads</th></tr>\n{rows}</table>\n")
            }
            None => format!(
                "<div class=\"pair\">\n<section><h3>Input</h3><pre>{}</pre></section>\n\
                 <section><h3>Output</h3><pre>{}</pre></section>\n</div>\n",
                markup_safe(&sample.input),
                markup_safe(&sample.answer)
            ),
        };
    }
    pulldown_cmark::html::push_html(&mut body, Parser::new(&(worked(samples) + credit)));
    document(texts.title_and_text().0, &(body + "</main>\n"))
}

/// Knows only the Markdown that the statements use.
pub(super) fn tex(texts: &Texts, samples: &[Test]) -> String {
    let (title, text) = texts.title_and_text();
    let (_, credit) = texts.task_and_credit();
    let text = &format!("{}{}{}{credit}", text.trim_end_matches(credit), streams(samples), worked(samples));
    let list = |numbered: bool| if numbered { "enumerate" } else { "itemize" };
    let mut is_verbatim = false;
    let markup = |event| match event {
        Event::Start(Tag::CodeBlock(_)) | Event::End(TagEnd::CodeBlock) => {
            is_verbatim = !is_verbatim;
            if is_verbatim { "\\begin{verbatim}\n" } else { "\\end{verbatim}\n\n" }.into()
        }
        Event::Text(text) if is_verbatim => text.into_string(),
        Event::Text(text) => tex_safe(&text).replace(" \"", " ``").replace('"', "''"),
        Event::Code(code) => format!("\\texttt{{{}}}", tex_safe(&code)),
        Event::SoftBreak | Event::End(TagEnd::Item) => "\n".into(),
        Event::End(TagEnd::Paragraph) => "\n\n".into(),
        Event::Start(Tag::Heading { .. }) => "\\section*{".into(),
        Event::End(TagEnd::Heading(_)) => "}\n".into(),
        Event::Start(Tag::Strong) => "\\textbf{".into(),
        Event::Start(Tag::Link { dest_url, .. }) => format!("\\href{{{dest_url}}}{{"),
        Event::End(TagEnd::Strong | TagEnd::Link) => "}".into(),
        Event::Start(Tag::List(first)) => format!("\\begin{{{}}}\n", list(first.is_some())),
        Event::End(TagEnd::List(numbered)) => format!("\\end{{{}}}\n\n", list(numbered)),
        Event::Start(Tag::Item) => "  \\item ".into(),
        _ => String::new(),
    };
    format!("\\problemname{{{title}}}\n\n{}\n", Parser::new(text).map(markup).collect::<String>().trim_end())
}

fn tex_safe(text: &str) -> String {
    let safe = |c: char| match c {
        '#' | '$' | '&' | '%' | '_' | '{' | '}' => format!("\\{c}"),
        '^' => "\\textasciicircum{}".into(),
        '<' => "\\textless{}".into(),
        '>' => "\\textgreater{}".into(),
        _ => c.into(),
    };
    text.chars().map(safe).collect()
}
