//! The solver against a plain recursion over the rules.

use std::collections::HashMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use stone_game::{Piles, solve};

const MOST_STONES: u32 = 1_000_000_000;

/// The mover's stones and smallest best move, by the first pile left and M.
type Memo = HashMap<(usize, usize), (u64, usize)>;

fn total(stones: &[u32]) -> u64 {
    stones.iter().copied().map(u64::from).sum()
}

fn best(stones: &[u32], i: usize, m: usize, memo: &mut Memo) -> (u64, usize) {
    if let Some(&known) = memo.get(&(i, m)) {
        return known;
    }
    let left = total(&stones[i..]);
    let mut found = (0, 0);
    for x in 1..=(2 * m).min(stones.len() - i) {
        let mine = left - best(stones, i + x, m.max(x), memo).0;
        if mine > found.0 {
            found = (mine, x);
        }
    }
    memo.insert((i, m), found);
    found
}

/// Replays the solution: each move must be the recursion's, and the stones must add up.
fn check(stones: &[u32]) {
    let solution = solve(&Piles::new(stones).unwrap());
    let mut memo = Memo::new();
    assert_eq!(solution.alice, best(stones, 0, 1, &mut memo).0, "{stones:?}");
    let (mut i, mut m, mut taken) = (0, 1, [0, 0]);
    for (turn, &x) in solution.moves.iter().enumerate() {
        assert_eq!(x, best(stones, i, m, &mut memo).1, "turn {turn} of {stones:?}");
        taken[turn % 2] += total(&stones[i..i + x]);
        (i, m) = (i + x, m.max(x));
    }
    assert_eq!((i, taken), (stones.len(), [solution.alice, solution.bob]), "{stones:?}");
}

#[test]
fn every_input_of_up_to_eight_small_piles() {
    for n in 1..=8 {
        for code in 0..3u32.pow(n) {
            check(&(0..n).map(|digit| code / 3u32.pow(digit) % 3 + 1).collect::<Vec<_>>());
        }
    }
}

#[test]
fn a_tie_takes_the_fewest_piles() {
    // Taking 1 leaves Bob 1 + 1 and Alice the 1 after them; taking 2 leaves Bob the rest.
    let solution = solve(&Piles::new([1, 1, 1, 1]).unwrap());
    assert_eq!((solution.alice, solution.moves), (2, vec![1, 2, 1]));
}

#[test]
fn totals_at_the_edge_of_32_bits() {
    for n in [5, 40, 300] {
        for wanted in (1u64 << 32) - 2..=(1 << 32) + 1 {
            let mut stones = vec![(wanted / n) as u32; n as usize];
            stones[2] += (wanted % n) as u32;
            check(&stones);
        }
    }
}

#[test]
fn the_largest_game_is_played_to_its_end() {
    // Too large for the recursion, but scaling every pile scales the answer and keeps the moves.
    let [narrow, wide] =
        [1, MOST_STONES].map(|pile| solve(&Piles::new(vec![pile; 10_000]).unwrap()));
    assert_eq!(wide.alice, narrow.alice * u64::from(MOST_STONES));
    assert_eq!(wide.moves, narrow.moves);
    assert_eq!(narrow.moves.iter().sum::<usize>(), 10_000);
    assert_eq!(narrow.moves.iter().step_by(2).sum::<usize>() as u64, narrow.alice);
}

/// Up to 300 piles, with many ties or few, and totals on both sides of 2³².
fn any_piles() -> impl Strategy<Value = Vec<u32>> {
    prop::sample::select(vec![3, 10_000, 50_000_000, MOST_STONES])
        .prop_flat_map(|most| prop::collection::vec(1..=most, 1..=300))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(1140),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn random_piles(stones in any_piles()) {
        check(&stones);
    }

    #[test]
    fn equal_piles(stones in any_piles()) {
        check(&vec![stones[0]; stones.len()]);
    }

    #[test]
    fn rising_and_falling_piles(mut stones in any_piles()) {
        stones.sort_unstable();
        check(&stones);
        stones.reverse();
        check(&stones);
    }

    #[test]
    fn one_huge_pile(mut stones in any_piles(), place: prop::sample::Index) {
        *place.get_mut(&mut stones) = MOST_STONES;
        check(&stones);
    }
}
