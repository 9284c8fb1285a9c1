//! The search that is never recorded, against one that is.

mod loops;
mod mistakes;
mod recursion;
mod suffix;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use recursion::{Event, Node, Recursion};
use serde_json::{Value, json};
use stone_game::{Algorithm, BigUint, ErrorCode, Mistake, Options, Piles, Run, explore};

const ALGORITHMS: [Algorithm; 2] = [Algorithm::Memo, Algorithm::BruteForce];

fn run(piles: &[u32], algorithm: Algorithm, mistake: Option<Mistake>) -> Run {
    explore(&Piles::new(piles).unwrap(), Options::default().algorithm(algorithm).mistake(mistake))
        .unwrap()
}

fn small(count: &BigUint) -> usize {
    count.try_into().unwrap()
}

fn rows(json: &str) -> Vec<Value> {
    serde_json::from_str(json).unwrap()
}

fn assert_equals_recursion(piles: &[u32], algorithm: Algorithm, mistake: Option<Mistake>) {
    let expected = Recursion::record(piles, algorithm == Algorithm::Memo, mistake);
    let run = run(piles, algorithm, mistake);
    assert_same(&run, &expected, &format!("{piles:?} {algorithm:?} {mistake:?}"));
}

fn assert_same(run: &Run, expected: &Recursion, context: &str) {
    for (index, event) in expected.events.iter().enumerate() {
        let step = run.step(index).unwrap();
        let actual = Event {
            kind: step.kind,
            path: step.path,
            state: (step.player, step.i, step.m),
            x: step.x,
            line: step.line,
            source: step.source,
            value: step.value,
            calls: small(&step.calls),
            hits: step.hits,
            cached: step.cached,
        };
        assert_eq!(&actual, event, "step {index} of {context}");
    }
    for expected in &expected.nodes {
        let node = run.node(&expected.path).unwrap();
        let actual = Node {
            path: node.path,
            state: (node.player, node.i, node.m),
            source: node.source,
            value: node.value,
            moves: node.moves,
            calls: small(&node.calls),
            call_step: small(&node.call_step),
            return_step: node.return_step.as_ref().map(small),
            origin: node.origin,
        };
        assert_eq!(&actual, expected, "{context}");
    }
    let (totals, last) = (run.totals(), expected.events.last().unwrap());
    assert_eq!(
        (small(&totals.steps), small(&totals.calls), totals.hits, totals.cached, totals.value),
        (expected.events.len(), last.calls, last.hits, last.cached, last.value),
        "{context}"
    );
}

fn piles(most: usize) -> impl Strategy<Value = Vec<u32>> {
    let stones = prop_oneof![Just(3), Just(100), Just(1_000_000_000)];
    stones.prop_flat_map(move |stones| prop::collection::vec(1..=stones as u32, 1..=most))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(1140),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_step_and_node_equals_a_real_recursion(piles in piles(12)) {
        for algorithm in ALGORITHMS {
            assert_equals_recursion(&piles, algorithm, None);
        }
    }

    #[test]
    fn each_mistake_equals_a_real_recursion_with_that_slip(piles in piles(10)) {
        for algorithm in ALGORITHMS {
            for &mistake in Mistake::ALL {
                assert_equals_recursion(&piles, algorithm, Some(mistake));
            }
        }
    }
}

#[test]
fn a_cached_run_wider_than_one_bitset_word_equals_a_real_recursion() {
    let piles: Vec<u32> = (0..70).map(|i| i * i % 37 + 1).collect();
    assert_equals_recursion(&piles, Algorithm::Memo, None);
}

#[test]
fn the_worked_example_has_its_fifty_steps() {
    let run = run(&[2, 7, 9, 4, 4], Algorithm::Memo, None);
    let name = |value: &dyn std::fmt::Debug| format!("{value:?}").to_lowercase();
    let steps: Vec<Value> = (0..small(&run.totals().steps))
        .map(|index| run.step(index).unwrap())
        .map(|step| {
            json!({
                "index": small(&step.index), "kind": name(&step.kind), "path": step.path,
                "player": name(&step.player), "i": step.i, "m": step.m, "value": step.value,
                "source": name(&step.source), "calls": small(&step.calls), "hits": step.hits,
                "cached": step.cached, "x": step.x, "line": name(&step.line),
            })
        })
        .collect();
    assert_eq!(steps, rows(include_str!("../data/steps.json")));
}

#[test]
fn counts_are_exact_up_to_a_thousand_piles() {
    for row in rows(include_str!("../data/counts.json")) {
        let piles = vec![1; row["piles"].as_u64().unwrap() as usize];
        let [memo, brute_force] = ALGORITHMS.map(|algorithm| run(&piles, algorithm, None).totals());
        let counts = json!({
            "piles": piles.len(), "bruteForceCalls": brute_force.calls.to_string(),
            "memoCalls": memo.calls.to_string(), "hits": memo.hits.to_string(), "cached": memo.cached,
        });
        assert_eq!(counts, row);
    }
}

#[test]
fn mistakes_give_their_known_answers() {
    for row in rows(include_str!("../data/mistakes.json")) {
        let mistake = row["mistake"].as_str().unwrap().parse().ok();
        let smallest: Vec<u32> = serde_json::from_value(row["smallest"].clone()).unwrap();
        let cases = [
            (&smallest[..], "wrong"),
            (&[2, 7, 9, 4, 4], "on 2,7,9,4,4"),
            (&[1, 2, 3, 4, 5, 100], "on 1,2,3,4,5,100"),
        ];
        for (piles, column) in cases {
            assert_eq!(
                run(piles, Algorithm::Memo, mistake).totals().value,
                row[column].as_u64(),
                "{row}"
            );
        }
    }
}

#[test]
fn steps_and_nodes_agree_deep_in_the_largest_runs() {
    let piles: Vec<u32> = (0..1000).map(|i| i * 7919 % 1000 + 1).collect();
    for algorithm in ALGORITHMS {
        let run = run(&piles, algorithm, None);
        for part in 0..20u32 {
            let node =
                run.node(&run.step(run.totals().steps * part / 20u32).unwrap().path).unwrap();
            let [call, end] =
                [node.call_step, node.return_step.unwrap()].map(|index| run.step(index).unwrap());
            assert_eq!((&call.path, &end.path, end.value), (&node.path, &node.path, node.value));
            assert_eq!(end.calls - call.calls + 1u32, node.calls);
        }
    }
}

#[test]
fn an_update_shows_its_arithmetic() {
    let run = run(&[2, 7, 9, 4, 4], Algorithm::Memo, None);
    assert!(run.step(33u32).unwrap().text.contains("2 + 8 = 10"));
    assert!(run.step(36u32).unwrap().text.contains("skips the 3 calls"));
}

#[test]
fn what_is_outside_the_run_or_the_limits_is_refused() {
    let small_run = run(&[2, 7, 9, 4, 4], Algorithm::Memo, None);
    assert_eq!(small_run.step(50u32).unwrap_err().code(), ErrorCode::Range);
    for path in [&[0][..], &[3], &[2, 1, 1], &[2, 3, 1]] {
        assert_eq!(small_run.node(path).unwrap_err().code(), ErrorCode::Range);
    }
    for (piles, mistake) in [(1001, None), (201, Some(Mistake::ForgotTotal))] {
        let refusal =
            explore(&Piles::new(vec![1; piles]).unwrap(), Options::default().mistake(mistake));
        assert_eq!(refusal.unwrap_err().code(), ErrorCode::Limit);
    }
}
