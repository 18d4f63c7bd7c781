//! What the rows of a rectangle show of their white space, gathered while a solver reads them.

/// Rows of spaces alone are left out.
#[derive(Clone, Copy, Default)]
pub(crate) struct Watch {
    /// Whether there was any row, and the first and last of them.
    pub(super) is_filled: bool,
    pub(super) top: usize,
    pub(super) bottom: usize,
    /// The fewest spaces that any starts with.
    pub(super) indent: usize,
    /// The range of their lengths without trailing spaces.
    pub(super) shortest: usize,
    pub(super) longest: usize,
    /// Whether a sign stood in an even, and in an odd, column.
    pub(super) parities: [bool; 2],
}

impl Watch {
    pub(super) fn see(&mut self, index: usize, row: &[u8]) {
        let Some(last) = row.rchunks(256).position(|part| sign_parities(part) != [false; 2]) else { return };
        let signed = &row[..row.len() - last * 256];
        let len = signed.iter().rposition(|&byte| byte != b' ').map_or(0, |at| at + 1);
        let least = if self.is_filled { self.indent } else { len };
        let indent = signed.iter().take(least).take_while(|&&byte| byte == b' ').count();
        let parities = if self.parities == [true; 2] { self.parities } else { sign_parities(signed) };
        self.join(&Self { is_filled: true, top: index, bottom: index, indent, shortest: len, longest: len, parities });
    }

    /// Adds what another scan saw.
    pub fn join(&mut self, other: &Self) {
        if !self.is_filled {
            *self = *other;
        } else if other.is_filled {
            *self = Self {
                is_filled: true,
                top: self.top.min(other.top),
                bottom: self.bottom.max(other.bottom),
                indent: self.indent.min(other.indent),
                shortest: self.shortest.min(other.shortest),
                longest: self.longest.max(other.longest),
                parities: [0, 1].map(|parity| self.parities[parity] || other.parities[parity]),
            };
        }
    }
}

/// Whether anything but a space stands at an even, and at an odd, index.
fn sign_parities(bytes: &[u8]) -> [bool; 2] {
    let (pairs, odd_one) = bytes.as_chunks();
    let differences = pairs.iter().fold(0, |seen, &pair| seen | u16::from_le_bytes(pair) ^ u16::from_le_bytes(*b"  "));
    [differences & 0xff != 0 || odd_one.iter().any(|&byte| byte != b' '), differences >> 8 != 0]
}
