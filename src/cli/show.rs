//! What every `show` shares: where a scene goes.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use super::console::Console;
use super::files::OutputFile;
use super::input::{is_stdin, name_of};
use super::{Error, Outcome, Status, values};
use crate::draw::Theme;
use crate::draw::picture::{PICTURE_KINDS, PictureKind};
use crate::draw::text::{still, wrapped};
use crate::grid::Size;
use crate::scene::Scene;
use crate::tui;

pub(super) const MAX_CELLS: usize = 1 << 22;

#[derive(clap::Args)]
pub(super) struct Target {
    /// Play it in the terminal, with pause, step and speed
    #[arg(long, conflicts_with = "output")]
    animate: bool,
    /// Write .png or .svg (the last frame), .gif (animated) or .html (a page with controls). Limits: 2048x2048 for
    /// .png, and as many cells in the terminal; 512x512 for .svg and .html; 400x400 for .gif
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The picture's colours [default: the reader's own setting for .svg and .html, and dark for .png and .gif]
    #[arg(long, value_parser = values::one_of::<Theme>())]
    theme: Option<Theme>,
    /// Draw the puzzle alone, with nothing of its answer
    #[arg(long)]
    pub unsolved: bool,
}

/// A target that has been checked.
pub(super) enum Destination {
    Text,
    Animation,
    File(OutputFile, &'static PictureKind, Option<Theme>),
}

impl Target {
    pub fn check(&self, console: &mut Console) -> Result<Destination, Error> {
        match &self.output {
            Some(path) => {
                let unknown = || {
                    Error::with_help(
                        format!("{}: the format is not known", name_of(path)),
                        "end the name with .svg, .png, .gif or .html",
                    )
                };
                let format = PictureKind::of(path).ok_or_else(unknown)?;
                Ok(Destination::File(OutputFile::check(path)?, format, self.theme))
            }
            None if self.animate && std::io::stdout().is_terminal() => Ok(Destination::Animation),
            None => {
                if self.animate {
                    console
                        .note("--animate needs a terminal, so this is the last frame; -o FILE.gif writes an animation");
                }
                Ok(Destination::Text)
            }
        }
    }
}

impl Destination {
    /// Draws the scene of a map from the file `source`. It is made only if its size suits the format.
    pub fn draw(self, source: Option<&Path>, size: Size, console: &Console, scene: impl FnOnce() -> Scene) -> Outcome {
        if let Self::File(_, PictureKind { extension, most, .. }, _) = &self
            && !size.fits_in(*most)
        {
            let help = match PICTURE_KINDS.iter().find(|format| size.fits_in(format.most)) {
                Some(other) => format!("write a .{} instead, or watch it with --animate", other.extension),
                None => "watch it in the terminal with --animate, which scrolls".into(),
            };
            return Err(Error::with_help(format!("the map is {size}, and a .{extension} holds up to {most}"), help));
        }
        let mut scene = scene();
        if let Some(name) = source.filter(|path| !is_stdin(path)).and_then(Path::file_name) {
            scene.title = format!("{}: {}", name_of(Path::new(name)), scene.title);
        }
        match self {
            Self::Text => {
                let picture = still(&scene, console.drawing_size(size), console.look());
                let captions: Vec<String> = scene.final_captions().iter().flat_map(|text| wrapped(text, 80)).collect();
                console.print(&format!("{}\n\n{picture}{}\n", scene.title, captions.join("\n")))?;
            }
            Self::Animation => tui::animate(&scene).map_err(|error| Error::cannot_write("to the terminal", &error))?,
            Self::File(file, format, theme) => {
                let mut bytes = Vec::new();
                (format.write)(&scene, theme, &mut bytes)
                    .map_err(|error| Error::cannot_write("the picture", &error))?;
                file.write(&bytes)?;
            }
        }
        Ok(Status::Done)
    }
}
