//! Step names in a table. A path names the cell that its moves lead to from `dp[0][1]`.

use num_bigint::BigUint;

use super::{BottomUp, Cell};
use crate::calls::{Address, dead_end};
use crate::error::{Error, ErrorCode};
use crate::words::counted;

impl BottomUp {
    /// The step at `address`. If the run has none there, the nearest step and the reason.
    pub fn resolve(&self, address: &Address) -> (BigUint, Option<Error>) {
        let last = BigUint::from(self.last_step());
        let (cell, x, reason) = match address {
            Address::Index(index) => return (last.min(index.clone()), self.locate(index).err()),
            Address::End => return (last, None),
            Address::Hit(_) => {
                let message = "A table has no cache hits. Name a cell, as in cell:0.1.";
                return (last, Some(Error::new(ErrorCode::Range, message)));
            }
            &Address::Cell { i, m } => {
                let (cell, n) = (self.nearest_cell(i, m), self.size());
                let reason = (cell != Cell { i, m }).then(|| {
                    format!(
                        "The table has no dp[{i}][{m}]: i is 0 to {}, and M is 1 to {n}.",
                        n - 1
                    )
                });
                (cell, None, reason)
            }
            Address::Call(path) | Address::Return(path) | Address::Update(path) => {
                match (self.follow(path), address) {
                    (Err((cell, reason)), _) => (cell, None, Some(reason)),
                    (Ok([_, cell]), Address::Call(_)) => (cell, Some(1), None),
                    (Ok([reader, _]), Address::Update(_)) => (reader, path.last().copied(), None),
                    (Ok([_, cell]), _) => (cell, None, None),
                }
            }
        };
        (self.index_of(cell, x).into(), reason.map(|reason| Error::new(ErrorCode::Range, reason)))
    }

    pub fn nearest_cell(&self, i: usize, m: usize) -> Cell {
        Cell { i: i.min(self.size() - 1), m: m.clamp(1, self.size()) }
    }

    /// The last two cells along `path`; or the cell where it leaves the table, and why.
    fn follow(&self, path: &[usize]) -> Result<[Cell; 2], (Cell, String)> {
        path.iter().try_fold([Cell::START; 2], |[_, cell], &x| {
            let reason = match self.moves(cell) {
                moves if x <= moves => return Ok([cell, cell.after(x)]),
                0 => "takes all, and tries no moves".to_owned(),
                moves => format!("has {}", counted(moves, "move")),
            };
            let Cell { i, m } = cell;
            Err((cell, format!("{}: dp[{i}][{m}] {reason}.", dead_end(path))))
        })
    }
}
