//! Steps as attributes, links and flags write them.

use num_bigint::BigUint;

use super::paths::is_digits;
use super::{CallTree, Position, StepKind, parse_path};
use crate::error::{Error, ErrorCode, Result};
use crate::words::{abridged, counted};

/// More than the last step of the longest run has.
pub(crate) const MOST_DIGITS: usize = 400;

pub(crate) enum Address<'a> {
    Index(BigUint),
    End,
    Call(Vec<usize>),
    Return(Vec<usize>),
    /// The caller's update after the call at this path, which is not the root.
    Update(Vec<usize>),
    /// The step that stores this state.
    Cell {
        i: usize,
        m: usize,
    },
    /// The hit's number, from 1, as it was written.
    Hit(&'a str),
}

impl<'a> Address<'a> {
    /// Reads `36`, `end`, `call:2.1`, `return:2.1`, `update:2.1`, `cell:3.2` or `hit:1`.
    pub fn parse(text: &'a str) -> Result<Self> {
        match text.split_once(':') {
            None if text == "end" => Ok(Self::End),
            None if is_digits(text) => parse_index(text).map(Self::Index),
            Some(("call", path)) => parse_path(path).map(Self::Call),
            Some(("return", path)) => parse_path(path).map(Self::Return),
            Some(("update", path)) if !path.is_empty() => parse_path(path).map(Self::Update),
            Some(("cell", cell)) => parse_cell(cell),
            Some(("hit", number)) if is_digits(number) => Ok(Self::Hit(number)),
            _ => {
                let text = abridged(text);
                let forms =
                    "Use a number, end, call:2.1, return:2.1, update:2.1, cell:3.2 or hit:1";
                Err(Error::new(ErrorCode::Syntax, format!("\"{text}\" is not a step. {forms}.")))
            }
        }
    }
}

fn parse_cell<'a>(text: &str) -> Result<Address<'a>> {
    let number = |digits: &str| digits.parse().ok().filter(|_| is_digits(digits));
    let cell = text
        .split_once('.')
        .and_then(|(i, m)| Some(Address::Cell { i: number(i)?, m: number(m)? }));
    cell.ok_or_else(|| {
        let text = abridged(text);
        let message =
            format!("\"{text}\" is not a cell. Write i and M joined by a dot, as in cell:3.2.");
        Error::new(ErrorCode::Syntax, message)
    })
}

fn parse_index(digits: &str) -> Result<BigUint> {
    if digits.len() > MOST_DIGITS {
        let message = format!("That step number is too long: the limit is {MOST_DIGITS} digits.");
        return Err(Error::new(ErrorCode::Limit, message));
    }
    Ok(digits.bytes().fold(BigUint::ZERO, |index, digit| index * 10u32 + u32::from(digit - b'0')))
}

impl dyn CallTree {
    /// The step at `address`. If the run has none there, the nearest step and the reason.
    pub fn resolve(&self, address: &Address) -> (BigUint, Option<Error>) {
        let along = |path: &[usize], step: Position| (self.index_of(&step), self.stack(path).err());
        match address {
            Address::Index(index) => {
                (self.last_step().min(index.clone()), self.locate(index).err())
            }
            Address::End => (self.last_step(), None),
            Address::Call(path) => along(path, Position::call_of(self.follow(path))),
            Address::Return(path) => along(path, self.end_of(self.follow(path))),
            Address::Update(path) => along(path, self.update_after(path)),
            Address::Hit(number) => self.resolve_hit(number),
            // Only a run that knows its states can do better.
            Address::Cell { .. } => {
                (self.last_step(), Some(Error::new(ErrorCode::Range, "This run has no cells.")))
            }
        }
    }

    fn update_after(&self, path: &[usize]) -> Position {
        let mut stack = self.follow(path);
        match stack.get(path.len()) {
            Some(&call) if call.returns && call.x > 0 => {
                stack.pop();
                Position { stack, kind: StepKind::Update, tried: call.x }
            }
            _ => self.end_of(stack),
        }
    }

    fn resolve_hit(&self, number: &str) -> (BigUint, Option<Error>) {
        let hits = self.repeats(self.root());
        let wanted: u32 = number.parse().unwrap_or(u32::MAX);
        let error = (!(1..=hits).contains(&wanted)).then(|| {
            let (number, hits) = (abridged(number), counted(hits, "hit"));
            Error::new(ErrorCode::Range, format!("There is no hit {number}: this run has {hits}."))
        });
        match self.repeat(wanted.min(hits).saturating_sub(1)) {
            Some(stack) => (self.index_of(&self.end_of(stack)), error),
            None => (self.last_step(), error),
        }
    }
}
