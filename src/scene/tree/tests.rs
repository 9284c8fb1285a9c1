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
    (run, 0..=1000u32, 280..1500u16, 160..900u16, user).prop_map(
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

/// Checks a property of the same scenes, and of solved teaching figures in their views.
fn for_all_layouts(property: impl Fn(&Tree)) {
    for_all(|search, step, request, tree| {
        property(tree);
        for depth in [None, Some(4)] {
            property(&draw(search, step, &Request { depth, ..solved_figure(request.clone()) }));
        }
    });
}

#[test]
fn cards_and_labels_never_overlap_or_leave_the_bounds() {
    for_all_layouts(assert_apart_and_in_bounds);
    for_all(|_, _, _, tree| {
        assert_eq!(tree.cards.iter().filter(|card| card.is_active).count(), 1);
        assert!(tree.cards.len() <= 500);
    });
}

#[test]
fn no_edge_or_arrow_passes_behind_anything() {
    for_all_layouts(|tree| {
        let edges = tree.edges.iter().flat_map(
            |&Edge { from, corridor: (top, bottom), to, ref label, .. }| {
                // Its own label sits on it.
                let last = label.as_ref().map_or(bottom, |label| label.rect.y + label.rect.height);
                [
                    between(from, (from.0, top)),
                    between((from.0, top), (to.0, bottom)),
                    between((to.0, last), to),
                ]
            },
        );
        let arrows = tree.arrows.iter().flat_map(|arrow| arrow.points.windows(2));
        let boxes = boxes(tree);
        for stretch in edges.chain(arrows.map(|ends| between(ends[0], ends[1]))) {
            let crossed = boxes.iter().find(|&&(_, rect)| stretch.overlaps(rect));
            assert_eq!(crossed, None, "{stretch:?}");
        }
    });
}

#[test]
fn no_edge_leaves_a_card_through_the_note_of_a_fold() {
    for_all(|_, _, _, tree| {
        for note in tree.cards.iter().filter(|card| card.is_folded).flat_map(|card| &card.note) {
            let foot = (note.rect.centre_x(), note.rect.y + note.rect.height);
            let starts_there =
                |edge: &Edge| (edge.from.0 - foot.0).hypot(edge.from.1 - foot.1) < 1.0;
            assert!(note.text == "again" || !tree.edges.iter().any(starts_there), "{}", note.text);
        }
    });
}

#[test]
fn an_arrow_clears_the_labels_in_the_lowest_corridors() {
    let piles = Piles::new([1, 2, 3, 4, 5, 100]).unwrap();
    let mut turns = 0;
    for mistake in [None, Some(Mistake::KeyWithoutPlayer), Some(Mistake::KeyWithoutM)] {
        let search = Search::new(&piles, Algorithm::Memo, mistake).unwrap();
        for (hit, height) in (1..=4).flat_map(|hit| (320..480).step_by(10).map(move |h| (hit, h))) {
            let tree = draw(&search, &format!("hit:{hit}"), &view(840.0, height as f32));
            for ends in tree.arrows.iter().flat_map(|arrow| arrow.points.windows(2)) {
                let line = between(ends[0], ends[1]);
                // Its stroke is 2 px wide.
                let stroke = Rect { y: line.y - 1.0, height: 2.0, ..line };
                let stretch = if line.height == 0.0 { stroke } else { line };
                assert!(boxes(&tree).iter().all(|&(_, rect)| !stretch.overlaps(rect)), "{line:?}");
                turns += usize::from(tree.is_whole && line.height > 0.0);
            }
        }
    }
    assert!(turns > 100);
}

#[test]
fn an_arrow_keeps_apart_from_the_edges_in_its_corridor() {
    let piles = Piles::new([2, 7, 9, 4, 4]).unwrap();
    let mut shared = 0;
    for mistake in [None, Some(Mistake::KeyWithoutPlayer), Some(Mistake::KeyWithoutM)] {
        let search = Search::new(&piles, Algorithm::Memo, mistake).unwrap();
        let sizes = [580.0, 840.0].map(|width| (280..520).step_by(7).map(move |h| (width, h)));
        for (width, height) in sizes.into_iter().flatten() {
            for step in ["hit:1", "hit:2", "39", "end"] {
                let tree = draw(&search, step, &view(width, height as f32));
                let bent = tree.arrows.iter().filter(|arrow| arrow.points.len() > 2);
                for (arrow, edge) in bent.flat_map(|a| tree.edges.iter().map(move |e| (a, e))) {
                    let (lane, (top, bottom)) = (arrow.points[1].1, edge.corridor);
                    if (top..bottom).contains(&lane) {
                        // The lowest corridors have less room. Only a hit in question uses them.
                        let room = (bottom - top) / 2.0 - 1.5;
                        let least = if arrow.is_faint { 5.0 } else { room.min(5.0) };
                        assert!((lane - (top + bottom) / 2.0).abs() >= least, "{step} {height}");
                        shared += 1;
                    }
                }
            }
        }
    }
    assert!(shared > 100);
}

#[test]
fn an_arrow_from_above_ends_at_its_origins_side_where_there_is_room() {
    let piles = Piles::new([1; 6]).unwrap();
    let search = Search::new(&piles, Algorithm::Memo, Some(Mistake::KeyWithoutPlayer)).unwrap();
    let mut descents = 0;
    for hit in 1..=4 {
        let tree = draw(&search, &format!("hit:{hit}"), &view(1400.0, 600.0));
        for arrow in &tree.arrows {
            let [first, .., turn, tip] = arrow.points[..] else { continue };
            if tip.1 > first.1 {
                assert!(turn.1 == tip.1 && (turn.0 - tip.0).abs() > 9.0, "{:?}", arrow.points);
                descents += 1;
            }
        }
    }
    assert!(descents > 0);
}

#[test]
fn a_folded_origin_keeps_its_note_beside_an_arrow() {
    let search = Search::new(&Piles::new([1; 12]).unwrap(), Algorithm::Memo, None).unwrap();
    let mut origins = 0;
    for hit in 1..=60 {
        let step = format!("hit:{hit}");
        let marked = vec![search.tree().origin(search.tree().at_address(&step).active())];
        let tree = draw(&search, &step, &Request { marked, ..view(1200.0, 800.0) });
        for (arrow, card) in tree.arrows.iter().flat_map(|a| tree.cards.iter().map(move |c| (a, c)))
        {
            let &(x, y) = arrow.points.last().unwrap();
            let is_at_side = x == card.rect.x + card.rect.width || x == card.rect.x;
            if card.is_folded && is_at_side && contains(card.rect, between((x, y), (x, y))) {
                assert!(card.note.is_some(), "hit {hit}");
                origins += 1;
            }
        }
    }
    assert!(origins > 0);
}

#[test]
fn a_small_card_points_straight_at_an_origin_beside_it() {
    let piles = Piles::new([2, 7, 9, 4, 4, 1]).unwrap();
    let search = Search::new(&piles, Algorithm::Memo, None).unwrap();
    for width in (520..700).step_by(10) {
        // 1.1.2 and 1.2.1 both leave Bob at i = 4 with M = 2.
        let tree = draw(&search, "return:1.2.1", &view(width as f32, 372.0));
        assert!(tree.is_whole, "{width}");
        assert_eq!(tree.arrows[0].points.len(), 2, "{width}");
    }
}

#[test]
fn children_sit_under_their_own_caller() {
    for_all_layouts(|tree| {
        for edge in &tree.edges {
            let family = || tree.edges.iter().filter(|other| other.from == edge.from);
            let reach = tree.cards.iter().map(|card| card.rect.width / 2.0).fold(0.0, f32::max);
            assert!(family().any(|each| each.to.0 - reach <= edge.from.0), "{:?}", edge.from);
            assert!(family().any(|each| each.to.0 + reach >= edge.from.0), "{:?}", edge.from);
            let strangers = tree.edges.iter().filter(|other| other.from != edge.from);
            let run =
                |edge: &Edge| between((edge.from.0, edge.corridor.0), (edge.to.0, edge.corridor.1));
            assert!(!strangers.into_iter().any(|other| run(other).overlaps(run(edge))));

            let Some(child) = card_under(tree, edge) else { continue };
            let caller = child.path.rsplit_once('.').map_or("", |(caller, _)| caller);
            assert!(
                card_at(tree, caller).is_none_or(|caller| caller.rect.centre_x() == edge.from.0)
            );
        }
    });
}

#[test]
fn an_arrow_ends_at_the_true_origin_or_the_origin_is_named() {
    for_all(|search, step, request, _| {
        let hit = search.tree().next_hit(&search.tree().at_address(step));
        let Some(hit) = hit.filter(|_| search.uses_cache()) else { return };
        let tree = draw(search, &format!("return:{}", format_path(&hit.path())), request);
        let origin = format_path(&search.tree().origin(hit.active()));
        let arrow = tree.arrows.iter().find(|arrow| arrow.hit == format_path(&hit.path()));
        match card_at(&tree, &origin) {
            Some(card) => {
                let tip = *arrow.unwrap().points.last().unwrap();
                assert!(contains(card.rect, between(tip, tip)) && tree.folded_origin.is_none());
            }
            None => assert!(arrow.is_none() && tree.folded_origin.unwrap().path == origin),
        }
    });
}

#[test]
fn a_late_origin_is_named_by_its_exact_step() {
    let search = Search::new(&Piles::new([1; 500]).unwrap(), Algorithm::Memo, None).unwrap();
    let origin = draw(&search, "hit:5000000", &view(340.0, 300.0)).folded_origin.unwrap();
    let step = origin.text.trim_start_matches("From step ").replace(',', "");
    assert!(step.parse::<u64>().unwrap() > 10_000_000);
    assert_eq!(format_path(&search.tree().at_address(&step).path()), origin.path);
}

#[test]
fn a_marked_or_best_move_is_never_in_a_fold() {
    for_all(|search, step, request, tree| {
        assert!(request.marked.iter().all(|path| card_at(tree, &format_path(path)).is_some()));
        let snapshot = Snapshot { tree: search, position: search.tree().at_address(step) };
        for card in tree.cards.iter().filter(|card| !card.is_folded) {
            let path = parse_path(&card.path).unwrap();
            let visit = snapshot.visit(&path);
            let Some(x) = search.best(visit.call, visit.tried).x else { continue };
            assert!(card_at(tree, &format_path(&[&path[..], &[x]].concat())).is_some());
        }
    });
}

#[test]
fn a_low_view_keeps_the_active_calls_caller() {
    let search = Search::new(&Piles::new([1; 30]).unwrap(), Algorithm::Memo, None).unwrap();
    for step in ["call:1.1.1.1.1.1", "update:1.1.1.1.1.1.1"] {
        // Any lower, not even small cards have three rows.
        for height in 242..320 {
            let tree = draw(&search, step, &view(530.0, height as f32));
            assert!(card_at(&tree, "1.1.1.1.1").is_some(), "{step} at {height}");
        }
    }
}

#[test]
fn the_example_is_whole_on_a_phone() {
    let tree = draw(&example(Algorithm::Memo), "36", &view(326.0, 290.0));
    assert!(tree.is_whole && tree.bounds.width <= 326.0 && tree.bounds.height <= 290.0);
    let labels = tree.edges.iter().filter_map(|edge| Some(edge.label.as_ref()?.text.as_str()));
    assert_eq!(labels.take(3).collect::<Vec<_>>(), ["take 1: +2", "take 1", "1: +9"]);
}

#[test]
fn a_folded_tree_needs_no_panning_even_on_a_phone() {
    for count in [12, 100, 1000] {
        let piles: Vec<_> = (0..count).map(|i| 1 + i * 7919 % 10_000).collect();
        let search = Search::new(&Piles::new(piles).unwrap(), Algorithm::Memo, None).unwrap();
        for width in [326.0, 440.0, 600.0] {
            for hundredths in 0..100u32 {
                let step = (search.tree().last_step() * hundredths / 100u32).to_string();
                let Tree { bounds, cards, .. } = draw(&search, &step, &view(width, 290.0));
                assert!(bounds.width <= width, "{count} piles, step {step}: {bounds:?}");
                // The ring reaches 3.2 px past its card.
                let Rect { x, width: own, .. } =
                    cards.iter().find(|card| card.is_active).unwrap().rect;
                assert!(x >= 3.2 && x + own <= width - 3.2, "{count} piles, step {step}: {x}");
            }
        }
    }
}

#[test]
fn rows_that_run_out_on_one_side_keep_no_empty_room_on_the_other() {
    let piles: Vec<_> = (0..300).map(|i| 1_000_000_000 - i * 7919).collect();
    let search = Search::new(&Piles::new(piles).unwrap(), Algorithm::Memo, None).unwrap();
    let tree = draw(&search, "2874186", &view(326.0, 330.0));
    let Rect { x, width, .. } = tree.bounds;
    let right = boxes(&tree).iter().map(|(_, rect)| rect.x + rect.width).fold(0.0, f32::max);
    assert!(x < 0.0 && x + width - right <= Density::SMALLER.gap, "{right} in {:?}", tree.bounds);
}

#[test]
fn rows_make_room_for_a_marked_call_on_another_branch() {
    let piles = Piles::new([2, 7, 9, 4, 4, 3, 6, 1, 8]).unwrap();
    let request = Request { marked: vec![vec![1, 1, 2]], ..view(314.0, 330.0) };
    let tree = draw(&Search::suffix(&piles, Algorithm::Memo).unwrap(), "hit:3", &request);
    assert!(tree.bounds.width <= 314.0, "{:?}", tree.bounds);
}

#[test]
fn rows_close_up_for_a_marked_call_below_them() {
    let piles = Piles::new([3, 13, 18, 18, 13, 3, 7, 6]).unwrap();
    let request = Request { marked: vec![vec![2, 4, 1], vec![1; 5]], ..view(600.0, 440.0) };
    let tree = draw(&Search::new(&piles, Algorithm::Memo, None).unwrap(), "end", &request);
    assert!(tree.bounds.width <= 600.0 && tree.bounds.height <= 440.0, "{:?}", tree.bounds);
}

#[test]
fn the_levels_between_distant_calls_fold_into_a_gap() {
    let search = Search::new(&Piles::new([1; 100]).unwrap(), Algorithm::Memo, None).unwrap();
    let deep = format_path(&[1; 60]);
    // The active call at depth 60 has its caller and its children, which leaves out 3 to 58.
    let cases = [
        (format!("call:{deep}"), "1.2", "56 more levels"),
        ("end".to_owned(), deep.as_str(), "57 more levels"),
    ];
    for (step, mark, title) in cases {
        let request = Request { marked: vec![parse_path(mark).unwrap()], ..view(900.0, 500.0) };
        let tree = draw(&search, &step, &request);
        assert!(tree.bounds.width <= 900.0 && tree.bounds.height <= 500.0, "{:?}", tree.bounds);
        assert!(card_at(&tree, mark).is_some() && card_at(&tree, &deep).is_some());
        let gap = tree.chips.iter().find(|chip| chip.title == title).unwrap();

        let opened = draw(&search, &step, &Request { opened: vec![gap.opens.clone()], ..request });
        assert!(card_at(&opened, &format_path(&[1; 54])).is_some());
        assert!(opened.chips.iter().any(|chip| chip.title.ends_with("more levels")));
    }
}

#[test]
fn a_low_view_gives_up_the_callers_row_for_a_distant_mark() {
    let search = Search::new(&Piles::new([1; 100]).unwrap(), Algorithm::Memo, None).unwrap();
    let step = format!("call:{}", format_path(&[1; 60]));
    // Any lower, not even small cards have four rows.
    for (width, height) in [(326.0, 304.0), (326.0, 336.0), (840.0, 304.0), (840.0, 380.0)] {
        let request = Request { marked: vec![vec![1, 2]], ..view(width, height) };
        let Tree { bounds, .. } = draw(&search, &step, &request);
        assert!(bounds.width <= width && bounds.height <= height, "{bounds:?}");
    }
}

#[test]
fn a_mark_shares_a_low_view_with_the_active_call_even_if_its_fork_does_not() {
    let search = Search::new(&Piles::new([1; 100]).unwrap(), Algorithm::Memo, None).unwrap();
    let active = format_path(&[1; 60]);
    for (width, height) in [(326.0, 304.0), (326.0, 336.0), (840.0, 304.0)] {
        for mark in ["2.2", "2.2.1", "2.4.8.16"] {
            let marked = vec![parse_path(mark).unwrap()];
            let request = Request { marked, ..view(width, height) };
            let tree = draw(&search, &format!("call:{active}"), &request);
            let top = card_at(&tree, mark).unwrap().rect.y;
            let bottom = tree.bounds.y + tree.bounds.height;
            // With room above the mark for its move and the corner's buttons.
            assert!(
                bottom - top + 48.0 <= height,
                "{mark} in {width} × {height}: {top} to {bottom}"
            );
        }
    }
}

#[test]
fn the_chip_of_ancestors_opens_no_gap() {
    let search = Search::new(&Piles::new([1; 100]).unwrap(), Algorithm::Memo, None).unwrap();
    let request = Request { marked: vec![vec![1, 2]], ..view(900.0, 500.0) };
    let step = format!("call:{}", format_path(&[1; 60]));
    let above = draw(&search, &step, &request).chips.remove(0);
    assert_eq!(above.title, "↑ 2 calls above");
    let tree = draw(&search, &step, &Request { opened: vec![above.opens], ..request });
    assert!(card_at(&tree, "").is_some());
    assert!(tree.chips.iter().any(|chip| chip.title == "56 more levels"));
}

#[test]
fn a_mark_that_is_hidden_takes_no_room() {
    let search = Search::new(&Piles::new([1; 30]).unwrap(), Algorithm::Memo, None).unwrap();
    let places = |marked| {
        let request = Request { marked, hidden: Hidden::from_list("future"), ..view(900.0, 500.0) };
        let Tree { cards, bands, .. } = draw(&search, "2", &request);
        (cards.into_iter().map(|card| (card.path, card.rect)).collect::<Vec<_>>(), bands.len())
    };
    assert_eq!(places(vec![vec![1; 20]]), places(Vec::new()));
}

#[test]
fn a_chip_says_whether_its_calls_are_done_or_to_come() {
    for_all(|_, _, _, tree| {
        for chip in &tree.chips {
            let Some(note) = &chip.note else { continue };
            assert_eq!(note.ends_with("more"), chip.is_ghost, "{} {note}", chip.title);
        }
    });
}

#[test]
fn a_move_lies_on_the_band_of_the_player_who_makes_it() {
    for_all(|_, _, _, tree| {
        for edge in &tree.edges {
            let Some(Pill { rect, text }) = &edge.label else { continue };
            let holds =
                |band: &&Band| band.y <= rect.y && rect.y + rect.height <= band.y + band.height;
            let player = tree.bands.iter().find(holds).map(|band| band.player);
            assert_eq!(player, Some(edge.mover), "{text}");
        }
    });
}

#[test]
fn a_band_names_the_mover_of_every_card_on_it() {
    for_all(|_, _, _, tree| {
        for card in &tree.cards {
            let middle = card.rect.y + card.rect.height / 2.0;
            let band = tree.bands.iter().find(|band| (band.centre - middle).abs() <= 1.0);
            assert_eq!(band.unwrap().player, card.player, "{}", card.path);
            assert!(band.unwrap().title.starts_with(card.player.name()), "{}", card.path);
        }
    });
}

#[test]
fn an_opened_row_leaves_the_stack_in_one_view() {
    let search = Search::new(&Piles::new([1; 100]).unwrap(), Algorithm::Memo, None).unwrap();
    let closed = draw(&search, "100000", &view(326.0, 320.0));
    for chip in closed.chips {
        let request = Request { opened: vec![chip.opens], ..view(326.0, 320.0) };
        let tree = draw(&search, "100000", &request);
        for edge in tree.edges.iter().filter(|edge| edge.style == EdgeStyle::Stack) {
            assert!((0.0..=326.0).contains(&edge.to.0), "{:?}: {:?}", request.opened, edge.to);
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
    assert_eq!(arrow.points[1].0, card("1.2").rect.x + card("1.2").rect.width);
    assert!(card("1.2.1").note.is_none());
}

#[test]
fn a_call_is_drawn_as_a_hit_only_once_it_returns() {
    for_all(|search, step, request, _| {
        let hit = search.tree().next_hit(&search.tree().at_address(step));
        let Some(hit) = hit.filter(|_| search.uses_cache()) else { return };
        let path = format_path(&hit.path());
        let [asked, answered] =
            ["call", "return"].map(|kind| draw(search, &format!("{kind}:{path}"), request));
        assert!(card_at(&answered, &path).unwrap().is_hit);
        let card = card_at(&asked, &path).unwrap();
        assert!(!card.is_hit && card.note.is_none() && asked.folded_origin.is_none());
        assert!(asked.arrows.iter().all(|arrow| arrow.hit != path));
    });
}

#[test]
fn the_best_line_stands_out_at_the_end() {
    for algorithm in [Algorithm::Memo, Algorithm::BruteForce] {
        let tree = draw(&example(algorithm), "end", &view(900.0, 500.0));
        let line: Vec<_> = tree
            .edges
            .iter()
            .filter(|edge| edge.style == EdgeStyle::Line)
            .map(|edge| &card_under(&tree, edge).unwrap().path)
            .collect();
        assert_eq!(line, ["1", "1.2", "1.2.2"]);
    }
}

#[test]
fn the_best_line_is_one_game_and_an_arrow_bridges_each_break() {
    let request = Request { whole_up_to: MOST_NODES, ..view(720.0, 470.0) };
    let (mut bridges, mut stops) = (0, 0);
    for seed in 1..60u32 {
        let stones: Vec<_> = (1..9 + seed % 4).map(|i| 1 + (seed * i * i + i) % 13).collect();
        let piles = Piles::new(stones).unwrap();
        let searches =
            [Search::new(&piles, Algorithm::Memo, None), Search::suffix(&piles, Algorithm::Memo)];
        for search in searches.map(Result::unwrap) {
            let tree = draw(&search, "end", &request);
            let line = tree.edges.iter().filter(|edge| edge.style == EdgeStyle::Line);
            let mut cards: Vec<_> = line.map(|edge| card_under(&tree, edge).unwrap()).collect();
            cards.sort_by_key(|card| parse_path(&card.path).unwrap().iter().sum::<usize>());
            assert!(cards.windows(2).all(|pair| pair[0].player != pair[1].player), "{seed}");
            let (last, earlier) = cards.split_last().unwrap();
            for hit in earlier.iter().filter(|card| card.is_hit) {
                assert!(tree.arrows.iter().any(|arrow| arrow.hit == hit.path), "{seed}");
                bridges += 1;
            }
            stops += usize::from(last.is_hit);
        }
    }
    assert!(bridges > 0 && stops > 0);
}

#[test]
fn in_a_low_corridor_no_arrow_runs_along_the_best_line() {
    let piles = Piles::new([1, 7, 4, 7, 7, 8, 8, 8, 32]).unwrap();
    let search = Search::suffix(&piles, Algorithm::Memo).unwrap();
    for width in (760..1200).step_by(20) {
        let tree = draw(&search, "end", &view(width as f32, 500.0));
        let on_line = tree.edges.iter().filter(|edge| edge.style == EdgeStyle::Line);
        assert_eq!(on_line.filter(|edge| card_under(&tree, edge).unwrap().is_hit).count(), 1);
        assert!(tree.is_whole && tree.arrows.iter().all(|arrow| arrow.points.len() == 2));
    }
}

#[test]
fn a_whole_tree_leaves_room_for_a_ring_at_the_sides_if_it_can() {
    let search = example(Algorithm::Memo);
    let spare = |width: f32| width - draw(&search, "0", &view(width, 500.0)).bounds.width;
    assert!((620..800).step_by(20).all(|width| spare(width as f32) >= 8.0));
}

#[test]
fn a_picture_that_outgrows_its_room_leaves_an_arrow_a_lane_of_its_own() {
    let search = Search::new(&Piles::new([1; 8]).unwrap(), Algorithm::Memo, None).unwrap();
    let tree = draw(&search, "121", &Request { whole_up_to: 100, ..view(720.0, 470.0) });
    let lane = tree.arrows[0].points[1].1;
    for &Edge { corridor: (top, bottom), .. } in &tree.edges {
        assert!(((top + bottom) / 2.0 - lane).abs() > 4.0 && (bottom - lane).abs() > 8.0);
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

#[test]
fn a_figure_that_stops_short_of_the_active_call_says_where_it_is() {
    let request = Request { depth: Some(2), ..view(900.0, 500.0) };
    let holders = |step| {
        let cards = draw(&example(Algorithm::Memo), step, &request).cards.into_iter();
        cards.filter(|card| card.holds_active).map(|card| card.path).collect::<Vec<_>>()
    };
    assert_eq!(holders("call:1.1.2.1"), ["1.1"]);
    assert!(holders("call:1.1").is_empty());

    let request = Request { depth: Some(1), ..solved_figure(request.clone()) };
    let tree = draw(&example(Algorithm::Memo), "call:1.1.2", &request);
    assert!(card_at(&tree, "1").unwrap().holds_active);
}

#[test]
fn a_solved_figure_draws_the_stack_only_if_it_is_panned() {
    let search = Search::new(&Piles::new([7; 8]).unwrap(), Algorithm::Memo, None).unwrap();
    let stack_edges = |width| {
        let tree = draw(&search, "call:1.2.3", &solved_figure(view(width, 900.0)));
        tree.edges.iter().filter(|edge| edge.style == EdgeStyle::Stack).count()
    };
    assert_eq!((stack_edges(480.0), stack_edges(9000.0)), (3, 0));
}

#[test]
fn a_still_figure_that_is_too_wide_opens_at_its_mark() {
    let search = Search::new(&Piles::new([1; 100]).unwrap(), Algorithm::Memo, None).unwrap();
    let request = Request {
        root: vec![2, 4, 8],
        depth: Some(1),
        values: Values::From(0),
        marked: vec![vec![2, 4, 8, 13]],
        whole_up_to: 200,
        ..view(600.0, 440.0)
    };
    let tree = draw(&search, "0", &request);
    assert!(tree.bounds.width > 1200.0 && tree.focus == card_at(&tree, "2.4.8.13").unwrap().rect);
}

#[test]
fn a_figure_that_is_panned_opens_on_the_root_and_its_moves() {
    use Algorithm::{BruteForce, Memo};
    let cases = [
        (8, None, Memo),
        (8, None, BruteForce),
        (12, Some(3), Memo),
        (16, Some(4), BruteForce),
        (30, Some(4), Memo),
    ];
    for (count, depth, algorithm) in cases {
        let search = Search::new(&Piles::new(vec![7; count]).unwrap(), algorithm, None).unwrap();
        let tree = draw(&search, "0", &Request { depth, ..solved_figure(view(480.0, 440.0)) });
        assert!(tree.is_whole && tree.bounds.width > 2.0 * 480.0);
        let in_view = Rect { x: tree.focus.centre_x() - 240.0, width: 480.0, ..tree.bounds };
        for path in ["", "1", "2"] {
            assert!(
                contains(in_view, card_at(&tree, path).unwrap().rect),
                "{path} of {count} piles"
            );
        }
    }
}

#[test]
fn a_solved_figure_that_folds_opens_along_its_best_line() {
    // Alice takes 3 + 9. Bob then takes four piles, which leaves her only the last two.
    let piles = Piles::new([3, 9, 1, 2, 7, 4, 8, 1]).unwrap();
    let request = Request { values: Values::From(0), ..view(326.0, 330.0) };
    let tree = draw(&Search::new(&piles, Algorithm::Memo, None).unwrap(), "0", &request);
    assert!(card_at(&tree, "2.4.2").is_some() && card_at(&tree, "1.1").is_none());
}

#[test]
fn a_bare_tree_that_hides_its_hits_says_that_their_games_go_on() {
    let (values, hidden) = (Values::From(usize::MAX), Hidden::from_list("repeats"));
    let tree =
        draw(&example(Algorithm::Memo), "0", &Request { values, hidden, ..view(900.0, 500.0) });
    let cut = tree.cards.iter().filter(|card| card.value == "…").map(|card| &card.path);
    assert_eq!(cut.collect::<Vec<_>>(), ["1.2.1", "2.1"]);
}

#[test]
fn a_bare_tree_ends_each_line_in_its_scores() {
    let piles = Piles::new([2, 7, 9, 4, 4]).unwrap();
    let bare = Request { values: Values::From(usize::MAX), ..view(1400.0, 700.0) };
    for search in
        [example(Algorithm::BruteForce), Search::suffix(&piles, Algorithm::BruteForce).unwrap()]
    {
        for card in draw(&search, "0", &bare).cards {
            // The mover at the end takes what is left, which in minimax is nothing.
            let (mut left, mut scores) = (vec![2, 7, 9, 4, 4], [0, 0]);
            for (turn, x) in parse_path(&card.path).unwrap().into_iter().chain([5]).enumerate() {
                scores[turn % 2] += left.drain(..x.min(left.len())).sum::<u64>();
            }
            let is_end = card.source == crate::Source::Base;
            assert_eq!(card.scores, is_end.then_some(scores.into()), "{}", card.path);
        }
        let solved = draw(&search, "end", &view(1400.0, 700.0));
        assert!(solved.cards.iter().all(|card| card.scores.is_none()));
    }
}

#[test]
fn a_bare_tree_has_room_for_its_scores_however_long() {
    for (count, width) in [(5, 1400.0), (5, 340.0), (12, 700.0), (12, 340.0)] {
        let piles = Piles::new(vec![1_000_000_000; count]).unwrap();
        let bare = Request { values: Values::From(usize::MAX), ..view(width, 600.0) };
        // A folded tree has leaves only near the end of a line.
        let step = format!("call:{}", format_path(&vec![1; count - 2]));
        let minimax = Search::new(&piles, Algorithm::BruteForce, None).unwrap();
        for search in [minimax, Search::suffix(&piles, Algorithm::BruteForce).unwrap()] {
            let tree = draw(&search, &step, &bare);
            assert_apart_and_in_bounds(&tree);
            let ends: Vec<_> =
                tree.cards.iter().filter_map(|card| Some((card.scores?, card.rect))).collect();
            assert!(!ends.is_empty());
            for ((alice, bob), rect) in ends {
                assert!(text_width(&format!("▲{}", alice.max(bob)), SMALL_TEXT) < rect.width);
            }
        }
    }
}
