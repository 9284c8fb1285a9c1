//! The bindings of each panel's view. Paths cross as text: `2.1`.

use js_sys::BigInt;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert::export;
use super::run::Engine;
use crate::error::Result;
use crate::scene::cache::{self, CacheCell, CacheShape};
use crate::scene::detail::{Detail, detail};
use crate::scene::graph::{Graph, graph};
use crate::scene::quiz::{Question, question};
use crate::scene::stack::{StackFrame, stack};
use crate::scene::status::{Status, status};
use crate::scene::strip::{Strip, answer, strip};
use crate::scene::tree::overview::{Overview, overview};
use crate::scene::tree::{Request, Tree, Values, tree};
use crate::search::{Position, parse_path};

#[wasm_bindgen(typescript_custom_section)]
const TREE_REQUEST: &str = r#"
export interface TreeRequest {
  width: number;
  height: number;
  root: string;
  depth: number | null;
  /** The first level that shows its results, or null for what is known at the step. */
  valuesFrom: number | null;
  marked: readonly string[];
  opened: readonly string[];
  wholeUpTo: number;
  hidesFuture: boolean;
}"#;

// Getters, because serde's `Deserialize` would add several kilobytes.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "TreeRequest")]
    pub type TreeRequest;

    #[wasm_bindgen(method, getter)]
    fn width(this: &TreeRequest) -> f32;
    #[wasm_bindgen(method, getter)]
    fn height(this: &TreeRequest) -> f32;
    #[wasm_bindgen(method, getter)]
    fn root(this: &TreeRequest) -> String;
    #[wasm_bindgen(method, getter)]
    fn depth(this: &TreeRequest) -> Option<f64>;
    #[wasm_bindgen(method, getter, js_name = valuesFrom)]
    fn values_from(this: &TreeRequest) -> Option<f64>;
    #[wasm_bindgen(method, getter)]
    fn marked(this: &TreeRequest) -> Vec<String>;
    #[wasm_bindgen(method, getter)]
    fn opened(this: &TreeRequest) -> Vec<String>;
    #[wasm_bindgen(method, getter, js_name = wholeUpTo)]
    fn whole_up_to(this: &TreeRequest) -> usize;
    #[wasm_bindgen(method, getter, js_name = hidesFuture)]
    fn hides_future(this: &TreeRequest) -> bool;
}

impl Engine {
    /// As much of a path as the run has.
    fn known_path(&self, path: &str) -> Result<Vec<usize>> {
        Ok(Position::call_of(self.search().follow(&parse_path(path)?)).path())
    }

    pub(super) fn request(&self, request: &TreeRequest) -> Result<Request> {
        Ok(Request {
            width: request.width(),
            height: request.height(),
            root: self.known_path(&request.root())?,
            depth: request.depth().map(|depth| depth as usize),
            values: request.values_from().map_or(Values::Run, |level| Values::From(level as usize)),
            marked: request.marked(),
            opened: request.opened(),
            whole_up_to: request.whole_up_to(),
            hides_future: request.hides_future(),
        })
    }
}

#[wasm_bindgen]
impl Engine {
    pub fn tree(&self, index: &BigInt, request: &TreeRequest) -> Result<Ts<Tree>> {
        Ok(export(&tree(&self.moment(index)?, &self.request(request)?)))
    }

    pub fn graph(&self, index: &BigInt, request: &TreeRequest) -> Result<Ts<Graph>> {
        Ok(export(&graph(&self.moment(index)?, &self.request(request)?)))
    }

    pub fn overview(&self, index: &BigInt, request: &TreeRequest) -> Result<Ts<Overview>> {
        Ok(export(&overview(&self.moment(index)?, &self.request(request)?)))
    }

    pub fn status(&self, index: &BigInt) -> Result<Ts<Status>> {
        Ok(export(&status(&self.moment(index)?)))
    }

    /// What a quiz asks before the step after `index`, if anything.
    pub fn question(&self, index: &BigInt) -> Result<Option<Ts<Question>>> {
        Ok(question(&self.moment(index)?).as_ref().map(export))
    }

    pub fn stack(&self, index: &BigInt, count: usize) -> Result<Vec<Ts<StackFrame>>> {
        Ok(stack(&self.moment(index)?, count).iter().map(export).collect())
    }

    pub fn strip(&self, path: &str, room: usize) -> Result<Ts<Strip>> {
        Ok(export(&strip(&self.search().rules, &self.known_path(path)?, room)))
    }

    /// The piles as best play shares them out, from the first one.
    pub fn answer(&self, room: usize) -> Ts<Strip> {
        export(&answer(self.search(), room))
    }

    pub fn detail(&self, path: &str) -> Result<Ts<Detail>> {
        Ok(export(&detail(self.search(), &parse_path(path)?)))
    }

    #[wasm_bindgen(js_name = cacheShape)]
    pub fn cache_shape(&self) -> Ts<CacheShape> {
        export(&cache::shape(self.search()))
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
        let cells = cache::cells(&self.moment(index)?, row..row + rows, column..column + columns);
        Ok(cells.iter().map(export).collect())
    }

    /// The row and the column of a call's cell.
    #[wasm_bindgen(js_name = cachePlace)]
    pub fn cache_place(&self, path: &str) -> Result<Vec<usize>> {
        Ok(<[usize; 2]>::from(cache::place(self.search(), &parse_path(path)?)).to_vec())
    }
}
