//! The call tree, one call at a time.

use num_bigint::BigUint;

use super::expansions::Expansion;
use super::{STEPS_PER_CALL, Search, format_path};
use crate::error::{Error, ErrorCode, Result};
use crate::game::{Best, State};
use crate::words::counted;

/// How a call gets its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "web",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
pub enum Source {
    /// It tries every move.
    Search,
    /// It finds its state in the cache: a hit.
    Cache,
    /// No piles are left.
    Base,
}

#[derive(Clone, Copy)]
pub(crate) struct Call {
    pub state: State,
    /// The move that led here; 0 at the root.
    pub x: usize,
    pub source: Source,
    /// Whether no earlier call has had this key. A base case has no key.
    pub is_first: bool,
    /// The expansion of its key.
    slot: u32,
}

impl Call {
    /// Whether its key has been solved before: a hit, or the work that a cache would save.
    pub fn is_repeat(&self) -> bool {
        !self.is_first && self.source != Source::Base
    }
}

impl Search {
    pub fn root(&self) -> Call {
        Call { state: State::START, x: 0, source: Source::Search, is_first: true, slot: 0 }
    }

    #[inline]
    pub fn child(&self, call: Call, x: usize) -> Call {
        let state = self.rules.after(call.state, x);
        if self.rules.is_over(state) {
            return Call { state, x, source: Source::Base, is_first: false, slot: 0 };
        }
        let slot = self.expansions.slot(self.rules.key(state));
        let is_first = call.is_first && self.expansions.at(slot).caller == call.slot;
        let source = if is_first || !self.uses_cache() { Source::Search } else { Source::Cache };
        Call { state, x, source, is_first, slot }
    }

    /// How many calls `call` itself makes.
    pub fn moves(&self, call: Call) -> usize {
        match call.source {
            Source::Search if self.rules.crashes() => self.rules.largest_move(call.state).min(1),
            Source::Search => self.rules.largest_move(call.state),
            Source::Cache | Source::Base => 0,
        }
    }

    /// The children for the moves from 1 to `last`.
    pub fn children(&self, call: Call, last: usize) -> impl Iterator<Item = Call> {
        (1..last + 1).map(move |x| self.child(call, x))
    }

    /// The calls from the root along `path`, as far as the run has them.
    pub fn follow(&self, path: &[usize]) -> Vec<Call> {
        let mut call = self.root();
        let mut stack = vec![call];
        for &x in path {
            if !(1..=self.moves(call)).contains(&x) {
                break;
            }
            call = self.child(call, x);
            stack.push(call);
        }
        stack
    }

    /// The calls from the root along the whole of `path`.
    pub fn stack(&self, path: &[usize]) -> Result<Vec<Call>> {
        let stack = self.follow(path);
        let depth = stack.len() - 1;
        let Some(x) = path.get(depth) else { return Ok(stack) };
        let caller = match depth {
            0 => "the root".to_owned(),
            _ => format!("the call at {}", format_path(&path[..depth])),
        };
        let reason = match stack[depth].source {
            Source::Cache => "is a cache hit, which makes no calls".to_owned(),
            Source::Base => "has no piles left".to_owned(),
            Source::Search => format!("has {}", counted(self.moves(stack[depth]), "move")),
        };
        Err(Error::new(
            ErrorCode::Range,
            format!("The run has no move {x} there: {caller} {reason}."),
        ))
    }

    /// What `call` returns, unless the run crashes first.
    pub fn value(&self, call: Call) -> Option<u64> {
        match call.source {
            Source::Base => Some(0),
            _ => (!self.rules.crashes()).then(|| self.stored_value(call.state)),
        }
    }

    /// The value that the first call with the key of `state` returns.
    fn stored_value(&self, state: State) -> u64 {
        let slot = || self.expansions.slot(self.rules.key(state)) as usize;
        match self.rules.mistake {
            None => self.table.alice(state),
            Some(_) => self.expansions.mistaken_values[slot()],
        }
    }

    /// The `best` of `call` once it has tried the moves up to `tried`.
    pub fn best(&self, call: Call, tried: usize) -> Best {
        self.rules.best(call.state, self.children(call, tried).map_while(|child| self.value(child)))
    }

    /// The calls in the subtree of `call`, itself included.
    pub fn calls(&self, call: Call) -> BigUint {
        if self.rules.crashes() {
            // The tree is a single line of moves.
            let line = std::iter::successors(Some(call), |&call| {
                self.children(call, self.moves(call)).next()
            });
            return line.count().into();
        }
        self.span(call) / STEPS_PER_CALL
    }

    /// The calls that brute force makes below `call`, which a hit saves.
    pub fn calls_below(&self, call: Call) -> BigUint {
        BigUint::from_slice(self.brute_force_span(call)) / STEPS_PER_CALL - 1u32
    }

    /// The path of the first call with the key of `call`.
    pub fn origin(&self, call: Call) -> Vec<usize> {
        self.path_to(self.expansion(call))
    }

    /// The path of the first call with `key`, if it ever comes up.
    pub fn first_path(&self, key: State) -> Option<Vec<usize>> {
        self.expansions.find(key).map(|expansion| self.path_to(expansion))
    }

    fn path_to<'a>(&'a self, mut expansion: &'a Expansion) -> Vec<usize> {
        let mut path = Vec::new();
        while expansion.x > 0 {
            path.push(expansion.x as usize);
            expansion = self.expansions.at(expansion.caller);
        }
        path.reverse();
        path
    }

    /// What the cached search does with `key`, if it ever comes up.
    pub fn entry(&self, key: State) -> Option<Entry> {
        self.expansions.find(key).map(|expansion| Entry {
            call_step: expansion.call_step,
            stored: (!self.rules.crashes())
                .then(|| (expansion.call_step + expansion.span - 2, self.stored_value(key))),
        })
    }

    /// The steps from `call` to its caller's update.
    pub(super) fn span(&self, call: Call) -> BigUint {
        if self.follows_expansions() {
            self.cached_span(call).into()
        } else {
            BigUint::from_slice(self.brute_force_span(call))
        }
    }

    #[inline]
    pub(super) fn cached_span(&self, call: Call) -> u32 {
        if call.is_first { self.expansion(call).span } else { STEPS_PER_CALL }
    }

    #[inline]
    pub(super) fn brute_force_span(&self, call: Call) -> &[u32] {
        self.spans.get(self.rules.piles.len() - call.state.i, call.state.m)
    }

    #[inline]
    pub(super) fn expansion(&self, call: Call) -> &Expansion {
        self.expansions.at(call.slot)
    }
}

/// A key's life in the cached search.
pub(crate) struct Entry {
    pub call_step: u32,
    /// The step that stores it, and the value.
    pub stored: Option<(u32, u64)>,
}
