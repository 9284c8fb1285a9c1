//! The search as a small graph, from which any call and any step come on demand.
//!
//! The run itself is never recorded. [`Expansions`] holds one entry for each state, and
//! [`Spans`] the brute-force size of the subtree below it. A step is found by starting at the
//! root and skipping whole subtrees by their sizes.

mod address;
mod call;
mod digits;
mod expansions;
mod hits;
mod navigate;
mod position;
mod spans;
mod unseen;

use std::str::FromStr;

use num_bigint::BigUint;

pub(crate) use address::{MOST_DIGITS, format_path, parse_path};
pub(crate) use call::Call;
pub use call::Source;
use expansions::Expansions;
pub(crate) use position::Position;
pub use position::StepKind;
use spans::Spans;

use crate::error::{Error, ErrorCode, Result};
use crate::game::{Mistake, Piles, Rules};
use crate::solver::Table;
use crate::words::{abridged, grouped};

/// A call takes three steps: its call, its return and its caller's update.
const STEPS_PER_CALL: u32 = 3;

const MOST_PILES: usize = 1_000;
/// The shortcuts that make large runs cheap assume the right rules.
const MOST_PILES_WITH_MISTAKE: usize = 200;

/// Whether the search remembers the states that it has solved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Algorithm {
    /// Each state is solved once, and then found in a cache.
    #[default]
    Memo,
    /// Each state is solved again whenever it comes up.
    BruteForce,
}

impl FromStr for Algorithm {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name {
            "memo" => Ok(Self::Memo),
            "brute-force" => Ok(Self::BruteForce),
            _ => Err(Error::new(
                ErrorCode::Option,
                format!("There is no algorithm \"{}\". Use memo or brute-force.", abridged(name)),
            )),
        }
    }
}

/// One run of `dfs(alice, i, M)`.
pub(crate) struct Search {
    pub rules: Rules,
    pub algorithm: Algorithm,
    /// The true values, whatever the mistake.
    pub table: Table,
    pub steps: BigUint,
    expansions: Expansions,
    spans: Spans,
}

impl Search {
    pub fn new(piles: &Piles, algorithm: Algorithm, mistake: Option<Mistake>) -> Result<Self> {
        check_size(piles.len(), mistake.is_some())?;
        let mistake = mistake.filter(|slip| algorithm == Algorithm::Memo || !slip.is_in_key());
        let rules = Rules { piles: piles.clone(), mistake };
        let table = Table::new(piles);
        let expansions = Expansions::new(&rules);
        let spans = Spans::new(&rules);
        let mut search = Self { rules, algorithm, table, steps: BigUint::ZERO, expansions, spans };
        // The root has no caller to make an update.
        search.steps = search.span(search.root()) - 1u32;
        Ok(search)
    }

    pub fn uses_cache(&self) -> bool {
        self.algorithm == Algorithm::Memo
    }

    pub fn last_step(&self) -> BigUint {
        &self.steps - 1u32
    }

    /// Whether every call is the first of its key or a hit. A crash comes before any repeat.
    fn follows_expansions(&self) -> bool {
        self.uses_cache() || self.rules.crashes()
    }
}

pub(crate) fn check_size(piles: usize, has_mistake: bool) -> Result<()> {
    let (most, what) = if has_mistake {
        (MOST_PILES_WITH_MISTAKE, "a search with a mistake")
    } else {
        (MOST_PILES, "the search")
    };
    if piles <= most {
        return Ok(());
    }
    let (piles, most) = (grouped(piles), grouped(most));
    let message =
        format!("There are {piles} piles, and {what} can be explored for at most {most}.");
    Err(Error::new(ErrorCode::Limit, message))
}
