//! Check my code: what a learner's recorded run means, and where it first goes wrong.
//!
//! A [`log`] becomes a [`Run`]: the calls of a recursive helper, or the cells of a table. Both are
//! lists of [`node`]s, so one [`fit`] finds the [`reading`] of either, and one account of
//! [`moves`] explains a wrong value. `docs/check.md` describes the method.

mod classic;
mod finding;
mod fit;
mod log;
mod moves;
mod node;
mod reading;
mod table;
mod tree;
mod truth;

use std::sync::Arc;

pub(crate) use finding::{Findings, Moment};
pub(crate) use table::RecordedTable;
pub(crate) use tree::RecordedTree;

use crate::error::Result;
use fit::Fit;
use log::Log;
use node::Graph;
use table::{Cells, TableName};
use tree::Calls;

/// A recorded run, ready to draw.
pub(crate) enum Run {
    Tree(Arc<RecordedTree>),
    Table(Box<RecordedTable>),
}

/// What the runs on a few long inputs show of a solution. A short run alone would show too little.
pub(crate) struct Study {
    /// `None` for a recursion.
    table: Option<TableName>,
    fit: Option<Fit>,
    /// The first call returns at once, which leaves nothing to fit a reading to.
    never_recurses: bool,
}

impl Study {
    /// `probes` are logs, as JSON. `has_failed` says that the code fails on some input.
    pub fn new(probes: &[String], has_failed: bool) -> Result<Self> {
        let logs = probes.iter().map(|json| Log::parse(json)).collect::<Result<Vec<_>>>()?;
        let recurses = logs.iter().any(Log::has_calls);
        let table = logs.first().filter(|_| !recurses).and_then(TableName::main);
        let graph = |log| match &table {
            Some(name) => Cells::new(log, name).graph,
            None => Calls::new(log).graph,
        };
        let graphs: Vec<_> = logs.iter().map(graph).collect();
        // Right code that a reading finds fault with, such as a pruned search, is misread.
        let fit = fit::fit(&graphs).filter(|fit| has_failed || fit.is_faultless);
        Ok(Self { table, fit, never_recurses: recurses && graphs.iter().all(Graph::is_one_call) })
    }

    /// `None` if the run has neither calls nor a table. Only one that `has_failed` is marked.
    pub fn run(&self, json: &str, has_failed: bool) -> Result<Option<Run>> {
        let (log, fit) = (Log::parse(json)?, self.fit.as_ref());
        if log.has_calls() {
            let fit = fit.filter(|_| self.table.is_none());
            let calls = Calls::new(&log);
            let root =
                calls.graph.root().filter(|_| self.never_recurses && calls.graph.is_one_call());
            let lone_call = root.map(|root| root.signature.clone());
            let mut tree = RecordedTree::new(calls, fit, has_failed);
            tree.findings.lone_call = lone_call;
            return Ok(Some(Run::Tree(Arc::new(tree))));
        }
        let fit = fit.filter(|_| self.table.is_some());
        let name = self.table.clone().or_else(|| TableName::main(&log));
        let table =
            name.and_then(|name| RecordedTable::new(Cells::new(&log, &name), fit, has_failed));
        Ok(table.map(Box::new).map(Run::Table))
    }
}
