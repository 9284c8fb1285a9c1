//! What a folded tree keeps in sight.

use super::*;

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
fn an_exposed_call_has_a_card_but_no_mark() {
    for_all(|search, step, request, _| {
        for path in distant_calls(search, step) {
            let exposed = Request { exposed: Some(path.clone()), ..request.clone() };
            let tree = draw(search, step, &exposed);
            let card = card_at(&tree, &format_path(&path)).unwrap();
            assert_eq!(card.is_marked, request.marked.contains(&path));
        }
    });
}

#[test]
fn a_card_that_is_opened_stays_drawn() {
    let search = Search::new(&Piles::new([50; 100]).unwrap(), Algorithm::Memo, None).unwrap();
    // Marks make the cards smaller, but only until a fold is opened.
    let marked = vec![vec![1, 2], vec![2, 4, 3]];
    for width in (600..1000u16).step_by(20) {
        let closed = Request { marked: marked.clone(), ..view(width.into(), 350.0) };
        for Card { path, is_folded, .. } in draw(&search, "5000", &closed).cards {
            let opened = Request { opened: vec![path.clone()], ..closed.clone() };
            let tree = draw(&search, "5000", &opened);
            assert!(!is_folded || card_at(&tree, &path).is_some(), "{path} at {width}");
        }
    }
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
