//! Where a mistake first shows: in a run, and among all inputs.

use crate::calls::CallTree;
use crate::game::{Mistake, Piles, State};
use crate::narration::effect;
use crate::search::{Algorithm, Search};

/// The first step at which the mistake of `wrong` has an effect that can be seen, and the first at
/// which it does harm, as far as there are any. They differ if a false hit gets the right value.
///
/// Every mistake does harm among the last few piles, which the search reaches first. So the scan
/// is short, and it only runs to the end when the whole run is small.
pub(crate) fn differences(wrong: &Search) -> Vec<u64> {
    if wrong.rules.mistake.is_none() {
        return Vec::new();
    }
    let positions =
        (0u64..).map_while(|index| Some((index, wrong.tree().locate(&index.into()).ok()?)));
    let mut steps = Vec::new();
    for (index, position) in positions {
        let Some(effect) = effect(wrong, &position) else { continue };
        if steps.is_empty() {
            steps.push(index);
        }
        if !effect.is_lucky {
            steps.push(index);
            break;
        }
    }
    steps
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
    use crate::{Options, Player, Step, StepKind, explore};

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

    /// `tests/search/mistakes.rs` holds that step to real recursions.
    #[test]
    fn the_first_difference_is_the_first_step_to_name_the_right_code() {
        for stones in [&[1][..], &[2, 7, 9, 4, 4], &[1, 1, 1, 1, 1, 1, 1, 3], &[5; 60]] {
            for algorithm in [Algorithm::Memo, Algorithm::BruteForce] {
                for &mistake in Mistake::ALL {
                    let (piles, options) =
                        (Piles::new(stones).unwrap(), Options::default().algorithm(algorithm));
                    let wrong = explore(&piles, options.mistake(mistake)).unwrap();
                    let mut steps = (0..2000u32).map_while(|index| wrong.step(index).ok());
                    let expected = steps.position(|step| step.text.contains("The right code"));
                    assert_eq!(
                        differences(wrong.search().unwrap()).first().copied(),
                        expected.map(|index| index as u64),
                        "{mistake:?} on {stones:?}"
                    );
                }
            }
        }
    }

    /// Alice's stones under best play, from the piles that are `left`.
    fn best(left: &[u32], is_alices: bool, m: usize) -> u64 {
        let worth = |x: usize| {
            let taken = if is_alices { left[..x].iter().sum::<u32>() } else { 0 };
            u64::from(taken) + best(&left[x..], !is_alices, m.max(x))
        };
        let worths = (1..=left.len().min(2 * m)).map(worth);
        if is_alices { worths.max() } else { worths.min() }.unwrap_or(0)
    }

    #[test]
    fn a_wrong_keys_first_harm_is_the_first_wrong_value_returned() {
        for n in (1..=16).chain([199, 200]) {
            let stones: Vec<u32> = (0..n).map(|i| 1 + i * i % 7).collect();
            for mistake in [Mistake::KeyWithoutM, Mistake::KeyWithoutPlayer] {
                let options = Options::default().mistake(mistake);
                let wrong = explore(&Piles::new(stones.clone()).unwrap(), options).unwrap();
                let is_wrong = |step: Step| {
                    let due = || best(&stones[step.i..], step.player == Player::Alice, step.m);
                    step.kind == StepKind::Return && step.value != Some(due())
                };
                // One step for each call on the way down, and a few hundred among the last piles.
                let mut steps = (0..n + 200).map_while(|index| wrong.step(index).ok());
                let expected = steps.position(is_wrong).map(|index| index as u64);
                let harmful = differences(wrong.search().unwrap()).get(1).copied();
                assert_eq!(harmful, expected, "{mistake:?} on {n}");
            }
        }
    }
}
