//! What the cards and edges tell at a step.

use super::*;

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
            assert_apart_and_in_bounds(&tree);
            stops += usize::from(last.is_hit);
        }
    }
    assert!(bridges > 0 && stops > 0);
}

#[test]
fn a_best_line_that_stops_at_a_hit_says_that_the_game_goes_on() {
    let noted = |search: &Search, step| {
        let cards = draw(search, step, &view(900.0, 350.0)).cards.into_iter();
        let goes_on = |card: &Card| card.note.as_ref().is_some_and(|note| note.text == "goes on");
        cards.filter(goes_on).map(|card| card.path).collect::<Vec<_>>()
    };
    // The origin is folded away.
    let piles = Piles::new([2, 7, 3, 5, 8, 8, 9, 7, 8, 1, 8, 3]).unwrap();
    assert_eq!(noted(&Search::new(&piles, Algorithm::Memo, None).unwrap(), "end"), ["2.1"]);
    // The origin is the other player's call.
    let piles = Piles::new([3, 9, 1, 2, 7, 4, 8, 1, 5, 6, 2, 4]).unwrap();
    let search = Search::suffix(&piles, Algorithm::Memo).unwrap();
    assert_eq!(noted(&search, "end"), ["2.2"]);
    assert!(noted(&search, "return:2").is_empty());
}

#[test]
fn the_best_line_does_not_go_on_from_a_hit_that_is_not_shown() {
    // Best play opens 2, 1, which is a hit on 1, 2.
    let piles = Piles::new([9, 7, 4, 1, 5, 2, 3, 8]).unwrap();
    let search = Search::new(&piles, Algorithm::Memo, None).unwrap();
    let usual = Request { depth: Some(3), whole_up_to: MOST_NODES, ..view(1400.0, 500.0) };
    let goes_on = |request: &Request| {
        let tree = draw(&search, "end", request);
        let mut line = tree.edges.iter().filter(|edge| edge.style == EdgeStyle::Line);
        line.any(|edge| card_under(&tree, edge).unwrap().path.starts_with("1.2."))
    };
    let hidden = Hidden { repeats: true, ..Hidden::default() };
    assert!(goes_on(&usual));
    assert!(!goes_on(&Request { hidden, ..usual.clone() }));
    assert!(!goes_on(&Request { root: vec![1], ..usual }));
}
