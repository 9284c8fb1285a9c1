//! Stone Game II (LeetCode 1140): the answer, and every step of the search that finds it.
//!
//! ```
//! use stone_game::{Options, explore, parse_piles, solve};
//!
//! let piles = parse_piles("[2,7,9,4,4]")?;
//! assert_eq!(solve(&piles).alice, 10);
//!
//! let run = explore(&piles, Options::default())?;
//! assert_eq!(run.totals().hits, 2);
//! println!("{}", run.step(36u32)?.text);
//! # Ok::<(), stone_game::Error>(())
//! ```

// The search also serves the page, which only the `web` feature builds.
#![cfg_attr(not(feature = "web"), allow(dead_code, unused_imports))]
// The module of Check my code leaves most of the bindings out.
#![cfg_attr(all(feature = "check", target_family = "wasm"), allow(dead_code, unused_imports))]

#[cfg(feature = "web")]
mod appraisal;
mod calls;
#[cfg(feature = "check")]
mod check;
#[cfg(feature = "web")]
mod compare;
mod error;
mod game;
mod input;
mod mistakes;
mod narration;
#[cfg(feature = "web")]
mod play;
mod run;
#[cfg(feature = "web")]
mod scene;
mod search;
mod solver;
mod table;
#[cfg(feature = "web")]
mod wasm;
mod words;

pub use calls::{Source, StepKind};
pub use error::{Error, ErrorCode};
pub use game::{Method, Mistake, Piles, Player};
pub use input::parse_piles;
pub use num_bigint::BigUint;
pub use run::{CallNode, Line, Options, Run, Step, Totals, explore};
pub use search::Algorithm;
pub use solver::{Solution, solve};
