//! What there is to see, frame by frame. A puzzle describes a scene, and every front end draws any scene.
//!
//! Frames are not stored. Frame `k` shows the ground, the trail up to its `k`-th cell, and the items of that frame.

use std::ops::Range;

use crate::grid::{Direction, Grid, Heading, Pos};

pub struct Scene {
    pub title: String,
    pub ground: Grid<Ground>,
    /// Where the walker is in each frame; it stays or moves to a cell that it touches. Empty in a still with no walker.
    pub trail: Vec<Pos>,
    pub style: TrailStyle,
    /// In reading order of their monsters.
    pub zones: Vec<Zone>,
    /// Later items lie on top of earlier ones.
    pub items: Vec<Item>,
    pub caption: Box<dyn Fn(usize) -> String>,
    /// Lines that a still shows above its caption, where the picture alone cannot tell what happened.
    pub recap: Vec<String>,
    pub legend: Vec<(Key, &'static str)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Floor,
    Wall,
    /// Floor in one [zone](Zone), with that zone's tint, and in more than one.
    Watched(u8),
    Shared,
    /// Floor that the trail never covers. It looks like any other until the last frame.
    Missed,
}

/// The cells that one monster watches, and its own.
pub struct Zone {
    pub monster: Pos,
    /// Zones that touch have different ones, as far as [`TINTS`] go.
    pub tint: u8,
    /// Which cells it has, from `corner` on.
    pub corner: Pos,
    pub cells: Grid<bool>,
}

pub const TINTS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrailStyle {
    /// A thick line that never crosses itself, with a head.
    Body,
    /// A thin line that may go back over itself, with a figure at its end.
    Route,
}

#[derive(Clone, Debug)]
pub struct Item {
    pub pos: Pos,
    pub mark: Mark,
    pub frames: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Start,
    Gold,
    GoldTaken,
    GoldMissed,
    Monster(char),
    /// A monster that is in the way.
    Blocker(char),
    /// A step this way has led into the cell, straight from one zone into another.
    Crossing(Direction),
    /// What a step into the cell would do: no harm, or wake the monster with this sign.
    Safe,
    Wakes(char),
    Special,
    Number(usize),
    Arrow(Heading),
    /// Any other printable ASCII sign.
    Sign(char),
    /// Points at a cell, and leaves what is on it to be seen.
    Fault,
}

/// What a line of the legend explains.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Ground(Ground),
    Mark(Mark),
    Trail,
    Walker,
}

impl Scene {
    /// A scene with nothing on its ground.
    pub fn new(title: impl Into<String>, ground: Grid<Ground>, style: TrailStyle) -> Self {
        let (trail, items, legend) = (Vec::new(), Vec::new(), Vec::new());
        let caption = Box::new(|_| String::new());
        Self { title: title.into(), ground, trail, style, zones: Vec::new(), items, caption, recap: Vec::new(), legend }
    }

    pub fn last_frame(&self) -> usize {
        self.trail.len().saturating_sub(1)
    }

    /// Adds an item to the frames from `first` on.
    pub fn put(&mut self, pos: Pos, mark: Mark, first: usize) {
        self.items.push(Item { pos, mark, frames: first..usize::MAX });
    }

    /// Gives every frame the same caption.
    pub fn set_caption(&mut self, caption: String) {
        self.caption = Box::new(move |_| caption.clone());
    }

    /// The captions under a still of the last frame.
    pub fn final_captions(&self) -> Vec<String> {
        self.recap.iter().cloned().chain([(self.caption)(self.last_frame())]).collect()
    }

    /// Sets the legend to those of the entries that the scene shows in some frame.
    pub fn explain(&mut self, entries: &[(Key, &'static str)]) {
        let is_shown = |key: Key| match key {
            Key::Ground(ground) => self.ground.cells().contains(&ground),
            Key::Mark(mark) => self.items.iter().any(|item| same_kind(item.mark, mark)),
            Key::Trail => self.trail.windows(2).any(|step| step[0] != step[1]),
            Key::Walker => !self.trail.is_empty(),
        };
        self.legend = entries.iter().copied().filter(|&(key, _)| is_shown(key)).collect();
    }

    /// The legend without the marks that are gone by the last frame.
    pub fn final_legend(&self) -> Vec<(Key, &'static str)> {
        let remains = |mark| self.items_in(self.last_frame()).any(|item| same_kind(item.mark, mark));
        self.legend.iter().copied().filter(|&(key, _)| !matches!(key, Key::Mark(mark) if !remains(mark))).collect()
    }

    pub fn tint_at(&self, monster: Pos) -> u8 {
        self.zones.binary_search_by_key(&monster, |zone| zone.monster).map_or(0, |nth| self.zones[nth].tint)
    }

    pub fn items_in(&self, frame: usize) -> impl Iterator<Item = &Item> {
        self.items.iter().filter(move |item| item.frames.contains(&frame))
    }

    /// The cell that a window too small for the scene should show: a fault, or else the walker.
    pub fn focus(&self, frame: usize) -> Pos {
        let fault = self.items_in(frame).find(|item| item.mark == Mark::Fault).map(|item| item.pos);
        fault.or(self.trail.get(frame).copied()).unwrap_or_default()
    }

    /// At most `most` frames, evenly spread, with the first and the last among them.
    pub fn thinned(&self, most: usize) -> Vec<usize> {
        let (last, gaps) = (self.last_frame(), self.last_frame().min(most - 1));
        (0..=gaps).map(|nth| (nth as u64 * last as u64 / gaps.max(1) as u64) as usize).collect()
    }
}

fn same_kind(a: Mark, b: Mark) -> bool {
    std::mem::discriminant(&a) == std::mem::discriminant(&b)
}
