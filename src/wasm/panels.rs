//! The panels that know the game: its states, its cache and its words.

use std::sync::Arc;

use js_sys::BigInt;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert::{export, to_bigint, to_index};
use super::request::TreeRequest;
use crate::calls::{Position, parse_path};
use crate::error::Result;
use crate::mistakes::{first_difference, smallest_failure};
use crate::scene::cache::{self, Cache, CacheCell, CacheShape};
use crate::scene::detail::{Detail, detail};
use crate::scene::graph::{Graph, graph};
use crate::scene::legend::{self, LegendEntry};
use crate::scene::map::{self, MapFill, MapMarks};
use crate::scene::quiz::{Question, question};
use crate::scene::status::{Status, status};
use crate::scene::strip::{Strip, strip};
use crate::scene::{Snapshot, metrics};
use crate::search::Search;

#[wasm_bindgen]
pub fn legend(
    #[wasm_bindgen(unchecked_param_type = "'tree' | 'graph' | 'map' | 'dots'")] drawing: &str,
    uses_cache: bool,
) -> Vec<Ts<LegendEntry>> {
    legend::legend(drawing, uses_cache).iter().map(export).collect()
}

#[wasm_bindgen(js_name = textWidth)]
pub fn text_width(text: &str, font_size: f32) -> f32 {
    metrics::width_in_ems(text) * font_size
}

#[wasm_bindgen]
pub struct Panels(pub(super) Arc<Search>);

impl Panels {
    fn position(&self, index: &BigInt) -> Result<Position> {
        self.0.tree().locate(&to_index(index)?)
    }
}

#[wasm_bindgen]
impl Panels {
    pub fn status(&self, index: &BigInt) -> Result<Ts<Status>> {
        Ok(export(&status(&self.0, &self.position(index)?)))
    }

    /// What a quiz asks before the step after `index`, if anything.
    pub fn question(&self, index: &BigInt) -> Result<Option<Ts<Question>>> {
        Ok(question(&self.0, &self.position(index)?).as_ref().map(export))
    }

    /// The row of piles at a call, by the run's own rules.
    pub fn strip(&self, path: &str, room: usize) -> Result<Ts<Strip>> {
        let known = Position::call_of(self.0.tree().follow(&parse_path(path)?)).path();
        Ok(export(&strip(&self.0.rules, &known, room)))
    }

    pub fn detail(&self, path: &str) -> Result<Ts<Detail>> {
        Ok(export(&detail(&self.0, &parse_path(path)?)))
    }

    /// Nothing if the states do not all fit.
    pub fn graph(&self, index: &BigInt, request: &TreeRequest) -> Result<Option<Ts<Graph>>> {
        let snapshot = Snapshot::at(self.0.tree(), &to_index(index)?)?;
        Ok(graph(&self.0, &snapshot, &request.read(self.0.tree())?).as_ref().map(export))
    }

    #[wasm_bindgen(js_name = cacheShape)]
    pub fn cache_shape(&self) -> Ts<CacheShape> {
        export(&cache::shape(&self.0))
    }

    #[wasm_bindgen(js_name = cacheCells)]
    pub fn cache_cells(
        &self,
        index: &BigInt,
        row: usize,
        rows: usize,
        column: usize,
        columns: usize,
    ) -> Result<Vec<Ts<CacheCell>>> {
        let cache = Cache::at(&self.0, &self.position(index)?);
        let places =
            (row..row + rows).flat_map(|row| (column..column + columns).map(move |i| (row, i)));
        Ok(places.filter_map(|place| Some(export(&cache.cell(place)?))).collect())
    }

    /// The row and the column of a call's cell.
    #[wasm_bindgen(js_name = cachePlace)]
    pub fn cache_place(&self, path: &str) -> Result<Vec<usize>> {
        Ok(<[usize; 2]>::from(cache::place(&self.0, &self.0.tree().follow(&parse_path(path)?)))
            .to_vec())
    }

    /// The step that first solves a cell's state.
    #[wasm_bindgen(js_name = cacheStep)]
    pub fn cache_step(&self, row: usize, i: usize) -> Option<BigInt> {
        cache::step_of(&self.0, (row, i)).map(|step| to_bigint(&self.0.tree().index_of(&step)))
    }

    #[wasm_bindgen(js_name = mapFill)]
    pub fn map_fill(&self, index: &BigInt, rows: usize, columns: usize) -> Result<Ts<MapFill>> {
        Ok(export(&map::fill(&Cache::at(&self.0, &self.position(index)?), (rows, columns))))
    }

    #[wasm_bindgen(js_name = mapMarks)]
    pub fn map_marks(&self, index: &BigInt) -> Result<Ts<MapMarks>> {
        Ok(export(&map::marks(&self.0, &self.position(index)?)))
    }

    /// The first step at which this run differs from the run of the right code.
    #[wasm_bindgen(js_name = firstDifference)]
    pub fn first_difference(&self) -> Option<BigInt> {
        first_difference(&self.0).map(|index| to_bigint(&index))
    }

    /// The smallest piles on which this run's mistake gives a wrong answer.
    #[wasm_bindgen(js_name = smallestFailure)]
    pub fn smallest_failure(&self) -> Option<Vec<u32>> {
        smallest_failure(self.0.rules.mistake?)
    }
}
