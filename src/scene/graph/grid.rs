//! Where each state sits: a column for each i, and a row for each row of the cache.

use super::axis::{Axis, Track, length};
use super::shapes::Heading;
use crate::scene::cache::{self, CacheRow};
use crate::scene::metrics::{SMALL_TEXT, VALUE_TEXT, text_width};
use crate::scene::tree::Request;
use crate::scene::tree::labels::{LEAF_SIZE, Sizes};
use crate::scene::tree::shapes::Rect;
use crate::search::Search;

/// The room for the buttons above the grid, and for the columns' titles below it.
const ABOVE: f32 = 24.0;
const BELOW: f32 = 20.0;
const FOLDED_ROW: f32 = 40.0;
/// In a narrower view a row's title has the player's mark but not the name.
const NARROW: f32 = 560.0;

pub(super) struct Grid {
    pub columns: Vec<Track>,
    pub rows: Vec<Track>,
    keys: Vec<CacheRow>,
    /// A card's width and height.
    card: (f32, f32),
    /// Whether cards have room for their i and M, and for a note.
    pub is_roomy: bool,
    is_narrow: bool,
    /// The room for the rows' titles.
    gutter: f32,
}

impl Grid {
    /// `foci` are the places that must be open, as (row, column), the chief one first.
    pub fn new(search: &Search, request: &Request, foci: &[(usize, usize)]) -> Self {
        let (keys, piles) = (cache::shape(search).rows, &search.rules.piles);
        let is_narrow = request.width < NARROW;
        let longest_title = if keys.len() < 18 { "▲ M=1–9" } else { "▲ M=99–999" };
        let gutter = text_width(longest_title, SMALL_TEXT) + if is_narrow { 0.0 } else { 36.0 };
        let width = request.width - gutter;
        let height = request.height - ABOVE - BELOW;
        let fold = text_width(&format!("{0}–{0}", piles.len()), SMALL_TEXT) + 16.0;
        // The last column has only its title, and the small card for no piles left.
        let last_column = text_width(&format!("i={}", piles.len()), SMALL_TEXT).max(36.0);
        let axes = |column: f32, row: f32| {
            let stretched = |least: f32, most: f32| most.min(1.5 * least).floor().max(least);
            let pitch = stretched(column, (width - last_column) / piles.len() as f32);
            let saving = pitch - last_column;
            let columns = Axis { count: piles.len() + 1, room: width, pitch, fold, saving };
            let pitch = stretched(row, height / keys.len() as f32);
            [
                columns,
                Axis { count: keys.len(), room: height, pitch, fold: FOLDED_ROW, saving: 0.0 },
            ]
        };
        let roomy = (Sizes::new(search, request.width).card, 40.0);
        let is_roomy = axes(roomy.0 + 32.0, 84.0).iter().all(Axis::fits);
        let widest = text_width(&format!("≥ {}", piles.total()), 0.8 * VALUE_TEXT);
        let crash =
            if search.rules.crashes() { text_width("crash", 0.8 * VALUE_TEXT) } else { 0.0 };
        let bare = (widest.max(crash) + 6.0, 22.0);
        let (card, [columns, rows]) = match is_roomy {
            true => (roomy, axes(roomy.0 + 32.0, 84.0)),
            false => (bare, axes(bare.0 + 12.0, 44.0)),
        };
        let (row_foci, column_foci): (Vec<_>, Vec<_>) = foci.iter().copied().unzip();
        let (columns, rows) = (columns.tracks(&column_foci), rows.tracks(&row_foci));
        Self { columns, rows, keys, card, is_roomy, is_narrow, gutter }
    }

    pub fn is_whole(&self) -> bool {
        !self.rows.iter().chain(&self.columns).any(|track| track.is_folded)
    }

    pub fn card(&self, row: &Track, column: &Track, is_leaf: bool) -> Rect {
        let leaf = LEAF_SIZE.min(self.card.1);
        let (width, height) = if is_leaf { (leaf, leaf) } else { self.card };
        Rect::around(column.centre, row.centre, width, height)
    }

    pub fn block(&self, row: &Track, column: &Track) -> Rect {
        let width = if column.is_folded { column.size - 14.0 } else { self.card.0 };
        Rect::around(column.centre, row.centre, width, 18.0)
    }

    pub fn bounds(&self) -> Rect {
        let gutter = self.gutter;
        let (width, height) = (gutter + length(&self.columns), ABOVE + length(&self.rows) + BELOW);
        Rect { x: -gutter, y: -ABOVE, width, height }
    }

    pub fn row_heading(&self, row: &Track) -> Heading {
        let player = self.keys[row.indices.start].player.filter(|_| !row.is_folded);
        let m = match self.keys[0].m {
            Some(_) => format!("M={}", row.title(|row| self.keys[row].m.unwrap_or(0))),
            None => "any M".to_owned(),
        };
        let title = match player.filter(|_| !self.is_narrow) {
            Some(player) => format!("{} {m}", player.name()),
            None => m,
        };
        let y = row.centre - row.size / 2.0;
        Heading { title, player, rect: Rect { y, height: row.size, ..self.bounds() } }
    }

    pub fn column_heading(&self, column: &Track) -> Heading {
        let name = if column.is_folded { "" } else { "i=" };
        let rect =
            Rect::around(column.centre, length(&self.rows) + BELOW / 2.0, column.size, BELOW);
        Heading { title: format!("{name}{}", column.title(|i| i)), player: None, rect }
    }
}
