//! Finds the one row or column of numbers in text that has no bracketed list.

use super::code::find_run;
use super::list::{self, Setting};
use super::number::is_plain;
use super::token::Token;
use crate::error::{ErrorCode, Result};

/// Words that stand for a value, so that to skip one as a title would drop a pile.
const VALUE_WORDS: &str = "NA NaN null nil None undefined inf Infinity true false \
    zero one two three four five six seven eight nine ten";

type Row<'t, 'a> = &'t [Token<'a>];

pub(super) fn numbers<'a>(tokens: &[Token<'a>]) -> Result<Vec<Token<'a>>> {
    if !tokens.iter().any(Token::is_number) {
        let is_empty_list = tokens.windows(2).any(|pair| pair[0].is("([{") && pair[1].is(")]}"));
        let other = tokens.iter().find(|token| !token.is_filler() && !is_empty_list);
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
    match rows[titles..] {
        [row] => list::numbers(without_label(row)?, Setting::Bare),
        ref rows => down_the_rows(rows),
    }
}

fn first_value<'t, 'a>(row: Row<'t, 'a>) -> Option<&'t Token<'a>> {
    row.iter().find(|token| !token.is_filler())
}

fn is_title(row: Row) -> bool {
    let starts_with_word =
        row.iter().find(|t| t.is_word() || t.is_number()).is_some_and(Token::is_word);
    // A date and a time side by side are not piles.
    starts_with_word && !is_lost_value(row) && !find_run(row).is_some_and(is_plain)
}

/// `NaN`, `N/A`, `#REF!` and the like.
fn is_lost_value(cell: Row) -> bool {
    let mut values = cell.iter().filter(|token| !token.is_filler());
    match (values.next(), values.next()) {
        (Some(only), None) => only.is_among(VALUE_WORDS),
        (Some(first), Some(second)) => {
            first.is("#") && first.touches(second) || first.is_among("N") && second.is("/")
        }
        _ => false,
    }
}

/// Right above the piles, `Alice 2` may be one of them. `pile 1, pile 2` is a header.
fn check_header(header: Row) -> Result<()> {
    let is_numbered = |pair: &&[Token]| pair[0].is_word() && pair[1].is_number();
    match header.iter().rfind(|token| !token.is_filler()) {
        Some(last) if is_plain(last) && header.windows(2).filter(is_numbered).count() < 2 => {
            let complaint = "could be a pile or part of a title. Keep only the piles.";
            Err(last.blame(ErrorCode::Ambiguous, complaint))
        }
        _ => Ok(()),
    }
}

/// The row without its label or prompt, and without empty cells at its ends.
fn without_label<'t, 'a>(row: Row<'t, 'a>) -> Result<Row<'t, 'a>> {
    let lead = &row[..row.iter().take_while(|token| !token.is_number()).count()];
    let label = &lead[..lead.iter().rposition(|token| !token.is_filler()).map_or(0, |at| at + 1)];
    let is_label = match label {
        [] => true,
        [.., arrow, minus] if arrow.is("<") && minus.is("-") => true,
        [.., end] if end.is(":=>") => true,
        _ => is_name(label),
    };
    if let Some(fault) = first_value(label).filter(|_| !is_label) {
        return Err(lead.iter().rfind(|token| token.is("([{")).map_or(
            fault.not_a_number(),
            |open| {
                open.blame(
                    ErrorCode::Syntax,
                    "does not hold a plain list. Write the piles as [2, 7, 9].",
                )
            },
        ));
    }
    // One separator ends a label, and a Markdown row starts with a bar.
    let mut separators = lead[label.len()..].iter().filter(|token| token.is(",;"));
    if let Some(extra) = separators.nth(usize::from(!label.is_empty())) {
        return Err(list::missing_value(extra, 0));
    }
    Ok(trimmed(&row[label.len()..]))
}

/// One cell of words, such as `Stones (kg)`. A lone `x` is more likely a slip of the finger.
fn is_name(label: Row) -> bool {
    let cell = trimmed(label);
    cell.iter().any(|token| token.is_word() && token.text.len() > 1)
        && cell.iter().all(|token| !token.is(",;|\t=:"))
        && cell.last().is_some_and(|last| last.is_word() || last.is(")]"))
        && !is_lost_value(cell)
}

/// Without separators at either end. The quotes next to the outer values stay.
fn trimmed<'t, 'a>(row: Row<'t, 'a>) -> Row<'t, 'a> {
    let is_value = |token: &Token| !token.is_filler();
    let (Some(first), Some(last)) = (row.iter().position(is_value), row.iter().rposition(is_value))
    else {
        return &[];
    };
    let is_quote = |at: usize| usize::from(row.get(at).is_some_and(|token| token.is("\"")));
    &row[first - is_quote(first.wrapping_sub(1))..=last + is_quote(last + 1)]
}

/// A column, a bulleted list, or a row that was wrapped after its commas.
fn down_the_rows<'a>(rows: &[Row<'_, 'a>]) -> Result<Vec<Token<'a>>> {
    let has_bullets = rows.iter().all(|row| matches!(row, [bullet, _] if bullet.is("-*•")));
    let ends_in_comma = |row: &Row| row.last().is_some_and(|last| last.is(","));
    let is_wrapped = rows.iter().position(|row| !ends_in_comma(row)) == Some(rows.len() - 1);
    let column =
        |row: Row| row.iter().take_while(|t| t.is_filler()).filter(|t| t.is(",;|\t")).count();
    let first_column = column(rows[0]);
    let mut numbers = Vec::new();
    for (at, &row) in rows.iter().enumerate() {
        let cells = match row {
            [_, item @ ..] if has_bullets => item,
            _ if is_wrapped && at == 0 => without_label(row)?,
            _ => trimmed(row),
        };
        // Brackets, because a comma beside a line end shows that commas separate piles.
        let found = list::numbers(cells, Setting::Brackets)?;
        if let Some(last) = found.last()
            && !is_wrapped
            && (found.len() > 1 || column(row) != first_column)
        {
            return Err(match numbers[..] {
                [count] if rows.len() == 2 && found.len() > 1 => Token::blame(
                    &count,
                    ErrorCode::Ambiguous,
                    "on the first line may be the count of piles, or a pile. Remove it, or join the lines.",
                ),
                _ => last.blame(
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
