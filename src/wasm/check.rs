//! A learner's recorded run. Its methods have the names of those that the panels use on any run.

use std::sync::Arc;

use js_sys::BigInt;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::calls::Calls;
use super::convert::{export, to_bigint, to_index};
use crate::calls::{Address, CallTree, parse_path};
use crate::check::{self, Findings, Moment, RecordedTable, RecordedTree, Run};
use crate::error::{Error, ErrorCode, Result};
use crate::scene::detail::Detail;
use crate::scene::grid::{Grid, GridCell, GridShape};
use crate::scene::map::{self, MapFill, MapMarks};

#[wasm_bindgen]
pub struct Study(check::Study);

#[wasm_bindgen]
impl Study {
    #[wasm_bindgen(constructor)]
    pub fn new(probes: Vec<String>, has_failed: bool) -> Result<Self> {
        check::Study::new(&probes, has_failed).map(Self)
    }

    pub fn run(&self, log: &str, has_failed: bool) -> Result<Option<Recording>> {
        Ok(self.0.run(log, has_failed)?.map(Recording))
    }
}

/// It refuses a method of the other kind of run.
#[wasm_bindgen]
pub struct Recording(Run);

impl Recording {
    fn tree(&self) -> Result<&Arc<RecordedTree>> {
        let Run::Tree(tree) = &self.0 else {
            return Err(Error::new(ErrorCode::Range, "A table has no tree of calls."));
        };
        Ok(tree)
    }

    fn table(&self) -> Result<&RecordedTable> {
        let Run::Table(table) = &self.0 else {
            return Err(Error::new(ErrorCode::Range, "A recursion has no table."));
        };
        Ok(table)
    }

    fn grid(&self, index: &BigInt) -> Result<impl Grid> {
        Ok(self.table()?.grid(small(index)?))
    }
}

fn small(index: &BigInt) -> Result<usize> {
    Ok(to_index(index)?.try_into().unwrap_or(usize::MAX))
}

#[wasm_bindgen]
impl Recording {
    #[wasm_bindgen(getter, js_name = isTable)]
    pub fn is_table(&self) -> bool {
        matches!(self.0, Run::Table(_))
    }

    pub fn findings(&self) -> Ts<Findings> {
        export(match &self.0 {
            Run::Tree(tree) => &tree.findings,
            Run::Table(table) => &table.findings,
        })
    }

    pub fn status(&self, index: &BigInt) -> Result<Ts<Moment>> {
        Ok(export(&match &self.0 {
            Run::Tree(tree) => tree.moment(&to_index(index)?)?,
            Run::Table(table) => table.moment(small(index)?),
        }))
    }

    /// The step at an address, or the nearest. A table's steps have only numbers.
    pub fn resolve(&self, address: &str) -> Result<BigInt> {
        Ok(to_bigint(&match (&self.0, Address::parse(address)?) {
            (Run::Tree(tree), address) => (&**tree as &dyn CallTree).resolve(&address).0,
            (Run::Table(table), Address::Index(index)) => index.min(table.last_step().into()),
            (Run::Table(table), _) => table.last_step().into(),
        }))
    }

    pub fn calls(&self) -> Result<Calls> {
        Ok(Calls::new(self.tree()?.clone()))
    }

    pub fn detail(&self, path: &str) -> Result<Ts<Detail>> {
        Ok(export(&self.tree()?.detail(&parse_path(path)?)))
    }

    pub fn skip(&self, index: &BigInt, is_row: bool) -> Result<Option<BigInt>> {
        Ok(self.table()?.skip(small(index)?, is_row).map(BigInt::from))
    }

    #[wasm_bindgen(js_name = gridShape)]
    pub fn grid_shape(&self) -> Result<Ts<GridShape>> {
        Ok(export(&self.table()?.grid(0).shape()))
    }

    #[wasm_bindgen(js_name = gridCells)]
    pub fn grid_cells(
        &self,
        index: &BigInt,
        top: usize,
        rows: usize,
        left: usize,
        columns: usize,
    ) -> Result<Vec<Ts<GridCell>>> {
        Ok(self.grid(index)?.cells((top, left), (rows, columns)).iter().map(export).collect())
    }

    #[wasm_bindgen(js_name = gridStep)]
    pub fn grid_step(&self, row: usize, column: usize) -> Result<Option<BigInt>> {
        Ok(self.table()?.grid(0).step_of((row, column)).as_ref().map(to_bigint))
    }

    #[wasm_bindgen(js_name = mapFill)]
    pub fn map_fill(&self, index: &BigInt, rows: usize, columns: usize) -> Result<Ts<MapFill>> {
        Ok(export(&map::fill(&self.grid(index)?, (rows, columns))))
    }

    #[wasm_bindgen(js_name = mapMarks)]
    pub fn map_marks(&self, index: &BigInt) -> Result<Ts<MapMarks>> {
        Ok(export(&self.grid(index)?.marks()))
    }
}
