use std::cmp::max;

struct Search {
  n: usize,
  suffix: Vec<i32>,
  cache: Vec<Vec<i32>>, //: cache
}

#[allow(non_snake_case)]
impl Search {
  // The mover's stones from this state on.
  fn dfs(&mut self, i: usize, M: usize) -> i32 { //: enter
    if i + 2 * M >= self.n { //: base-test
      return self.suffix[i]; //: base
    }
    if self.cache[i][M] > 0 { //: lookup
      return self.cache[i][M]; //: hit
    } //: cache
    let mut best = 0; //: start
    for X in 1..=2 * M { //: loop
      let rest = self.dfs(i + X, max(M, X)); //: recurse
      best = max(best, self.suffix[i] - rest); //: max
    }
    self.cache[i][M] = best; //: store
    best //: return
  }
}

impl Solution {
  pub fn stone_game_ii(piles: Vec<i32>) -> i32 {
    let n = piles.len();
    let mut suffix = vec![0; n + 1];
    for i in (0..n).rev() {
      suffix[i] = suffix[i + 1] + piles[i];
    }
    let mut search = Search {
      n,
      suffix,
      cache: vec![vec![0; n + 1]; n], //: cache
    };
    search.dfs(0, 1)
  }
}
