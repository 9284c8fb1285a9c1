//! The rules of the game, stated once.

mod method;
mod mistake;
mod piles;
mod rules;
mod state;

pub use method::Method;
pub use mistake::Mistake;
pub(crate) use piles::PileFault;
pub use piles::Piles;
pub(crate) use rules::{Best, Rules};
pub use state::Player;
pub(crate) use state::State;
