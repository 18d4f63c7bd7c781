//! Full-screen use of a terminal: playing a game, and watching a scene.

mod animate;
mod play;
mod screen;
mod view;

pub(crate) use animate::animate;
pub(crate) use play::play;
