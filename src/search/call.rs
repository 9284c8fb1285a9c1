//! The search as a tree of calls, made one call at a time.

use num_bigint::BigUint;

use super::Search;
use super::expansions::Expansion;
use crate::calls::{Call, CallTree, STEPS_PER_CALL, Source};
use crate::game::{Best, Player, State};

/// A search's call keeps its state, and the slot of its key, in its id.
impl Call {
    #[inline(always)]
    pub fn state(self) -> State {
        let player = if self.id >> 63 == 0 { Player::Alice } else { Player::Bob };
        State { player, i: (self.id >> 32) as u16 as usize, m: (self.id >> 48) as usize & 0x7fff }
    }

    #[inline(always)]
    pub(super) fn slot(self) -> u32 {
        self.id as u32
    }
}

#[inline(always)]
fn id(State { player, i, m }: State, slot: u32) -> u64 {
    (player as u64) << 63 | (m as u64) << 48 | (i as u64) << 32 | u64::from(slot)
}

impl CallTree for Search {
    fn root(&self) -> Call {
        let returns = !self.rules.crashes();
        let is_first = !self.rules.is_base(State::START);
        let source = if is_first { Source::Search } else { Source::Base };
        Call { id: id(State::START, 0), x: 0, source, is_first, returns }
    }

    fn moves(&self, call: Call) -> usize {
        match call.source {
            Source::Search if call.returns => self.rules.largest_move(call.state()),
            Source::Search => self.rules.largest_move(call.state()).min(1),
            Source::Cache | Source::Base => 0,
        }
    }

    fn child(&self, call: Call, x: usize) -> Call {
        let state = self.rules.after(call.state(), x);
        if self.rules.is_base(state) {
            return Call {
                id: id(state, 0),
                x,
                source: Source::Base,
                is_first: false,
                returns: true,
            };
        }
        let slot = self.expansions.slot(self.rules.key(state));
        let is_first = call.is_first && self.expansions.at(slot).caller == call.slot();
        let source = if is_first || !self.uses_cache() { Source::Search } else { Source::Cache };
        Call { id: id(state, slot), x, source, is_first, returns: call.returns }
    }

    fn steps(&self, call: Call) -> &[u32] {
        // A crash comes before any repeat, so there the two algorithms agree.
        if self.uses_cache() || !call.returns {
            std::slice::from_ref(self.cached_steps(call))
        } else {
            self.brute_force_steps(call)
        }
    }

    fn repeats(&self, call: Call) -> u32 {
        self.tally_of(call).hits
    }

    fn origin(&self, call: Call) -> Vec<usize> {
        self.path_to(self.expansion(call))
    }
}

impl Search {
    /// What `call` returns, unless the run crashes first.
    pub fn value(&self, call: Call) -> Option<u64> {
        match call.source {
            Source::Base => Some(self.rules.piles.remaining(call.state().i)),
            _ => call.returns.then(|| self.stored_value(call.state())),
        }
    }

    /// The value that the first call with the key of `state` returns.
    fn stored_value(&self, state: State) -> u64 {
        let slot = || self.expansions.slot(self.rules.key(state)) as usize;
        match self.rules.mistake {
            None if self.rules.counts_for_mover() => self.table.mover(state),
            None => self.table.alice(state),
            Some(_) => self.expansions.mistaken_values[slot()],
        }
    }

    /// The `best` of `call` once it has tried the moves up to `tried`.
    pub fn best(&self, call: Call, tried: usize) -> Best {
        self.rules.best(call.state(), self.rests(call, tried))
    }

    /// What the first `tried` children of `call` return.
    pub fn rests(&self, call: Call, tried: usize) -> impl Iterator<Item = u64> {
        self.tree().children(call, tried).map_while(|child| self.value(child))
    }

    /// The calls that brute force makes below `call`, which a hit saves.
    pub fn calls_below(&self, call: Call) -> BigUint {
        BigUint::from_slice(self.brute_force_steps(call)) / STEPS_PER_CALL - 1u32
    }

    /// The path of the first call with `key`, if it ever comes up. A base case has no key.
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
                .then(|| (expansion.call_step + expansion.steps - 2, self.stored_value(key))),
        })
    }

    #[inline(always)]
    pub(super) fn cached_steps(&self, call: Call) -> &u32 {
        if call.is_first { &self.expansion(call).steps } else { &STEPS_PER_CALL }
    }

    #[inline(always)]
    pub(super) fn brute_force_steps(&self, call: Call) -> &[u32] {
        let State { i, m, .. } = call.state();
        self.brute_force.get(self.rules.piles.len() - i, m)
    }

    #[inline(always)]
    pub(super) fn expansion(&self, call: Call) -> &Expansion {
        self.expansions.at(call.slot())
    }
}

/// A key's life in the cached search.
pub(crate) struct Entry {
    pub call_step: u32,
    /// The step that stores it, and the value.
    pub stored: Option<(u32, u64)>,
}
