//! The graph as the renderer receives it. Units are pixels at the default font size.

use serde::Serialize;
use tsify::Tsify;

use crate::game::Player;
use crate::scene::card::Card;
use crate::scene::tree::shapes::{EdgeStyle, Pill, Rect};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Graph {
    /// One for each state, under the path of its call on the stack or else of its first call.
    pub cards: Vec<Card>,
    pub links: Vec<Link>,
    pub rows: Vec<Heading>,
    pub columns: Vec<Heading>,
    pub bounds: Rect,
}

/// A move from one state to another.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Link {
    pub from: (f32, f32),
    /// The two ends of its level stretch, which runs between the rows.
    pub lane: [(f32, f32); 2],
    pub to: (f32, f32),
    pub mover: Player,
    pub style: EdgeStyle,
    /// It has led to a state that was already solved.
    pub is_repeat: bool,
    /// It is one of a crowd, behind the moves that matter at this step.
    pub is_faint: bool,
    pub label: Option<Pill>,
}

/// The title of a row or a column, and all the room that it tracks.
#[derive(Serialize, Tsify)]
pub struct Heading {
    pub title: String,
    pub player: Option<Player>,
    pub rect: Rect,
}
