//! Stone Game II: the answer, and every step of the search that finds it.

mod error;
mod game;
mod input;
mod solver;
mod words;

pub use error::{Error, ErrorCode};
pub use game::{Mistake, Piles, Player};
pub use input::parse_piles;
pub use solver::{Solution, solve};
