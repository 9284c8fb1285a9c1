//! The table that is never filled, against real loops.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use stone_game::{ErrorCode, Line, Method, Options, Piles, Player, Source, StepKind, explore};

use crate::{piles, small};

/// Runs the loops, and compares every `stride`th step and the last.
fn assert_equals_loops(piles: &[u32], stride: usize) {
    let options = Options::default().solution(Method::Table);
    let run = explore(&Piles::new(piles).unwrap(), options).unwrap();
    let n = piles.len();
    let (mut index, mut filled) = (0, 0);
    let mut expect = |line, i, m, x: Option<usize>, value| {
        filled += usize::from(x.is_none());
        if index % stride == 0 || filled == n * n {
            let step = run.step(index).unwrap();
            let kind = if x.is_some() { StepKind::Update } else { StepKind::Return };
            let source = if line == Line::Base { Source::Base } else { Source::Search };
            assert_eq!(
                (
                    step.kind,
                    step.line,
                    step.source,
                    step.i,
                    step.m,
                    step.x,
                    step.value,
                    step.cached
                ),
                (kind, line, source, i, m, x, Some(value), filled),
                "step {index} of {piles:?}"
            );
            assert_eq!((step.path.len(), small(&step.calls), step.hits), (0, 0, 0));
            assert_eq!(step.player, Player::Alice);
            assert!(step.text.contains(&format!("dp[{i}][{m}]")), "{}", step.text);
            assert!(step.text.chars().count() <= 200, "{}", step.text);
        }
        index += 1;
    };
    let mut dp = vec![vec![0; n + 1]; n];
    for i in (0..n).rev() {
        let suffix: u64 = piles[i..].iter().map(|&pile| u64::from(pile)).sum();
        for m in 1..=n {
            if i + 2 * m >= n {
                dp[i][m] = suffix;
                expect(Line::Base, i, m, None, suffix);
                continue;
            }
            let mut best = 0;
            for x in 1..=2 * m {
                best = best.max(suffix - dp[i + x][m.max(x)]);
                expect(Line::Max, i, m, Some(x), best);
            }
            dp[i][m] = best;
            expect(Line::Store, i, m, None, best);
        }
    }
    let totals = run.totals();
    assert_eq!(
        (small(&totals.steps), totals.cached, totals.value),
        (index, filled, Some(dp[0][1]))
    );
    assert_eq!(run.step(index).unwrap_err().code(), ErrorCode::Range);
    assert_eq!(run.node(&[]).unwrap_err().code(), ErrorCode::Range);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(1140),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_step_equals_real_loops(piles in piles(40)) {
        assert_equals_loops(&piles, 1);
    }
}

#[test]
fn the_smallest_and_the_largest_tables_equal_real_loops() {
    for (n, stride) in [(1, 1), (2, 1), (3, 1), (1000, 9973)] {
        let piles: Vec<u32> = (0..n).map(|i| 1_000_000_000 >> (i * 7919 % 13)).collect();
        assert_equals_loops(&piles, stride);
    }
}
