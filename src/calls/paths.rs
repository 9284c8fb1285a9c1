//! A call's path: the moves that lead to it from the root.

use super::{Call, CallTree, Source};
use crate::error::{Error, ErrorCode, Result};
use crate::words::{abridged, counted};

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

/// How the refusal of a path that the run lacks begins.
pub(crate) fn dead_end(path: &[usize]) -> String {
    format!("The path {} leads nowhere", abridged(&format_path(path)))
}

pub(super) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

impl dyn CallTree {
    /// The children for the moves from 1 to `last`.
    pub fn children(&self, call: Call, last: usize) -> impl Iterator<Item = Call> {
        (1..last + 1).map(move |x| self.child(call, x))
    }

    /// The calls from the root along `path`, as far as the run has them.
    pub fn follow(&self, path: &[usize]) -> Vec<Call> {
        let mut call = self.root();
        let mut stack = vec![call];
        for &x in path {
            if !(1..=self.moves(call)).contains(&x) {
                break;
            }
            call = self.child(call, x);
            stack.push(call);
        }
        stack
    }

    /// The calls from the root along the whole of `path`.
    pub fn stack(&self, path: &[usize]) -> Result<Vec<Call>> {
        let stack = self.follow(path);
        let depth = stack.len() - 1;
        if depth == path.len() {
            return Ok(stack);
        }
        let caller = match depth {
            0 => "the first call".to_owned(),
            _ => format!("the call at {}", format_path(&path[..depth])),
        };
        let reason = match stack[depth].source {
            Source::Cache => "is a cache hit, which makes no calls".to_owned(),
            Source::Base => "is a base case, with no piles left to search".to_owned(),
            Source::Search => format!("has {}", counted(self.moves(stack[depth]), "move")),
        };
        Err(Error::new(ErrorCode::Range, format!("{}: {caller} {reason}.", dead_end(path))))
    }
}
