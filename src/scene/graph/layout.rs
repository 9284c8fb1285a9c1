//! Where each state sits: a column for each i, and a row for each row of the cache.

use super::shapes::Heading;
use crate::calls::Position;
use crate::scene::cache::Cache;
use crate::scene::grid::{Grid, GridRow};
use crate::scene::metrics::{SMALL_TEXT, VALUE_TEXT, text_width};
use crate::scene::tree::Request;
use crate::scene::tree::labels::{LEAF_SIZE, card_width};
use crate::scene::tree::shapes::Rect;
use crate::search::Search;

/// With more piles than this, the moves are too many to follow in any view.
const MOST_PILES: usize = 12;
/// The room for the caption above the layout, and for the columns' titles below it.
const ABOVE: f32 = 24.0;
const BELOW: f32 = 20.0;
/// The last column has only its title, and the small card for no piles left.
const LAST_COLUMN: f32 = 34.0;
/// Small cards still get columns this wide if there is room, which keeps their moves apart.
const WIDE_COLUMN: f32 = 120.0;
/// In a narrower view a row's title has the player's mark but not the name.
const NARROW: f32 = 560.0;

pub(super) struct Layout {
    pub rows: Vec<GridRow>,
    pub piles: usize,
    /// The width and the height of a card, and of its cell.
    card: (f32, f32),
    pitch: (f32, f32),
    /// Whether cards have room for their i and M, and for a note.
    pub is_roomy: bool,
    is_narrow: bool,
    /// The room for the rows' titles.
    gutter: f32,
}

impl Layout {
    /// The grid with the largest cards that fit, if any do.
    pub fn new(search: &Search, request: &Request) -> Option<Self> {
        let piles = Some(search.rules.piles.len()).filter(|&piles| piles <= MOST_PILES)?;
        let cache = Cache::at(search, Position::call_of(search.tree().follow(&[])));
        let (rows, is_narrow) = (cache.shape().rows, request.width < NARROW);
        let gutter = text_width("▲ any M", SMALL_TEXT) + if is_narrow { 6.0 } else { 42.0 };
        let width = (request.width - gutter - LAST_COLUMN) / piles as f32;
        let height = (request.height - ABOVE - BELOW) / rows.len() as f32;

        let [_, value] = search.tree().widest_card();
        let crash = if search.rules.crashes() { "crash" } else { "" };
        let [value, crash] = [&value, crash].map(|text| text_width(text, 0.8 * VALUE_TEXT));
        let roomy = ((card_width(search), 40.0), (32.0, 44.0), true);
        let bare = ((value.max(crash) + 6.0, 22.0), (12.0, 22.0), false);
        [roomy, bare]
            .into_iter()
            .find_map(|(card, gaps, is_roomy)| {
                let least: (f32, f32) = (card.0 + gaps.0, card.1 + gaps.1);
                let most = (WIDE_COLUMN.max(1.5 * least.0), 1.5 * least.1);
                let pitch = (width.min(most.0).floor(), height.min(most.1).floor());
                (pitch.0 >= least.0 && pitch.1 >= least.1).then_some((card, pitch, is_roomy))
            })
            .map(|(card, pitch, is_roomy)| Self {
                rows,
                piles,
                card,
                pitch,
                is_roomy,
                is_narrow,
                gutter,
            })
    }

    /// A state's whole room, gaps included.
    pub fn cell(&self, row: usize, i: usize) -> Rect {
        let (width, height) = self.pitch;
        let own = if i == self.piles { LAST_COLUMN } else { width };
        Rect { x: i as f32 * width, y: row as f32 * height, width: own, height }
    }

    pub fn card(&self, row: usize, i: usize) -> Rect {
        let (cell, leaf) = (self.cell(row, i), LEAF_SIZE.min(self.card.1));
        let (width, height) = if i == self.piles { (leaf, leaf) } else { self.card };
        Rect::around(cell.centre_x(), cell.y + cell.height / 2.0, width, height)
    }

    pub fn bounds(&self) -> Rect {
        let corner = self.cell(self.rows.len(), self.piles);
        let (width, height) = (self.gutter + corner.x + corner.width, ABOVE + corner.y + BELOW);
        Rect { x: -self.gutter, y: -ABOVE, width, height }
    }

    pub fn row_heading(&self, row: usize) -> Heading {
        let (GridRow { title, player, .. }, cell) = (&self.rows[row], self.cell(row, 0));
        let title = match player.filter(|_| !self.is_narrow).zip(title.split_once(' ')) {
            Some((player, (mark, rest))) => format!("{mark} {} {rest}", player.name()),
            None => title.clone(),
        };
        Heading {
            title,
            player: *player,
            rect: Rect { y: cell.y, height: cell.height, ..self.bounds() },
        }
    }

    pub fn column_heading(&self, i: usize) -> Heading {
        let rect = Rect { height: BELOW, ..self.cell(self.rows.len(), i) };
        Heading { title: format!("i={i}"), player: None, rect }
    }
}
