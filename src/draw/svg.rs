//! Figures as SVG.

use std::collections::BTreeSet;
use std::fmt::Write as _;
use std::io::{self, Write};

use super::Theme;
use super::figure::{Colour, Figure, Point, Surface};
use super::layout::Layout;
use super::painter::Painter;
use crate::scene::{Key, Scene};
use crate::text::is_unprintable;

pub(super) const SMALLEST_CELL: usize = 4;
const STYLE: &str = "font-family=\"Hack, 'DejaVu Sans Mono', Menlo, 'Liberation Mono', monospace\" \
    stroke-linecap=\"round\" stroke-linejoin=\"round\"";

pub fn write(scene: &Scene, theme: Option<Theme>, out: &mut dyn Write) -> io::Result<()> {
    out.write_all(of_frame(scene, scene.last_frame(), theme).as_bytes())
}

/// One frame with its title, caption and legend, as a file.
pub(crate) fn of_frame(scene: &Scene, frame: usize, theme: Option<Theme>) -> String {
    let painter = Painter::new(scene, SMALLEST_CELL, &[frame], true);
    let mut svg = Svg::open(&painter.layout, &scene.title, theme);
    painter.frame(&mut svg, frame);
    painter.words(&mut svg, frame);
    svg.close()
}

/// The last frame and its legend, as elements for a page.
pub(crate) fn elements(scene: &Scene) -> String {
    let painter = Painter::new(scene, SMALLEST_CELL, &[scene.last_frame()], false);
    let mut svg = Svg::open(&painter.layout, &scene.title, None);
    painter.still(&mut svg);
    svg.close() + &legend(&painter, &scene.final_legend(), None)
}

/// A legend as a list for a page. Inside the picture it would shrink with the map on a narrow screen.
pub(super) fn legend(painter: &Painter, entries: &[(Key, &str)], theme: Option<Theme>) -> String {
    let side = painter.layout.sample();
    let entry = |&(key, label): &(Key, &str)| {
        let text = format!(r#"<svg viewBox="0 0 {side} {side}" aria-hidden="true" {STYLE}>"#);
        let mut sample = Svg { text, theme, path: None, used: BTreeSet::new() };
        painter.sample(&mut sample, key, (side / 2.0, side / 2.0));
        format!("<li>{}{label}</li>\n", sample.close())
    };
    format!("<ul class=\"legend\">\n{}</ul>\n", entries.iter().map(entry).collect::<String>())
}

/// Text that stays text in XML or HTML, between tags or in a quoted attribute. Line ends are kept.
pub(crate) fn markup_safe(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '&' | '<' | '>' | '"' | '\'' => safe.push_str(&format!("&#{};", u32::from(c))),
            _ if c != '\n' && is_unprintable(c) => safe.push_str(&crate::text::escaped(&c.to_string())),
            _ => safe.push(c),
        }
    }
    safe
}

pub(super) struct Svg {
    text: String,
    /// The attributes of the path that is still open. Like figures in one path keep the file small and show no seams.
    path: Option<String>,
    /// With none it is dark, and has a style sheet for a reader who prefers light.
    theme: Option<Theme>,
    /// Each colour, with the attribute that has it.
    used: BTreeSet<(&'static str, Colour)>,
}

impl Svg {
    pub fn open(layout: &Layout, title: &str, theme: Option<Theme>) -> Self {
        let Layout { width, height, .. } = layout;
        let text = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
             role=\"img\" {STYLE}>\n<title>{}</title>\n",
            markup_safe(title)
        );
        Self { text, theme, path: None, used: BTreeSet::new() }
    }

    pub fn markup(&mut self, markup: std::fmt::Arguments) {
        if self.path.take().is_some() {
            self.text.push_str("\"/>\n");
        }
        // Writing to a string cannot fail.
        let _ = writeln!(self.text, "{markup}");
    }

    fn add_to_path(&mut self, attributes: String, outline: std::fmt::Arguments) {
        if self.path.as_ref() != Some(&attributes) {
            self.markup(format_args!(r#"<path {attributes} d=""#));
            self.text.pop();
            self.path = Some(attributes);
        }
        let _ = self.text.write_fmt(outline);
    }

    pub fn close(mut self) -> String {
        if self.theme.is_none() {
            let rule = |&(name, colour): &(&str, Colour)| {
                format!("[{name}=\"{}\"]{{{name}:{}}}", colour.hex(Theme::Dark), colour.hex(Theme::Light))
            };
            let rules: String = self.used.iter().map(rule).collect();
            self.markup(format_args!("<style>@media (prefers-color-scheme:light){{{rules}}}</style>"));
        }
        self.markup(format_args!("</svg>"));
        self.text
    }
}

impl Surface for Svg {
    fn draw(&mut self, figure: Figure, colour: Colour) {
        self.used.insert((
            if matches!(figure, Figure::Ring { .. } | Figure::Line { .. }) { "stroke" } else { "fill" },
            colour,
        ));
        let theme = self.theme.unwrap_or(Theme::Dark);
        let hex = || colour.hex(theme);
        let fill = || format!(r#"fill="{}""#, hex());
        let stroke = |width| format!(r#"fill="none" stroke="{}" stroke-width="{}""#, hex(), short(width));
        let circle =
            |(x, y): Point, radius| format!(r#"<circle cx="{}" cy="{}" r="{}""#, short(x), short(y), short(radius));
        let list = |points: Vec<Point>| {
            points.iter().map(|&(x, y)| format!("{},{}", short(x), short(y))).collect::<Vec<_>>().join(" ")
        };
        match figure {
            Figure::Rect { corner: (x, y), width, height } => {
                self.add_to_path(fill(), format_args!("M{x} {y}h{width}v{height}h-{width}z"))
            }
            Figure::Disc { centre, radius } => {
                self.markup(format_args!(r#"{} fill="{}"/>"#, circle(centre, radius), hex()))
            }
            Figure::Ring { centre, radius, width } => {
                self.markup(format_args!("{} {}/>", circle(centre, radius), stroke(width)))
            }
            Figure::Line { points, width } => self.add_to_path(stroke(width), format_args!("M{}", list(points))),
            Figure::Polygon { points } => self.add_to_path(fill(), format_args!("M{}z", list(points))),
            Figure::Text { start: (x, y), size, text } => self.markup(format_args!(
                r#"<text x="{}" y="{}" font-size="{}" fill="{}">{}</text>"#,
                short(x),
                short(y + Figure::BASELINE * size),
                short(size),
                hex(),
                markup_safe(&text)
            )),
        }
    }
}

/// A length to a tenth of a pixel.
fn short(length: f32) -> f32 {
    (length * 10.0).round() / 10.0
}
