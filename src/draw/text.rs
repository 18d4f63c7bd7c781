//! A frame as lines of text, two columns to a cell so that cells are about square.

use anstyle::Style;

use super::glyphs::Glyph;
pub use super::glyphs::Look;
use crate::grid::{Direction, Grid, Heading, Pos, Size};
use crate::scene::{Ground, Key, Mark, Scene, TrailStyle};

/// The part of a scene to draw.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Window {
    pub corner: Pos,
    pub size: Size,
}

impl Window {
    /// As much of the scene as fits in `most` cells, around the frame's focus.
    pub fn on(scene: &Scene, frame: usize, most: Size) -> Self {
        let size = scene.ground.size().capped(most);
        Self { corner: scene.ground.size().window_around(scene.focus(frame), size), size }
    }

    fn inside(self, pos: Pos) -> Option<Pos> {
        let pos = Pos::new(pos.row.wrapping_sub(self.corner.row), pos.col.wrapping_sub(self.corner.col));
        self.size.contains(pos).then_some(pos)
    }

    /// Says which part of the map this is, unless it is all of it.
    pub fn describe(self, whole: Size) -> Option<String> {
        let (Pos { row, col }, Size { width, height }) = (self.corner, self.size);
        (self.size != whole)
            .then(|| format!("rows {}-{} and columns {}-{} of {whole}", row + 1, row + height, col + 1, col + width))
    }
}

#[derive(Clone, Copy)]
struct Tile {
    glyphs: [Glyph; 2],
    /// Whether the first column holds the trail, which moves to the second to make room for an item.
    trodden: bool,
    number: Option<usize>,
}

impl Tile {
    fn of(glyphs: [Glyph; 2]) -> Self {
        Self { glyphs, trodden: false, number: None }
    }

    fn mark(&mut self, look: Look, mark: Mark) {
        if let Mark::Number(number) = mark {
            self.number = Some(number);
        }
        let [first, second] = look.mark(mark);
        if let Some(glyph) = first {
            self.cover(glyph);
        }
        self.glyphs[1] = second.unwrap_or(self.glyphs[1]);
    }

    fn cover(&mut self, glyph: Glyph) {
        if std::mem::take(&mut self.trodden) {
            self.glyphs[1] = self.glyphs[0];
        }
        self.glyphs[0] = glyph;
    }
}

/// The map's lines in a frame.
pub(crate) fn map(scene: &Scene, frame: usize, window: Window, look: Look) -> Vec<String> {
    let mut tiles = scene.ground.crop(window.corner, window.size).map(|ground| {
        Tile::of(look.ground(if ground == Ground::Missed && frame < scene.last_frame() {
            Ground::Floor
        } else {
            ground
        }))
    });
    lay_trail(&mut tiles, scene, frame, window, look);
    for item in scene.items_in(frame) {
        window.inside(item.pos).inspect(|&pos| tiles[pos].mark(look, item.mark));
    }
    if let Some(pos) = scene.trail.get(frame).and_then(|&at| window.inside(at)) {
        let tile = &mut tiles[pos];
        if Some(tile.glyphs[0]) == look.mark(Mark::Special)[0] {
            tile.glyphs[1] = tile.glyphs[0];
        }
        tile.glyphs[0] = look.walker(scene.style);
    }
    let digits = tiles.cells().iter().filter_map(|tile| tile.number).max().map(|number| number.to_string().len());
    tiles.rows().map(|row| line(row, digits, look)).collect()
}

fn lay_trail(tiles: &mut Grid<Tile>, scene: &Scene, frame: usize, window: Window, look: Look) {
    let trail = &scene.trail;
    for step in 0..frame.min(scene.last_frame()) {
        let (from, to, part) = (trail[step], trail[step + 1], step as f32 / scene.last_frame() as f32);
        if scene.style == TrailStyle::Body
            && from.row == to.row
            && let Some(western) = window.inside(from.min(to))
        {
            tiles[western].glyphs[1] = look.joint(part);
        }
        let Some(pos) = window.inside(from) else { continue };
        let glyph = match scene.style {
            TrailStyle::Route => Direction::between(from, to).map(|way| look.route(way, part)),
            TrailStyle::Body => Heading::between(from, to).map(|left| {
                look.body(
                    Heading::between(trail[step.saturating_sub(1)], from).unwrap_or(left),
                    left,
                    step % 4 == 2,
                    part,
                )
            }),
        };
        if let Some(glyph) = glyph {
            tiles[pos].glyphs[0] = glyph;
            tiles[pos].trodden = scene.style == TrailStyle::Route || look == Look::Plain;
        }
    }
}

/// A row of tiles. If the frame has numbers, every cell is widened by room for their `digits`.
fn line(row: &[Tile], digits: Option<usize>, look: Look) -> String {
    let mut glyphs = Vec::new();
    for tile in row {
        if let Some(digits) = digits {
            let filler = if tile.glyphs[0] == tile.glyphs[1] { tile.glyphs[0] } else { (' ', Style::new()) };
            match tile.number {
                Some(number) => glyphs.extend(format!("{number:>digits$}").chars().map(|c| (c, Style::new()))),
                None => glyphs.extend(std::iter::repeat_n(filler, digits)),
            }
        }
        glyphs.extend(tile.glyphs);
    }
    let run = |run: &[Glyph]| {
        let (text, style): (String, _) = (run.iter().map(|glyph| glyph.0).collect(), run[0].1);
        if look == Look::Plain { text } else { format!("{style}{text}{style:#}") }
    };
    glyphs.chunk_by(|a, b| a.1 == b.1).map(run).collect()
}

/// The legend in lines of at most `width` columns.
pub(crate) fn legend(scene: &Scene, entries: &[(Key, &str)], width: usize, look: Look) -> Vec<String> {
    let (mut lines, mut used) = (Vec::<String>::new(), width);
    for &(key, label) in entries {
        let (mut tile, mut more) = (Tile::of([(' ', Style::new()); 2]), Vec::new());
        match key {
            Key::Ground(Ground::Watched(_)) => {
                let tints = scene.zones.iter().map(|zone| zone.tint).max().unwrap_or(0);
                more.extend((1..=tints).map(|tint| Tile::of(look.ground(Ground::Watched(tint)))));
                tile.glyphs = look.ground(Ground::Watched(0));
            }
            Key::Ground(ground) => tile.glyphs = look.ground(ground),
            Key::Mark(Mark::Number(_)) => tile.glyphs[0].0 = '1',
            Key::Mark(mark) => tile.mark(look, mark),
            Key::Walker => tile.glyphs[0] = look.walker(scene.style),
            Key::Trail if scene.style == TrailStyle::Route => tile.glyphs[0] = look.route(Direction::East, 0.3),
            Key::Trail => tile.glyphs = [look.joint(0.3), look.body(Heading::East, Heading::East, true, 0.3)],
        }
        let samples: Vec<String> =
            [tile].iter().chain(&more).map(|&tile| line(&[tile], None, look).trim().into()).collect();
        let (entry, columns) = (format!("{} {label}", samples.join(" ")), label.len() + 3 * samples.len());
        match lines.last_mut() {
            Some(line) if used + 3 + columns <= width => {
                *line += &format!("   {entry}");
                used += 3 + columns;
            }
            _ => {
                lines.push(entry);
                used = columns;
            }
        }
    }
    lines
}

/// The last frame in a window of at most `most` cells, with its legend, as text to print.
pub fn still(scene: &Scene, most: Size, look: Look) -> String {
    let window = Window::on(scene, scene.last_frame(), most);
    let mut lines = map(scene, scene.last_frame(), window, look);
    lines.extend(window.describe(scene.ground.size()).map(|part| format!("({part})")));
    lines.push(String::new());
    lines.extend(legend(scene, &scene.final_legend(), 80, look));
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

/// Whole scenes of one size next to each other, each under its title, with the legend of the last.
pub fn side_by_side(scenes: &[Scene], look: Look) -> String {
    let mut lines = vec![String::new(); 1 + scenes[0].ground.size().height];
    for scene in scenes {
        let window = Window { corner: Pos::default(), size: scene.ground.size() };
        let width = (2 * window.size.width).max(scene.title.len()) + 4;
        lines[0] += &format!("{:width$}", scene.title);
        for (line, row) in lines[1..].iter_mut().zip(map(scene, scene.last_frame(), window, look)) {
            *line += &(row + &" ".repeat(width - 2 * window.size.width));
        }
    }
    lines.push(String::new());
    lines.extend(scenes.last().into_iter().flat_map(|scene| legend(scene, &scene.legend, 80, look)));
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

/// A text broken at spaces into at least one line of at most `width` columns. A longer word is cut.
pub(crate) fn wrapped(text: &str, width: usize) -> Vec<String> {
    let options = textwrap::Options::new(width.max(1)).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}
