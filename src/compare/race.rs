//! Times a contender on the user's piles, or projects its time from the first few of them.

use std::hint::black_box;

use serde::Serialize;
use tsify::Tsify;

use super::contenders::Contender;
use super::growth::costs;
use crate::error::Result;
use crate::game::{Method, Piles};

/// The longest run that is started, in milliseconds. The page waits for it.
const LONGEST_RUN: f64 = 200.0;
/// Browsers round their clock to as much as a millisecond, so short runs repeat for this long.
const LEAST_TIME: f64 = 20.0;
/// Whatever the clock says. It bounds the memory too: the array stays under 12 MB.
const MOST_CALLS: f64 = 5e7;
/// Enough for the quickest run to last `LEAST_TIME`, or nearly.
const MOST_REPEATS: u32 = 1 << 22;
const TRIALS: usize = 3;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Lap {
    /// Alice's stones. There is none when the time is projected.
    pub answer: Option<u64>,
    pub milliseconds: f64,
    /// The piles that were really run, and how many times.
    pub piles_run: usize,
    pub repeats: u32,
}

/// `now` reads a clock, in milliseconds.
pub(crate) fn lap(contender: Contender, piles: &Piles, now: &dyn Fn() -> f64) -> Result<Lap> {
    // Each trial is about a million calls.
    let (trial_size, is_cached) = match contender {
        Contender::BruteForce => (21, false),
        Contender::HashMap | Contender::Array => (200, true),
        _ => (piles.len(), false),
    };
    let prefix = Piles::new(&piles.as_slice()[..trial_size.min(piles.len())])?;
    // Other work only ever slows a trial, and so does code that the browser has yet to optimize.
    let run_trial = || time(contender, &prefix, MOST_REPEATS, now);
    let quicker = |a: Lap, b: Lap| if b.milliseconds < a.milliseconds { b } else { a };
    let trial = (1..TRIALS).map(|_| run_trial()).fold(run_trial(), quicker);
    if piles.len() <= trial_size {
        return Ok(trial);
    }
    let calls = |n| {
        costs(n, Method::Minimax)
            .map(|of| if is_cached { of.memo.size } else { of.brute_force.size })
    };
    let all_calls = calls(piles.len())?;
    let milliseconds = trial.milliseconds * (all_calls / calls(trial_size)?);
    Ok(if milliseconds <= LONGEST_RUN && all_calls <= MOST_CALLS {
        time(contender, piles, 1, now)
    } else {
        Lap { answer: None, milliseconds, ..trial }
    })
}

/// The mean of batches that double, so that reading the clock costs next to nothing.
fn time(contender: Contender, piles: &Piles, most_repeats: u32, now: &dyn Fn() -> f64) -> Lap {
    let start = now();
    let (mut answer, mut repeats, mut elapsed) = (None, 0, 0.0);
    while elapsed < LEAST_TIME && repeats < most_repeats {
        for _ in 0..repeats.max(1) {
            answer = Some(black_box(contender.answer(black_box(piles))));
            repeats += 1;
        }
        elapsed = now() - start;
    }
    Lap { answer, milliseconds: elapsed / f64::from(repeats), piles_run: piles.len(), repeats }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::Contender::{Array, BruteForce, Greedy, HashMap};
    use super::*;
    use crate::solve;

    fn irregular(count: u32) -> Piles {
        Piles::new((0..count).map(|i| 1 + (31 * i * i + 17 * i + 5) % 99).collect::<Vec<_>>())
            .unwrap()
    }

    /// Runs against a clock that gains `tick` each time it is read.
    fn lap_with(tick: f64, contender: Contender, piles: &Piles) -> Lap {
        let clock = Cell::new(0.0);
        lap(contender, piles, &|| clock.replace(clock.get() + tick)).unwrap()
    }

    #[test]
    fn only_greedy_gets_the_example_wrong() {
        let piles = Piles::new([2, 7, 9, 4, 4]).unwrap();
        let answers = [Greedy, BruteForce, HashMap, Array].map(|each| each.answer(&piles));
        assert_eq!(answers, [9, 10, 10, 10]);
    }

    #[test]
    fn the_recursions_agree_with_the_solver() {
        for piles in (1..=60).map(irregular).chain([Piles::new([1_000_000_000; 15]).unwrap()]) {
            let best = solve(&piles).alice;
            assert_eq!([HashMap, Array].map(|each| each.answer(&piles)), [best; 2]);
            assert!(piles.len() > 16 || BruteForce.answer(&piles) == best);
        }
    }

    #[test]
    fn a_short_run_repeats_until_the_clock_has_moved_enough() {
        // Batches of 1, 1, 2 and 4 runs, at 5 ms a batch.
        let lap = lap_with(5.0, Array, &irregular(5));
        assert_eq!((lap.repeats, lap.milliseconds, lap.piles_run), (8, 2.5, 5));
    }

    #[test]
    fn a_long_run_is_projected_by_its_exact_calls() {
        let lap = lap_with(20.0, BruteForce, &irregular(40));
        assert_eq!((lap.answer, lap.piles_run), (None, 21));
        let trial_calls = costs(21, Method::Minimax).unwrap().brute_force.size;
        assert_eq!(lap.milliseconds, 20.0 * (376_262_415_772.0 / trial_calls));
    }

    #[test]
    fn a_stalled_trial_inflates_neither_a_time_nor_a_projection() {
        for count in [5, 40] {
            let (piles, reads) = (irregular(count), Cell::new(0.0));
            let stalls_once = || {
                let earlier = reads.replace(reads.get() + 1.0);
                20.0 * earlier + if earlier > 0.0 { 500.0 } else { 0.0 }
            };
            let stalled = lap(BruteForce, &piles, &stalls_once).unwrap();
            assert_eq!(stalled.milliseconds, lap_with(20.0, BruteForce, &piles).milliseconds);
        }
    }

    #[test]
    fn the_same_piles_run_on_a_fast_machine_and_are_projected_on_a_slow_one() {
        let piles = irregular(250);
        assert_eq!(lap_with(20.0, Array, &piles).answer, Some(solve(&piles).alice));
        assert_eq!(lap_with(150.0, Array, &piles).answer, None);
    }
}
