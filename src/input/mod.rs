//! Text to piles.
//!
//! [`token`] splits the text, and [`framing`] drops what surrounds the piles. [`label`] looks
//! for a list that is called the input, then [`code`] for the only bracketed list, then [`sheet`]
//! for one row or column. [`list`] checks the separators, and [`number`] reads each pile.

mod code;
mod expression;
mod framing;
mod label;
mod list;
mod number;
mod sheet;
mod token;

use crate::error::{Error, ErrorCode, Result};
use crate::game::Piles;

const MOST_BYTES: usize = 1_000_000;

/// Reads piles as people paste them: from the problem statement, code or a spreadsheet.
///
/// ```
/// use stone_game::parse_piles;
///
/// for text in ["2 7 9", "Input: piles = [2,7,9]", "new int[]{2, 7, 9}", "stones\n2\n7\n9"] {
///     assert_eq!(parse_piles(text)?.as_slice(), [2, 7, 9]);
/// }
/// # Ok::<(), stone_game::Error>(())
/// ```
///
/// # Errors
///
/// It never guesses: text that has no reading, or two, is refused with the place at fault.
///
/// ```
/// use stone_game::{ErrorCode, parse_piles};
///
/// let error = parse_piles("2, 1.000, 9").unwrap_err();
/// assert_eq!(error.code(), ErrorCode::Ambiguous);
/// assert_eq!(error.span(), Some(3..8));
/// ```
pub fn parse_piles(text: &str) -> Result<Piles> {
    check_length(text.len())?;
    read(text).map_err(|error| with_line_number(error, text))
}

/// Refuses a text of `length` bytes if it is too long to read.
pub(crate) fn check_length(length: usize) -> Result<()> {
    if length > MOST_BYTES {
        let message = "The text is over the limit of 1 MB. Paste the piles alone.";
        return Err(Error::new(ErrorCode::Limit, message));
    }
    Ok(())
}

fn read(text: &str) -> Result<Piles> {
    let tokens = framing::strip(&token::split(text)?);
    let bracketed = match label::find_list(&tokens)? {
        None => code::find_list(&tokens)?,
        labelled => labelled,
    };
    let numbers = match bracketed {
        Some(inside) => list::numbers(inside, list::Context::Brackets)?,
        None => sheet::numbers(&tokens)?,
    };
    Piles::check_count(numbers.len())?;
    let mut stones = Vec::new();
    for (index, token) in numbers.iter().enumerate() {
        stones.push(number::stones(token, index)?);
    }
    Piles::new(stones)
}

fn with_line_number(error: Error, text: &str) -> Error {
    let Some(span) = error.span() else { return error };
    if !text.trim_ascii_end().chars().any(|c| token::normalize(c) == '\n') {
        return error;
    }
    let (mut line, mut previous) = (1_usize, ' ');
    for (_, c) in text.char_indices().take_while(|&(at, _)| at < span.start) {
        line += usize::from(token::normalize(c) == '\n' && (previous, c) != ('\r', '\n'));
        previous = c;
    }
    Error::new(error.code(), format!("Line {line}: {error}")).at(span)
}
