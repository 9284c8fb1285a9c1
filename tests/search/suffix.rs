//! The solution on suffix sums, against a real recursion.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use stone_game::{
    Algorithm, BigUint, ErrorCode, Line, Method, Mistake, Options, Piles, Run, explore, solve,
};

use crate::recursion::Recursion;
use crate::{ALGORITHMS, assert_same, piles, small};

fn run(piles: &[u32], algorithm: Algorithm) -> Run {
    let options = Options::default().solution(Method::Suffix).algorithm(algorithm);
    explore(&Piles::new(piles).unwrap(), options).unwrap()
}

fn assert_equals_recursion(piles: &[u32], algorithm: Algorithm) {
    let expected = Recursion::record_suffix(piles, algorithm == Algorithm::Memo);
    assert_same(&run(piles, algorithm), &expected, &format!("{piles:?} {algorithm:?}"));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(1140),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_step_and_node_equals_a_real_recursion(piles in piles(15)) {
        for algorithm in ALGORITHMS {
            assert_equals_recursion(&piles, algorithm);
        }
    }
}

#[test]
fn the_shortest_runs_and_one_wider_than_a_bitset_word_equal_a_real_recursion() {
    for n in [1, 2, 3, 75] {
        let piles: Vec<u32> = (0..n).map(|i| i * i % 37 + 1).collect();
        assert_equals_recursion(&piles, Algorithm::Memo);
    }
}

#[test]
fn brute_force_counts_past_64_bits_equal_their_recurrence() {
    let n = 130;
    let mut calls = vec![vec![BigUint::from(1u32); n + 1]; n];
    for i in (0..n).rev() {
        for m in (1..n).filter(|m| i + 2 * m < n) {
            calls[i][m] = (1..=2 * m).map(|x| &calls[i + x][m.max(x)]).sum::<BigUint>() + 1u32;
        }
    }
    assert!(calls[0][1].bits() > 64);
    assert_eq!(run(&vec![1; n], Algorithm::BruteForce).totals().calls, calls[0][1]);
}

#[test]
fn the_largest_runs_agree_with_themselves_and_their_explanations_fit() {
    let piles: Vec<u32> = (0..1000).map(|i| 1_000_000_000 - i * 7919 % 1000).collect();
    for algorithm in ALGORITHMS {
        let run = run(&piles, algorithm);
        assert_eq!(run.totals().value, Some(solve(&Piles::new(&piles[..]).unwrap()).alice));
        for part in 0..100u32 {
            let step = run.step(run.totals().steps * part / 100u32).unwrap();
            let node = run.node(&step.path).unwrap();
            let [call, end] =
                [node.call_step, node.return_step.unwrap()].map(|index| run.step(index).unwrap());
            assert_eq!((&call.path, &end.path, end.value), (&node.path, &node.path, node.value));
            assert_eq!(end.calls - call.calls + 1u32, node.calls);
            for text in [step.text, call.text, end.text] {
                assert!(text.chars().count() <= 200, "{text}");
            }
        }
    }
}

#[test]
fn explanations_use_the_movers_stones() {
    let run = run(&[2, 7, 9, 4, 4], Algorithm::Memo);
    let after = |path: &[usize], steps: u32| {
        run.step(run.node(path).unwrap().return_step.unwrap() + steps).unwrap().text
    };
    assert!(after(&[1], 1).contains("26 − 16 = 10"));
    assert!(after(&[2], 0).contains("Bob may take up to 4 piles, so he takes all"));
}

#[test]
fn a_hit_says_so_exactly_when_it_crosses_between_the_players() {
    let run = run(&[3; 14], Algorithm::Memo);
    let steps = (0..small(&run.totals().steps)).map(|index| run.step(index).unwrap());
    let mut seen = [false; 2];
    for hit in steps.filter(|step| step.line == Line::Hit) {
        let origin = run.node(&run.node(&hit.path).unwrap().origin.unwrap()).unwrap();
        let crosses = origin.player != hit.player;
        assert_eq!(hit.text.contains("the key needs no player"), crosses, "{}", hit.text);
        seen[usize::from(crosses)] = true;
    }
    assert_eq!(seen, [true; 2]);
}

#[test]
fn other_solutions_refuse_a_mistake_and_too_many_piles() {
    for solution in [Method::Suffix, Method::Table] {
        let options = Options::default().solution(solution);
        let refusal = |n, options| explore(&Piles::new(vec![1; n]).unwrap(), options).unwrap_err();
        assert_eq!(refusal(201, options.mistake(Mistake::MEqualsX)).code(), ErrorCode::Option);
        assert_eq!(refusal(1001, options).code(), ErrorCode::Limit);
    }
}
