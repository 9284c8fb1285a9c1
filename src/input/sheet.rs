//! Finds the one row or column of numbers in text that has no bracketed list.

use super::code::find_adjacent_numbers;
use super::list::{self, Context};
use super::number::is_plain;
use super::token::Token;
use crate::error::{ErrorCode, Result};

/// Words that stand for a value, so skipping one as a title would drop a pile.
const VALUE_WORDS: &str = "N/A NA NaN null nil None undefined inf Infinity true false \
    zero one two three four five six seven eight nine ten";

type Row<'t, 'a> = &'t [Token<'a>];

pub(super) fn numbers<'a>(tokens: &[Token<'a>]) -> Result<Vec<Token<'a>>> {
    if !tokens.iter().any(Token::is_number) {
        let is_empty_list = tokens.windows(2).any(|pair| pair[0].is("([{") && pair[1].is(")]}"));
        let other = tokens.iter().find(|token| !token.is_separator() && !is_empty_list);
        return other.map_or(Ok(Vec::new()), |token| Err(token.not_a_number()));
    }
    let rows: Vec<Row> =
        tokens.split(|t| t.is("\n")).filter(|row| first_value(row).is_some()).collect();
    let last_with_number = rows.iter().rposition(|row| row.iter().any(Token::is_number));
    let titles =
        rows[..last_with_number.unwrap_or(0)].iter().take_while(|row| is_title(row)).count();
    if let Some(header) = rows[..titles].last() {
        check_header(header)?;
    }
    if let ([sep, _, mark], [row]) = (rows[0], &rows[titles..])
        && sep.text == "sep"
        && !mark.is(",")
        && let Some(comma) = row.iter().find(|token| token.is(","))
    {
        let message = "is not this file's separator, so it may mark thousands or decimals.";
        return Err(comma.quoted_error(ErrorCode::Ambiguous, message));
    }
    match rows[titles..] {
        [row] => list::numbers(without_label(row)?, Context::Bare),
        ref rows => read_column(rows),
    }
}

pub(super) fn first_value<'t, 'a>(row: Row<'t, 'a>) -> Option<&'t Token<'a>> {
    row.iter().find(|token| !token.is_separator())
}

fn is_title(row: Row) -> bool {
    let starts_with_word =
        row.iter().find(|t| t.is_word() || t.is_number()).is_some_and(Token::is_word);
    // A date and a time side by side are not piles.
    starts_with_word && !is_missing_value(row) && !find_adjacent_numbers(row).is_some_and(is_plain)
}

fn is_missing_value(cell: Row) -> bool {
    let mut values = cell.iter().filter(|token| !token.is_separator());
    let is_value = |only: &Token| only.is_any_word(VALUE_WORDS) || is_mistyped_number(only);
    values.next().is_some_and(is_value) && values.next().is_none()
}

/// Digits, and letters that look like them, as in `l0`.
fn is_mistyped_number(word: &Token) -> bool {
    let mut rest = word.text.bytes().filter(|c| !b"lIO".contains(c)).peekable();
    rest.peek().is_some() && rest.all(|c| c.is_ascii_digit())
}

/// Right above the piles, `Alice 2` may be one of them. `pile 1, pile 2` is a header.
fn check_header(header: Row) -> Result<()> {
    let is_numbered = |pair: &&[Token]| pair[0].is_word() && pair[1].is_number();
    let numbered = header.windows(2).filter(is_numbered).count();
    let numbers_columns =
        numbered > 1 && numbered == header.iter().filter(|t| t.is_number()).count();
    match header.iter().rfind(|token| !token.is_separator()) {
        Some(last) if is_plain(last) && !numbers_columns => {
            let message = "could be a pile with a label, or part of a title. Keep only the piles.";
            Err(last.quoted_error(ErrorCode::Ambiguous, message))
        }
        _ => Ok(()),
    }
}

/// The row without its label or prompt, and without empty cells at its ends.
fn without_label<'t, 'a>(row: Row<'t, 'a>) -> Result<Row<'t, 'a>> {
    let lead = &row[..row.iter().take_while(|token| !token.is_number()).count()];
    let label = label_length(lead);
    let between = &lead[label..];
    if let Some(open) = between.iter().rfind(|token| token.is("([{")) {
        let message = "does not hold a plain list. Write the piles as [2, 7, 9].";
        return Err(open.quoted_error(ErrorCode::Syntax, message));
    }
    if let Some(other) = first_value(between) {
        return Err(other.not_a_number());
    }
    // One separator ends a label. Without a label, tabs only indent.
    let mut separators = between.iter().filter(|t| t.is(",;") || label > 0 && t.is("\t"));
    match separators.nth(usize::from(label > 0)) {
        Some(extra) => Err(list::missing_value(extra, 0)),
        None => Ok(trimmed(&row[label..])),
    }
}

/// How many of the tokens before a row's first number are a label: `piles =`, `>>>` or a name.
fn label_length(lead: Row) -> usize {
    let ends_label = |at: &usize| match &lead[..=*at] {
        [.., arrow, minus] if minus.is("-") => arrow.is("<"),
        _ => lead[*at].is(":=>"),
    };
    if let Some(end) = (0..lead.len()).rfind(ends_label) {
        return end + 1;
    }
    let start = lead.iter().take_while(|token| token.is_separator()).count();
    let end = start + lead[start..].iter().take_while(|token| !token.is(",;|\t")).count();
    let cell = &lead[start..end];
    // A lone `x` is more likely a typo than a name.
    let is_name = cell.iter().any(|token| token.is_word() && token.text.len() > 1)
        && (end < lead.len() || cell.last().is_some_and(|last| last.is_word() || last.is(")]")))
        && !is_missing_value(cell);
    if is_name { end } else { 0 }
}

/// Without separators at either end. The quotes next to the outer values stay.
fn trimmed<'t, 'a>(row: Row<'t, 'a>) -> Row<'t, 'a> {
    let is_value = |token: &Token| !token.is_separator();
    let (Some(first), Some(last)) = (row.iter().position(is_value), row.iter().rposition(is_value))
    else {
        return &[];
    };
    let is_quote = |at: usize| usize::from(row.get(at).is_some_and(|token| token.is("\"")));
    &row[first - is_quote(first.wrapping_sub(1))..=last + is_quote(last + 1)]
}

/// A column, a bulleted list, or a row that was wrapped after its commas.
fn read_column<'a>(rows: &[Row<'_, 'a>]) -> Result<Vec<Token<'a>>> {
    let has_bullets = rows.iter().all(|row| matches!(row, [bullet, _] if bullet.is("-*•")));
    let ends_in_comma = |row: &Row| row.last().is_some_and(|last| last.is(","));
    let is_wrapped = rows.iter().position(|row| !ends_in_comma(row)) == Some(rows.len() - 1);
    let column =
        |row: Row| row.iter().take_while(|t| t.is_separator()).filter(|t| t.is(",;|\t")).count();
    let first_column = column(rows[0]);
    let mut numbers = Vec::new();
    for (at, &row) in rows.iter().enumerate() {
        let cells = match row {
            [_, item @ ..] if has_bullets => item,
            [label, ..] if at == 0 && label.is_word() => without_label(row)?,
            _ => trimmed(row),
        };
        // Brackets, because a comma beside a line end shows that commas separate piles.
        let found = list::numbers(cells, Context::Brackets)?;
        if let Some(last) = found.last()
            && !is_wrapped
            && (found.len() > 1 || column(row) != first_column)
        {
            return Err(match numbers[..] {
                [count] if rows.len() == 2 && found.len() > 1 => Token::quoted_error(
                    &count,
                    ErrorCode::Ambiguous,
                    "on the first line may be the count of piles, or a pile. Remove it, or join the lines.",
                ),
                _ => last.quoted_error(
                    ErrorCode::Ambiguous,
                    "is in another column of a table, or follows a thousands or decimal mark. \
                     Give one row or one column, in plain digits.",
                ),
            });
        }
        numbers.extend(found);
    }
    Ok(numbers)
}
