//! Reads one number exactly, in integer arithmetic.

use super::token::{INVISIBLE, NARROW_SPACE, Token, normalize};
use crate::error::{ErrorCode, Result};
use crate::game::{PileFault, Piles};

/// The types that languages write after a number. `k` and `m` are not here: they may multiply.
const SUFFIXES: &str =
    "l ll u ul ull lu llu n f d i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize f32 f64";

/// Stands for every value that is too large, so that no arithmetic overflows.
const TOO_LARGE: u64 = Piles::MOST_STONES as u64 + 1;

enum Problem {
    Pile(PileFault),
    Malformed,
    Ambiguous(&'static str),
}

/// The stones in the pile at `index`.
pub(super) fn stones(token: &Token, index: usize) -> Result<u32> {
    value(token).map_err(|fault| match fault {
        Problem::Pile(fault) => fault.refusal(index, &token.excerpt()).at(token.span()),
        Problem::Malformed => token.not_a_number(),
        Problem::Ambiguous(message) => token.quoted_error(ErrorCode::Ambiguous, message),
    })
}

/// Whether it is a number, legal as a pile or not, and not a date or the like.
pub(super) fn is_plain(token: &Token) -> bool {
    token.is_number() && !matches!(value(token), Err(Problem::Malformed))
}

fn value(token: &Token) -> std::result::Result<u32, Problem> {
    let mut text = Vec::new();
    for c in token.text.chars().map(normalize) {
        if matches!(c, NARROW_SPACE | INVISIBLE) {
            return Err(Problem::Ambiguous(
                "has a special space in it, so it could be one pile or two. Remove it, or use a comma.",
            ));
        }
        text.push(u8::try_from(c).map_err(|_| Problem::Malformed)?.to_ascii_lowercase());
    }
    let mut rest = &text[..];
    let is_negative = take_sign(&mut rest);
    let (whole, has_fraction) = match rest {
        [b'0', b'x', digits @ ..] => in_radix(digits, 16),
        [b'0', b'o', digits @ ..] => in_radix(digits, 8),
        [b'0', b'b', digits @ ..] => in_radix(digits, 2),
        _ => in_decimal(rest),
    }?;
    let fault = match whole {
        _ if is_negative => PileFault::TooSmall,
        TOO_LARGE => PileFault::TooLarge,
        _ if has_fraction => PileFault::NotWhole,
        0 => PileFault::TooSmall,
        _ => return Ok(whole as u32),
    };
    Err(Problem::Pile(fault))
}

/// A number's whole part, and whether it has a fraction.
type Parsed = std::result::Result<(u64, bool), Problem>;

fn in_radix(mut rest: &[u8], radix: u32) -> Parsed {
    let digits = take_digits(&mut rest, radix);
    if digits.is_empty() || !is_suffix(rest) {
        return Err(Problem::Malformed);
    }
    Ok((capped(&digits, radix), false))
}

fn in_decimal(mut rest: &[u8]) -> Parsed {
    let mut digits = take_digits(&mut rest, 10);
    let mut point = digits.len();
    if let [b'.', after @ ..] = rest {
        rest = after;
        digits.extend(take_digits(&mut rest, 10));
    }
    let is_bare = matches!(rest, [] | [b'.', b'0'..=b'9', _, _, ..]);
    if is_bare && (1..=3).contains(&point) && digits.len() == point + 3 && digits[0] != 0 {
        return Err(Problem::Ambiguous(
            "has a dot that could mark thousands or decimals. Write it without one.",
        ));
    }
    let has_leading_zero = point > 1 && digits[0] == 0;
    if let [b'e', after @ ..] = rest {
        rest = after;
        let is_negative = take_sign(&mut rest);
        let exponent = take_digits(&mut rest, 10);
        if exponent.is_empty() {
            return Err(Problem::Malformed);
        }
        let shift = capped(&exponent, 10) as usize;
        point = if is_negative { point.saturating_sub(shift) } else { point + shift };
    }
    if !is_suffix(rest) {
        return Err(Problem::Malformed);
    }
    if has_leading_zero {
        return Err(Problem::Ambiguous(
            "starts with 0, so it could be octal, or what precedes it could mark thousands. \
             Write each pile in plain digits, with no leading zero.",
        ));
    }
    // Ten more zeros make any number but 0 too large.
    digits.extend([0; 10]);
    let (whole, fraction) = digits.split_at(point.min(digits.len()));
    Ok((capped(whole, 10), fraction.iter().any(|&digit| digit != 0)))
}

/// Takes a leading sign, and says whether it was a minus.
fn take_sign(rest: &mut &[u8]) -> bool {
    let [sign @ (b'+' | b'-'), after @ ..] = *rest else { return false };
    *rest = after;
    *sign == b'-'
}

/// Takes the leading digits, with the `_` and `'` that group them.
fn take_digits(rest: &mut &[u8], radix: u32) -> Vec<u8> {
    let mut digits = Vec::new();
    while let [byte, after @ ..] = *rest {
        match char::from(*byte).to_digit(radix) {
            Some(digit) => digits.push(digit as u8),
            None if *byte == b'_' => {}
            None if *byte == b'\''
                && after.iter().take_while(|b| b.is_ascii_digit()).count() == 3 => {}
            None => break,
        }
        *rest = after;
    }
    digits
}

fn capped(digits: &[u8], radix: u32) -> u64 {
    let push = |value: u64, &digit| (value * u64::from(radix) + u64::from(digit)).min(TOO_LARGE);
    digits.iter().fold(0, push)
}

fn is_suffix(rest: &[u8]) -> bool {
    rest.is_empty() || SUFFIXES.as_bytes().split(|&b| b == b' ').any(|suffix| suffix == rest)
}
