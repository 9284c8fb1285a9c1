//! Numbers as they read in a sentence.

use std::fmt::Display;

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
pub(crate) fn compact(count: impl Display) -> String {
    const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let digits = count.to_string();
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

/// Text short enough to quote in a message.
pub(crate) fn abridged(text: impl Display) -> String {
    const MOST_CHARACTERS: usize = 40;
    let mut text = text.to_string();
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
        assert_eq!(compact(9_999_999), "9,999,999");
        assert_eq!(compact(82_875_066), "8.3 × 10⁷");
        assert_eq!(compact(9_960_000_000u64), "1.0 × 10¹⁰");
        assert_eq!(compact("412598927162405176470598449211"), "4.1 × 10²⁹");
    }

    #[test]
    fn ordinals_have_the_right_ending() {
        assert_eq!(
            [2, 11, 21, 112, 1003].map(ordinal),
            ["second", "11th", "21st", "112th", "1,003rd"]
        );
    }
}
