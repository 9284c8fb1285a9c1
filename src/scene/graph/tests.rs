use std::collections::{HashMap, HashSet};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::shapes::Link;
use super::*;
use crate::game::{Mistake, Piles, Player};
use crate::scene::tree::shapes::EdgeStyle;
use crate::search::Algorithm;

fn search_of(stones: &[u32], algorithm: Algorithm, mistake: Option<Mistake>) -> Search {
    Search::new(&Piles::new(stones).unwrap(), algorithm, mistake).unwrap()
}

fn draw(search: &Search, step: &str, request: &Request) -> Graph {
    try_draw(search, step, request).unwrap()
}

fn try_draw(search: &Search, step: &str, request: &Request) -> Option<Graph> {
    let position = search.tree().at_address(step);
    graph(search, &Snapshot { tree: search, position }, request)
}

fn view(width: f32, height: f32) -> Request {
    Request { width, height, ..Request::default() }
}

fn state_of(card: &Card) -> (bool, usize, usize) {
    let (i, m) = card.description.split_once(" i = ").unwrap().1.split_once(", M = ").unwrap();
    (card.player == Player::Alice, i.parse().unwrap(), m.parse().unwrap())
}

type Values = HashMap<(bool, usize, usize), u32>;

/// The taught solution, which leaves every state that it meets in `cache`.
fn dfs(piles: &[u32], (alice, i, m): (bool, usize, usize), cache: &mut Values) -> u32 {
    if i == piles.len() || cache.contains_key(&(alice, i, m)) {
        return cache.get(&(alice, i, m)).copied().unwrap_or(0);
    }
    let worths = (1..=(2 * m).min(piles.len() - i)).map(|x| {
        let rest = dfs(piles, (!alice, i + x, m.max(x)), cache);
        if alice { piles[i..i + x].iter().sum::<u32>() + rest } else { rest }
    });
    let best = if alice { worths.max() } else { worths.min() }.unwrap();
    cache.insert((alice, i, m), best);
    best
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(1140),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn nothing_overlaps_and_the_active_call_has_a_card(
        count in 1..13usize,
        stones in prop::sample::select(vec![1, 99, 1_000_000_000]),
        algorithm in prop::sample::select(vec![Algorithm::Memo, Algorithm::BruteForce]),
        mistake in prop::option::weighted(0.4, prop::sample::select(Mistake::ALL)),
        thousandths in 0..=1000u32,
        width in 300..1600u16,
        height in 150..800u16,
    ) {
        let search = search_of(&vec![stones; count], algorithm, mistake);
        let step = (search.tree().last_step() * thousandths / 1000u32).to_string();
        let Some(graph) = try_draw(&search, &step, &view(width.into(), height.into())) else {
            return Ok(());
        };
        let faces: Vec<_> = graph.cards.iter().map(|card| card.rect).collect();
        let notes = graph.cards.iter().filter_map(|card| card.note.as_ref());
        let labels = graph.links.iter().filter_map(|link| link.label.as_ref());
        // A note is pinned over its own card's edge.
        let notes = notes.map(|note| Rect { y: note.rect.y + 3.0, height: 13.0, ..note.rect });
        let boxes: Vec<_> =
            faces.iter().copied().chain(notes).chain(labels.map(|label| label.rect)).collect();
        for (index, &a) in boxes.iter().enumerate() {
            for &b in &boxes[..index] {
                prop_assert!(!a.overlaps(b), "{a:?} and {b:?}");
            }
        }
        for link in &graph.links {
            let [(x, y), (end, _)] = link.lane;
            let lane = Rect { x, y: y - 1.0, width: end - x, height: 2.0 };
            prop_assert!(!faces.iter().any(|&face| face.overlaps(lane)), "{lane:?}");
            // Links turn up or down at the lane's ends.
            let turns = [Rect::along((x, link.from.1), (x, y)), Rect::along((end, y), (end, link.to.1))];
            let others = graph.links.iter().filter(|other| !std::ptr::eq(*other, link));
            for Pill { rect, .. } in others.filter_map(|other| other.label.as_ref()) {
                prop_assert!(![lane, turns[0], turns[1]].iter().any(|&line| rect.overlaps(line)));
            }
        }
        let active: Vec<_> = graph.cards.iter().filter(|card| card.is_active).collect();
        prop_assert_eq!(active.len(), 1);
    }

    #[test]
    fn every_state_is_drawn_once(
        stones in prop::collection::vec(1..100u32, 1..13),
        algorithm in prop::sample::select(vec![Algorithm::Memo, Algorithm::BruteForce]),
    ) {
        let mut values = Values::new();
        dfs(&stones, (true, 0, 1), &mut values);
        let graph = draw(&search_of(&stones, algorithm, None), "end", &view(1400.0, 700.0));
        let cards: Vec<_> = graph.cards.iter().filter(|card| card.source != Source::Base).collect();
        for card in &cards {
            let expected = values.remove(&state_of(card)).map(|value| value.to_string());
            prop_assert_eq!(Some(&card.value), expected.as_ref());
            prop_assert_eq!(card.is_stored, algorithm == Algorithm::Memo);
        }
        prop_assert!(values.is_empty());
    }
}

#[test]
fn a_hit_is_a_second_link_into_a_stored_state() {
    let graph =
        draw(&search_of(&[2, 7, 9, 4, 4], Algorithm::Memo, None), "36", &view(860.0, 440.0));
    let hit = graph.cards.iter().find(|card| card.is_active).unwrap();
    assert_eq!((state_of(hit), hit.source, hit.is_stored), ((true, 3, 2), Source::Cache, true));
    assert_eq!((&*hit.path, &*hit.value, &*hit.note.as_ref().unwrap().text), ("2.1", "8", "1 hit"));
    let into: Vec<_> = graph.links.iter().filter(|link| link.to.0 == hit.rect.x).collect();
    let into = into.iter().filter(|link| link.to.1 == hit.rect.y + hit.rect.height / 2.0);
    let styles: Vec<_> = into.map(|link| (link.style, link.is_repeat)).collect();
    let mut labels = graph.links.iter().filter_map(|link| link.label.as_ref());
    let above = Rect { y: hit.rect.y - 10.0, ..hit.rect };
    assert_eq!(labels.find(|label| label.rect.overlaps(above)).unwrap().text, "take 1");
    assert_eq!(styles, [(EdgeStyle::Best, false), (EdgeStyle::Stack, true)]);
    assert_eq!(graph.cards.iter().filter(|card| card.is_stored).count(), 6);
}

#[test]
fn a_small_cards_label_is_on_the_side_that_its_move_comes_from() {
    let search = search_of(&[2, 7, 9, 4, 4], Algorithm::Memo, None);
    // Both lead to Alice at i = 3 with M = 2: one from the row above, and one from below.
    let is_above = ["call:1.2", "call:2.1"].map(|step| {
        let Graph { links, .. } = draw(&search, step, &view(344.0, 280.0));
        links.iter().find_map(|link| Some(link.label.as_ref()?.rect.y < link.to.1))
    });
    assert_eq!(is_above, [Some(true), Some(false)]);
}

#[test]
fn moves_that_must_be_told_apart_share_no_line() {
    for (count, height) in (4..=6).flat_map(|count| [(count, 345.0), (count, 700.0)]) {
        let search = search_of(&vec![1; count], Algorithm::Memo, None);
        let Graph { links, .. } = draw(&search, "end", &view(938.0, height));
        // A move into the next column has no level stretch.
        let is_long = |link: &Link| link.lane[1].0 - link.lane[0].0 > 60.0;
        for (a, b) in links.iter().flat_map(|a| links.iter().map(move |b| (a, b))) {
            // The turn out of one column, and the turn into the next.
            assert!((a.lane[0].0 - b.lane[1].0).abs() > 8.0);
            let side_by_side = a.lane[0].0 < b.lane[1].0 && b.lane[0].0 < a.lane[1].0;
            if is_long(a) && is_long(b) && side_by_side && (a.to, a.mover) != (b.to, b.mover) {
                assert!((a.lane[0].1 - b.lane[0].1).abs() > 2.2, "{count} piles, {height} high");
            }
        }
    }
}

#[test]
fn a_quiz_moves_no_lane_as_it_uncovers_moves() {
    let search = search_of(&[1; 6], Algorithm::Memo, None);
    let hidden = crate::narration::Hidden { future: true, ..Default::default() };
    let links = |step: &str| draw(&search, step, &Request { hidden, ..view(938.0, 700.0) }).links;
    let (early, all) = (links("40"), links("end"));
    assert!(early.len() < all.len());
    assert!(early.iter().all(|link| all.iter().any(|other| other.lane == link.lane)));
}

#[test]
fn in_a_crowd_only_the_stack_and_the_active_state_have_strong_moves() {
    let strong = |piles, width| {
        let search = search_of(&vec![3; piles], Algorithm::Memo, None);
        let Graph { links, .. } = draw(&search, "return:2", &view(width, 600.0));
        (links.iter().filter(|link| !link.is_faint).count(), links.len())
    };
    // One move leads to Bob at i = 2 with M = 2, and he has three or four.
    assert_eq!(strong(8, 1000.0).0, 5);
    assert_eq!(strong(5, 344.0).0, 4);
    let (shown, all) = strong(5, 1000.0);
    assert_eq!(shown, all);
}

#[test]
fn a_low_graph_still_labels_its_move() {
    let search = search_of(&[1, 2, 3, 4, 5, 100], Algorithm::Memo, None);
    let graph = draw(&search, "call:1.1.1", &view(938.0, 345.0));
    let labels = graph.links.iter().filter_map(|link| Some(&link.label.as_ref()?.text));
    assert_eq!(labels.collect::<Vec<_>>(), ["take 1: +3"]);
}

#[test]
fn a_move_into_the_small_last_card_is_labelled_on_its_lane() {
    let search = search_of(&[2, 7, 9, 4, 4], Algorithm::Memo, None);
    let graph = draw(&search, "call:1.1.1.2", &view(938.0, 345.0));
    let link = graph.links.iter().find(|link| link.label.is_some()).unwrap();
    assert!(link.label.as_ref().unwrap().rect.overlaps(Rect::along(link.lane[0], link.lane[1])));
}

#[test]
fn nothing_moves_in_a_graph_that_fits() {
    let search = search_of(&[2, 7, 9, 4, 4], Algorithm::BruteForce, None);
    let places = |step: u32| {
        let graph = draw(&search, &step.to_string(), &view(860.0, 440.0));
        graph.cards.iter().map(|card| card.rect).collect::<Vec<_>>()
    };
    assert!((0..62).all(|step| places(step) == places(0)));
}

#[test]
fn the_example_is_whole_on_a_phone() {
    let search = search_of(&[2, 7, 9, 4, 4], Algorithm::Memo, None);
    assert!(try_draw(&search, "0", &view(344.0, 280.0)).is_some());
}

#[test]
fn a_graph_that_does_not_fit_is_not_drawn() {
    for (count, width) in [(12, 344.0), (13, 4000.0), (1000, 4000.0)] {
        let search = search_of(&vec![7; count], Algorithm::Memo, None);
        assert!(try_draw(&search, "0", &view(width, 3000.0)).is_none());
    }
}

#[test]
fn a_quiz_sees_only_the_states_met_so_far() {
    let search = search_of(&[3; 11], Algorithm::Memo, None);
    let (request, mut met) = (
        Request {
            hidden: crate::narration::Hidden { future: true, ..Default::default() },
            ..view(1400.0, 700.0)
        },
        HashSet::new(),
    );
    for step in 0..350u32 {
        let call = search.tree().locate(&step.into()).unwrap().active();
        met.extend((call.source != Source::Base).then_some(call.state()));
        let graph = draw(&search, &step.to_string(), &request);
        let cards = graph.cards.iter().filter(|card| card.source != Source::Base).count();
        assert_eq!(cards, met.len());
        assert!(graph.links.iter().all(|link| link.style != EdgeStyle::Ghost));
    }
}

#[test]
fn a_repeated_call_has_a_best_move_only_among_those_it_has_tried() {
    let search = search_of(&[2, 7, 9, 4, 4], Algorithm::BruteForce, None);
    // Alice takes 1 or 2 of the last two piles, and 2 is better.
    let best_takes_all = |step: &str| {
        let graph = draw(&search, step, &view(900.0, 500.0));
        let card = |path: &str| graph.cards.iter().find(|card| card.path == path).unwrap().rect;
        let (from, end) = (card("2.1"), card("1.1.1.1.1"));
        let is_hers = |link: &&Link| link.from == (from.x + from.width, from.y + from.height / 2.0);
        let best = graph.links.iter().filter(is_hers).find(|link| link.style == EdgeStyle::Best);
        best.unwrap().to.0 == end.x
    };
    assert_eq!(["update:2.1.1", "update:2.1.2"].map(best_takes_all), [false, true]);
}
