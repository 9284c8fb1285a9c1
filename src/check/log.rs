//! What the sandbox's recorders write. `www/apps/check/sandbox/protocol.ts` has the same shapes.

use std::fmt;

use serde::Deserialize;

use crate::error::{Error, ErrorCode, Result};
use crate::game::Piles;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Log {
    #[serde(deserialize_with = "legal_piles")]
    pub piles: Piles,
    /// The solution itself, and then its recursive helpers.
    pub functions: Vec<Function>,
    /// The subscripts in the code.
    pub sites: Vec<Site>,
    /// The name under which each list or dictionary was first used.
    pub tables: Vec<String>,
    pub events: Vec<Event>,
    pub end: End,
}

#[derive(Clone, Deserialize)]
pub(super) struct Function {
    pub name: String,
    pub params: Vec<String>,
    pub line: u32,
    #[serde(default, rename = "isCached")]
    pub is_cached: bool,
}

#[derive(Deserialize)]
pub(super) struct Site {
    pub line: u32,
    /// The code of each index: `i` and `M` for `dp[i][M]`.
    pub indices: Vec<String>,
    #[serde(default, rename = "isTuple")]
    pub is_tuple: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Event {
    /// The function, the caller's line and the arguments.
    Call(usize, u32, Vec<Value>),
    /// The value and its line. There is no line if a decorator answered in the function's place.
    Return(Value, Option<u32>),
    /// An exception ends the call.
    Throw(()),
    Read(Access),
    Write(Access),
}

#[derive(Deserialize)]
pub(super) struct Access {
    pub site: usize,
    pub table: usize,
    /// The keys that lead to it from the table. The parts of a compound key count one by one.
    pub keys: Vec<Value>,
    /// The identity of the place in memory. Cells in shared rows have the same.
    pub slot: u32,
    pub value: Value,
    #[serde(default)]
    pub miss: Option<Miss>,
}

/// A read that found nothing in an object or a Map.
#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Miss {
    /// The keys that lead to it from the table, if it is nested.
    pub within: Vec<Value>,
    pub key: Value,
    /// A Map that has entries was read with brackets.
    pub needs_get: bool,
}

#[derive(Clone, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum End {
    Answer(Value),
    /// The exception's name and line.
    Error(String, Option<u32>),
    /// The recorder's limit was reached.
    Cut(()),
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(untagged)]
pub(super) enum Value {
    Number(f64),
    Flag {
        flag: bool,
        text: String,
    },
    /// `items` is empty unless the list is a pair of numbers.
    List {
        length: usize,
        items: Vec<f64>,
        /// Its first item, if that is a number.
        first: Option<f64>,
        text: String,
    },
    /// Anything else, as its language prints it.
    Other(String),
}

impl Log {
    pub fn parse(json: &str) -> Result<Self> {
        let refusal = || Error::new(ErrorCode::Syntax, "The recording of the run is damaged.");
        serde_json::from_str(json).ok().filter(Self::is_sound).ok_or_else(refusal)
    }

    /// The learner's code runs beside the recorder, and may have changed anything.
    fn is_sound(&self) -> bool {
        let is_known = |event: &Event| match event {
            Event::Call(function, ..) => *function < self.functions.len(),
            Event::Read(at) | Event::Write(at) => {
                at.site < self.sites.len() && at.table < self.tables.len()
            }
            Event::Return(..) | Event::Throw(()) => true,
        };
        !self.functions.is_empty() && self.events.iter().all(is_known)
    }

    pub fn has_calls(&self) -> bool {
        self.events.iter().any(|event| matches!(event, Event::Call(..)))
    }
}

fn legal_piles<'de, D: serde::Deserializer<'de>>(from: D) -> std::result::Result<Piles, D::Error> {
    Piles::new(Vec::<u32>::deserialize(from)?).map_err(serde::de::Error::custom)
}

impl End {
    pub fn answer(&self) -> Option<&Value> {
        match self {
            Self::Answer(value) => Some(value),
            Self::Error(..) | Self::Cut(()) => None,
        }
    }
}

impl Value {
    pub fn number(&self) -> Option<f64> {
        match *self {
            Self::Number(number) => Some(number),
            _ => None,
        }
    }

    /// What is left of a missing value, before or after arithmetic.
    pub fn is_missing(&self) -> bool {
        matches!(self, Self::Other(text) if ["undefined", "None", "NaN", "nan"].contains(&&**text))
    }

    /// What JavaScript finds in a cell that is not there.
    pub fn is_undefined(&self) -> bool {
        matches!(self, Self::Other(text) if text == "undefined")
    }

    /// Only one that is small enough to compute with. A flag counts as 0 or 1.
    pub fn integer(&self) -> Option<i64> {
        match *self {
            Self::Number(number) if f64::from(number as i32) == number => Some(number as i64),
            Self::Flag { flag, .. } => Some(flag.into()),
            _ => None,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            // A stand-in for infinity may have 300 digits, and so has `Number.MIN_VALUE`.
            Self::Number(number) if *number != 0.0 && !(1e-6..1e13).contains(&number.abs()) => {
                write!(formatter, "{number:.0e}")
            }
            Self::Number(number) => (number + 0.0).fmt(formatter),
            Self::Flag { text, .. } | Self::List { text, .. } | Self::Other(text) => {
                formatter.write_str(text)
            }
        }
    }
}

pub(super) fn joined<T: ToString>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}
