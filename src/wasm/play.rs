//! The bindings of the Play mode.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert::export;
use super::run::Engine;
use crate::error::Result;
use crate::game::Player;
use crate::play::{Computer, Game, play};
use crate::search::parse_path;

#[wasm_bindgen]
impl Engine {
    /// The game on this run's piles, by the right rules. `side` is the user's: alice, bob or both.
    pub fn game(&self, moves: &str, side: &str, is_greedy: bool) -> Result<Ts<Game>> {
        let player = match side {
            "alice" => Some(Player::Bob),
            "bob" => Some(Player::Alice),
            _ => None,
        };
        let computer = player.map(|player| Computer { player, is_greedy });
        let search = self.search();
        Ok(export(&play(&search.rules.piles, &search.table, &parse_path(moves)?, computer)))
    }
}
