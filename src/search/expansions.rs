//! The cached search, reduced to the first call of each key.
//!
//! Brute force meets each state for the first time on the same path, so it uses this too.

use super::unseen::Unseen;
use crate::calls::STEPS_PER_CALL;
use crate::game::{Rules, State};

/// The first call of a key, and its subtree in the cached search.
#[derive(Clone, Copy, Default)]
pub(super) struct Expansion {
    /// The caller's slot, and the move that it made.
    pub caller: u32,
    pub x: u32,
    pub call_step: u32,
    /// The steps from its call to its caller's update; 0 if the key never comes up.
    pub steps: u32,
    pub hits: u32,
    pub stored: u32,
}

pub(super) struct Expansions {
    piles: usize,
    slots: Vec<Expansion>,
    /// What each slot's call returns. Empty under the right rules, whose values the solver has.
    pub mistaken_values: Vec<u64>,
}

impl Expansions {
    pub fn new(rules: &Rules) -> Self {
        let piles = rules.piles.len();
        let slots = vec![Expansion::default(); 2 * cells(piles)];
        let mistaken_values = vec![0; rules.mistake.map_or(0, |_| slots.len())];
        let walk = Walk {
            rules,
            unseen: rules.mistake.is_none().then(|| Unseen::new(piles)),
            expansions: Self { piles, slots, mistaken_values },
            open: Vec::new(),
            steps: 0,
            hits: 0,
            stored: 0,
        };
        walk.run()
    }

    /// Keys lie in rows by how far they are past the first pile of their M. The search meets them
    /// in nearly that order, so it seldom waits for memory.
    #[inline(always)]
    pub fn slot(&self, key: State) -> u32 {
        let row = key.i - first_pile(key.m);
        let cell = cells(self.piles) - cells(self.piles - row) + key.m - 1;
        (2 * cell + key.player as usize) as u32
    }

    #[inline]
    pub fn at(&self, slot: u32) -> &Expansion {
        &self.slots[slot as usize]
    }

    /// The expansion of any key at all, if the search has one.
    pub fn find(&self, key: State) -> Option<&Expansion> {
        let has_slot = key.m > 0 && (first_pile(key.m)..self.piles).contains(&key.i);
        has_slot.then(|| self.at(self.slot(key))).filter(|expansion| expansion.steps > 0)
    }
}

/// M at most doubles on a move, so it cannot reach `m` before this pile.
#[inline]
fn first_pile(m: usize) -> usize {
    2 * (m - 1)
}

/// The pairs (i, M) with `first_pile(M) ≤ i < piles`.
#[inline]
fn cells(piles: usize) -> usize {
    (piles + 1) * (piles + 1) / 4
}

/// The cached search itself. It counts hits and base cases without visiting them.
struct Walk<'a> {
    rules: &'a Rules,
    /// With the right rules, bitsets find the new states.
    unseen: Option<Unseen>,
    expansions: Expansions,
    open: Vec<Frame>,
    steps: u32,
    hits: u32,
    stored: u32,
}

#[derive(Clone, Copy)]
struct Frame {
    state: State,
    slot: u32,
    tried: usize,
    hits_before: u32,
    stored_before: u32,
}

impl Walk<'_> {
    fn run(mut self) -> Expansions {
        if !self.rules.is_base(State::START) {
            self.enter(State::START, 0, 0);
        }
        while let Some(&Frame { state, slot, tried, .. }) = self.open.last() {
            let moves = self.rules.largest_move(state);
            let open_moves = self.rules.largest_open_move(state);
            if let Some(x) = self.first_new_move(state, tried, open_moves) {
                self.pass(x - 1 - tried, x - 1 - tried);
                self.enter(self.rules.after(state, x), slot, x);
            } else {
                self.pass(moves - tried, open_moves - tried);
                if self.rules.crashes() {
                    self.crash();
                } else {
                    self.leave();
                }
            }
        }
        self.expansions
    }

    fn first_new_move(&self, state: State, tried: usize, last: usize) -> Option<usize> {
        let mut moves = tried + 1..last + 1;
        match &self.unseen {
            Some(unseen) => unseen.first_move(state, self.rules.key(state.after(1)).player, moves),
            None => moves
                .find(|&x| self.expansions.at(self.slot_of(self.rules.after(state, x))).steps == 0),
        }
    }

    #[inline(always)]
    fn slot_of(&self, state: State) -> u32 {
        self.expansions.slot(self.rules.key(state))
    }

    /// Accounts for calls that return at once.
    fn pass(&mut self, calls: usize, hits: usize) {
        self.steps += STEPS_PER_CALL * calls as u32;
        self.hits += hits as u32;
    }

    #[inline(always)]
    fn enter(&mut self, state: State, caller: u32, x: usize) {
        let slot = self.slot_of(state);
        self.expansions.slots[slot as usize] =
            Expansion { caller, x: x as u32, call_step: self.steps, ..Expansion::default() };
        if let Some(unseen) = &mut self.unseen {
            unseen.remove(self.rules.key(state));
        }
        if let Some(caller) = self.open.last_mut() {
            caller.tried = x;
        }
        self.open.push(Frame {
            state,
            slot,
            tried: 0,
            hits_before: self.hits,
            stored_before: self.stored,
        });
        self.steps += 1;
    }

    fn leave(&mut self) {
        let Some(frame) = self.open.pop() else { return };
        if self.rules.mistake.is_some() {
            self.expansions.mistaken_values[frame.slot as usize] = self.mistaken_value(frame.state);
        }
        self.steps += STEPS_PER_CALL - 1;
        self.stored += 1;
        let expansion = &mut self.expansions.slots[frame.slot as usize];
        expansion.steps = self.steps - expansion.call_step;
        expansion.hits = self.hits - frame.hits_before;
        expansion.stored = self.stored - frame.stored_before;
    }

    /// The crash stands where every open call's return would.
    fn crash(&mut self) {
        for frame in self.open.drain(..) {
            let expansion = &mut self.expansions.slots[frame.slot as usize];
            expansion.steps = self.steps + STEPS_PER_CALL - 1 - expansion.call_step;
        }
    }

    fn mistaken_value(&self, state: State) -> u64 {
        let rest = |child| match self.rules.is_over(child) {
            true => 0,
            false => self.expansions.mistaken_values[self.slot_of(child) as usize],
        };
        let rests = (1..=self.rules.largest_move(state)).map(|x| rest(self.rules.after(state, x)));
        self.rules.best(state, rests).value.unwrap_or(0)
    }
}
