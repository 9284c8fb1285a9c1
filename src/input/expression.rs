//! Refuses a list that is part of a computation, such as `[1] * 5` or `sorted([9, 2])`.

use super::code::Group;
use super::token::Token;
use crate::error::{ErrorCode, Result};

/// Functions that change a list, so that its literal is not the piles.
const LIST_CHANGERS: &str = "sort sorted toSorted reverse reversed toReversed rev flip shuffle \
    repeat rep tile append push push_back extend insert pop concat";
/// Methods that leave a list as it is, or that test a result.
const HARMLESS_METHODS: &str = "to_vec to_owned into clone toList toArray toIntArray toMutableList \
    astype to toBe toEqual";

pub(super) fn check_is_literal(list: &Group) -> Result<()> {
    let is_call = |pair: &&[Token]| pair[0].is_any_word(LIST_CHANGERS) && pair[1].is("(!");
    let changer = list.before.windows(2).chain(list.after.windows(2)).find(is_call);
    let cause =
        changer.map(|pair| &pair[0]).or(operator(list)).or(repeat(list)).or(later_change(list));
    let message = "may change the list, and code is not run. Write out every pile.";
    cause.map_or(Ok(()), |token| Err(token.quoted_error(ErrorCode::Ambiguous, message)))
}

fn operator<'t, 'a>(list: &Group<'t, 'a>) -> Option<&'t Token<'a>> {
    let is_operand = |token: &Token| token.is_number() || token.is_word() || token.is("()[]");
    let closers = list.after.iter().take_while(|token| token.is(")")).count();
    match &list.after[closers..] {
        [index, ..] if index.is("[") => return Some(index),
        [dot, name, ..] if dot.is(".") && dot.touches(name) && name.is_word() => {
            return Some(name).filter(|name| !name.is_any_word(HARMLESS_METHODS));
        }
        [signed, ..] if signed.is_number() && closers > 0 => return Some(signed),
        [sign, operand, ..] if sign.is("*+-/×") && is_operand(operand) => return Some(sign),
        [sign, again, operand, ..] if sign.is("*+/") && again.is("*+/") && is_operand(operand) => {
            return Some(sign);
        }
        _ => {}
    }
    // Back over a call such as `np.array(`, to what it is combined with.
    let call = list.before.iter().rev().take_while(|t| t.is_word() || t.is("(.")).count();
    match &list.before[..list.before.len() - call] {
        [.., operand, sign] if sign.is("*+×") && is_operand(operand) => Some(sign),
        [.., sign, equals] if sign.is("*+") && equals.is("=") => Some(sign),
        [.., arrow, minus] if arrow.is("<") && minus.is("-") => None,
        [.., minus] if minus.is("-") && minus.touches(list.open) => Some(minus),
        _ => None,
    }
}

/// Rust's `[1; 5]` is five piles.
fn repeat<'t, 'a>(list: &Group<'t, 'a>) -> Option<&'t Token<'a>> {
    match list.inside {
        [_, semicolon, _] if semicolon.is(";") => Some(semicolon),
        _ => None,
    }
}

/// A later statement that changes the list's variable: `piles[0] = 5` or `piles += more`.
fn later_change<'t, 'a>(list: &Group<'t, 'a>) -> Option<&'t Token<'a>> {
    let equals = list.before.iter().rposition(|token| token.is("="))?;
    let name = list.before[..equals].iter().rfind(|token| token.is_word())?;
    list.after.split(|token| token.is(";\n")).find_map(|statement| {
        let (first, rest) = statement.split_first()?;
        (first.text == name.text && rest.iter().any(|token| token.is("="))).then_some(first)
    })
}
