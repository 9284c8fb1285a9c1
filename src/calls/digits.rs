//! Big counts as bare 32-bit digits, the least first, for the two loops that handle most of them.
//!
//! `BigUint` allocates each total and carries after each term, which takes several times as long.

use num_bigint::BigUint;

/// A running sum. It adds each place by itself, and leaves the carrying until the end.
pub(crate) struct Columns(Vec<i64>);

impl Columns {
    /// Zero, with room for terms and totals of this many digits.
    pub fn new(places: usize) -> Self {
        Self(vec![0; places])
    }

    pub fn add(&mut self, term: &[u32]) {
        let columns = &mut self.0[..term.len()];
        (0..term.len()).for_each(|place| columns[place] += i64::from(term[place]));
    }

    pub fn subtract(&mut self, term: &[u32]) {
        let columns = &mut self.0[..term.len()];
        (0..term.len()).for_each(|place| columns[place] -= i64::from(term[place]));
    }

    /// Writes the total of both sums.
    pub fn write_with(&self, other: &Self, digits: &mut [u32]) {
        let (own, other) = (&self.0[..digits.len()], &other.0[..digits.len()]);
        let mut column = 0;
        for place in 0..digits.len() {
            column = own[place] + other[place] + (column >> u32::BITS);
            digits[place] = column as u32;
        }
    }

    pub fn total(&self) -> BigUint {
        let mut digits = vec![0; self.0.len()];
        self.write_with(&Self::new(self.0.len()), &mut digits);
        BigUint::new(digits)
    }
}

/// What is left of a count as amounts are taken from it.
pub(super) struct Remainder(Vec<u32>);

impl Remainder {
    pub fn new(count: &BigUint) -> Self {
        Self(count.iter_u32_digits().collect())
    }

    /// Takes `amount`, unless that is more than is left.
    #[inline(always)]
    pub fn take(&mut self, amount: &[u32]) -> bool {
        // With the cache every count has one digit.
        if let ([left], [amount]) = (&mut self.0[..], amount) {
            return left.checked_sub(*amount).map(|rest| *left = rest).is_some();
        }
        self.take_long(amount)
    }

    fn take_long(&mut self, amount: &[u32]) -> bool {
        let excess = |left: &[u32], place| digit(left, place) - digit(amount, place);
        let places = 0..self.0.len().max(amount.len());
        let mut excesses = places.rev().map(|place| excess(&self.0, place));
        if excesses.find(|&excess| excess != 0).is_some_and(i64::is_negative) {
            return false;
        }
        let mut column = 0;
        for place in 0..self.0.len() {
            column = excess(&self.0, place) + (column >> u32::BITS);
            self.0[place] = column as u32;
        }
        self.0.pop_if(|digit| *digit == 0);
        true
    }
}

#[inline(always)]
fn digit(digits: &[u32], place: usize) -> i64 {
    digits.get(place).map_or(0, |&digit| digit.into())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    /// Mostly the digits at which carries and borrows run on.
    fn terms() -> impl Strategy<Value = Vec<Vec<u32>>> {
        let digit = prop_oneof![Just(0), Just(1), Just(u32::MAX), any::<u32>()];
        prop::collection::vec(prop::collection::vec(digit, 0..5), 1..8)
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1140),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn sums_agree_with_the_library(terms in terms()) {
            let mut sum = Columns::new(5);
            sum.subtract(&terms[0]);
            terms.iter().for_each(|term| sum.add(term));
            let expected: BigUint = terms[1..].iter().map(|term| BigUint::from_slice(term)).sum();
            prop_assert_eq!(sum.total(), expected);
        }

        #[test]
        fn remainders_agree_with_the_library(terms in terms()) {
            let mut expected = BigUint::from_slice(&terms[0]);
            let mut remainder = Remainder::new(&expected);
            for term in terms.iter().rev() {
                let amount = BigUint::from_slice(term);
                prop_assert_eq!(remainder.take(term), amount <= expected);
                if amount <= expected {
                    expected -= amount;
                }
                prop_assert_eq!(&BigUint::from_slice(&remainder.0), &expected);
            }
        }
    }
}
