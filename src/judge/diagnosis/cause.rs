//! What a diagnosis finds, with the figures that bear it out.

use crate::grid::Size;
use crate::judge::feed::Feed;
use crate::judge::part::Surroundings;
use crate::problem::facts::{Outside, Speed};
use crate::problem::form::Cell;
use crate::problem::interactive::Secret;
use crate::problem::misreading::Misreading;

/// `maps` is always the number of small maps that were tried, all of which bear it out.
#[derive(Clone, Debug)]
pub enum Diagnosis {
    /// It answers as one or two misreadings do, which is `wrong` on so many of the maps.
    Misreading {
        misreadings: Vec<Misreading>,
        maps: usize,
        wrong: usize,
        around: Option<Surroundings>,
    },
    /// It prints the right answer, and more.
    Label {
        around: Surroundings,
        maps: usize,
    },
    /// It is right on so many cases if it gets its map, the `noun`, in another way.
    Feed {
        noun: String,
        given: Feed,
        wanted: Feed,
        cases: usize,
    },
    Input {
        mistake: InputMistake,
        maps: usize,
    },
    /// On so many maps with one `noun` it printed more than 1, and at `most` this, but 0 without that.
    Recount {
        noun: String,
        maps: usize,
        most: i64,
    },
    Constant {
        output: String,
        maps: usize,
    },
    /// Its number is always too high by this much, `except` where the right answer is this.
    Offset {
        excess: i64,
        maps: usize,
        except: Option<String>,
    },
    /// It fails an input of so many cases, and is right on each of them alone.
    EarlierCase {
        cases: usize,
    },
    /// It `failed` some of the inputs `with` a feature, and none of those `without` it.
    OnlyWith {
        feature: Feature,
        failed: usize,
        with: usize,
        without: usize,
    },
    /// It failed so many maps without the outside drawn around them, and none of those with it.
    Edges {
        outside: Outside,
        failed: usize,
        framed: usize,
    },
    /// It failed so many maps of a shape, and none of the square ones.
    Swapped {
        shape: Shape,
        failed: usize,
        squares: usize,
    },
    /// It was right on all the maps `below` some number of the `noun`, and `failed` some of those `made` with more.
    Threshold {
        noun: &'static str,
        most_right: usize,
        least_wrong: usize,
        below: usize,
        failed: usize,
        made: usize,
    },
    /// Its time grows with this power of the cells, by its seconds on one kind of map.
    Growth {
        power: f64,
        kind: String,
        seconds: [(Size, f64); 3],
        speed: Option<Speed>,
    },
    /// In so many games it both won and lost with these secrets.
    Luck {
        games: usize,
        secrets: Vec<Secret>,
    },
    /// In so many games it lost whenever it had these secrets. There may be no misreadings that tell why.
    LostGames {
        games: usize,
        secrets: Vec<Secret>,
        has_won_others: bool,
        misreadings: Vec<Misreading>,
    },
}

#[derive(Clone, Copy, Debug)]
pub enum InputMistake {
    /// It is right if these numbers come first, or an empty line comes last.
    WantsRows,
    WantsColumnsAndRows,
    WantsEmptyLine,
    /// It is right without the last line end.
    RowAfterLast,
    /// Besides, that line end does just what a copy of the last row would.
    LastRowTwice,
    /// It does the same with line ends for spaces, or without the spaces at the ends of rows.
    LosesSpaces,
    TrimsRows,
}

#[derive(Clone, Debug)]
pub enum Feature {
    Sign(Cell),
    NoSign(Cell),
    /// A single row or column.
    OneLine,
}

#[derive(Clone, Copy, Debug)]
pub enum Shape {
    Wide,
    Tall,
    NotSquare,
}

impl Diagnosis {
    /// Whether the program was seen to find right answers, and only reads or prints wrongly.
    pub fn shows_a_right_search(&self) -> bool {
        match self {
            Self::Input { mistake, .. } => !matches!(mistake, InputMistake::LosesSpaces | InputMistake::TrimsRows),
            other => matches!(other, Self::Label { .. } | Self::Feed { .. }),
        }
    }

    pub fn misreadings(&self) -> &[Misreading] {
        match self {
            Self::Misreading { misreadings, .. } | Self::LostGames { misreadings, .. } => misreadings,
            _ => &[],
        }
    }
}
