//! Any tree of calls: the ways to move through it, and its drawings. Paths cross as text: `2.1`.

use std::sync::Arc;

use js_sys::BigInt;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert::{export, to_bigint, to_index};
use super::request::TreeRequest;
use super::reuse::LastTree;
use crate::calls::{Address, CallTree, Position, parse_path};
use crate::error::Result;
use crate::scene::Snapshot;
use crate::scene::cut::{Cut, cut};
use crate::scene::stack::{StackFrame, stack};
use crate::scene::tree::overview::{Overview, overview};
use crate::scene::tree::{Tree, tree};

/// Refuses text that is not a step's address in any run.
#[wasm_bindgen(js_name = checkAddress)]
pub fn check_address(address: &str) -> Result<()> {
    Address::parse(address).map(drop)
}

#[wasm_bindgen]
pub enum Jump {
    SkipCall = "skip",
    FinishCall = "finish",
    NextHit = "nextHit",
    PreviousHit = "previousHit",
}

#[wasm_bindgen]
pub struct Calls {
    tree: Arc<dyn CallTree>,
    last: LastTree,
}

impl Calls {
    pub(super) fn new(tree: Arc<dyn CallTree>) -> Self {
        Self { tree, last: LastTree::default() }
    }

    fn snapshot(&self, index: &BigInt) -> Result<Snapshot<'_>> {
        Snapshot::at(&*self.tree, &to_index(index)?)
    }

    fn index_of(&self, position: &Position) -> BigInt {
        to_bigint(&self.tree.index_of(position))
    }
}

#[wasm_bindgen]
impl Calls {
    /// Refuses a path that the run does not have.
    #[wasm_bindgen(js_name = checkPath)]
    pub fn check_path(&self, path: &str) -> Result<()> {
        self.tree.stack(&parse_path(path)?).map(drop)
    }

    pub fn jump(&self, jump: Jump, index: &BigInt) -> Result<Option<BigInt>> {
        let Snapshot { tree, position } = self.snapshot(index)?;
        let target = match jump {
            Jump::SkipCall => tree.skip_call(&position),
            Jump::FinishCall => tree.finish_call(&position),
            Jump::NextHit => tree.next_hit(&position),
            _ => tree.previous_hit(&position),
        };
        Ok(target.map(|position| self.index_of(&position)))
    }

    pub fn tree(&self, index: &BigInt, request: &TreeRequest) -> Result<Ts<Tree>> {
        Ok(self.last.export(tree(&self.snapshot(index)?, &request.read(&*self.tree)?)))
    }

    pub fn overview(&self, index: &BigInt, request: &TreeRequest) -> Result<Ts<Overview>> {
        Ok(export(&overview(&self.snapshot(index)?, &request.read(&*self.tree)?)))
    }

    /// This brute-force run at a step, and what is left of it in `memo`, a run of the same piles.
    pub fn cut(&self, index: &BigInt, memo: &Self, request: &TreeRequest) -> Result<Ts<Cut>> {
        Ok(export(&cut(&self.snapshot(index)?, &*memo.tree, &request.read(&*self.tree)?)))
    }

    pub fn stack(&self, index: &BigInt, count: usize) -> Result<Vec<Ts<StackFrame>>> {
        Ok(stack(&self.snapshot(index)?, count).iter().map(export).collect())
    }
}
