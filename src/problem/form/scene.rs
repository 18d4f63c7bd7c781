//! The grids of an input, as pictures.

use super::Form;
use super::case::{Case, Cell};
use super::habit::size_of;
use crate::grid::{Grid, Pos, Size};
use crate::scene::{Ground, Mark, Scene, TrailStyle};

impl Form {
    /// Of each grid that is no larger than `most`, and has only what a picture can show.
    pub fn scenes(&self, input: &str, most: Size) -> Vec<Scene> {
        let grids = || (0..self.layout.blocks.len()).filter(|&block| self.layout.blocks[block].is_grid());
        let cases = self.read(input).unwrap_or_default();
        cases.iter().flat_map(|case| grids().filter_map(move |block| self.scene(case, block, most))).collect()
    }

    fn scene(&self, case: &Case, block: usize, most: Size) -> Option<Scene> {
        let table = &case.0[block];
        let size = Some(size_of(table)).filter(|size| size.cells() > 0 && size.fits_in(most))?;
        let ground = |pos: Pos| if table[pos.row][pos.col] == Cell::Sign('#') { Ground::Wall } else { Ground::Floor };
        let mut scene = Scene::new("the input's grid", Grid::from_fn(size, ground), TrailStyle::Route);
        for pos in size.positions() {
            match table[pos.row][pos.col] {
                Cell::Sign('#' | '.' | ' ') => {}
                Cell::Sign(sign) if sign.is_ascii_graphic() => scene.put(pos, Mark::Sign(sign), 0),
                Cell::Number(number @ 0..1000) => scene.put(pos, Mark::Number(number as usize), 0),
                _ => return None,
            }
        }
        scene.set_caption(format!("{size}"));
        Some(scene)
    }
}
