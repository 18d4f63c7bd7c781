//! `--post`: an accepted entry as an answer, with a link that has been tried.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::entry::{Given, Runnable};
use crate::cli::line::CommandLine;
use crate::export::tio;
use crate::golf::{Call, Convention, NoLink};
use crate::grid::Grid;
use crate::halt::Halt;
use crate::judge::{Feed, Input, Judge};
use crate::problem::suite::Suite;
use crate::report::golf::{Post, Usage};
use crate::run::{Hosted, Language, Source, Wrapping};
use crate::text::escaped;

pub(super) struct Poster<'a> {
    pub judge: &'a Judge<'a>,
    pub suite: &'a Suite<'a>,
    pub given: &'a Given,
    pub runnable: &'a Runnable,
    /// The file that is scored, and its code.
    pub path: &'a Path,
    pub code: &'a [u8],
}

impl<'a> Poster<'a> {
    /// A function has a `convention`.
    pub fn write(&self, convention: Option<Convention>) -> Result<Post<'a>, Halt> {
        let code = str::from_utf8(self.code)
            .map_err(|_| Halt::cannot("--post needs code in UTF-8", "save the file as that"))?;
        let (problem, map) = (self.suite.problem, self.map_to_show()?);
        let (usage, wrappings) = match convention {
            None => (Usage::Program(self.judge.feed), vec![self.given.wrapping.clone()]),
            Some(convention) => {
                let input = problem.input(&map);
                let call = Call::on(self.judge.request(Input::Text(&input))?, None, convention, self.runnable.entry())?;
                let found = Convention { reply: call.reply, ..convention };
                let usage = Usage::Function { convention: found, is_curried: call.groups.len() > 1 };
                (usage, self.harnesses(code, convention, &call))
            }
        };
        let hosted = match self.runnable {
            Runnable::Built(_, builder) => builder.hosted()?,
            Runnable::Command { .. } => Vec::new(),
        };
        let link = self.first_link(&hosted, &wrappings, &map)?;
        let extension = || escaped(&self.path.extension().unwrap_or("Language".as_ref()).to_string_lossy());
        let title = hosted.first().and_then(|hosted| hosted.title).or(Language::of(self.path).map(|known| known.name));
        let Wrapping { header, footer } = &self.given.wrapping;
        let words = &self.given.command;
        Ok(Post {
            language: title.map_or_else(extension, String::from),
            command: (!words.is_empty()).then(|| CommandLine::default().words(words).to_string()),
            flags: self.interpreter_flags(),
            score: self.given.score.of(self.code),
            code,
            around: [header, footer].map(|code| String::from_utf8_lossy(code).into()),
            usage,
            form: &problem.form,
            link,
        })
    }

    /// The flags that a command has before the file.
    fn interpreter_flags(&self) -> Vec<String> {
        let before = self.given.command.iter().skip(1).take_while(|word| Path::new(word) != self.path);
        before.map(|word| word.to_string_lossy().into_owned()).filter(|word| word.starts_with('-')).collect()
    }

    /// The published case with the longest answer.
    fn map_to_show(&self) -> Result<Grid<u8>, Halt> {
        let mut ranked = Vec::new();
        for case in self.suite.few()? {
            let is_published = self.suite.problem.published.iter().any(|published| published.map == case.map);
            let answer = self.suite.problem.answer(&case.map)?;
            ranked.push(((is_published, answer.len(), answer), case.map));
        }
        let best = ranked.into_iter().max_by(|(rank, _), (other, _)| rank.cmp(other));
        best.map(|(_, map)| map)
            .ok_or_else(|| Halt::cannot("--post needs room for a published case", "raise --max-size"))
    }

    fn first_link(
        &self,
        hosted: &[&Hosted],
        wrappings: &[Wrapping],
        map: &Grid<u8>,
    ) -> Result<Result<String, NoLink>, Halt> {
        let whole = String::from_utf8_lossy(&self.given.wrapping.around(self.code)).into_owned();
        let Some(hosted) = hosted.iter().find(|hosted| hosted.can_run(&whole)) else {
            return Ok(Err(if self.given.source.is_some() { NoLink::TooNew } else { NoLink::Command }));
        };
        for wrapping in wrappings {
            if let Some(link) = self.link(hosted, wrapping, map)? {
                return Ok(Ok(link));
            }
        }
        Ok(Err(NoLink::Fails))
    }

    /// The link, if the entry is right on the map as the site would have it: one file in this wrapping, and no other.
    fn link(&self, hosted: &Hosted, wrapping: &Wrapping, map: &Grid<u8>) -> Result<Option<String>, Halt> {
        let (Some(source), Runnable::Built(_, builder)) = (&self.given.source, self.runnable) else { return Ok(None) };
        let folder = TempDir::with_prefix("gridwalk-")?;
        let alone = folder.path().join("code").with_extension(source.path.extension().unwrap_or_default());
        fs::write(&alone, self.code)?;
        let whole =
            Source { wrapping: wrapping.clone(), dialect: hosted.dialect, ..Source::plain(alone, source.language) };
        let Ok(built) = builder.build(&whole)? else { return Ok(None) };
        let (problem, feed) = (self.suite.problem, self.judge.feed);
        let input = problem.input(map);
        if !problem.accepts(map, &String::from_utf8_lossy(&self.judge.run_on_map(&built, &input)?.output))? {
            return Ok(None);
        }
        let fed = feed.text(&input);
        let mut fields = vec![hosted.id.as_bytes(), &wrapping.header, self.code, &wrapping.footer, fed.as_bytes()];
        fields.extend(input.lines().filter(|_| feed == Feed::Args).map(str::as_bytes));
        Ok(Some(tio::link(&fields)?))
    }

    /// The headers and footers that may call a function. One without a name gets it in the header if it is all the code.
    /// If it is the last line, or ends the only one, the footer says that again with the name.
    fn harnesses(&self, code: &str, convention: Convention, call: &Call) -> Vec<Wrapping> {
        let Some(caller) = self.given.source.as_ref().and_then(|source| source.language.caller) else {
            return Vec::new();
        };
        let own = &self.given.wrapping;
        let wrapping = |header: &str, again: &str, name: &str| Wrapping {
            header: Wrapping { header: own.header.clone(), footer: Vec::new() }.around(header.as_bytes()),
            footer: Wrapping { header: own.footer.clone(), footer: caller.harness(name, convention, call).into() }
                .around(again.as_bytes()),
        };
        if let Some(name) = self.runnable.loaded().and_then(|loaded| loaded.name.as_ref()) {
            return vec![wrapping("", "", name)];
        }
        let is_taken = code.split(|c: char| !c.is_alphabetic()).any(|word| word == "f");
        let [naming, name] = caller.naming.map(|text| text.replace("{name}", if is_taken { "entry" } else { "f" }));
        let code = code.trim_end().trim_end_matches(';');
        let last = code.rsplit_once('\n').or(code.rsplit_once(';')).map(|(_, last)| format!("{naming}\n{last}"));
        [wrapping(&naming, "", &name)].into_iter().chain(last.map(|again| wrapping("", &again, &name))).collect()
    }
}
