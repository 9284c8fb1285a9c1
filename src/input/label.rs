//! Finds the list that the text itself calls its input, as a judge's report does.

use super::code::{Group, closes};
use super::expression;
use super::sheet::first_value;
use super::token::Token;
use crate::error::Result;

pub(super) const INPUT: &str = "Input 输入 最后执行的输入";

/// What the words just before a token make of it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Label {
    None,
    /// `piles`, so far without `=` or `:`.
    Name,
    Piles,
    Input,
}

/// The tokens between that list's brackets, if there is exactly one labelled input.
pub(super) fn find_list<'t, 'a>(tokens: &'t [Token<'a>]) -> Result<Option<&'t [Token<'a>]>> {
    let (mut label, mut found) = (Label::None, None);
    for (at, token) in tokens.iter().enumerate() {
        if token.is_any_word(INPUT) {
            label = Label::Input;
        } else if token.is_any_word("piles") {
            label = if label == Label::None { Label::Name } else { label };
        } else if token.is(":=") && label == Label::Name {
            label = Label::Piles;
        } else if !token.is(":=*\"\t\n") {
            // `piles: [Int]` and `piles = []` give no input.
            let next = tokens.get(at + 1).filter(|_| token.is("[{")).unwrap_or(token);
            if label >= Label::Piles && next.is_number() && found.replace((at, label)).is_some() {
                return Ok(None);
            }
            label = Label::None;
        }
    }
    let Some((at, label)) = found else { return Ok(None) };
    let Some(list) = plain_list(tokens, at) else { return Ok(None) };
    // Unlike a report, an assignment may be followed by code that changes the list.
    let is_code = label == Label::Piles && list.before.last().is_some_and(|last| last.is("="));
    let mut related = Vec::new();
    for line in list.after.split_inclusive(|token| token.is("\n")) {
        if related.is_empty() || is_code && line.iter().any(|token| token.is_any_word("piles")) {
            related.extend_from_slice(line);
        }
    }
    let before = &list.before[at.saturating_sub(2)..];
    expression::check_is_literal(&Group { before, after: &related, ..list })?;
    // What comes straight after the list may be more piles, or another test case.
    let goes_on = first_value(&related).is_some_and(Token::is_number)
        || first_value(list.after).is_some_and(|next| next.is("["));
    Ok((!goes_on).then_some(list.inside))
}

/// The list that opens at `at`, if it has no other brackets inside.
fn plain_list<'t, 'a>(tokens: &'t [Token<'a>], at: usize) -> Option<Group<'t, 'a>> {
    let (before, rest) = tokens.split_at_checked(at)?;
    let (open, rest) = rest.split_first().filter(|(open, _)| open.is("[{"))?;
    let (inside, rest) = rest.split_at_checked(rest.iter().position(|t| t.is("([{)]}"))?)?;
    let (close, after) = rest.split_first()?;
    let group = Group { before, open, inside, after, outer: None };
    (closes(open, close) && !group.is_size(close)).then_some(group)
}
