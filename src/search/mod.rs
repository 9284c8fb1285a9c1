//! The search of `dfs(alice, i, M)` or `dfs(i, M)`, from which any call comes on demand.
//!
//! The run itself is never recorded. [`Expansions`] holds one entry for each state, and
//! [`BruteForceSteps`] the size of the subtree below it when nothing is cached.

mod brute_force;
mod call;
mod counts;
mod expansions;
mod states;
mod text;
mod unseen;

use std::str::FromStr;

use brute_force::BruteForceSteps;
use expansions::Expansions;

use crate::calls::CallTree;
use crate::error::{Error, ErrorCode, Result};
use crate::game::{Method, Mistake, Piles, Rules};
use crate::solver::Table;
use crate::words::{abridged, grouped};

const MOST_PILES: usize = 1_000;
/// The shortcuts that make large runs cheap assume the right rules.
pub(crate) const MOST_PILES_WITH_MISTAKE: usize = 200;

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

/// One run of a recursive solution.
pub(crate) struct Search {
    pub rules: Rules,
    pub algorithm: Algorithm,
    /// The true values, whatever the mistake.
    pub table: Table,
    expansions: Expansions,
    brute_force: BruteForceSteps,
}

impl Search {
    /// The search of `dfs(alice, i, M)`.
    pub fn new(piles: &Piles, algorithm: Algorithm, mistake: Option<Mistake>) -> Result<Self> {
        check_size(piles.len(), mistake.is_some())?;
        let mistake =
            mistake.filter(|mistake| algorithm == Algorithm::Memo || !mistake.is_in_key());
        Ok(Self::with(Rules { mistake, ..Rules::right(piles.clone()) }, algorithm))
    }

    /// The search of `dfs(i, M)`.
    pub fn suffix(piles: &Piles, algorithm: Algorithm) -> Result<Self> {
        check_size(piles.len(), false)?;
        Ok(Self::with(Rules { method: Method::Suffix, ..Rules::right(piles.clone()) }, algorithm))
    }

    fn with(rules: Rules, algorithm: Algorithm) -> Self {
        let (expansions, brute_force) = (Expansions::new(&rules), BruteForceSteps::new(&rules));
        Self { table: Table::new(&rules.piles), rules, algorithm, expansions, brute_force }
    }

    pub fn tree(&self) -> &(dyn CallTree + 'static) {
        self
    }

    pub fn uses_cache(&self) -> bool {
        self.algorithm == Algorithm::Memo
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
