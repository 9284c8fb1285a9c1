use std::str::FromStr;

use crate::error::{Error, ErrorCode};
use crate::words::abridged;

/// A classic mistake in the solution: one changed rule in the same search.
///
/// ```
/// use stone_game::Mistake;
///
/// assert_eq!("m-equals-x".parse(), Ok(Mistake::MEqualsX));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mistake {
    /// Alice does not add the stones she takes.
    ForgotTotal,
    /// Bob's stones are added too.
    TotalForBob,
    /// Bob's minimum starts at 0, not at infinity.
    MinStartsAtZero,
    /// Bob keeps the maximum too, starting at 0.
    BobMaximizes,
    /// X stops at 2M − 1.
    RangeTooShort,
    /// M becomes X, not max(M, X).
    MEqualsX,
    /// The cache key lacks M.
    KeyWithoutM,
    /// The cache key lacks the player.
    KeyWithoutPlayer,
    /// The loop does not stop at the last pile.
    NoBoundsCheck,
    /// The loop reads `piles[i + X]`.
    IndexOffByOne,
}

impl Mistake {
    /// Every mistake.
    pub const ALL: &[Self] = &[
        Self::ForgotTotal,
        Self::TotalForBob,
        Self::MinStartsAtZero,
        Self::BobMaximizes,
        Self::RangeTooShort,
        Self::MEqualsX,
        Self::KeyWithoutM,
        Self::KeyWithoutPlayer,
        Self::NoBoundsCheck,
        Self::IndexOffByOne,
    ];

    /// The name used in options, attributes and links.
    pub fn name(self) -> &'static str {
        match self {
            Self::ForgotTotal => "forgot-total",
            Self::TotalForBob => "total-for-bob",
            Self::MinStartsAtZero => "min-starts-at-zero",
            Self::BobMaximizes => "bob-maximizes",
            Self::RangeTooShort => "range-too-short",
            Self::MEqualsX => "m-equals-x",
            Self::KeyWithoutM => "key-without-m",
            Self::KeyWithoutPlayer => "key-without-player",
            Self::NoBoundsCheck => "no-bounds-check",
            Self::IndexOffByOne => "index-off-by-one",
        }
    }

    /// Whether the mistake is in the cache key, so that brute force does not have it.
    pub(crate) fn is_in_key(self) -> bool {
        matches!(self, Self::KeyWithoutM | Self::KeyWithoutPlayer)
    }
}

impl FromStr for Mistake {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::ALL.iter().copied().find(|mistake| mistake.name() == name).ok_or_else(|| {
            // Owned, so that the wasm needs only one copy of `join`.
            let names: Vec<_> = Self::ALL.iter().map(|mistake| mistake.name().to_owned()).collect();
            let name = abridged(name);
            let message =
                format!("There is no mistake \"{name}\". Use one of: {}.", names.join(", "));
            Error::new(ErrorCode::Option, message)
        })
    }
}
