//! Checks what separates the numbers of a list.

use super::token::{Token, normalize};
use crate::error::{Error, ErrorCode, Result};
use crate::words::ordinal;

/// Whether the numbers stand inside brackets.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Context {
    Brackets,
    Bare,
}

/// What stands between two numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Gap {
    /// A comma alone, which may be part of a number.
    TightComma,
    Comma,
    /// Spaces or line ends alone, which may be part of a number too.
    Space,
    /// A semicolon, a bar or a tab.
    Cell,
    /// A comma beside a line end. It is no evidence of what the other commas mean.
    WrappedComma,
}

/// The numbers of `tokens`, which must hold nothing else but separators and quotes.
pub(super) fn numbers<'a>(tokens: &[Token<'a>], context: Context) -> Result<Vec<Token<'a>>> {
    let mut numbers: Vec<Token> = Vec::new();
    let mut gaps = Vec::new();
    for piece in tokens.split_inclusive(Token::is_number) {
        let (number, between) = match piece {
            [between @ .., last] if last.is_number() => (Some(last), between),
            _ => (None, piece),
        };
        if let Some(other) = between.iter().find(|token| !token.is_separator()) {
            return Err(other.not_a_number());
        }
        check_none_missing(between, numbers.len(), context)?;
        if let (Some(previous), Some(number)) = (numbers.last(), number) {
            gaps.push(gap(previous, between, number));
        }
        numbers.extend(number);
    }
    check_commas(&numbers, &gaps, context)?;
    check_quotes(tokens, numbers.len())?;
    if let [first, second, ..] = &numbers[..]
        && gaps[0] == Gap::Space
        && first.text.as_bytes().ends_with(b".")
        && !second.text.as_bytes().contains(&b'.')
    {
        return Err(
            first.quoted_error(ErrorCode::Ambiguous, "may number the line. Remove it, or its dot.")
        );
    }
    Ok(numbers)
}

pub(super) fn missing_value(separator: &Token, index: usize) -> Error {
    let place = ordinal(index + 1);
    let message =
        format!("The {place} value is missing. Fill it in, or remove the extra separator.");
    separator.error(ErrorCode::Syntax, &message)
}

fn check_none_missing(between: &[Token], index: usize, context: Context) -> Result<()> {
    // Tabs split cells in a spreadsheet, but only indent in code.
    let has_tab_cells = context == Context::Bare && !between.iter().any(|t| t.is(",;|\n"));
    let mut separators = between.iter().filter(|t| t.is(if has_tab_cells { "\t" } else { ",;|" }));
    separators.nth(usize::from(index > 0)).map_or(Ok(()), |extra| Err(missing_value(extra, index)))
}

fn gap(previous: &Token, between: &[Token], next: &Token) -> Gap {
    let has = |marks| between.iter().any(|token| token.is(marks));
    match between {
        [comma] if comma.text == "," && previous.touches(comma) && comma.touches(next) => {
            Gap::TightComma
        }
        _ if has(",") && has("\n") => Gap::WrappedComma,
        _ if has(",") => Gap::Comma,
        _ if has(";|") || has("\t") && !has("\n") => Gap::Cell,
        _ => Gap::Space,
    }
}

/// Refuses a comma or a space that may be inside a number, as in `1,500 2,250` or `2,5; 3,5`.
fn check_commas(numbers: &[Token], gaps: &[Gap], context: Context) -> Result<()> {
    let has = |gap| gaps.contains(&gap);
    let (has_cells, has_spaces, has_commas) = (has(Gap::Cell), has(Gap::Space), has(Gap::Comma));
    let has_tight_commas = has(Gap::TightComma);
    let mut at = 0;
    for same in gaps.chunk_by(|a, b| a == b) {
        let run = &numbers[at..=at + same.len()];
        at += same.len();
        let is_grouped = digits(&run[0]) <= 3 && run[1..].iter().all(|part| digits(part) == 3);
        let is_doubtful = match same[0] {
            Gap::TightComma | Gap::Comma | Gap::Space if has_cells => true,
            Gap::TightComma if has_spaces => is_grouped || run.len() == 2,
            Gap::TightComma if has_commas => is_grouped,
            // `100,200,300` is a list, since its parts are all alike; `1,500` may not be.
            Gap::TightComma => {
                context == Context::Bare && is_grouped && numbers.len() <= 3 && digits(&run[0]) < 3
            }
            Gap::Space => is_grouped && (has_commas || has_tight_commas),
            _ => false,
        };
        if is_doubtful {
            let message = format!(
                "The {} after {} could separate piles, or mark thousands or decimals. \
                 Write each pile in plain digits, and put \", \" between piles.",
                if same[0] == Gap::Space { "space" } else { "comma" },
                run[0].excerpt(),
            );
            let span = run[0].span().start..run[same.len()].span().end;
            return Err(Error::new(ErrorCode::Ambiguous, message).at(span));
        }
    }
    Ok(())
}

/// Quotes may hold one number or all of them. In `"1,500",7` they make one cell of two.
fn check_quotes(tokens: &[Token], total: usize) -> Result<()> {
    for part in tokens.split(|token| token.is("\"")).skip(1).step_by(2) {
        let mut numbers = part.iter().filter(|token| token.is_number());
        let count = numbers.clone().count();
        if let Some(first) = numbers.next().filter(|_| count > 1 && count < total) {
            let message = "shares its quotes with more digits, so they may be one number or several. \
                Write each pile in plain digits.";
            return Err(first.quoted_error(ErrorCode::Ambiguous, message));
        }
    }
    Ok(())
}

fn digits(number: &Token) -> usize {
    number.text.chars().take_while(|&c| normalize(c).is_ascii_digit()).count()
}
