//! The rules of the game, stated once.

mod mistake;
mod piles;
mod state;

pub use mistake::Mistake;
pub(crate) use piles::PileFault;
pub use piles::Piles;
pub use state::Player;
pub(crate) use state::State;
