//! Steps and paths as attributes, links and flags write them.

use num_bigint::BigUint;

use super::{Position, Search};
use crate::error::{Error, ErrorCode, Result};
use crate::words::{abridged, counted};

/// More than the last step of the longest run has.
pub(crate) const MOST_DIGITS: usize = 400;

/// `[2, 1]` as `2.1`.
pub(crate) fn format_path(path: &[usize]) -> String {
    path.iter().map(usize::to_string).collect::<Vec<_>>().join(".")
}

/// `2.1` as `[2, 1]`. The root's path is empty.
pub(crate) fn parse_path(text: &str) -> Result<Vec<usize>> {
    if text.is_empty() {
        return Ok(Vec::new());
    }
    let moves = text.split('.').map(|x| x.parse().ok().filter(|_| is_digits(x)).filter(|&x| x > 0));
    moves.collect::<Option<_>>().ok_or_else(|| {
        let text = abridged(text);
        let message =
            format!("\"{text}\" is not a path. Write the moves joined by dots, as in 2.1.");
        Error::new(ErrorCode::Syntax, message)
    })
}

/// Where an address leads.
pub(crate) struct Destination {
    pub index: BigUint,
    /// Why `index` is only the nearest step, if it is.
    pub shortfall: Option<Error>,
}

impl Search {
    /// Reads `36`, `end`, `call:2.1`, `return:2.1` or `hit:1`.
    pub fn resolve(&self, address: &str) -> Result<Destination> {
        let by_path = |path: &str, step_of: &dyn Fn(Vec<_>) -> Position| {
            let path = parse_path(path)?;
            let index = self.index_of(&step_of(self.follow(&path)));
            Ok(Destination { index, shortfall: self.stack(&path).err() })
        };
        match address.split_once(':') {
            None if address == "end" => {
                Ok(Destination { index: self.last_step(), shortfall: None })
            }
            None if is_digits(address) => self.resolve_index(address),
            Some(("call", path)) => by_path(path, &Position::call_of),
            Some(("return", path)) => by_path(path, &|stack| self.end_of(stack)),
            Some(("hit", number)) if is_digits(number) => Ok(self.resolve_hit(number)),
            _ => {
                let address = abridged(address);
                let forms = "Use a number, end, call:2.1, return:2.1 or hit:1";
                Err(Error::new(ErrorCode::Syntax, format!("\"{address}\" is not a step. {forms}.")))
            }
        }
    }

    fn resolve_index(&self, digits: &str) -> Result<Destination> {
        if digits.len() > MOST_DIGITS {
            let message =
                format!("That step number is too long: the limit is {MOST_DIGITS} digits.");
            return Err(Error::new(ErrorCode::Limit, message));
        }
        let index = digits
            .bytes()
            .fold(BigUint::ZERO, |index, digit| index * 10u32 + u32::from(digit - b'0'));
        Ok(Destination { shortfall: self.locate(&index).err(), index: index.min(self.last_step()) })
    }

    fn resolve_hit(&self, number: &str) -> Destination {
        let hits = self.cached_totals().hits;
        let wanted: u32 = number.parse().unwrap_or(u32::MAX);
        let nearest = self.hit(wanted.min(hits).saturating_sub(1));
        let shortfall = (!(1..=hits).contains(&wanted)).then(|| {
            let (number, hits) = (abridged(number), counted(hits, "hit"));
            Error::new(ErrorCode::Range, format!("There is no hit {number}: this run has {hits}."))
        });
        let index =
            nearest.map_or_else(|| self.last_step(), |stack| self.index_of(&self.end_of(stack)));
        Destination { index, shortfall }
    }
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
