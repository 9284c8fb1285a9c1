//! Cuts text into numbers, words and marks, and drops spaces and comments.

use std::ops::Range;

use crate::error::{Error, ErrorCode, Result};

/// What [`normalize`] makes of a character that has no width.
pub(super) const INVISIBLE: char = '\u{200b}';
/// What [`normalize`] makes of the spaces that also group thousands.
pub(super) const NARROW_SPACE: char = '\u{202f}';

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// Anything that starts like a number, so that `2-7` or `10**4` is refused as one token.
    Number,
    Word,
    /// Normalized. Every quote is `"`, and every line end is `\n`.
    Mark(char),
}

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    start: usize,
}

impl Token<'_> {
    pub fn is_number(&self) -> bool {
        self.kind == Kind::Number
    }

    pub fn is_word(&self) -> bool {
        self.kind == Kind::Word
    }

    /// Whether it is one of these marks.
    pub fn is(&self, marks: &str) -> bool {
        matches!(self.kind, Kind::Mark(mark) if marks.chars().any(|c| c == mark))
    }

    /// Whether it is one of these space-separated words, ignoring case.
    pub fn is_any_word(&self, words: &str) -> bool {
        let text = self.text.as_bytes();
        words.as_bytes().split(|&b| b == b' ').any(|word| word.eq_ignore_ascii_case(text))
    }

    /// Whether it separates two values, or is a quote around one.
    pub fn is_separator(&self) -> bool {
        self.is(",;|\t\n\"")
    }

    pub fn touches(&self, next: &Token) -> bool {
        self.span().end == next.start
    }

    pub fn span(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// The start of its text, safe to print.
    pub fn excerpt(&self) -> String {
        let mut excerpt = String::new();
        for (place, c) in self.text.chars().enumerate() {
            if place == 24 {
                excerpt.push('…');
                break;
            }
            excerpt.push(if c.is_control() { '\u{fffd}' } else { c });
        }
        excerpt
    }

    pub fn error(&self, code: ErrorCode, message: &str) -> Error {
        Error::new(code, message).at(self.span())
    }

    /// An error whose message quotes the token, and goes on with `message`.
    pub fn quoted_error(&self, code: ErrorCode, message: &str) -> Error {
        self.error(code, &format!("\"{}\" {message}", self.excerpt()))
    }

    pub fn not_a_number(&self) -> Error {
        let message = if self.is(".") || self.text.as_bytes().ends_with(b"..") {
            "is not a number: dots cannot stand for piles. Write out every pile."
        } else {
            "is not a number. Write each pile in digits, as in 2, 7, 9."
        };
        self.quoted_error(ErrorCode::Syntax, message)
    }
}

/// The plain character that `c` stands for.
pub(super) fn normalize(c: char) -> char {
    let shifted = |from: char, to: u8| char::from(to + (c as u32 - from as u32) as u8);
    match c {
        '！'..='～' => shifted('！', b'!'),
        '\u{660}'..='\u{669}' => shifted('\u{660}', b'0'),
        '\u{6f0}'..='\u{6f9}' => shifted('\u{6f0}', b'0'),
        '\u{966}'..='\u{96f}' => shifted('\u{966}', b'0'),
        '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{205f}' => NARROW_SPACE,
        '\u{ad}' | '\u{200c}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => INVISIBLE,
        '\u{2060}'..='\u{2069}' | '\u{feff}' => INVISIBLE,
        '\u{3000}' => ' ',
        '、' | '\u{60c}' => ',',
        '。' | '…' => '.',
        '【' => '[',
        '】' => ']',
        '−' | '\u{2010}'..='\u{2014}' => '-',
        '‘' | '’' => '\'',
        '“' | '”' | '„' | '`' => '"',
        _ => c,
    }
}

pub(super) fn split(text: &str) -> Result<Vec<Token<'_>>> {
    let chars: Vec<char> = text.chars().map(normalize).collect();
    let mut starts = text.char_indices().map(|(start, _)| start).skip(1);
    let mut tokens: Vec<Token> = Vec::new();
    let (mut rest, mut start) = (&chars[..], 0);
    while !rest.is_empty() {
        let after_number = tokens.last().is_some_and(Token::is_number);
        let (kind, length) = next(rest, after_number);
        let end = starts.nth(length - 1).unwrap_or(text.len());
        if let Some(kind) = kind {
            // Not `text[start..end]`, whose panic message would add 4 kB to the script.
            let token = Token { kind, text: text.get(start..end).unwrap_or_default(), start };
            if let ['/', '*', ..] = rest {
                return Err(token.error(ErrorCode::Syntax, "This comment is never closed."));
            }
            tokens.push(token);
        }
        (rest, start) = (&rest[length..], end);
    }
    Ok(tokens)
}

/// The kind of the first token, or none for a space or comment, and its length.
fn next(chars: &[char], after_number: bool) -> (Option<Kind>, usize) {
    let run = |belongs: fn(char) -> bool| chars.iter().take_while(|&&c| belongs(c)).count();
    let line_comment = || (None, run(|c| c != '\n'));
    match *chars {
        [' ' | NARROW_SPACE | INVISIBLE, ..] => (None, 1),
        // The rest of a link.
        [':', '/', '/', ..] => {
            (Some(Kind::Word), run(|c| c > ' ' && !matches!(c, ')' | ']' | '"')))
        }
        // In Python, this divides.
        ['/', '/', '0'..='9', ..] | ['/', '/', ' ', '0'..='9', ..] if after_number => {
            (Some(Kind::Mark('/')), 2)
        }
        ['/', '/', ..] | ['-', '-', ' ', 'A'..='Z' | 'a'..='z', ..] => line_comment(),
        ['/', '*', ..] => match chars[2..].windows(2).position(|pair| pair == ['*', '/']) {
            Some(inside) => (None, inside + 4),
            None => (Some(Kind::Mark('/')), 2),
        },
        // A spreadsheet's `#N/A` and `#####` are missing values, not comments.
        ['#', ..] => match chars.get(run(|c| c == '#')) {
            Some(' ' | 'a'..='z') => line_comment(),
            _ => (Some(Kind::Mark('#')), run(|c| matches!(c, '#' | '!' | '/'..='9' | 'A'..='Z'))),
        },
        ['n' | 'N', '/', 'a' | 'A', ..] => (Some(Kind::Word), 3),
        ['0'..='9', ..] | ['+' | '-' | '.', '0'..='9', ..] => {
            (Some(Kind::Number), number_length(chars))
        }
        ['.', ..] => (Some(Kind::Mark('.')), run(|c| c == '.')),
        ['\'', ..] => (Some(Kind::Mark('"')), 1),
        [first, ..] if !is_letter(first) => (Some(Kind::Mark(first)), 1),
        _ => (Some(Kind::Word), run(|c| is_letter(c) || c.is_ascii_digit())),
    }
}

fn number_length(chars: &[char]) -> usize {
    let mut length = 1;
    loop {
        let rest = &chars[length..];
        let is_operator = |c: &&char| matches!(**c, '+' | '-' | '*' | '/' | '^' | ':' | INVISIBLE);
        let operators = rest.iter().take_while(is_operator).count();
        let digits_from = |at: usize| rest[at..].iter().take_while(|c| c.is_ascii_digit()).count();
        length += match *rest {
            [c, ..] if is_letter(c) || c.is_ascii_digit() || c == '.' => 1,
            ['\'', '0'..='9', ..] => 1,
            [NARROW_SPACE, ..] if digits_from(1) == 3 => 1,
            _ if digits_from(operators) > 0 => operators,
            _ => return length,
        };
    }
}

/// An approximation, because Unicode's own tables would add kilobytes to the wasm.
fn is_letter(c: char) -> bool {
    matches!(c, 'A'..='Z' | 'a'..='z' | '_' | 'À'..='\u{1fff}' | '\u{3040}'..='\u{d7ff}')
        && c != '×'
}
