//! How many steps brute force spends on a state, from its call to its caller's update.
//!
//! That depends only on the piles left and on M: three steps, plus the spans of the children.

use num_bigint::BigUint;

use super::STEPS_PER_CALL;
use crate::game::{Rules, State};

pub(super) struct Spans {
    /// By piles left, then by M − 1. A row ends where its states can take everything.
    rows: Vec<Vec<BigUint>>,
    /// By piles left, for a mover who can take everything: 2^left calls, one for each way to
    /// cut a prefix of those piles into turns.
    unlimited: Vec<BigUint>,
}

impl Spans {
    pub fn new(rules: &Rules) -> Self {
        let piles = rules.piles.len();
        let unlimited = (0..=piles).map(|left| BigUint::from(STEPS_PER_CALL) << left).collect();
        let mut spans = Self { rows: vec![Vec::new()], unlimited };
        let mut windows = Vec::new();
        for left in 1..=piles {
            let largest_m = (piles - left) / 2 + 1;
            let row = if rules.changes_moves() {
                spans.summed_row(rules, left, largest_m)
            } else {
                spans.sliding_row(&mut windows, left, largest_m.min((left - 1) / 2))
            };
            spans.rows.push(row);
        }
        spans
    }

    #[inline]
    pub fn get(&self, left: usize, m: usize) -> &BigUint {
        self.rows[left].get(m - 1).unwrap_or(&self.unlimited[left])
    }

    /// The definition, for any rules.
    fn summed_row(&self, rules: &Rules, left: usize, largest_m: usize) -> Vec<BigUint> {
        let i = rules.piles.len() - left;
        let span = |state: State| {
            (1..=rules.largest_move(state)).fold(BigUint::from(STEPS_PER_CALL), |sum, x| {
                sum + self.get(left - x, rules.after(state, x).m)
            })
        };
        (1..=largest_m).map(|m| span(State { i, m, ..State::START })).collect()
    }

    /// The same sums for the right rules, each from its neighbours by a few additions.
    ///
    /// `windows[m − 1]` sums the moves X ≤ M, and slides as `left` grows.
    /// `raising` sums the moves X > M, and slides as M grows.
    fn sliding_row(
        &self,
        windows: &mut Vec<BigUint>,
        left: usize,
        largest_m: usize,
    ) -> Vec<BigUint> {
        let raised_to = |x: usize| self.get(left - x, x);
        let mut raising = BigUint::from(STEPS_PER_CALL);
        let mut row = Vec::with_capacity(largest_m);
        for m in 1..=largest_m {
            raising += raised_to(2 * m);
            raising += raised_to(2 * m - 1);
            raising -= raised_to(m);
            if let Some(window) = windows.get_mut(m - 1) {
                *window += self.get(left - 1, m);
                *window -= self.get(left - 1 - m, m);
            } else {
                windows.push(&self.unlimited[left] - &self.unlimited[left - m]);
            }
            row.push(&windows[m - 1] + &raising);
        }
        row
    }
}
