//! The signs of a dungeon.

use super::Rules;
use crate::map::{Cell, Kind, Legend};

pub(super) const GOLD: u8 = b'$';

pub(super) fn is_monster(sign: u8) -> bool {
    sign.is_ascii_alphabetic() || sign == b'*' || sign == b'&'
}

pub(crate) const LEGEND: Legend = Legend {
    noun: "dungeon",
    start: b'@',
    floor: b'.',
    own: &[
        Kind { name: "gold", cell: Cell::Gold, sign: GOLD, has: |sign| sign == GOLD },
        Kind { name: "monster", cell: Cell::Monster, sign: b'*', has: is_monster },
    ],
    largest: None,
    promise: Some(&Rules::new()),
};

impl Rules {
    /// The legend with the promise of these rules.
    pub(crate) fn legend(&self) -> Legend<'_> {
        Legend { promise: Some(self), ..LEGEND }
    }
}
