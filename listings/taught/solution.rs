use std::cmp::{max, min};
use std::collections::HashMap; //: cache

struct Search {
  piles: Vec<i32>,
  n: usize,
  cache: HashMap<(bool, usize, usize), i32>, //: cache
}

#[allow(non_snake_case)]
impl Search {
  // Alice's stones from this state on.
  fn dfs(&mut self, alice: bool, //: enter
         i: usize, M: usize) -> i32 { //: enter
    if i == self.n { return 0; } //: base-test base
    let key = (alice, i, M); //: lookup
    if let Some(&value) = self.cache.get(&key) { //: lookup
      return value; //: hit
    } //: cache
    let mut best = if alice { 0 } else { i32::MAX }; //: start
    let mut total = 0; //: start-total
    for X in 1..=2 * M { //: loop
      if i + X > self.n { break; } //: bounds
      total += self.piles[i + X - 1]; //: total
      let rest = self.dfs(!alice, i + X, max(M, X)); //: recurse
      if alice { best = max(best, total + rest); } //: max
      else { best = min(best, rest); } //: min
    }
    self.cache.insert(key, best); //: store
    best //: return
  }
}

impl Solution {
  pub fn stone_game_ii(piles: Vec<i32>) -> i32 {
    let mut search = Search {
      n: piles.len(),
      piles,
      cache: HashMap::new(), //: cache
    };
    search.dfs(true, 0, 1)
  }
}
