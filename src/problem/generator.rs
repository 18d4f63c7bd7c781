//! Where a problem's made-up maps come from.

use super::case::Case;
use super::role::Role;
use crate::grid::{Grid, Size};
use crate::halt::Halt;
use crate::random::Random;

pub struct Generator {
    /// Small maps that each separate the rules from a likely misreading. They are sent turned and mirrored too,
    /// wherever that is valid.
    pub crafted: Vec<Case>,
    /// Small maps that between them show every value of something, such as every sign. They are sent only as they are.
    pub every_value: Vec<Case>,
    /// Maps on which a count or an index that is kept in a byte changes the answer.
    pub overflowing: Vec<Case>,
    /// Maps at the limits of a size, the fullest last. They need not be valid.
    pub extremes: Role<Size, Vec<Case>>,
    /// Maps in any style.
    pub random: RandomMaps,
    /// Maps on which a misreading is likely to change the answer, and the longest side that they need for that.
    pub probes: RandomMaps,
    pub probe_side: usize,
    /// Large maps that take work, and on which only a gross misreading changes the answer.
    pub laborious: RandomMaps,
}

/// Gives a valid map of a size, unless that is too small for one.
pub struct RandomMaps(Role<(Size, Random), Drawn>);

/// The map, and what drawing it left of the stream of chance.
type Drawn = (Option<Grid<u8>>, Random);

impl RandomMaps {
    pub fn new(draw: impl Fn(Size, &mut Random) -> Result<Option<Grid<u8>>, Halt> + Send + Sync + 'static) -> Self {
        Self(Role::new(move |(size, random): &(Size, Random)| {
            let mut random = random.clone();
            Ok((draw(*size, &mut random)?, random))
        }))
    }

    pub fn draw(&self, size: Size, random: &mut Random) -> Result<Option<Grid<u8>>, Halt> {
        let map;
        (map, *random) = self.0.ask((size, random.clone()), size.cells())?;
        Ok(map)
    }
}
