//! How many steps brute force spends on a state, from its call to its caller's update.
//!
//! That depends only on the piles left and on M: three steps, plus those of the children.

use crate::calls::STEPS_PER_CALL;
use crate::calls::digits::Columns;
use crate::game::{Rules, State};

pub(super) struct BruteForceSteps {
    /// By piles left, the digits of one count after another. The first is for a mover who can take
    /// everything. Then come M = 1, 2, …, until M allows that too.
    rows: Vec<Vec<u32>>,
}

impl BruteForceSteps {
    pub fn new(rules: &Rules) -> Self {
        let piles = rules.piles.len();
        let mut counts = Self { rows: vec![new_row(rules, 0, 0)] };
        let mut windows = Vec::new();
        for left in 1..piles + 1 {
            let largest_m = (piles - left) / 2 + 1;
            let row = if rules.changes_moves() {
                counts.summed_row(rules, left, largest_m)
            } else {
                let largest_m = largest_m.min((left - 1) / 2);
                windows.resize_with(windows.len().max(largest_m), || Columns::new(places(piles)));
                counts.sliding_row(rules, &mut windows, left, largest_m)
            };
            counts.rows.push(row);
        }
        counts
    }

    #[inline(always)]
    pub fn get(&self, left: usize, m: usize) -> &[u32] {
        let (row, places) = (&self.rows[left], places(left));
        let start = if m * places < row.len() { m * places } else { 0 };
        &row[start..start + places]
    }

    /// The definition, for any rules.
    fn summed_row(&self, rules: &Rules, left: usize, largest_m: usize) -> Vec<u32> {
        let mut row = new_row(rules, left, largest_m);
        let own = own_steps(left);
        for (m, count) in (1..).zip(row.chunks_mut(places(left)).skip(1)) {
            let state = State { i: rules.piles.len() - left, m, ..State::START };
            let mut children = Columns::new(places(left));
            for x in 1..rules.largest_move(state) + 1 {
                children.add(self.get(left - x, rules.after(state, x).m));
            }
            children.write_with(&own, count);
        }
        row
    }

    /// The same sums for the right rules, each from its neighbours by a few additions.
    ///
    /// `windows[m − 1]` sums the moves X ≤ M, and slides as `left` grows.
    /// `raising` sums the moves X > M, and slides as M grows.
    fn sliding_row(
        &self,
        rules: &Rules,
        windows: &mut [Columns],
        left: usize,
        largest_m: usize,
    ) -> Vec<u32> {
        let mut row = new_row(rules, left, largest_m);
        let mut raising = own_steps(left);
        for (m, count) in (1..).zip(row.chunks_mut(places(left)).skip(1)) {
            raising.add(self.get(left - 2 * m, 2 * m));
            raising.add(self.get(left - (2 * m - 1), 2 * m - 1));
            raising.subtract(self.get(left - m, m));
            let window = &mut windows[m - 1];
            if left == 2 * m + 1 {
                (1..m + 1).for_each(|x| window.add(self.get(left - x, m)));
            } else {
                window.add(self.get(left - 1, m));
                window.subtract(self.get(left - 1 - m, m));
            }
            window.write_with(&raising, count);
        }
        row
    }
}

/// The digits of any count with this many piles left, which is at most 3 × 2^left.
#[inline(always)]
fn places(left: usize) -> usize {
    (left + 2).div_ceil(32)
}

/// A row with only its first count. A mover who can take everything starts 2^left calls, one for
/// each way to cut a prefix of those piles into turns, unless that is a base case.
fn new_row(rules: &Rules, left: usize, largest_m: usize) -> Vec<u32> {
    let mut row = vec![0; (1 + largest_m) * places(left)];
    let state = State { i: rules.piles.len() - left, m: left, ..State::START };
    let doublings = if rules.is_base(state) { 0 } else { left };
    let top = u64::from(STEPS_PER_CALL) << (doublings % 32);
    row[doublings / 32] = top as u32;
    row[places(doublings) - 1] |= (top >> 32) as u32;
    row
}

fn own_steps(left: usize) -> Columns {
    let mut steps = Columns::new(places(left));
    steps.add(&[STEPS_PER_CALL]);
    steps
}
