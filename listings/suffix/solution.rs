use std::cmp::{max, min};

// The mover's stones from this state on.
#[allow(non_snake_case)]
fn dfs(i: usize, M: usize, suffix: &[i32], cache: &mut [Vec<i32>]) -> i32 {
  if cache[i][M] > 0 { return cache[i][M]; }
  let n = suffix.len() - 1;
  let mut best = 0;
  for X in 1..=min(2 * M, n - i) {
    best = max(best, suffix[i] - dfs(i + X, max(M, X), suffix, cache));
  }
  cache[i][M] = best;
  best
}

impl Solution {
  pub fn stone_game_ii(piles: Vec<i32>) -> i32 {
    let n = piles.len();
    let mut suffix = vec![0; n + 1];
    for i in (0..n).rev() {
      suffix[i] = suffix[i + 1] + piles[i];
    }
    dfs(0, 1, &suffix, &mut vec![vec![0; n + 1]; n + 1])
  }
}
