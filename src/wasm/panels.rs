//! The panels that know the game: its states, its cache or table, and its words.

use js_sys::BigInt;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert::{export, to_bigint, to_index};
use super::request::{TreeRequest, values};
use crate::calls::{Position, parse_path};
use crate::error::Result;
use crate::mistakes::{differences, smallest_failure};
use crate::narration::Hidden;
use crate::run::Steps;
use crate::scene::cache::{self, Cache};
use crate::scene::detail::{Conversion, Detail, cell_conversions, detail};
use crate::scene::graph::{Graph, graph};
use crate::scene::grid::{Grid, GridCell, GridShape};
use crate::scene::legend::{self, LegendEntry};
use crate::scene::map::{self, MapFill, MapMarks};
use crate::scene::quiz::{Question, question};
use crate::scene::status::{Status, status, table_status};
use crate::scene::strip::{Strip, at_call, at_cell};
use crate::scene::table::{TableAt, cell_at};
use crate::scene::tree::Values;
use crate::scene::{Snapshot, metrics};
use crate::search::Search;
use crate::table::{BottomUp, Cell};

#[wasm_bindgen]
pub fn legend(
    #[wasm_bindgen(
        unchecked_param_type = "'tree' | 'graph' | 'map' | 'table' | 'table-map' | 'overview' | 'dots' | 'cards'"
    )]
    drawing: &str,
    uses_cache: bool,
    counts_for_mover: bool,
    is_still: bool,
    is_bare: bool,
    hide: &str,
) -> Vec<Ts<LegendEntry>> {
    let hidden = Hidden::from_list(hide);
    legend::legend(drawing, uses_cache, counts_for_mover, is_still, is_bare, hidden)
        .iter()
        .map(export)
        .collect()
}

#[wasm_bindgen(js_name = textWidth)]
pub fn text_width(text: &str, font_size: f32) -> f32 {
    metrics::width_in_ems(text) * font_size
}

/// A panel that the run's solution lacks gives nothing.
#[wasm_bindgen]
pub struct Panels(pub(super) Steps);

impl Panels {
    fn search(&self) -> Option<&Search> {
        match &self.0 {
            Steps::Search(search) => Some(search),
            Steps::Table(_) => None,
        }
    }

    fn table(&self, index: &BigInt) -> Result<Option<TableAt<'_>>> {
        match &self.0 {
            Steps::Search(_) => Ok(None),
            Steps::Table(table) => table_at(table, index).map(Some),
        }
    }

    fn grid(&self, index: &BigInt) -> Result<Box<dyn Grid + '_>> {
        self.grid_showing(index, Values::Run)
    }

    fn grid_showing(&self, index: &BigInt, values: Values) -> Result<Box<dyn Grid + '_>> {
        Ok(match &self.0 {
            Steps::Search(search) => {
                Box::new(Cache::at(search, position(search, index)?).showing(values))
            }
            Steps::Table(table) => Box::new(table_at(table, index)?),
        })
    }
}

fn position(search: &Search, index: &BigInt) -> Result<Position> {
    search.tree().locate(&to_index(index)?)
}

fn table_at<'a>(table: &'a BottomUp, index: &BigInt) -> Result<TableAt<'a>> {
    Ok(TableAt { table, step: table.locate(&to_index(index)?)? })
}

/// In every solution.
#[wasm_bindgen]
impl Panels {
    pub fn status(&self, index: &BigInt, hide: Option<String>) -> Result<Ts<Status>> {
        let hidden = Hidden::from_list(&hide.unwrap_or_default());
        Ok(export(&match &self.0 {
            Steps::Search(search) => status(search, &position(search, index)?, hidden),
            Steps::Table(table) => table_status(&table_at(table, index)?, hidden),
        }))
    }

    /// The row of piles at a search's call, by the run's own rules, or at a table's step.
    /// `x` is the move that is weighed there, if any.
    pub fn strip(
        &self,
        index: &BigInt,
        path: &str,
        room: usize,
        x: Option<usize>,
    ) -> Result<Ts<Strip>> {
        Ok(export(&match &self.0 {
            Steps::Search(search) => {
                let known = Position::call_of(search.tree().follow(&parse_path(path)?)).path();
                at_call(&search.rules, &known, x, room)
            }
            Steps::Table(table) => {
                at_cell(&table.rules, table_at(table, index)?.step.cell, x, room)
            }
        }))
    }

    #[wasm_bindgen(js_name = gridShape)]
    pub fn grid_shape(&self) -> Result<Ts<GridShape>> {
        Ok(export(&self.grid(&0.into())?.shape()))
    }

    /// `values_from` is as in a `TreeRequest`, and only for a search.
    #[wasm_bindgen(js_name = gridCells)]
    pub fn grid_cells(
        &self,
        index: &BigInt,
        top: usize,
        rows: usize,
        left: usize,
        columns: usize,
        values_from: Option<f64>,
    ) -> Result<Vec<Ts<GridCell>>> {
        let grid = self.grid_showing(index, values(values_from))?;
        Ok(grid.cells((top, left), (rows, columns)).iter().map(export).collect())
    }

    /// The step that first solves a cell's state.
    #[wasm_bindgen(js_name = gridStep)]
    pub fn grid_step(&self, row: usize, column: usize) -> Result<Option<BigInt>> {
        Ok(self.grid(&0.into())?.step_of((row, column)).as_ref().map(to_bigint))
    }

    #[wasm_bindgen(js_name = mapFill)]
    pub fn map_fill(&self, index: &BigInt, rows: usize, columns: usize) -> Result<Ts<MapFill>> {
        Ok(export(&map::fill(&*self.grid(index)?, (rows, columns))))
    }

    #[wasm_bindgen(js_name = mapMarks)]
    pub fn map_marks(&self, index: &BigInt) -> Result<Ts<MapMarks>> {
        Ok(export(&self.grid(index)?.marks()))
    }
}

/// In a search.
#[wasm_bindgen]
impl Panels {
    /// What a quiz asks before the step after `index`, if anything.
    pub fn question(&self, index: &BigInt) -> Result<Option<Ts<Question>>> {
        let Some(search) = self.search() else { return Ok(None) };
        Ok(question(search, &position(search, index)?).as_ref().map(export))
    }

    pub fn detail(&self, path: &str) -> Result<Option<Ts<Detail>>> {
        let path = parse_path(path)?;
        Ok(self.search().map(|search| export(&detail(search, &path))))
    }

    /// Nothing if the states do not all fit.
    pub fn graph(&self, index: &BigInt, request: &TreeRequest) -> Result<Option<Ts<Graph>>> {
        let Some(search) = self.search() else { return Ok(None) };
        let snapshot = Snapshot::at(search.tree(), &to_index(index)?)?;
        Ok(graph(search, &snapshot, &request.read(search.tree())?).as_ref().map(export))
    }

    /// The row and the column of a call's cell.
    #[wasm_bindgen(js_name = cachePlace)]
    pub fn cache_place(&self, path: &str) -> Result<Vec<usize>> {
        let path = parse_path(path)?;
        let place = self.search().map(|search| cache::place(search, &search.tree().follow(&path)));
        Ok(place.map_or(Vec::new(), |(row, column)| vec![row, column]))
    }

    /// The steps at which this run's mistake first shows, and first does harm.
    pub fn differences(&self) -> Vec<u64> {
        self.search().map_or(Vec::new(), differences)
    }

    /// The smallest piles on which this run's mistake gives a wrong answer.
    #[wasm_bindgen(js_name = smallestFailure)]
    pub fn smallest_failure(&self) -> Option<Vec<u32>> {
        smallest_failure(self.search()?.rules.mistake?)
    }
}

/// In a table.
#[wasm_bindgen]
impl Panels {
    /// The next step that completes a row, or else a cell.
    pub fn skip(&self, index: &BigInt, is_row: bool) -> Result<Option<BigInt>> {
        let skip = if is_row { BottomUp::skip_row } else { BottomUp::skip_cell };
        Ok(self.table(index)?.and_then(|at| skip(at.table, at.step)).map(BigInt::from))
    }

    /// The path of some game that comes to `dp[i][m]`, if any does.
    #[wasm_bindgen(js_name = cellPath)]
    pub fn cell_path(&self, i: usize, m: usize) -> Option<Vec<usize>> {
        Cell { i, m }.path()
    }

    pub fn variables(&self, index: &BigInt) -> Result<String> {
        Ok(self.table(index)?.map_or(String::new(), |at| at.variables()))
    }

    pub fn sums(&self, index: &BigInt) -> Result<Vec<String>> {
        Ok(self.table(index)?.map_or(Vec::new(), |at| at.sums()))
    }

    pub fn conversions(&self, row: usize, column: usize) -> Vec<Ts<Conversion>> {
        let Steps::Table(table) = &self.0 else { return Vec::new() };
        let cell = cell_at((row, column));
        cell_conversions(table, table.nearest_cell(cell.i, cell.m)).iter().map(export).collect()
    }
}
