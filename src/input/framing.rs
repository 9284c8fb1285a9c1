//! Drops what the problem statement, Markdown and consoles put around the piles.

use super::label::INPUT;
use super::token::Token;

pub(super) fn strip<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let mut kept: Vec<Token> = Vec::new();
    let mut rest = tokens;
    let mut follows_input = false;
    while let Some((first, others)) = rest.split_first() {
        let starts_line = kept.last().is_none_or(|last| last.is("\n"));
        let until =
            |end: fn(&Token) -> bool| &others[others.iter().take_while(|t| !end(t)).count()..];
        follows_input |= first.is_any_word(INPUT);
        // A judge's answers, each on its label's line or on the next.
        if follows_input
            && first.is_any_word("Output Expected")
            && let [answer, after @ ..] = until(|token| !token.is(":\n"))
            && answer.is_number()
            && after.first().is_none_or(|next| next.is("\n"))
        {
            rest = after;
            continue;
        }
        rest = match rest {
            [_, colon, ..] if colon.is(":") && matches!(first.text, "Output" | "输出") => {
                until(|token| token.is("\n"))
            }
            [_, colon, ..]
                if colon.is(":")
                    && matches!(first.text, "Explanation" | "Constraints" | "解释" | "提示") =>
            {
                until(|token| token.is_any_word(INPUT))
            }
            // NumPy prints `np.int64(2)`.
            [_, dot, name, open, number, close, after @ ..]
                if first.text == "np"
                    && dot.is(".")
                    && name.is_any_word("int32 int64 float64")
                    && open.is("(")
                    && close.is(")") =>
            {
                kept.push(*number);
                after
            }
            // R prints `[1] 2 7 9`.
            [_, one, close, number, ..]
                if starts_line
                    && first.is("[")
                    && one.text == "1"
                    && close.is("]")
                    && number.is_number()
                    && !close.touches(number) =>
            {
                &rest[3..]
            }
            // The rule under a Markdown table's header.
            [_, dash, next, ..]
                if starts_line && first.is("|") && dash.is(":-") && next.is("-") =>
            {
                until(|token| !token.is("|:-"))
            }
            _ => {
                kept.push(*first);
                others
            }
        };
    }
    kept
}
