//! The tree as the renderer receives it. Units are pixels at the default font size.

use serde::Serialize;
use tsify::Tsify;

use super::Request;
use crate::calls::CardText;
use crate::game::Player;
use crate::scene::card::Card;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Tree {
    pub cards: Vec<Card>,
    pub chips: Vec<Chip>,
    pub edges: Vec<Edge>,
    pub arrows: Vec<Arrow>,
    /// Where the active hit's value comes from, if that call has no card.
    pub folded_origin: Option<FoldedOrigin>,
    pub bands: Vec<Band>,
    pub bounds: Rect,
    /// The active card, or the visible one nearest to it.
    pub focus: Rect,
    /// Whether every call is drawn, in a place that it keeps for the whole run.
    pub is_whole: bool,
    /// Whether it is a teaching figure that nobody has stepped, so that no call should stand out.
    pub is_still: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    pub fn around(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x: (x - width / 2.0).round(), y: (y - height / 2.0).round(), width, height }
    }

    /// The box of a straight line, as wide as its stroke.
    pub fn along((x1, y1): Point, (x2, y2): Point) -> Self {
        let (width, height) = ((x1 - x2).abs() + 2.0, (y1 - y2).abs() + 2.0);
        Self { x: x1.min(x2) - 1.0, y: y1.min(y2) - 1.0, width, height }
    }

    pub fn overlaps(&self, other: Self) -> bool {
        self.x < other.x + other.width
            && other.x < self.x + self.width
            && self.y < other.y + other.height
            && other.y < self.y + self.height
    }

    pub fn centre_x(&self) -> f32 {
        self.x + self.width / 2.0
    }
}

#[tsify::declare]
pub type Point = (f32, f32);

/// Words in a rounded box.
#[derive(PartialEq, Serialize, Tsify)]
pub struct Pill {
    pub text: String,
    pub rect: Rect,
}

/// Several calls folded into one box.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Chip {
    /// What to add to the opened folds to reveal more of them.
    pub opens: String,
    pub rect: Rect,
    pub title: String,
    pub note: Option<String>,
    pub is_hits: bool,
    pub is_ghost: bool,
}

#[derive(PartialEq, Serialize, Tsify)]
pub struct Edge {
    pub from: Point,
    /// The top and the bottom of the empty strip in which it moves sideways.
    pub corridor: (f32, f32),
    pub to: Point,
    pub mover: Player,
    pub style: EdgeStyle,
    pub label: Option<Pill>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum EdgeStyle {
    Ghost,
    Plain,
    /// The mover's best move so far.
    Best,
    /// On the way to the active call.
    Stack,
    /// On the best line of a finished run.
    Line,
}

/// From a hit to where its value was computed.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Arrow {
    /// The path of the hit.
    pub hit: String,
    pub points: Vec<Point>,
    pub is_faint: bool,
}

impl Arrow {
    pub(super) fn ends_at_foot_of(&self, card: Rect) -> bool {
        self.points.last().is_some_and(|&(x, y)| {
            y == card.y + card.height && (card.x..card.x + card.width).contains(&x)
        })
    }
}

#[derive(Serialize, Tsify)]
pub struct FoldedOrigin {
    pub path: String,
    pub text: String,
}

/// The stripe behind one level.
#[derive(PartialEq, Serialize, Tsify)]
pub struct Band {
    pub level: usize,
    pub player: Player,
    /// `Alice, max`, and what that means.
    pub title: String,
    pub aim: Vec<String>,
    pub y: f32,
    pub height: f32,
    /// The middle of its cards.
    pub centre: f32,
}

impl Band {
    /// `text` is that of any call of the level.
    pub(super) fn new(
        text: &CardText,
        request: &Request,
        level: usize,
        centre: f32,
        height: f32,
    ) -> Self {
        let CardText { player, owner, maximizes, .. } = *text;
        let (function, extreme) =
            if maximizes { ("max", "the most") } else { ("min", "the least") };
        let verb = if player == owner { "gets" } else { "leaves" };
        let (title, aim) = match request.hidden.minimax {
            true => (player.name().to_owned(), Vec::new()),
            false => (
                format!("{}, {function}", player.name()),
                vec![format!("{verb} {}", owner.name()), extreme.to_owned()],
            ),
        };
        Self { level, player, title, aim, y: centre - height / 2.0, centre, height }
    }
}
