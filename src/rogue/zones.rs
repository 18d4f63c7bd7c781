//! Which monster watches which cell, for a picture.

use super::Dungeon;
use super::signs::is_monster;
use crate::grid::{Grid, Pos, Size};
use crate::map::WALL;
use crate::scene::{Ground, TINTS, Zone};

/// Beyond so many cells in all the zones together they could not be told apart, and only the watched ground is shown.
const MOST_CELLS: usize = 1 << 21;

impl Dungeon {
    pub(super) fn ground_and_zones(&self) -> (Grid<Ground>, Vec<Zone>) {
        let (grid, zones) = (&self.map.grid, self.zones());
        let ground = Grid::from_fn(grid.size(), |pos| {
            let tint =
                |monster| zones.binary_search_by_key(&monster, |zone| zone.monster).map_or(0, |nth| zones[nth].tint);
            let mut watchers = self.watchers(pos);
            match grid[pos] {
                WALL => Ground::Wall,
                sign if is_monster(sign) && self.rules.sight > 0 => Ground::Watched(tint(pos)),
                _ => match (watchers.next(), watchers.next()) {
                    (None, _) => Ground::Floor,
                    (Some(monster), None) => Ground::Watched(tint(monster)),
                    _ => Ground::Shared,
                },
            }
        });
        (ground, zones)
    }

    /// A zone takes in the walls that its monster looks at, which keeps its outline plain.
    fn zones(&self) -> Vec<Zone> {
        let (grid, sight) = (&self.map.grid, self.rules.sight);
        if sight == 0 || grid.find(is_monster).count() * (2 * sight + 1).pow(2) > MOST_CELLS {
            return Vec::new();
        }
        let around = |pos: Pos, reach: usize| {
            let corner = Pos::new(pos.row.saturating_sub(reach), pos.col.saturating_sub(reach));
            let end = Size::new(pos.col + reach + 1, pos.row + reach + 1).capped(grid.size());
            (corner, Size::new(end.width - corner.col, end.height - corner.row))
        };
        let from = |corner: Pos, pos: Pos| Pos::new(corner.row + pos.row, corner.col + pos.col);
        // For each cell, a bit for each tint that lies on it.
        let mut tints = Grid::filled(grid.size(), 0u8);
        let zone = |(nth, monster): (usize, Pos)| {
            let (corner, size) = around(monster, sight + 1);
            let taken = size.positions().fold(0, |taken, pos| taken | tints[from(corner, pos)]);
            let tint = (0..TINTS).find(|tint| taken >> tint & 1 == 0).unwrap_or(nth % TINTS) as u8;
            let (corner, size) = around(monster, sight);
            let has = |pos| from(corner, pos) == monster || self.rules.watches(grid, monster, from(corner, pos));
            let cells = Grid::from_fn(size, has);
            cells.find(|has| has).for_each(|pos| tints[from(corner, pos)] |= 1 << tint);
            Zone { monster, tint, corner, cells }
        };
        grid.find(is_monster).enumerate().map(zone).collect()
    }
}
