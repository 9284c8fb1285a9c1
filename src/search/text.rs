//! What the search's cards, edges and stack frames say.

use std::cmp::Ordering;

use super::Search;
use crate::calls::{Call, CallText, CardText, Source, Wording};
use crate::game::State;

impl CallText for Search {
    fn card(&self, call: Call, tried: usize) -> CardText {
        let State { player, i, m } = call.state();
        let (maximizes, best) = (self.rules.maximizes(player), self.best(call, tried));
        let (is_base, is_over) = (call.source == Source::Base, self.rules.is_over(call.state()));
        let (deed, all) = if is_base && !is_over { (" takes all", "all ") } else { ("", "") };
        CardText {
            player,
            owner: self.rules.owner(call.state()),
            maximizes,
            signature: self.rules.signature(call.state()),
            label: if is_over { String::new() } else { format!("i={i} M={m}") },
            description: match is_over {
                true => "No piles left".to_owned(),
                false => format!("{}{deed} at i = {i}, M = {m}", player.name()),
            },
            key: (!is_base).then_some(call.slot()),
            result: self.value(call).map(|value| format!("{all}{value}")),
            bound: format!("{} {best}", if maximizes { '≥' } else { '≤' }),
            best: best.x,
            stores: self.uses_cache() && call.is_first,
            skips: (call.source == Source::Cache).then(|| self.calls_below(call)),
        }
    }

    fn edge(&self, caller: Call, child: Call, wording: Wording) -> String {
        let gain = self.rules.gain(caller.state(), child.x);
        let change = match child.state().m.cmp(&caller.state().m) {
            _ if wording != Wording::Full || self.rules.is_over(child.state()) => "",
            Ordering::Greater => ", M↑",
            Ordering::Less => ", M↓",
            Ordering::Equal => "",
        };
        let x = child.x;
        match (gain, wording) {
            (Some(gain), Wording::Full | Wording::Plain) => format!("take {x}: +{gain}{change}"),
            (Some(gain), _) => format!("{x}: +{gain}"),
            (None, Wording::Shortest) => format!("X={x}"),
            (None, _) => format!("take {x}{change}"),
        }
    }

    fn drops_m(&self, caller: Call, child: Call) -> bool {
        child.state().m < caller.state().m
    }

    fn has_mistake(&self) -> bool {
        self.rules.mistake.is_some()
    }

    fn locals(&self, call: Call, x: usize, tried: usize) -> String {
        let gain = self.rules.gain(call.state(), x);
        let total = gain.map_or(String::new(), |total| format!(" total={total}"));
        format!("X={x} best={}{total}", self.best(call, tried))
    }

    fn scores(&self, path: &[usize]) -> Option<(u64, u64)> {
        let (piles, mut scores, mut i) = (&self.rules.piles, [0, 0], 0);
        for (turn, &x) in path.iter().enumerate() {
            scores[turn % 2] += piles.sum(i, x);
            i += x;
        }
        // Outside minimax, a line ends when the mover can take all that is left.
        scores[path.len() % 2] += piles.remaining(i);
        Some((scores[0], scores[1]))
    }

    fn widest_card(&self) -> [String; 2] {
        let piles = &self.rules.piles;
        let (last, largest_m) = (piles.len() - 1, piles.len().div_ceil(2));
        let prefix = if self.rules.counts_for_mover() { "all" } else { "≥" };
        [format!("i={last} M={largest_m}"), format!("{prefix} {}", piles.total())]
    }
}
