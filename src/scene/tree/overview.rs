//! The tree as dots, scaled to the view: its shape, and where the cache acts.

use serde::Serialize;
use tsify::Tsify;

use super::Request;
use super::layout::{extent, tidy};
use super::outline::{Node, Outline};
use super::shapes::Band;
use crate::scene::Moment;
use crate::scene::moment::Progress;
use crate::search::{Source, format_path};
use crate::words::{compact, counted, grouped};

const MOST_DOTS: usize = 2_000;
const MARGIN: f32 = 14.0;

#[derive(Serialize, Tsify)]
pub struct Overview {
    pub dots: Vec<Dot>,
    pub bands: Vec<Band>,
    pub radius: f32,
    /// The index of the active call's dot, or of the nearest one above it.
    pub active: usize,
    /// Says how much of the run this is.
    pub caption: String,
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

pub(crate) fn overview(moment: &Moment, request: &Request) -> Overview {
    let search = moment.search;
    let path = moment.position.path();
    let root = if path.starts_with(&request.root) {
        &path[..largest_subtree(moment, request.root.len())]
    } else {
        &request.root
    };
    let outline = Outline::breadth_first(moment, root, request.depth, MOST_DOTS);
    let footprints = vec![1.0; outline.nodes.len()];
    let x = tidy(&outline, &footprints);
    let (left, right) = extent(&x, &footprints);
    let spacing = (request.width - 2.0 * MARGIN) / (right - left);
    let (top, levels) = (outline.nodes[0].level(), outline.levels().count());
    let pitch = request.height / levels as f32;
    let y = |level: usize| ((level - top) as f32 + 0.5) * pitch;
    let dot = |(node, x): (&Node, f32)| Dot {
        path: node.path.clone(),
        x: MARGIN + (x - left) * spacing,
        y: y(node.level()),
        parent: node.parent,
        kind: kind(node),
    };
    let (shown, all) = (grouped(outline.nodes.len()), compact(&search.calls(search.root())));
    Overview {
        dots: outline.nodes.iter().zip(x).map(dot).collect(),
        bands: (top..top + levels)
            .map(|level| Band::new(&search.rules, level, y(level), pitch))
            .collect(),
        radius: (spacing * 0.42).min(pitch * 0.25).clamp(1.6, 8.0),
        active: outline.nearest(&format_path(&path)),
        caption: match (shown == all, outline.is_whole) {
            (true, _) => format!("All {all} calls"),
            (_, true) => format!("The {shown} calls around this one, of {all}"),
            (_, false) => format!("{} from here: {shown} calls of {all}", counted(levels, "level")),
        },
    }
}

/// The depth of the outermost call on the stack whose subtree has few enough calls to show whole.
/// Failing that, of the active call's caller.
fn largest_subtree(moment: &Moment, least_depth: usize) -> usize {
    let stack = &moment.position.stack;
    let fits = |depth: usize| moment.search.calls(stack[depth]) <= MOST_DOTS.into();
    let caller = moment.position.depth().saturating_sub(1).max(least_depth);
    (least_depth..caller).rev().take_while(|&depth| fits(depth)).last().unwrap_or(caller)
}

fn kind(node: &Node) -> DotKind {
    let call = node.visit.call;
    match call.source {
        _ if node.visit.progress == Progress::Future => DotKind::Future,
        Source::Base => DotKind::Base,
        Source::Cache => DotKind::Hit,
        Source::Search if call.is_repeat() => DotKind::Repeat,
        Source::Search => call.state.player.pick(DotKind::Alice, DotKind::Bob),
    }
}
