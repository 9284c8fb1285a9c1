//! The cached tree laid over the brute-force one, so that each hit leaves a gap where it cuts.

use serde::Serialize;
use tsify::Tsify;

use super::Snapshot;
use super::tree::Request;
use super::tree::overview::{Dot, DotKind, Overview, count_drawn, overview};
use crate::calls::{Call, CallTree, StepKind, parse_path};
use crate::words::grouped;

#[derive(Serialize, Tsify)]
pub struct Cut {
    /// The brute-force tree.
    pub whole: Overview,
    /// The calls that the cached search makes too, each in the same place.
    pub kept: Vec<Dot>,
    /// The index in `kept` of the active call, or of the hit above it.
    pub active: Option<usize>,
    /// The indices in `whole` of the calls that hits have saved so far.
    pub skipped: Vec<usize>,
    /// Says how much of `whole` is kept.
    pub caption: String,
}

pub(crate) fn cut(
    brute_force: &Snapshot,
    memo: &(dyn CallTree + 'static),
    request: &Request,
) -> Cut {
    let whole = overview(brute_force, request);
    let (mut kept, mut skipped) = (Vec::new(), Vec::new());
    // For each dot, its index in `kept` and its call, unless it is cut off.
    let mut cached: Vec<Option<(usize, Call)>> = Vec::new();
    for (index, dot) in whole.dots.iter().enumerate() {
        let caller = dot.parent.and_then(|parent| cached[parent]);
        let call = match dot.parent {
            None => {
                parse_path(&dot.path).and_then(|path| memo.stack(&path)).unwrap_or_default().pop()
            }
            Some(parent) => caller.and_then(|(_, caller)| {
                // Paths are long, so only the move after the parent's path and its dot is read.
                let above = whole.dots[parent].path.len();
                let x = dot.path.get(above + usize::from(above > 0)..)?.parse().ok()?;
                (x <= memo.moves(caller)).then(|| memo.child(caller, x))
            }),
        };
        cached.push(call.map(|call| (kept.len(), call)));
        let is_future = matches!(dot.kind, DotKind::Future);
        match call {
            Some(call) => kept.push(Dot {
                path: dot.path.clone(),
                parent: caller.map(|(parent, _)| parent),
                kind: if is_future {
                    DotKind::Future
                } else {
                    // Brute force has only just made this call, so the cache has not answered yet.
                    let is_asked =
                        Some(index) == whole.active && brute_force.position.kind == StepKind::Call;
                    let is_again = call.is_repeat() && !is_asked && !request.hidden.repeats;
                    DotKind::of(call, memo.card(call, 0).player, is_again)
                },
                ..*dot
            }),
            None if is_future => {}
            None => skipped.push(index),
        }
    }
    let active = std::iter::successors(whole.active, |&index| whole.dots[index].parent)
        .find_map(|index| Some(cached[index]?.0));
    let has_hits = cached.iter().flatten().any(|(_, call)| call.is_repeat());
    let drawn = count_drawn(&whole.dots, request);
    let caption = match count_drawn(&kept, request) {
        _ if kept.is_empty() => "A hit further up cuts off all of them".to_owned(),
        _ if drawn == 1 => "The cache leaves it".to_owned(),
        _ if kept.len() == whole.dots.len() && has_hits => {
            "Its hits save calls below these levels".to_owned()
        }
        count => {
            format!("The cache leaves {} of these {}", grouped(count), grouped(drawn))
        }
    };
    Cut { whole, kept, active, skipped, caption }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::narration::Hidden;
    use crate::search::Search;
    use crate::{Algorithm, Piles};

    fn cut_at(piles: usize, address: &str) -> Cut {
        cut_to_depth(piles, address, None)
    }

    fn cut_to_depth(piles: usize, address: &str, depth: Option<usize>) -> Cut {
        cut_with(piles, address, Request { depth, ..Request::default() })
    }

    fn cut_with(piles: usize, address: &str, request: Request) -> Cut {
        let piles = Piles::new(vec![1; piles]).unwrap();
        let run = |algorithm| Search::new(&piles, algorithm, None).unwrap();
        let search = run(Algorithm::BruteForce);
        let position = search.tree().at_address(address);
        let request = Request { width: 600.0, height: 400.0, ..request };
        cut(&Snapshot { tree: &search, position }, &run(Algorithm::Memo), &request)
    }

    #[test]
    fn every_call_is_kept_or_skipped_by_the_end() {
        let Cut { whole, kept, skipped, .. } = cut_at(8, "end");
        let hits = kept.iter().filter(|dot| matches!(dot.kind, DotKind::Hit)).count();
        assert_eq!((whole.dots.len(), kept.len(), hits, skipped.len()), (131, 54, 14, 131 - 54));
        for dot in &kept[1..] {
            let caller = dot.path.rsplit_once('.').map_or("", |(caller, _)| caller);
            assert_eq!(kept[dot.parent.unwrap()].path, caller);
        }
    }

    #[test]
    fn nothing_is_skipped_before_its_hit() {
        let start = cut_at(8, "0");
        assert_eq!((start.kept.len(), start.skipped.len()), (54, 0));
    }

    #[test]
    fn a_hit_is_marked_once_the_cache_has_answered() {
        let is_hit = |address| {
            let Cut { kept, active, .. } = cut_at(8, address);
            matches!(kept[active.unwrap()].kind, DotKind::Hit)
        };
        assert_eq!(["call:2.1", "call:2.1.1", "return:2.1"].map(is_hit), [false, true, true]);
    }

    #[test]
    fn the_cached_search_waits_at_its_hit_while_brute_force_repeats() {
        // 1.2 and 2.1 both leave Alice at i = 3 with M = 2.
        let Cut { whole, kept, active, .. } = cut_at(8, "call:2.1.1.1");
        assert_eq!(whole.dots[whole.active.unwrap()].path, "2.1.1.1");
        assert_eq!(kept[active.unwrap()].path, "2.1");
    }

    #[test]
    fn hits_on_the_last_level_are_not_said_to_save_nothing() {
        let caption = |piles| cut_to_depth(piles, "end", Some(2)).caption;
        // 2.1 repeats 1.2 unless the game is over there.
        assert_eq!(caption(8), "Its hits save calls below these levels");
        assert_eq!(caption(3), "The cache leaves 6 of these 6");
    }

    #[test]
    fn depth_counts_from_the_root_however_large_the_tree() {
        let Cut { whole, .. } = cut_to_depth(16, "60", Some(2));
        let paths: Vec<_> = whole.dots.iter().map(|dot| &dot.path).collect();
        assert_eq!(paths, ["", "1", "2", "1.1", "1.2", "2.1", "2.2", "2.3", "2.4"]);
    }

    #[test]
    fn the_captions_count_no_hidden_dot() {
        let hidden = Hidden { future: true, ..Hidden::default() };
        let Cut { whole, caption, .. } = cut_with(5, "3", Request { hidden, ..Request::default() });
        assert_eq!(whole.caption, "The 4 calls around this one, of 21");
        assert_eq!(caption, "The cache leaves 4 of these 4");
    }

    #[test]
    fn a_view_from_inside_a_repeat_keeps_nothing() {
        let Cut { kept, active, skipped, .. } = cut_at(30, &format!("call:2{}", ".1".repeat(25)));
        assert_eq!((kept.len(), active), (0, None));
        assert!(!skipped.is_empty());
    }
}
