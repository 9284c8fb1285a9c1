use std::str::FromStr;

use crate::error::{Error, ErrorCode};
use crate::words::abridged;

/// Which solution runs: one idea, written three ways.
///
/// ```
/// use stone_game::{Method, Options, Piles, explore};
///
/// let run = explore(&Piles::new([2, 7, 9, 4, 4])?, Options::default().solution(Method::Suffix))?;
/// assert_eq!((run.totals().calls, run.totals().value), (7u32.into(), Some(10)));
/// # Ok::<(), stone_game::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// `dfs(alice, i, M)` returns Alice's stones. She keeps the maximum, and Bob the minimum.
    #[default]
    Minimax,
    /// `dfs(i, M)` returns the mover's stones: all that are left, less the opponent's.
    Suffix,
    /// `dp[i][M]` holds the mover's stones, and loops fill it from the last pile back.
    Table,
}

impl FromStr for Method {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match name {
            "minimax" => Ok(Self::Minimax),
            "suffix" => Ok(Self::Suffix),
            "table" => Ok(Self::Table),
            _ => {
                let name = abridged(name);
                let message =
                    format!("There is no solution \"{name}\". Use minimax, suffix or table.");
                Err(Error::new(ErrorCode::Option, message))
            }
        }
    }
}
