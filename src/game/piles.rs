use crate::error::{Error, ErrorCode, Result};
use crate::words::{grouped, ordinal};

/// A legal row of piles: 1 to 10,000 of them, each of 1 to 10⁹ stones.
///
/// ```
/// use stone_game::{ErrorCode, Piles};
///
/// assert_eq!(Piles::new([2, 7, 9, 4, 4])?.total(), 26);
/// assert_eq!(Piles::new([2, 0, 9]).unwrap_err().code(), ErrorCode::Range);
/// # Ok::<(), stone_game::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piles {
    stones: Vec<u32>,
    /// `suffix[i]` is the sum of the piles from `i` on; the last entry is 0.
    suffix: Vec<u64>,
}

impl Piles {
    pub(crate) const MOST_PILES: usize = 10_000;
    pub(crate) const MOST_STONES: u32 = 1_000_000_000;

    /// Checks the piles against the limits.
    pub fn new(stones: impl Into<Vec<u32>>) -> Result<Self> {
        let stones = stones.into();
        Self::check_count(stones.len())?;
        for (index, &pile) in stones.iter().enumerate() {
            if let Some(fault) = PileFault::of(pile.into()) {
                return Err(fault.refusal(index, &pile.to_string()));
            }
        }
        let mut suffix = vec![0; stones.len() + 1];
        for i in (0..stones.len()).rev() {
            suffix[i] = suffix[i + 1] + u64::from(stones[i]);
        }
        Ok(Self { stones, suffix })
    }

    /// The stones in each pile, in order.
    pub fn as_slice(&self) -> &[u32] {
        &self.stones
    }

    /// The stones in all the piles.
    pub fn total(&self) -> u64 {
        self.suffix[0]
    }

    pub(crate) fn len(&self) -> usize {
        self.stones.len()
    }

    /// The stones in the piles from `i` on.
    pub(crate) fn remaining(&self, i: usize) -> u64 {
        self.suffix[i]
    }

    /// The stones in the `x` piles that start at `i`.
    pub(crate) fn sum(&self, i: usize, x: usize) -> u64 {
        self.suffix[i] - self.suffix[i + x]
    }

    pub(crate) fn check_count(count: usize) -> Result<()> {
        if count == 0 {
            let message = "No piles were given. Enter their sizes, such as 2, 7, 9, 4, 4.";
            return Err(Error::new(ErrorCode::Empty, message));
        }
        if count > Self::MOST_PILES {
            let (count, most) = (grouped(count), grouped(Self::MOST_PILES));
            let message = format!("There are {count} piles, and the limit is {most}.");
            return Err(Error::new(ErrorCode::Limit, message));
        }
        Ok(())
    }
}

/// Why a number cannot be a pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PileFault {
    NotWhole,
    TooSmall,
    TooLarge,
}

impl PileFault {
    pub(crate) fn of(stones: f64) -> Option<Self> {
        if stones > Piles::MOST_STONES.into() {
            Some(Self::TooLarge)
        } else if stones <= 0.0 {
            Some(Self::TooSmall)
        } else if f64::from(stones as u32) != stones {
            Some(Self::NotWhole)
        } else {
            None
        }
    }

    /// The error for the pile at `index`, which the user gave as `written`.
    pub(crate) fn refusal(self, index: usize, written: &str) -> Error {
        let rule = match self {
            Self::NotWhole => "a pile is a whole number of stones".to_owned(),
            Self::TooSmall => "a pile has at least 1 stone".to_owned(),
            Self::TooLarge => format!("a pile has at most {} stones", grouped(Piles::MOST_STONES)),
        };
        let place = ordinal(index + 1);
        Error::new(ErrorCode::Range, format!("The {place} pile is {written}, but {rule}."))
    }
}
