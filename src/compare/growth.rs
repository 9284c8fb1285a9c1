//! Exact counts against the number of piles. The stones in the piles make no difference to them.

use num_bigint::BigUint;
use serde::Serialize;
use tsify::Tsify;

use crate::calls::CallTree;
use crate::error::Result;
use crate::game::{Method, Piles};
use crate::scene::status::Count;
use crate::search::{Algorithm, Search};

/// Every size up to this one is counted, which is enough to show the curves part.
const DENSE_UP_TO: usize = 20;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Costs {
    pub piles: usize,
    pub brute_force: Cost,
    pub memo: Cost,
    pub states: Cost,
    /// 2n², which the states never exceed.
    pub bound: Cost,
}

#[derive(Serialize, Tsify)]
pub struct Cost {
    /// Rounded past 2⁵³.
    pub size: f64,
    pub count: Count,
}

impl Cost {
    fn new(count: BigUint) -> Self {
        const BASE: f64 = (1u64 << 32) as f64;
        let digits = count.iter_u32_digits().rev();
        let size = digits.fold(0.0, |size, digit| size * BASE + f64::from(digit));
        Self { size, count: Count::new(count) }
    }
}

/// Sizes from 1 to at least `piles`, which is among them. They thin out as the curves flatten.
pub(crate) fn growth(piles: usize, method: Method) -> Result<Vec<Costs>> {
    let last = piles.max(DENSE_UP_TO);
    let next =
        |&n: &usize| (n < last).then(|| last.min(n + if n < DENSE_UP_TO { 1 } else { n / 4 }));
    std::iter::successors(Some(1), next).map(|piles| costs(piles, method)).collect()
}

pub(crate) fn costs(piles: usize, method: Method) -> Result<Costs> {
    let ones = Piles::new(vec![1; piles])?;
    let search = match method {
        Method::Minimax => Search::new(&ones, Algorithm::Memo, None)?,
        _ => Search::suffix(&ones, Algorithm::Memo)?,
    };
    let memo = search.tree().calls(search.root());
    let skipped = search.calls_skipped(&search.tree().end_of(vec![search.root()]));
    Ok(Costs {
        piles,
        brute_force: Cost::new(skipped + &memo),
        memo: Cost::new(memo),
        states: Cost::new(search.tally_of(search.root()).stored.into()),
        bound: Cost::new((2 * piles * piles).into()),
    })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    type Seen = HashSet<(bool, usize, usize)>;

    fn calls(left: usize, alice: bool, m: usize, cache: &mut Option<Seen>) -> u32 {
        if left == 0 || cache.as_mut().is_some_and(|seen| !seen.insert((alice, left, m))) {
            return 1;
        }
        1 + (1..=left.min(2 * m)).map(|x| calls(left - x, !alice, m.max(x), cache)).sum::<u32>()
    }

    #[test]
    fn counts_match_a_real_recursion() {
        let rows = growth(5, Method::Minimax).unwrap();
        assert_eq!(rows.len(), DENSE_UP_TO);
        for row in rows {
            let mut cache = Some(Seen::new());
            assert_eq!(row.brute_force.size, f64::from(calls(row.piles, true, 1, &mut None)));
            assert_eq!(row.memo.size, f64::from(calls(row.piles, true, 1, &mut cache)));
            assert_eq!(row.states.size, cache.unwrap().len() as f64);
            assert!(row.states.size <= row.bound.size);
        }
    }

    #[test]
    fn a_long_row_ends_on_its_own_size_with_every_digit() {
        let last = growth(100, Method::Minimax).unwrap().pop().unwrap();
        assert_eq!((last.piles, last.bound.size), (100, 20_000.0));
        assert_eq!(last.brute_force.count.exact, "412,598,927,162,405,176,470,598,449,211");
        assert!((last.brute_force.size / 4.125_989_271_624e29 - 1.0).abs() < 1e-9);
    }
}
