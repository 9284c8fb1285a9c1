//! Nothing overlaps, and every card is where a reader looks for it.

use super::*;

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
fn a_whole_tree_leaves_room_for_a_ring_at_the_sides_if_it_can() {
    let search = example(Algorithm::Memo);
    let spare = |width: f32| width - draw(&search, "0", &view(width, 500.0)).bounds.width;
    assert!((620..800).step_by(20).all(|width| spare(width as f32) >= 8.0));
}
