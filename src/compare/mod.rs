//! What each way to solve the game costs: counted in [`growth`], and timed in [`race`].

pub(crate) mod contenders;
pub(crate) mod growth;
pub(crate) mod race;
