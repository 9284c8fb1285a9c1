//! The arrow from a hit to its origin.

use super::*;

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
fn a_folded_origin_is_marked_clear_of_an_arrow_from_below() {
    let mut origins = 0;
    for (piles, width) in [5, 7, 12].into_iter().flat_map(|n| [280, 340, 700].map(|w| (n, w))) {
        let search = Search::new(&Piles::new(vec![4; piles]).unwrap(), Algorithm::Memo, None);
        let search = search.unwrap();
        for (hit, height) in (1..=20).flat_map(|hit| [200, 260, 320].map(|h| (hit, h))) {
            let step = format!("hit:{hit}");
            let marked = vec![search.tree().origin(search.tree().at_address(&step).active())];
            let tree =
                draw(&search, &step, &Request { marked, ..view(width as f32, height as f32) });
            for arrow in &tree.arrows {
                let is_origin = |card: &&Card| card.is_folded && arrow.ends_at_foot_of(card.rect);
                let Some(card) = tree.cards.iter().find(is_origin) else { continue };
                let &(x, y) = arrow.points.last().unwrap();
                let head = between((x - 4.5, y), (x + 4.5, y + 8.0));
                let note = card.note.as_ref().expect("a fold's mark");
                assert!(!note.rect.overlaps(head), "{piles} piles, {step}, {width} × {height}");
                origins += 1;
            }
        }
    }
    assert!(origins > 20, "{origins}");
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
fn a_picture_that_outgrows_its_room_leaves_an_arrow_a_lane_of_its_own() {
    let search = Search::new(&Piles::new([1; 8]).unwrap(), Algorithm::Memo, None).unwrap();
    let tree = draw(&search, "121", &Request { whole_up_to: 100, ..view(720.0, 470.0) });
    let lane = tree.arrows[0].points[1].1;
    for &Edge { corridor: (top, bottom), .. } in &tree.edges {
        assert!(((top + bottom) / 2.0 - lane).abs() > 4.0 && (bottom - lane).abs() > 8.0);
    }
}
