//! Numbers as they read in a sentence.

use std::fmt::Display;

use num_bigint::BigUint;

/// A count's digits. The library's own `Display` would bring all its long multiplication and
/// division into the wasm, for no gain at these sizes.
pub(crate) fn decimal(count: &BigUint) -> String {
    const BILLION: u32 = 1_000_000_000;
    let mut groups = Vec::new();
    let mut rest = count.clone();
    loop {
        if let Ok(leading) = u64::try_from(&rest) {
            return groups
                .iter()
                .rev()
                .fold(leading.to_string(), |text, group| text + &format!("{group:09}"));
        }
        groups.push((&rest % BILLION).iter_u32_digits().next().unwrap_or(0));
        rest /= BILLION;
    }
}

/// `1234567` as `1,234,567`.
pub(crate) fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (place, digit) in digits.chars().enumerate() {
        if place > 0 && (digits.len() - place).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `1 pile`, `2 piles`.
pub(crate) fn counted(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    let ending = if number == "1" { "" } else { "s" };
    format!("{number} {noun}{ending}")
}

/// `first`, `second`, … `11th`, `21st`, for a place counted from 1.
pub(crate) fn ordinal(place: usize) -> String {
    const SPELLED: [&str; 5] = ["first", "second", "third", "fourth", "fifth"];
    if let Some(word) = SPELLED.get(place.wrapping_sub(1)) {
        return (*word).to_owned();
    }
    let ending = match (place % 100, place % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{}{ending}", grouped(place))
}

/// A count at a glance: `82,563`, or `4.1 × 10²⁹` from ten million on.
pub(crate) fn compact(count: &BigUint) -> String {
    const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let digits = decimal(count);
    if digits.len() <= 7 {
        return grouped(digits);
    }
    let leading = digits.bytes().take(3).fold(0, |sum, digit| 10 * sum + u32::from(digit - b'0'));
    let (tenths, exponent) = match (leading + 5) / 10 {
        100 => (10, digits.len()),
        tenths => (tenths, digits.len() - 1),
    };
    let raised = |digit: u8| SUPERSCRIPTS[usize::from(digit - b'0')];
    let exponent: String = exponent.to_string().bytes().map(raised).collect();
    format!("{}.{} × 10{exponent}", tenths / 10, tenths % 10)
}

/// `3 calls`, `4.1 × 10²⁹ calls`.
pub(crate) fn calls(count: &BigUint) -> String {
    counted(compact(count), "call")
}

/// Text short enough to quote in a message.
pub(crate) fn abridged(text: &str) -> String {
    const MOST_CHARACTERS: usize = 40;
    let mut text = text.to_owned();
    if let Some((cut, _)) = text.char_indices().nth(MOST_CHARACTERS) {
        text.truncate(cut);
        text.push('…');
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn large_counts_round_to_two_figures() {
        assert_eq!(compact(&9_999_999u64.into()), "9,999,999");
        assert_eq!(compact(&82_875_066u64.into()), "8.3 × 10⁷");
        assert_eq!(compact(&9_960_000_000u64.into()), "1.0 × 10¹⁰");
        assert_eq!(compact(&412598927162405176470598449211u128.into()), "4.1 × 10²⁹");
    }

    #[test]
    fn digits_match_the_library() {
        for count in [BigUint::ZERO, BigUint::from(10u32).pow(29), BigUint::from(3u32).pow(600)] {
            assert_eq!(decimal(&count), count.to_string());
        }
    }

    #[test]
    fn ordinals_have_the_right_ending() {
        assert_eq!(
            [2, 11, 21, 112, 1003].map(ordinal),
            ["second", "11th", "21st", "112th", "1,003rd"]
        );
    }
}
