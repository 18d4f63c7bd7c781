//! The flags that say how the snake sets out.

use crate::cli::values;
use crate::grid::Heading;
use crate::snake::{Hand, Snake};

#[derive(clap::Args)]
pub(super) struct SnakeFlags {
    /// The side on which the snake keeps the wall
    #[arg(long, default_value = "left", value_parser = values::one_of(&[("left", Hand::Left), ("right", Hand::Right)]))]
    hand: Hand,
    /// The way that it faces at the start
    #[arg(long, default_value = "east", value_parser = values::one_of(
        &[("north", Heading::North), ("east", Heading::East), ("south", Heading::South), ("west", Heading::West)]
    ))]
    heading: Heading,
}

impl SnakeFlags {
    pub fn snake(&self) -> Snake {
        Snake::new(self.hand, self.heading)
    }
}
