//! Where a mistake first shows: in a run, and among all inputs.

use num_bigint::BigUint;

use crate::calls::CallTree;
use crate::game::{Mistake, Piles, State};
use crate::search::{Algorithm, Search};

/// The first step at which `wrong` differs from the run of the right code.
///
/// Every mistake shows among the last few piles, which the search reaches first. So the scan is
/// short, and it only runs to the end when the whole run is small.
pub(crate) fn first_difference(wrong: &Search) -> Option<BigUint> {
    wrong.rules.mistake?;
    let right = Search::new(&wrong.rules.piles, wrong.algorithm, None).ok()?;
    let facts = |search: &Search, index: &BigUint| {
        let position = search.tree().locate(index).ok()?;
        let call = position.active();
        let best = (position.tried > 0).then(|| search.best(call, position.tried).value);
        Some((position.kind, position.depth(), call.state(), call.source, best))
    };
    let mut index = BigUint::ZERO;
    while index <= wrong.tree().last_step() {
        if facts(wrong, &index) != facts(&right, &index) {
            return Some(index);
        }
        index += 1u32;
    }
    None
}

/// The fewest piles, and then the first in dictionary order, on which `mistake` gives a wrong answer.
pub(crate) fn smallest_failure(mistake: Mistake) -> Option<Vec<u32>> {
    const MOST_PILES: u32 = 8;
    const MOST_STONES: u32 = 3;
    let fails = |stones: &Vec<u32>| {
        let search = Piles::new(stones.clone())
            .and_then(|piles| Search::new(&piles, Algorithm::Memo, Some(mistake)));
        search.is_ok_and(|search| {
            search.value(search.root()) != Some(search.table.alice(State::START))
        })
    };
    (1..=MOST_PILES).find_map(|count| {
        let piles = |number: u32| {
            (0..count)
                .rev()
                .map(|place| number / MOST_STONES.pow(place) % MOST_STONES + 1)
                .collect()
        };
        (0..MOST_STONES.pow(count)).map(piles).find(fails)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Options, explore};

    #[test]
    fn the_search_finds_the_known_smallest_inputs() {
        let rows: Vec<serde_json::Value> =
            serde_json::from_str(include_str!("../tests/data/mistakes.json")).unwrap();
        for row in rows {
            let mistake = row["mistake"].as_str().unwrap().parse().unwrap();
            assert_eq!(
                serde_json::json!(smallest_failure(mistake)),
                row["smallest"],
                "{mistake:?}"
            );
        }
    }

    #[test]
    fn the_first_difference_is_where_the_public_steps_part() {
        for stones in [&[1][..], &[2, 7, 9, 4, 4], &[1, 1, 1, 1, 1, 1, 1, 3], &[5; 60]] {
            for algorithm in [Algorithm::Memo, Algorithm::BruteForce] {
                for &mistake in Mistake::ALL {
                    let (piles, options) =
                        (Piles::new(stones).unwrap(), Options::default().algorithm(algorithm));
                    let [right, wrong] = [options, options.mistake(mistake)]
                        .map(|options| explore(&piles, options).unwrap());
                    let facts = |run: &crate::Run, index: u32| {
                        run.step(index)
                            .ok()
                            .map(|step| (step.kind, step.path, step.m, step.source, step.value))
                    };
                    let expected =
                        (0..2000).find(|&index| facts(&right, index) != facts(&wrong, index));
                    assert_eq!(
                        first_difference(&wrong.search),
                        expected.map(BigUint::from),
                        "{mistake:?} on {stones:?}"
                    );
                }
            }
        }
    }
}
