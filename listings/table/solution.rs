use std::cmp::{max, min};

#[allow(non_snake_case)]
impl Solution {
  pub fn stone_game_ii(piles: Vec<i32>) -> i32 {
    let n = piles.len();
    let mut suffix = vec![0; n + 1];
    for i in (0..n).rev() {
      suffix[i] = suffix[i + 1] + piles[i];
    }

    // The mover's stones from each state on.
    let mut dp = vec![vec![0; n + 1]; n + 1];
    for i in (0..n).rev() {
      for M in 1..=n {
        for X in 1..=min(2 * M, n - i) {
          dp[i][M] = max(dp[i][M], suffix[i] - dp[i + X][max(M, X)]);
        }
      }
    }
    dp[0][1]
  }
}
