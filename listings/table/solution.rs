use std::cmp::max;

#[allow(non_snake_case)]
impl Solution {
  pub fn stone_game_ii(piles: Vec<i32>) -> i32 {
    let n = piles.len();
    let mut suffix = vec![0; n + 1];
    for i in (0..n).rev() {
      suffix[i] = suffix[i + 1] + piles[i];
    }

    // The mover's stones from each state on.
    let mut dp = vec![vec![0; n + 1]; n];
    for i in (0..n).rev() { //: rows
      for M in 1..=n { //: columns
        if i + 2 * M >= n { //: base-test
          dp[i][M] = suffix[i]; //: base
          continue;
        }
        let mut best = 0; //: start
        for X in 1..=2 * M { //: loop
          let rest = dp[i + X][max(M, X)]; //: read
          best = max(best, suffix[i] - rest); //: max
        }
        dp[i][M] = best; //: store
      }
    }
    dp[0][1] //: return
  }
}
