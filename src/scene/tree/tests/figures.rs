//! Teaching figures, whose depth or values are set.

use super::*;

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
