//! A mistake's explanations, against real recursions with and without it.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use stone_game::{Algorithm, Mistake, Source, StepKind};

use crate::recursion::{Event, Recursion};
use crate::{ALGORITHMS, piles, run, small};

const CURE: &str = "The right code ";

/// What a reader sees of a step. A leaf hides its M, and a hit shows at its return.
fn seen(event: &Event, piles: &[u32], read_offset: usize) -> impl PartialEq + use<> {
    let (player, i, m) = event.state;
    let taken = event.path.last().filter(|_| event.kind == StepKind::Call);
    let stones = taken.map(|x| piles[i - x + read_offset..i + read_offset].to_vec());
    let source = (event.kind == StepKind::Return).then_some(event.source);
    let m = (event.source != Source::Base).then_some(m);
    (event.kind, event.path.clone(), player, m, source, event.value, stones)
}

/// What the right recursion does where the wrong one first parts from it.
fn cure(mistake: Mistake, piles: &[u32], right: &Recursion, index: usize) -> String {
    let event = &right.events[index];
    let (_, i, m) = event.state;
    let value_at =
        |path: &[usize]| right.nodes.iter().find(|node| node.path == path).unwrap().value.unwrap();
    match mistake {
        Mistake::ForgotTotal => {
            let rest = right.events[index - 1].value.unwrap();
            format!("{} + {rest} = {}.", piles[i], event.value.unwrap())
        }
        Mistake::TotalForBob => format!("for Bob: Alice gets {}.", event.value.unwrap()),
        Mistake::MinStartsAtZero | Mistake::BobMaximizes => {
            format!(", {}) = {}.", right.events[index - 1].value.unwrap(), event.value.unwrap())
        }
        Mistake::RangeTooShort => {
            let (x, is_alices) = (event.path[event.path.len() - 1], event.path.len() % 2 == 1);
            let taken: u64 = piles[i - x..i].iter().map(|&pile| u64::from(pile)).sum();
            let worth = value_at(&event.path) + if is_alices { taken } else { 0 };
            format!("left out, X = 2M = {x}, which gives Alice {worth}.")
        }
        Mistake::MEqualsX => format!("max({m}, {}) = {m},", event.path[event.path.len() - 1]),
        Mistake::KeyWithoutM | Mistake::KeyWithoutPlayer => {
            format!(" {}.", value_at(&right.events[index - 1].path))
        }
        Mistake::NoBoundsCheck => format!("returns {}.", event.value.unwrap()),
        _ => format!("piles[{}], which has {} stone", i - 1, piles[i - 1]),
    }
}

fn assert_explains_itself(piles: &[u32], algorithm: Algorithm, mistake: Mistake) {
    let [right, wrong] = [None, Some(mistake)]
        .map(|mistake| Recursion::record(piles, algorithm == Algorithm::Memo, mistake));
    let offset = usize::from(mistake == Mistake::IndexOffByOne);
    let expected = (right.events.iter().zip(&wrong.events))
        .position(|(right, wrong)| seen(right, piles, 0) != seen(wrong, piles, offset));
    let run = run(piles, algorithm, Some(mistake));
    let texts: Vec<_> = (0..wrong.events.len()).map(|at| run.step(at).unwrap().text).collect();
    let context = format!("{piles:?} {algorithm:?} {mistake:?}");
    assert_eq!(texts.iter().position(|text| text.contains(CURE)), expected, "{context}");
    if let Some(index) = expected {
        let (said, due) = (texts[index].split(CURE).nth(1), cure(mistake, piles, &right, index));
        assert!(said.unwrap().contains(&due), "{said:?} lacks {due:?}: {context}");
    }
}

/// The numbers in a sentence, in their order.
fn numbers(text: &str) -> Vec<u64> {
    text.split(|letter: char| !letter.is_ascii_digit()).flat_map(str::parse).collect()
}

/// Long after the first difference, the values that the wrong code holds are wrong too.
fn assert_quotes_right_values(piles: &[u32], mistake: Mistake) {
    let [right, wrong] = [None, Some(mistake)].map(|each| Recursion::record(piles, false, each));
    let run = run(piles, Algorithm::BruteForce, Some(mistake));
    for (index, event) in wrong.events.iter().enumerate() {
        let text = run.step(index).unwrap().text;
        let Some((_, said)) = text.split_once(CURE) else { continue };
        let best = |x| {
            let is_update = |at: &&Event| at.kind == StepKind::Update && at.x == Some(x);
            right.events.iter().filter(is_update).find(|at| at.path == event.path)?.value
        };
        let rest = |x| {
            let path = [&event.path[..], &[x]].concat();
            right.nodes.iter().find(|node| node.path == path)?.value
        };
        let last = numbers(said).last().copied();
        let (quoted, due) = match (mistake, event.x) {
            (Mistake::RangeTooShort, _) if said.starts_with("also") => {
                (event.value, best(2 * event.state.2 - 1))
            }
            (Mistake::RangeTooShort, _) => (last, best(2 * event.state.2)),
            (Mistake::ForgotTotal, Some(x)) => (numbers(said).into_iter().nth_back(1), rest(x)),
            (Mistake::TotalForBob, Some(x)) => (last, rest(x)),
            (_, x) => (last, x.and_then(best)),
        };
        assert_eq!(quoted, due, "{piles:?}: {text}");
        assert!(due.is_some());
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(1140),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_first_step_that_looks_different_says_what_the_right_code_does(piles in piles(9)) {
        for algorithm in ALGORITHMS {
            for &mistake in Mistake::ALL {
                assert_explains_itself(&piles, algorithm, mistake);
            }
        }
    }

    #[test]
    fn later_steps_quote_the_right_codes_own_values(piles in piles(8)) {
        use Mistake::*;
        for mistake in [ForgotTotal, TotalForBob, MinStartsAtZero, BobMaximizes, RangeTooShort] {
            assert_quotes_right_values(&piles, mistake);
        }
    }
}

#[test]
fn a_tie_with_the_starting_value_is_no_better() {
    let run = run(&[2, 7, 9, 4, 4], Algorithm::Memo, Some(Mistake::MinStartsAtZero));
    let text = run.step(12u32).unwrap().text;
    assert!(text.starts_with("No better") && text.contains("min(0, 0) = 0"), "{text}");
}

#[test]
fn values_that_are_on_no_card_are_said_to_be_other_ones() {
    let text = |mistake, index: u32| {
        run(&[2, 7, 9, 4, 4], Algorithm::Memo, Some(mistake)).step(index).unwrap().text
    };
    // Bob at i = 1 leaves Alice 13 by taking one pile, and 8 by taking two.
    let spoilt = text(Mistake::MinStartsAtZero, 31);
    assert!(spoilt.ends_with("its values differ: min(13, 8) = 8."), "{spoilt}");
    // Alice at i = 2 gets 9 + 4 by taking one pile twice, as she would by taking two at once.
    let lucky = text(Mistake::RangeTooShort, 12);
    assert!(lucky.ends_with("happens to get the same 13."), "{lucky}");
    let first = text(Mistake::ForgotTotal, 7);
    assert!(first.ends_with("The right code adds both: 4 + 0 = 4."), "{first}");
}

#[test]
fn a_wrong_index_shows_in_the_first_move() {
    let run = run(&[2, 7, 9, 4, 4], Algorithm::Memo, Some(Mistake::IndexOffByOne));
    let text = run.step(1u32).unwrap().text;
    assert!(text.contains("(7 stones)") && text.contains("piles[0], which has 2 stones"), "{text}");
}

#[test]
fn a_mistakes_explanations_fit_their_box_with_the_largest_piles() {
    let piles: Vec<u32> = (0..200).map(|i| 1_000_000_000 - i % 2).collect();
    for &mistake in Mistake::ALL {
        let run = run(&piles, Algorithm::Memo, Some(mistake));
        let steps = small(&run.totals().steps);
        for index in (0..steps).rev().step_by(steps / 500 + 1) {
            let text = run.step(index).unwrap().text;
            assert!(text.chars().count() <= 200, "{text}");
        }
    }
}
