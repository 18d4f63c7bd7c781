//! `--post`: an accepted entry as an answer, with a link that has been tried.

use super::batch::Paper;
use super::entry::Entry;
use super::sitting::Sitting;
use crate::export::tio;
use crate::golf::{Bench, Call, Convention, Feed, Passing, Post};
use crate::judge::{Halt, Input, Request};
use crate::problem::Batch;
use crate::run::{Language, Source, Wrapping};
use crate::text::escaped;

/// The most places at which an unnamed function is looked for, from the end of the code.
const MOST_STARTS: usize = 20;

pub(super) fn write<P: Batch>(
    sitting: &Sitting,
    bench: &Bench,
    paper: &Paper<P>,
    passing: Passing,
    notes: &mut Vec<String>,
) -> Result<String, Halt> {
    let (puzzle, given) = (paper.choice.puzzle, sitting.given);
    let (path, code) = given.scored.as_ref().expect("--post has been checked to have code");
    let text = str::from_utf8(code).map_err(|_| Halt::cannot("--post needs code in UTF-8", "save the file as that"))?;
    // The published case with the most to show.
    let case = paper.choice.samples.iter().max_by_key(|case| {
        let answer = puzzle.answer(&case.map);
        (case.name.contains("published"), answer.len(), answer)
    });
    let map = &case.ok_or_else(|| Halt::cannot("--post needs room for a published case", "raise --max-size"))?.map;
    let (input, noun, with) = (puzzle.input(map), P::LEGEND.noun, paper.offer.words);

    let (usage, feed, wrappings) = match passing {
        Passing::Fed(feed) => (
            format!("A full program. It takes the {noun} {}, with {with}, and prints its answer.", feed.words()),
            feed,
            vec![given.wrapping.clone()],
        ),
        Passing::Called(convention) => {
            let call = bench.call(&input, convention)?;
            let (kind, arguments) =
                (if call.groups.len() > 1 { "curried " } else { "" }, convention.arguments_in_words(noun));
            let usage = format!("A {kind}function. It takes {arguments}, with {with}, and {}.", call.reply.words());
            (usage, Feed::Text, harnesses(sitting, text, convention, &call))
        }
    };

    let mut link = None;
    for (source, wrapping) in
        given.source.iter().flat_map(|source| wrappings.iter().map(move |wrapping| (source, wrapping)))
    {
        let Entry::Built(_, builder) = sitting.entry else { break };
        let whole = Source { wrapping: wrapping.clone(), is_function: false, ..source.clone() };
        let Ok(built) = builder.build(&whole)? else { continue };
        let request = Request {
            input: Input::Text(&input),
            limits: sitting.judge.limits,
            may_be_warm: false,
            is_moot: &|| false,
        };
        if puzzle.check(map, &String::from_utf8_lossy(&Passing::Fed(feed).run(&built.program, request)?.output)).is_ok()
        {
            let fed = feed.text(&input);
            let mut fields =
                vec![source.language.tio.as_bytes(), &wrapping.header, code, &wrapping.footer, fed.as_bytes()];
            fields.extend(input.lines().filter(|_| feed == Feed::Args).map(str::as_bytes));
            link = Some(tio::link(&fields)?);
            break;
        }
    }
    if link.is_none() {
        let why = if given.source.is_some() {
            "no harness that gridwalk can write runs this entry"
        } else {
            "that needs a source file, not a command"
        };
        notes.push(format!("the post has no link to Try It Online: {why}"));
    }
    let extension = escaped(&path.extension().unwrap_or("Language".as_ref()).to_string_lossy());
    let language = Language::of(path).map_or(&extension[..], |language| language.name);
    Ok(Post { language, score: sitting.score.of(code), code: text, usage, link }.markdown())
}

/// The headers and footers that may call a function. One without a name gets it in the header if it is all the code;
/// otherwise the footer must say it again, from one of the places where a statement may start.
fn harnesses(sitting: &Sitting, code: &str, convention: Convention, call: &Call) -> Vec<Wrapping> {
    let Some(caller) = sitting.given.source.as_ref().and_then(|source| source.language.caller) else {
        return Vec::new();
    };
    let own = &sitting.given.wrapping;
    let wrapping = |header: &str, again: &str, name: &str| Wrapping {
        header: Wrapping { header: own.header.clone(), footer: Vec::new() }.around(header.as_bytes()),
        footer: Wrapping { header: own.footer.clone(), footer: caller.harness(name, convention, call).into() }
            .around(again.as_bytes()),
    };
    if let Some(name) = sitting.loaded().and_then(|loaded| loaded.name.as_ref()) {
        return vec![wrapping("", "", name)];
    }
    let is_taken = code.split(|c: char| !c.is_alphabetic()).any(|word| word == "f");
    let [naming, name] = caller.naming.map(|text| text.replace("{name}", if is_taken { "entry" } else { "f" }));
    let starts = code.rmatch_indices(['\n', ';']).map(|(at, _)| &code[at + 1..]).filter(|rest| !rest.trim().is_empty());
    let again = starts.take(MOST_STARTS).map(|rest| wrapping("", &format!("{naming}\n{rest}"), &name));
    [wrapping(&naming, "", &name)].into_iter().chain(again).collect()
}
