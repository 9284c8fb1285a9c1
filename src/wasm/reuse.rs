//! A step changes few of a drawing's parts, so the others need not cross the boundary again.

use std::cell::Cell;

use js_sys::{Array, Reflect};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsValue;

use super::convert::export;
use crate::scene::card::Card;
use crate::scene::tree::Tree;
use crate::scene::tree::shapes::{Band, Edge};

/// The parts of the tree that was exported last.
#[derive(Default)]
pub(super) struct LastTree {
    cards: LastList<Card>,
    edges: LastList<Edge>,
    bands: LastList<Band>,
}

impl LastTree {
    /// A part that is unchanged is the same object as before, which also spares its redraw.
    pub fn export(&self, mut tree: Tree) -> Ts<Tree> {
        let lists = [
            ("cards", self.cards.export(&mut tree.cards)),
            ("edges", self.edges.export(&mut tree.edges)),
            ("bands", self.bands.export(&mut tree.bands)),
        ];
        let object = export(&tree).into();
        for (name, list) in lists {
            Reflect::set(&object, &name.into(), &list).ok();
        }
        Ts::new_unchecked(object)
    }
}

struct LastList<T>(Cell<Vec<(T, JsValue)>>);

impl<T> Default for LastList<T> {
    fn default() -> Self {
        Self(Cell::default())
    }
}

impl<T: PartialEq + Serialize + Tsify> LastList<T> {
    /// Takes the items out of `list`.
    fn export(&self, list: &mut Vec<T>) -> Array {
        let (last, mut kept, objects) = (self.0.take(), Vec::new(), Array::new());
        // Items keep their order, so each search starts where the last one ended.
        let mut rest = last.as_slice();
        for item in list.drain(..) {
            let object = match rest.iter().position(|(old, _)| *old == item) {
                Some(place) => {
                    rest = &rest[place..];
                    rest[0].1.clone()
                }
                None => export(&item).into(),
            };
            objects.push(&object);
            kept.push((item, object));
        }
        self.0.set(kept);
        objects
    }
}
