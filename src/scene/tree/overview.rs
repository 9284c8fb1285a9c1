//! The tree as dots, scaled to the view: its shape, and where the cache acts.

use serde::Serialize;
use tsify::Tsify;

use super::Request;
use super::labels::ancestors_title;
use super::outline::{Node, Outline};
use super::shapes::{Band, Point};
use super::tidy::{extent, tidy};
use super::values::is_again;
use crate::calls::{Call, Source, format_path};
use crate::game::Player;
use crate::scene::Snapshot;
use crate::scene::snapshot::Progress;
use crate::words::{compact, counted, grouped};

const MOST_DOTS: usize = 2_000;
const MARGIN: f32 = 14.0;
/// For the words over a branch.
const HEADROOM: f32 = 18.0;
/// How far the active call's ring reaches from the centre of the smallest dot.
const RING: f32 = 7.0;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Overview {
    pub dots: Vec<Dot>,
    pub bands: Vec<Band>,
    pub radius: f32,
    /// The index of the active call's dot, or of the nearest one above it. Nothing if that call is
    /// outside the subtree that was asked for.
    pub active: Option<usize>,
    /// Keeps a branch from passing for the whole tree.
    pub above: Option<Above>,
    /// Says how much of the run this is.
    pub caption: String,
    /// The calls to come keep their places, but are not to be drawn.
    pub hides_future: bool,
}

/// The words that count the calls above the top dot.
#[derive(Serialize, Tsify)]
pub struct Above {
    pub text: String,
    pub at: Point,
}

#[derive(Serialize, Tsify)]
pub struct Dot {
    pub path: String,
    pub x: f32,
    pub y: f32,
    pub parent: Option<usize>,
    pub kind: DotKind,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum DotKind {
    Future,
    Alice,
    Bob,
    Base,
    Hit,
    Repeat,
}

pub(crate) fn overview(snapshot: &Snapshot, request: &Request) -> Overview {
    let tree = snapshot.tree;
    let path = snapshot.position.path();
    let has_active = path.starts_with(&request.root);
    let root = if has_active && request.depth.is_none() {
        &path[..largest_subtree(snapshot, request.root.len())]
    } else {
        &request.root
    };
    let outline = Outline::breadth_first(snapshot, root, request.depth, MOST_DOTS);
    let footprints = vec![1.0; outline.nodes.len()];
    let x = tidy(&outline, &footprints);
    let (left, right) = extent(&x, &footprints);
    let spacing = (request.width - 2.0 * MARGIN) / (right - left);
    let (top, levels) = (outline.nodes[0].level(), outline.levels().count());
    let ancestors = root.len() - request.root.len();
    // On low levels, a ring would reach past the view. A larger dot takes a quarter of its level.
    let inset = (RING - request.height / levels as f32 / 4.0).max(0.0);
    let headroom = if ancestors > 0 { HEADROOM } else { inset };
    let pitch = (request.height - headroom - inset) / levels as f32;
    let y = |level: usize| headroom + ((level - top) as f32 + 0.5) * pitch;
    let band = |node: &Node| {
        Band::new(&tree.card(node.visit.call, 0), request, node.level(), y(node.level()), pitch)
    };
    let bands: Vec<_> = outline.levels().map(|level| band(&outline.nodes[level.start])).collect();
    let dot = |(node, x): (&Node, f32)| Dot {
        path: format_path(&node.path),
        x: MARGIN + (x - left) * spacing,
        y: y(node.level()),
        parent: node.parent,
        kind: match node.visit.progress {
            Progress::Future => DotKind::Future,
            _ => {
                let (call, player) = (node.visit.call, bands[node.level() - top].player);
                DotKind::of(call, player, is_again(request, node.visit))
            }
        },
    };
    let dots: Vec<_> = outline.nodes.iter().zip(x).map(dot).collect();
    let (shown, all) = (grouped(count_drawn(&dots, request)), compact(&tree.calls(tree.root())));
    let radius = (spacing * 0.42).min(pitch * 0.25).clamp(1.6, 8.0);
    let at = (dots[0].x, dots[0].y - radius - 8.0);
    let calls = counted(&shown, "call");
    Overview {
        above: (ancestors > 0).then(|| Above { text: ancestors_title(ancestors), at }),
        dots,
        bands,
        radius,
        active: has_active.then(|| outline.nearest(&path)),
        hides_future: request.hidden.future,
        caption: match (shown == all, outline.is_whole) {
            (true, _) if all == "1" => "The only call".to_owned(),
            (true, _) => format!("All {all} calls"),
            (_, true) if !has_active => format!("{calls} of {all}; this step is elsewhere"),
            (_, true) => format!("The {calls} around this one, of {all}"),
            (_, false) => format!("{} shown: {calls} of {all}", counted(levels, "level")),
        },
    }
}

pub(crate) fn count_drawn(dots: &[Dot], request: &Request) -> usize {
    dots.iter()
        .filter(|dot| !(request.hidden.future && matches!(dot.kind, DotKind::Future)))
        .count()
}

/// The depth of the outermost call on the stack whose subtree has few enough calls to show whole.
/// Failing that, of the active call's caller.
fn largest_subtree(snapshot: &Snapshot, least_depth: usize) -> usize {
    let stack = &snapshot.position.stack;
    let fits = |depth: usize| snapshot.tree.calls(stack[depth]) <= MOST_DOTS.into();
    let caller = snapshot.position.depth().saturating_sub(1).max(least_depth);
    (least_depth..caller).rev().take_while(|&depth| fits(depth)).last().unwrap_or(caller)
}

impl DotKind {
    /// For a call that has been made.
    pub(crate) fn of(call: Call, player: Player, is_again: bool) -> Self {
        match call.source {
            Source::Base => Self::Base,
            Source::Cache if is_again => Self::Hit,
            Source::Search if is_again => Self::Repeat,
            _ => player.pick(Self::Alice, Self::Bob),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Piles;
    use crate::search::{Algorithm, Search};

    #[test]
    fn a_ring_around_any_dot_is_inside_the_view() {
        for (n, step) in [(1, "0"), (5, "0"), (12, "end"), (100, "5000")] {
            let piles = Piles::new(vec![1; n]).unwrap();
            let search = Search::new(&piles, Algorithm::BruteForce, None).unwrap();
            let snapshot = Snapshot { tree: &search, position: search.tree().at_address(step) };
            for height in (60..600u16).step_by(20).map(f32::from) {
                let request = Request { width: 330.0, height, ..Request::default() };
                let Overview { dots, radius, .. } = overview(&snapshot, &request);
                // As the page draws it, with half of its stroke.
                let reach = radius + 4.0 + 1.2;
                let is_inside = |dot: &Dot| reach <= dot.y && dot.y + reach <= height;
                assert!(dots.iter().all(is_inside), "{n} piles in {height}");
            }
        }
    }
}
