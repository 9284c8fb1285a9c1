//! The one error type: a code for programs and a message for people.

use std::ops::Range;

/// Why a request was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorCode {
    /// There are no piles.
    Empty,
    /// The text cannot be read.
    Syntax,
    /// The text can be read in two ways.
    Ambiguous,
    /// A pile is not a whole number from 1 to 10⁹, or a step or path is outside the run.
    Range,
    /// The input is larger than the function accepts.
    Limit,
    /// An option, or its value, is unknown, or two options do not go together.
    Option,
}

impl ErrorCode {
    /// The code as JavaScript callers see it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::Syntax => "syntax",
            Self::Ambiguous => "ambiguous",
            Self::Range => "range",
            Self::Limit => "limit",
            Self::Option => "option",
        }
    }
}

/// A refusal. Its message names the cause and the place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    code: ErrorCode,
    message: String,
    span: Option<Range<usize>>,
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

impl Error {
    pub(crate) fn new(code: ErrorCode, message: impl Into<String>) -> Self {
        Self { code, message: message.into(), span: None }
    }

    pub(crate) fn at(self, span: Range<usize>) -> Self {
        Self { span: Some(span), ..self }
    }

    /// The kind of refusal.
    pub fn code(&self) -> ErrorCode {
        self.code
    }

    /// The bytes of the text at fault, when the error is about a place in a text.
    pub fn span(&self) -> Option<Range<usize>> {
        self.span.clone()
    }
}
