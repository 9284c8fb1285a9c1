//! Text to piles.

use crate::error::{Error, ErrorCode, Result};
use crate::game::Piles;

/// Reads piles separated by commas or spaces.
pub fn parse_piles(text: &str) -> Result<Piles> {
    let stones = text
        .split([',', ' ', '[', ']'])
        .filter(|word| !word.is_empty())
        .map(|word| {
            word.parse()
                .map_err(|_| Error::new(ErrorCode::Syntax, format!("\"{word}\" is not a number.")))
        })
        .collect::<Result<Vec<u32>>>()?;
    Piles::new(stones)
}
