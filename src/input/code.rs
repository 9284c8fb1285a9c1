//! Finds the one bracketed list of numbers in code or prose.

use super::expression;
use super::token::{Kind, Token};
use crate::error::{ErrorCode, Result};

const MOST_DEPTH: usize = 100;
const TWO_LISTS: &str = "There are two lists, and either could be the piles. Keep only one.";

/// Functions whose arguments are the list's items, unlike those of `range`.
const LIST_MAKERS: &str = "of asList listOf mutableListOf arrayListOf arrayOf intArrayOf \
    longArrayOf List Seq Array Vector c qw";

/// A pair of brackets, with the tokens on either side.
#[derive(Clone, Copy)]
pub(super) struct Group<'t, 'a> {
    pub before: &'t [Token<'a>],
    pub open: &'t Token<'a>,
    pub inside: &'t [Token<'a>],
    pub after: &'t [Token<'a>],
    /// The opening bracket of the group around it.
    pub outer: Option<&'t Token<'a>>,
}

/// The tokens between the list's brackets, if there is such a list.
pub(super) fn find_list<'t, 'a>(tokens: &'t [Token<'a>]) -> Result<Option<&'t [Token<'a>]>> {
    let mut opens: Vec<usize> = Vec::new();
    let (mut list, mut size) = (None::<Group>, None);
    for (at, token) in tokens.iter().enumerate() {
        if token.is("([{") {
            if opens.len() == MOST_DEPTH {
                let message = "The brackets are nested too deeply: the limit is 100 levels.";
                return Err(token.error(ErrorCode::Limit, message));
            }
            opens.push(at);
        } else if token.is(")]}") {
            let Some(open) = opens.pop().filter(|&open| closes(&tokens[open], token)) else {
                return Err(
                    token.quoted_error(ErrorCode::Syntax, "has no matching opening bracket.")
                );
            };
            let group = Group {
                before: &tokens[..open],
                open: &tokens[open],
                inside: &tokens[open + 1..at],
                after: &tokens[at + 1..],
                outer: opens.last().map(|&outer| &tokens[outer]),
            };
            if group.is_size(token) {
                size = Some(group);
            } else if group.is_list() && list.replace(group).is_some() {
                return Err(group.open.error(ErrorCode::Ambiguous, TWO_LISTS));
            }
        }
    }
    if let Some(&open) = opens.last() {
        return Err(
            tokens[open].quoted_error(ErrorCode::Syntax, "opens a bracket that is never closed.")
        );
    }
    let Some(list) = list else { return Ok(None) };
    list.check_size(size)?;
    expression::check_is_literal(&list)?;
    list.check_is_alone()?;
    Ok(Some(list.inside))
}

pub(super) fn closes(open: &Token, close: &Token) -> bool {
    use Kind::Mark;
    matches!(
        (open.kind, close.kind),
        (Mark('('), Mark(')')) | (Mark('['), Mark(']')) | (Mark('{'), Mark('}'))
    )
}

impl Group<'_, '_> {
    /// A length or an index: `a[5]`, `[5]int`, `In [1]:`.
    pub fn is_size(&self, close: &Token) -> bool {
        let follows_name = |name: &Token| name.is_word() && name.touches(self.open);
        let goes_on = |next: &Token| next.is("=:") || next.is_word() && close.touches(next);
        self.open.is("[")
            && matches!(self.inside, [only] if only.is_number())
            && (self.before.last().is_some_and(follows_name)
                || self.after.first().is_some_and(goes_on))
    }

    fn is_list(&self) -> bool {
        let first = self.inside.iter().find(|token| !token.is_separator());
        let name = self.before.last().filter(|token| token.is_word());
        if self.open.is("(") {
            // `Array(5)` gives a length, and `(5)` is an accountant's −5.
            let is_several = self.inside.len() > 1;
            let makes_list = name.map_or(is_several, |name| {
                name.is_any_word(LIST_MAKERS) && (is_several || !name.is_any_word("Array Vector"))
            });
            return makes_list && first.is_some_and(Token::is_number);
        }
        // `[x, 7, 9]` is a list too, so that the error can point at `x`.
        let flat = || self.inside.iter().take_while(|token| !token.is("([{:="));
        first.is_some_and(Token::is_number)
            || flat().any(|token| token.is(",")) && flat().any(Token::is_number)
    }

    /// `int a[6] = {2, 7, 9}` is refused, because C fills it up with three zeros.
    fn check_size(&self, size: Option<Group>) -> Result<()> {
        let Some(Group { inside: [length], after, .. }) = size else { return Ok(()) };
        let tokens_between = after.len().checked_sub(self.inside.len() + self.after.len() + 2);
        if self.open.is("{") && matches!(tokens_between, Some(0 | 1)) && !self.has_length(length) {
            let message = "is given as the length, but the list has another. Make them agree.";
            return Err(length.quoted_error(ErrorCode::Ambiguous, message));
        }
        Ok(())
    }

    fn has_length(&self, length: &Token) -> bool {
        length.text == self.inside.iter().filter(|token| token.is_number()).count().to_string()
    }

    /// Browser consoles print `(3) [2, 7, 9]`.
    fn follows_its_length(&self) -> bool {
        matches!(self.before, [.., length, close] if close.is(")") && self.has_length(length))
    }

    /// Other numbers are fine in prose and code, but not where they look like more piles.
    fn check_is_alone(&self) -> Result<()> {
        if let Some(run) = find_adjacent_numbers(self.before).or(find_adjacent_numbers(self.after))
        {
            return Err(run.error(ErrorCode::Ambiguous, TWO_LISTS));
        }
        let mut earlier = self.before.iter().rev().skip_while(|token| token.is_separator());
        let previous = earlier.next();
        let next = self.after.iter().find(|token| !token.is_separator());
        let is_within = |bracket| self.outer.is_some_and(|outer| outer.is(bracket));
        let is_only_item = previous.is_some_and(|t| t.is("[")) && next.is_some_and(|t| t.is("]"));
        if is_within("[") && !is_only_item {
            return Err(self.open.error(ErrorCode::Ambiguous, TWO_LISTS));
        }
        // The number of `Example 1` or `n = 5` belongs to what precedes it.
        let is_named = earlier.next().is_some_and(|token| token.is_word() || token.is("=:"));
        let stray =
            previous.filter(|_| !is_named).into_iter().chain(next).find(|token| token.is_number());
        // With no word to say what it is, a number at any distance may be a pile.
        let outside = || self.before.iter().chain(self.after);
        let unexplained = outside().find(|token| token.is_number());
        let is_bare = !outside().any(Token::is_word) && !self.follows_its_length();
        match stray.or(unexplained.filter(|_| is_bare)) {
            // In `check([2, 7, 9], 10)`, it is another argument.
            Some(stray) if !is_within("(") => {
                let message = "is outside the brackets. Move it inside, or remove it.";
                Err(stray.quoted_error(ErrorCode::Ambiguous, message))
            }
            _ => Ok(()),
        }
    }
}

/// The first of two numbers that have only separators between them.
pub(super) fn find_adjacent_numbers<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<&'t Token<'a>> {
    let values = || tokens.iter().filter(|token| !token.is_separator());
    values().zip(values().skip(1)).find(|(a, b)| a.is_number() && b.is_number()).map(|(a, _)| a)
}
