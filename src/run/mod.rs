//! The public face of the search.

mod node;
mod step;

use std::sync::Arc;

use num_bigint::BigUint;

pub use node::CallNode;
pub use step::Step;

use crate::calls::CallTree;
use crate::error::Result;
use crate::game::{Mistake, Piles};
use crate::search::{Algorithm, Search};

/// Which search to explore. The default is the right code, with a cache.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    algorithm: Algorithm,
    mistake: Option<Mistake>,
}

impl Options {
    /// Chooses the algorithm.
    pub fn algorithm(self, algorithm: Algorithm) -> Self {
        Self { algorithm, ..self }
    }

    /// Runs the search as code with this mistake would.
    pub fn mistake(self, mistake: impl Into<Option<Mistake>>) -> Self {
        Self { mistake: mistake.into(), ..self }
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
pub fn explore(piles: &Piles, options: Options) -> Result<Run> {
    Search::new(piles, options.algorithm, options.mistake)
        .map(|search| Run { search: search.into() })
}

/// A search whose steps and calls are computed when asked for.
pub struct Run {
    pub(crate) search: Arc<Search>,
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
    /// The keys stored in the cache.
    pub cached: usize,
    /// What the root returns; `None` if the run crashes.
    pub value: Option<u64>,
}

impl Run {
    /// The size and the result of the whole run.
    pub fn totals(&self) -> Totals {
        let search = &self.search;
        let tally = search.tally(&search.tree().end_of(vec![search.root()]));
        Totals {
            steps: search.tree().last_step() + 1u32,
            calls: search.tree().calls(search.root()),
            hits: tally.hits.into(),
            cached: tally.stored as usize,
            value: search.value(search.root()),
        }
    }
}

impl std::fmt::Debug for Run {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_tuple("Run").field(&self.totals()).finish()
    }
}
