//! A scene as one self-contained page: the SVG with each part's frames on it, and a script that shows and hides them.

use std::io::{self, Write};
use std::ops::Range;

use super::Theme;
use super::painter::Painter;
use super::svg::{SMALLEST_CELL, Svg, elements, legend, markup_safe};
use crate::scene::{Ground, Scene};

/// A longer run is thinned to this many frames.
const MOST_FRAMES: usize = 20_000;

/// A whole page that loads nothing from elsewhere. `body` is markup.
pub(crate) fn document(title: &str, body: &str) -> String {
    themed(title, body, None)
}

fn themed(title: &str, body: &str, theme: Option<Theme>) -> String {
    let scheme = theme.map_or("light dark", |theme| ["dark", "light"][theme as usize]);
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <meta name=\"color-scheme\" content=\"{scheme}\">\n\
         <link rel=\"icon\" href=\"data:,\">\n<title>{}</title>\n<style>\n{}</style>\n</head>\n<body>\n{body}</body>\n</html>\n",
        markup_safe(title),
        include_str!("style.css")
    )
}

pub fn write(scene: &Scene, theme: Option<Theme>, out: &mut dyn Write) -> io::Result<()> {
    let Film { picture, controls, .. } = film(scene, MOST_FRAMES, theme);
    let (title, script) = (markup_safe(&scene.title), include_str!("player.js"));
    let body =
        format!(include_str!("player.html"), title = title, picture = picture, controls = controls, script = script);
    out.write_all(themed(&scene.title, &body, theme).as_bytes())
}

/// A scene as markup for `player.js`.
#[derive(serde::Serialize)]
pub struct Film {
    /// The map and its legend. Without the script, it shows the last frame.
    pub picture: String,
    pub controls: String,
    /// The width of the paper around the map, in cells.
    pub margin: f32,
}

/// With one frame at most, it is a still.
pub fn film(scene: &Scene, most_frames: usize, theme: Option<Theme>) -> Film {
    let frames = if most_frames > 1 { scene.thinned(most_frames) } else { vec![scene.last_frame()] };
    let captions: Vec<String> = frames.iter().map(|&frame| markup_safe(&(scene.caption)(frame))).collect();
    let (painter, last) = (Painter::new(scene, SMALLEST_CELL, &frames, false), frames.len() - 1);
    Film {
        picture: if most_frames > 1 { animated(&painter, &frames, theme) } else { elements(scene) },
        controls: format!(
            include_str!("controls.html"),
            last = last,
            caption = captions[last],
            captions = captions.join("\n")
        ),
        margin: painter.layout.margin / painter.layout.cell,
    }
}

fn animated(painter: &Painter, frames: &[usize], theme: Option<Theme>) -> String {
    let scene = painter.scene;
    let mut svg = Svg::open(&painter.layout, &scene.title, theme);
    let count = frames.len();
    let during = |svg: &mut Svg, shown: Range<usize>, draw: &dyn Fn(&mut Svg)| {
        if shown == (0..count) {
            return draw(svg);
        }
        let hidden = if shown.contains(&(count - 1)) { "" } else { r#" display="none""# };
        svg.markup(format_args!(r#"<g data-from="{}" data-until="{}"{hidden}>"#, shown.start, shown.end));
        draw(svg);
        svg.markup(format_args!("</g>"));
    };
    painter.backdrop(&mut svg);
    during(&mut svg, count - 1..count, &|svg| painter.ground(svg, Ground::Missed));
    for nth in 1..count {
        during(&mut svg, nth..count, &|svg| painter.trail(svg, frames[nth - 1]..frames[nth]));
    }
    for item in &scene.items {
        let [from, until] =
            [item.frames.start, item.frames.end].map(|edge| frames.partition_point(|&frame| frame < edge));
        during(&mut svg, from..until, &|svg| painter.item(svg, item));
    }
    for (nth, &frame) in frames.iter().enumerate() {
        during(&mut svg, nth..nth + 1, &|svg| painter.walker(svg, frame));
    }
    svg.close() + &legend(painter, &scene.legend, theme)
}
