//! States in rows and columns: a search's cache, or the bottom-up table.

use num_bigint::BigUint;
use serde::Serialize;
use tsify::Tsify;

use super::map::MapMarks;
use super::snapshot::Progress;
use crate::game::Player;

/// A row and a column.
#[tsify::declare]
pub type Place = (usize, usize);

/// A grid at one step.
pub(crate) trait Grid {
    /// The number of rows and of columns.
    fn size(&self) -> Place;
    fn shape(&self) -> GridShape;
    /// `None` where the run has no state.
    fn progress(&self, place: Place) -> Option<Progress>;
    fn cell(&self, place: Place) -> Option<GridCell>;
    /// The cells of a rectangle, by its first place and its size.
    fn cells(&self, (top, left): Place, (rows, columns): Place) -> Vec<GridCell> {
        let row = |row| (left..left + columns).map(move |column| (row, column));
        (top..top + rows).flat_map(row).filter_map(|place| self.cell(place)).collect()
    }
    /// Where the run is.
    fn marks(&self) -> MapMarks;
    /// The step that first solves the state at `place`.
    fn step_of(&self, place: Place) -> Option<BigUint>;
}

#[derive(Serialize, Tsify)]
pub struct GridShape {
    pub columns: usize,
    pub rows: Vec<GridRow>,
    pub across: Axis,
    /// `None` if the key leaves M out.
    pub down: Option<Axis>,
    /// The digits of the largest value that a cell may hold.
    pub digits: usize,
}

#[derive(Serialize, Tsify)]
pub struct Axis {
    /// The variable, and its first value.
    pub name: String,
    pub first: usize,
    /// The rows or columns that each value takes.
    pub repeat: usize,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GridRow {
    pub title: String,
    pub player: Option<Player>,
    /// The first column from which the mover can take everything.
    pub takes_all_from: Option<usize>,
    /// In the bottom-up table, the first column that no game reaches, and the row's `suffix[i]`.
    pub unreached_from: Option<usize>,
    pub suffix: Option<u64>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GridCell {
    pub row: usize,
    pub column: usize,
    pub progress: Progress,
    /// Its value, or what is known of it.
    pub text: String,
    /// Its state and its value, in words.
    pub description: String,
    /// The mover takes all there, so it is never stored, and only the map has it.
    pub is_base: bool,
}
