//! The scenes and helpers that the tests of the tree share.

mod arrows;
mod figures;
mod folds;
mod layout;
mod values;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{RngSeed, TestRunner};

use super::shapes::{Band, Edge, EdgeStyle, Pill, Point, Rect};
use super::*;
use crate::calls::{format_path, parse_path};
use crate::game::{Mistake, Piles};
use crate::scene::card::Card;
use crate::scene::metrics::{SMALL_TEXT, text_width};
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

/// Everything that has a box. A card and its note, which is pinned over it, share a number.
fn boxes(tree: &Tree) -> Vec<(usize, Rect)> {
    let cards = tree.cards.iter().map(|card| (card.rect, card.note.as_ref().map(|note| note.rect)));
    let chips = tree.chips.iter().map(|chip| (chip.rect, None));
    let labels = tree.edges.iter().filter_map(|edge| Some((edge.label.as_ref()?.rect, None)));
    let owners = cards.chain(chips).chain(labels).enumerate();
    owners
        .flat_map(|(owner, (rect, note))| {
            [rect].into_iter().chain(note).map(move |rect| (owner, rect))
        })
        .collect()
}

fn between((x1, y1): Point, (x2, y2): Point) -> Rect {
    Rect { x: x1.min(x2), y: y1.min(y2), width: (x1 - x2).abs(), height: (y1 - y2).abs() }
}

fn card_at<'a>(tree: &'a Tree, path: &str) -> Option<&'a Card> {
    tree.cards.iter().find(|card| card.path == path)
}

fn card_under<'a>(tree: &'a Tree, edge: &Edge) -> Option<&'a Card> {
    tree.cards.iter().find(|card| (card.rect.centre_x(), card.rect.y) == edge.to)
}

fn contains(outer: Rect, inner: Rect) -> bool {
    outer.x <= inner.x
        && outer.y <= inner.y
        && inner.x + inner.width <= outer.x + outer.width
        && inner.y + inner.height <= outer.y + outer.height
}

fn assert_apart_and_in_bounds(tree: &Tree) {
    let boxes = boxes(tree);
    for (index, &(owner, rect)) in boxes.iter().enumerate() {
        assert!(contains(tree.bounds, rect), "{rect:?} is outside {:?}", tree.bounds);
        for &(other, other_rect) in &boxes[..index] {
            assert!(
                owner == other || !rect.overlaps(other_rect),
                "{rect:?} overlaps {other_rect:?}"
            );
        }
    }
}

struct Scene(Search, String, Request);

impl std::fmt::Debug for Scene {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self(search, step, Request { width, height, .. }) = self;
        write!(formatter, "{} piles, step {step}, {width} × {height}", search.rules.piles.len())
    }
}

fn solved_figure(request: Request) -> Request {
    Request { values: Values::From(0), whole_up_to: 200, is_panned: true, ..request }
}

/// Any step of any run, in any view, with a few folds opened and a few calls marked.
fn scenes() -> impl Strategy<Value = Scene> {
    let run = (
        prop_oneof![1..9usize, 9..120usize],
        prop_oneof![1..10u32, Just(1_000_000_000)],
        prop::sample::select(vec![Algorithm::Memo, Algorithm::BruteForce]),
        prop::option::weighted(0.2, prop::sample::select(Mistake::ALL)),
    );
    let clicks = prop::collection::vec(any::<prop::sample::Index>(), 1..8);
    let marks = prop::collection::vec(0..=1000u32, 1..3);
    let user = (prop::option::of(clicks), prop::option::weighted(0.3, marks));
    // The end has the best line, and so marks of its own.
    let step = prop_oneof![6 => 0..=1000u32, 1 => Just(1000)];
    (run, step, 280..1500u16, 160..900u16, user).prop_map(
        |(run, step, width, height, (clicks, marks))| {
            let search =
                Search::new(&Piles::new(vec![run.1; run.0]).unwrap(), run.2, run.3).unwrap();
            let at =
                |thousandths: u32| (search.tree().last_step() * thousandths / 1000u32).to_string();
            let marked =
                marks.into_iter().flatten().map(|mark| search.tree().at_address(&at(mark)).path());
            let mut request =
                Request { marked: marked.collect(), ..view(width.into(), height.into()) };
            let step = at(step);
            for click in clicks.into_iter().flatten() {
                let tree = draw(&search, &step, &request);
                let folded =
                    tree.cards.into_iter().filter(|card| card.is_folded).map(|card| card.path);
                let folds: Vec<_> =
                    folded.chain(tree.chips.into_iter().map(|chip| chip.opens)).collect();
                request.opened.extend(folds.get(click.index(folds.len().max(1))).cloned());
            }
            Scene(search, step, request)
        },
    )
}

/// A call halfway up the stack, and one on another branch.
fn distant_calls(search: &Search, step: &str) -> [Vec<usize>; 2] {
    let tree = search.tree();
    let active = tree.at_address(step).path();
    let elsewhere = tree.at_address(&(tree.last_step() * 2u32 / 3u32).to_string()).path();
    [active[..active.len() / 2].to_vec(), elsewhere]
}

/// Checks a property of 300 seeded scenes.
fn for_all(property: impl Fn(&Search, &str, &Request, &Tree)) {
    let config = ProptestConfig { rng_seed: RngSeed::Fixed(1140), ..ProptestConfig::default() };
    let (mut runner, scenes) = (TestRunner::new(config), scenes());
    for _ in 0..300 {
        let scene = scenes.new_tree(&mut runner).unwrap().current();
        println!("{scene:?}");
        let Scene(search, step, request) = &scene;
        property(search, step, request, &draw(search, step, request));
    }
}

/// Checks a property of the same scenes, also with a call exposed and as solved teaching figures.
fn for_all_layouts(property: impl Fn(&Tree)) {
    for_all(|search, step, request, tree| {
        property(tree);
        for exposed in distant_calls(search, step).map(Some) {
            property(&draw(search, step, &Request { exposed, ..request.clone() }));
        }
        for depth in [None, Some(4)] {
            property(&draw(search, step, &Request { depth, ..solved_figure(request.clone()) }));
        }
    });
}
