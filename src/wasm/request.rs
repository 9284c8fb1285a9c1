//! What the page asks of a drawing.

use wasm_bindgen::prelude::*;

use crate::calls::{CallTree, Position, parse_path};
use crate::error::Result;
use crate::narration::Hidden;
use crate::scene::tree::{Request, Values};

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
  tags: readonly string[];
  pointed: string | null;
  exposed?: string | undefined;
  opened: readonly string[];
  wholeUpTo: number;
  /** What to leave out, joined by commas. */
  hide: string;
  isCompared?: boolean;
  isPanned?: boolean;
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
    fn tags(this: &TreeRequest) -> Vec<String>;
    #[wasm_bindgen(method, getter)]
    fn pointed(this: &TreeRequest) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn exposed(this: &TreeRequest) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn opened(this: &TreeRequest) -> Vec<String>;
    #[wasm_bindgen(method, getter, js_name = wholeUpTo)]
    fn whole_up_to(this: &TreeRequest) -> usize;
    #[wasm_bindgen(method, getter)]
    fn hide(this: &TreeRequest) -> String;
    #[wasm_bindgen(method, getter, js_name = isCompared)]
    fn is_compared(this: &TreeRequest) -> bool;
    #[wasm_bindgen(method, getter, js_name = isPanned)]
    fn is_panned(this: &TreeRequest) -> bool;
}

pub(super) fn values(from: Option<f64>) -> Values {
    from.map_or(Values::Run, |level| Values::From(level as usize))
}

impl TreeRequest {
    /// The root is as much of its path as `tree` has.
    pub(super) fn read(&self, tree: &(dyn CallTree + 'static)) -> Result<Request> {
        Ok(Request {
            width: self.width(),
            height: self.height(),
            root: Position::call_of(tree.follow(&parse_path(&self.root())?)).path(),
            depth: self.depth().map(|depth| depth as usize),
            values: values(self.values_from()),
            marked: self.marked().iter().map(|path| parse_path(path)).collect::<Result<_>>()?,
            tags: self.tags(),
            pointed: self.pointed().map(|path| parse_path(&path)).transpose()?,
            exposed: self.exposed().map(|path| parse_path(&path)).transpose()?,
            opened: self.opened(),
            whole_up_to: self.whole_up_to(),
            hidden: Hidden::from_list(&self.hide()),
            is_compared: self.is_compared(),
            is_panned: self.is_panned(),
        })
    }
}
