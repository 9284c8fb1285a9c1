use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::shapes::{EdgeStyle, Rect};
use super::*;
use crate::game::{Mistake, Piles};
use crate::search::{Algorithm, Search};

fn example(algorithm: Algorithm) -> Search {
    Search::new(&Piles::new([2, 7, 9, 4, 4]).unwrap(), algorithm, None).unwrap()
}

fn draw(search: &Search, step: &str, request: &Request) -> Tree {
    let position = search.tree().at_address(step);
    tree(&Snapshot { tree: search, position }, request)
}

fn view(width: f32, height: f32) -> Request {
    Request { width, height, ..Request::default() }
}

fn boxes(tree: &Tree) -> Vec<(&str, Rect)> {
    let cards = tree.cards.iter().map(|card| (card.path.as_str(), card.rect));
    let notes =
        tree.cards.iter().filter_map(|card| Some((card.path.as_str(), card.note.as_ref()?.rect)));
    let chips = tree.chips.iter().map(|chip| (chip.opens.as_str(), chip.rect));
    let labels =
        tree.edges.iter().filter_map(|edge| Some((edge.key.as_str(), edge.label.as_ref()?.rect)));
    cards.chain(notes).chain(chips).chain(labels).collect()
}

fn overlap(a: Rect, b: Rect) -> bool {
    a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height
}

fn contains(outer: Rect, inner: Rect) -> bool {
    outer.x <= inner.x
        && outer.y <= inner.y
        && inner.x + inner.width <= outer.x + outer.width
        && inner.y + inner.height <= outer.y + outer.height
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(1140),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn cards_and_labels_never_overlap_or_leave_the_bounds(
        count in prop_oneof![1..9usize, 9..120usize],
        stones in prop_oneof![1..10u32, Just(1_000_000_000)],
        brute_force: bool,
        mistake in prop::option::weighted(0.2, prop::sample::select(Mistake::ALL)),
        thousandths in 0..=1000u32,
        (width, height) in (280..1500u16, 160..900u16),
        clicks in prop::collection::vec(any::<prop::sample::Index>(), 0..8),
    ) {
        let algorithm = if brute_force { Algorithm::BruteForce } else { Algorithm::Memo };
        let search = Search::new(&Piles::new(vec![stones; count]).unwrap(), algorithm, mistake).unwrap();
        let step = (search.tree().last_step() * thousandths / 1000u32).to_string();
        let mut request = view(width.into(), height.into());
        for click in clicks {
            let tree = draw(&search, &step, &request);
            let folded = tree.cards.into_iter().filter(|card| card.is_folded).map(|card| card.path);
            let folds: Vec<_> = folded.chain(tree.chips.into_iter().map(|chip| chip.opens)).collect();
            request.opened.extend(folds.get(click.index(folds.len().max(1))).cloned());
        }
        let tree = draw(&search, &step, &request);
        prop_assert_eq!(tree.cards.iter().filter(|card| card.is_active).count(), 1);
        prop_assert!(tree.cards.len() <= 500);
        let boxes = boxes(&tree);
        for (index, &(owner, rect)) in boxes.iter().enumerate() {
            prop_assert!(contains(tree.bounds, rect), "{owner} is outside the bounds");
            for &(other, other_rect) in &boxes[..index] {
                prop_assert!(owner == other || !overlap(rect, other_rect), "{owner} overlaps {other}");
            }
        }
    }
}

#[test]
fn nothing_moves_in_a_tree_that_fits() {
    for (algorithm, calls) in [(Algorithm::Memo, 17), (Algorithm::BruteForce, 21)] {
        let search = example(algorithm);
        let places = |step: usize| {
            let tree = draw(&search, &step.to_string(), &view(600.0, 430.0));
            tree.cards.into_iter().map(|card| (card.path, card.rect)).collect::<Vec<_>>()
        };
        assert_eq!(places(0).len(), calls);
        assert!((1..3 * calls - 1).all(|step| places(step) == places(0)));
    }
}

#[test]
fn cards_show_what_is_known_at_the_step() {
    let tree = draw(&example(Algorithm::Memo), "36", &view(900.0, 500.0));
    let card = |path: &str| tree.cards.iter().find(|card| card.path == path).unwrap();
    assert_eq!(
        ["", "1", "2", "2.1", "2.2"].map(|path| &card(path).value),
        ["≥ 10", "8", "?", "8", ""]
    );
    assert_eq!(card("2.1").note.as_ref().unwrap().text, "skips 3");
    let arrow = tree.arrows.iter().find(|arrow| arrow.hit == "2.1").unwrap();
    assert_eq!(arrow.to, card("1.2").rect);
}

#[test]
fn the_best_line_stands_out_at_the_end() {
    for algorithm in [Algorithm::Memo, Algorithm::BruteForce] {
        let tree = draw(&example(algorithm), "end", &view(900.0, 500.0));
        let line: Vec<_> = tree
            .edges
            .iter()
            .filter(|edge| edge.style == EdgeStyle::Line)
            .map(|edge| &edge.key)
            .collect();
        assert_eq!(line, ["1", "1.2", "1.2.2"]);
    }
}

#[test]
fn a_teaching_figure_shows_one_subtree_with_values_from_a_level_down() {
    let request =
        Request { root: vec![1], depth: Some(1), values: Values::From(2), ..view(900.0, 500.0) };
    let tree = draw(&example(Algorithm::Memo), "0", &request);
    let cards: Vec<_> =
        tree.cards.iter().map(|card| (card.path.as_str(), card.value.as_str())).collect();
    assert_eq!(cards, [("1", ""), ("1.1", "13"), ("1.2", "8")]);
}
