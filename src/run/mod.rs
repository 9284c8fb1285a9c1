//! The public face of a run, whichever solution it steps through.

mod line;
mod navigate;
mod node;
mod step;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use num_bigint::BigUint;

pub use line::Line;
pub use node::CallNode;
pub use step::Step;

use crate::calls::CallTree;
use crate::error::{Error, ErrorCode, Result};
use crate::game::{Method, Mistake, Piles};
use crate::search::{Algorithm, Search, check_size};
use crate::table::{BottomUp, Cell};

/// Which code to explore. The default is minimax, with a cache and no mistake.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    solution: Method,
    algorithm: Algorithm,
    mistake: Option<Mistake>,
}

impl Options {
    /// Chooses the solution.
    pub fn solution(self, solution: Method) -> Self {
        Self { solution, ..self }
    }

    /// Chooses the algorithm. It has no effect on the table.
    pub fn algorithm(self, algorithm: Algorithm) -> Self {
        Self { algorithm, ..self }
    }

    /// Runs the search as code with this mistake would.
    pub fn mistake(self, mistake: impl Into<Option<Mistake>>) -> Self {
        Self { mistake: mistake.into(), ..self }
    }

    /// Refuses options that do not go together, or with this many piles.
    pub(crate) fn check(self, piles: usize) -> Result<()> {
        if self.mistake.is_some() && self.solution != Method::Minimax {
            let message =
                "A mistake belongs to the minimax solution. Leave out the mistake, or use minimax.";
            return Err(Error::new(ErrorCode::Option, message));
        }
        check_size(piles, self.mistake.is_some())
    }
}

/// Prepares the search of `piles` for stepping.
///
/// ```
/// use stone_game::{Algorithm, BigUint, Options, Piles, explore};
///
/// let run = explore(&Piles::new([1; 100])?, Options::default().algorithm(Algorithm::BruteForce))?;
/// assert_eq!(run.totals().calls.to_string(), "412598927162405176470598449211");
///
/// let far_in = BigUint::from(10u32).pow(29);
/// assert_eq!(run.step(far_in.clone())?.index, far_in);
/// # Ok::<(), stone_game::Error>(())
/// ```
///
/// # Errors
/// [`Limit`](crate::ErrorCode::Limit) above 1,000 piles, or 200 with a mistake.
/// [`Option`](crate::ErrorCode::Option) for a mistake in another solution than minimax.
pub fn explore(piles: &Piles, options: Options) -> Result<Run> {
    options.check(piles.len())?;
    let Options { solution, algorithm, mistake } = options;
    Ok(Run(match solution {
        Method::Minimax => Steps::Search(Search::new(piles, algorithm, mistake)?.into()),
        Method::Suffix => Steps::Search(Search::suffix(piles, algorithm)?.into()),
        Method::Table => Steps::Table(BottomUp::new(piles)?.into()),
    }))
}

/// A run whose steps and calls are computed when asked for.
pub struct Run(pub(crate) Steps);

#[derive(Clone)]
pub(crate) enum Steps {
    Search(Arc<Search>),
    Table(Arc<BottomUp>),
}

/// The size and the result of a whole run.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Totals {
    /// The steps, which are numbered from 0.
    pub steps: BigUint,
    /// The calls, hits and base cases included.
    pub calls: BigUint,
    /// The calls answered from the cache.
    pub hits: u64,
    /// The keys stored in the cache, or the cells of the table.
    pub cached: usize,
    /// What the root returns, or `dp[0][1]`; `None` if the run crashes.
    pub value: Option<u64>,
}

impl Run {
    /// The size and the result of the whole run.
    pub fn totals(&self) -> Totals {
        let search = match &self.0 {
            Steps::Search(search) => search,
            Steps::Table(table) => {
                return Totals {
                    steps: (table.last_step() + 1).into(),
                    calls: BigUint::ZERO,
                    hits: 0,
                    cached: table.size() * table.size(),
                    value: Some(table.value(Cell::START)),
                };
            }
        };
        let tally = search.tally(&search.tree().end_of(vec![search.root()]));
        Totals {
            steps: search.tree().last_step() + 1u32,
            calls: search.tree().calls(search.root()),
            hits: tally.hits.into(),
            cached: tally.stored as usize,
            value: search.value(search.root()),
        }
    }

    pub(crate) fn search(&self) -> Option<&Arc<Search>> {
        if let Steps::Search(search) = &self.0 { Some(search) } else { None }
    }
}

impl std::fmt::Debug for Run {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_tuple("Run").field(&self.totals()).finish()
    }
}
