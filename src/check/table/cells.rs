//! The reads and writes of a log's table.

use std::collections::{BTreeMap, HashMap, HashSet};

use crate::check::log::{Access, Event, Log, Miss, Value, joined};
use crate::check::node::{Graph, Node};

/// A table, as it can be recognized in another run of the same code.
#[derive(Clone)]
pub(in crate::check) struct TableName {
    pub name: String,
    /// The learner's name for each index.
    pub indices: Vec<String>,
    /// Whether the code writes `dp[i, M]`, and not `dp[i][M]`.
    is_tuple: bool,
    /// Whether another table of as many indices is written too.
    has_twin: bool,
    /// One of those that is filled along with it, and read for it.
    pub partner: Option<String>,
}

/// A cell's indices.
pub(super) type Keys = Vec<i64>;

pub(in crate::check) struct Cells {
    /// A node for each written cell, with a child for each other cell that was read for it.
    pub graph: Graph,
    pub(super) name: TableName,
    /// One for each write, and a last one for the reads after them.
    pub(super) steps: Vec<Step>,
    /// By node, the cell and the step of its last write or its read.
    pub(super) origins: Vec<(Keys, usize)>,
    pub(super) written: HashMap<Keys, usize>,
    /// The reads that were not of the cell's final value, by node.
    pub(super) flaws: HashMap<usize, Flaw>,
    /// The reads of the last step.
    pub(super) answers: Vec<usize>,
}

#[derive(Default)]
pub(super) struct Step {
    pub reads: Vec<Touch>,
    pub write: Option<Touch>,
}

pub(super) struct Touch {
    pub keys: Keys,
    pub slot: u32,
    pub value: Value,
    pub line: u32,
    pub miss: Option<Miss>,
}

pub(super) enum Flaw {
    /// It is written later.
    Early,
    NeverWritten,
    /// Its value was written to this other cell.
    Alias(Keys),
}

fn accesses(log: &Log) -> impl Iterator<Item = (&Access, bool)> {
    log.events.iter().filter_map(|event| match event {
        Event::Read(access) => Some((access, false)),
        Event::Write(access) => Some((access, true)),
        _ => None,
    })
}

fn keys(access: &Access) -> Option<Keys> {
    access.keys.iter().map(Value::integer).collect()
}

/// Sums are ready before the table is begun, and a record of the best moves is not read for it.
fn is_partner(log: &Log, other: usize, table: usize) -> bool {
    let mut accesses = accesses(log).map(|(access, is_write)| (access.table, is_write));
    let in_turn = [(table, false), (other, true), (other, false), (table, true)];
    in_turn.into_iter().all(|wanted| accesses.any(|access| access == wanted))
}

impl TableName {
    /// Among the written tables, the busiest of those with several indices, or else with one.
    pub fn main(log: &Log) -> Option<Self> {
        // By table and number of indices: the reads, and the writes by site.
        let mut uses: BTreeMap<_, (usize, BTreeMap<usize, usize>)> = BTreeMap::new();
        for (access, is_write) in accesses(log).filter(|(access, _)| keys(access).is_some()) {
            let (reads, writes) = uses.entry((access.table, access.keys.len())).or_default();
            *if is_write { writes.entry(access.site).or_default() } else { reads } += 1;
        }
        uses.retain(|&(_, arity), (_, writes)| (1..=3).contains(&arity) && !writes.is_empty());
        // A last dimension of two looks like a pair, but is written by its own index.
        let written: Vec<_> = uses.keys().copied().collect();
        uses.retain(|&(table, arity), _| !written.contains(&(table, arity + 1)));
        let (&(table, arity), (_, writes)) =
            uses.iter().max_by_key(|&(&(_, arity), (reads, _))| (arity > 1, *reads))?;
        // A run that never writes its table must not show the sums that it prepared in its place.
        if arity == 1 && log.sites.iter().any(|site| site.indices.len() > 1) {
            return None;
        }
        let (&site, _) = writes.iter().max_by_key(|&(_, count)| count)?;
        let code = &log.sites[site].indices;
        let name = |index: usize| {
            let is_name = |code: &&String| {
                code.len() <= 12
                    && !["true", "false"].contains(&&*code.to_lowercase())
                    && code.starts_with(char::is_alphabetic)
                    && code.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
            };
            let own = code.get(index).filter(|_| code.len() == arity).filter(is_name);
            own.cloned().unwrap_or_else(|| ["a", "b", "c"][index].to_owned())
        };
        let twins = uses.keys().filter(|&&(other, indices)| other != table && indices >= arity);
        let twins: Vec<_> = twins.map(|&(other, _)| other).collect();
        let partner = twins.iter().find(|&&other| is_partner(log, other, table));
        Some(Self {
            name: log.tables[table].clone(),
            indices: (0..arity).map(name).collect(),
            is_tuple: log.sites[site].is_tuple,
            has_twin: !twins.is_empty(),
            partner: partner.map(|&other| log.tables[other].clone()),
        })
    }

    pub fn cell<T: ToString>(&self, keys: &[T]) -> String {
        let between = if self.is_tuple { ", " } else { "][" };
        format!("{}[{}]", self.name, joined(keys.iter().map(T::to_string), between))
    }
}

impl Cells {
    pub fn new(log: &Log, name: &TableName) -> Self {
        let graph = Graph {
            piles: log.piles.clone(),
            nodes: Vec::new(),
            root: None,
            end: log.end.clone(),
            has_unseen_children: name.has_twin,
            blanks: Vec::new(),
        };
        let mut cells = Self {
            graph,
            name: name.clone(),
            steps: Vec::new(),
            origins: Vec::new(),
            written: HashMap::new(),
            flaws: HashMap::new(),
            answers: Vec::new(),
        };
        let steps = steps(log, name);
        for (index, step) in steps.iter().enumerate() {
            if let Some(write) = &step.write {
                let id = match cells.written.get(&write.keys) {
                    Some(&id) => id,
                    None => cells.add(write, index, true),
                };
                cells.written.insert(write.keys.clone(), id);
                let node = &mut cells.graph.nodes[id];
                (node.value, node.line) = (Some(write.value.clone()), Some(write.line));
                cells.origins[id].1 = index;
            }
        }
        cells.graph.blanks = blanks(&steps);
        cells.link(&steps);
        Self { steps, ..cells }
    }

    fn add(&mut self, touch: &Touch, step: usize, is_computed: bool) -> usize {
        self.origins.push((touch.keys.clone(), step));
        self.graph.nodes.push(Node {
            signature: self.name.cell(&touch.keys),
            function: 0,
            args: touch.keys.iter().map(|&key| Value::Number(key as f64)).collect(),
            depth: None,
            value: Some(touch.value.clone()),
            line: Some(touch.line),
            children: Vec::new(),
            is_computed,
        });
        self.origins.len() - 1
    }

    /// Gives each read to the cell that is written next.
    fn link(&mut self, steps: &[Step]) {
        let mut writers: HashMap<u32, &Keys> = HashMap::new();
        let mut seen = HashSet::new();
        for (index, Step { reads, write }) in steps.iter().enumerate() {
            let reader = write.as_ref().map(|write| self.written[&write.keys]);
            for read in reads {
                let alias = writers.get(&read.slot).filter(|&&keys| *keys != read.keys);
                let is_own = write.as_ref().is_some_and(|write| write.keys == read.keys);
                if is_own || !seen.insert((reader, &read.keys)) {
                    continue;
                }
                let flaw = match (alias, self.written.get(&read.keys)) {
                    (Some(&keys), _) => Some(Flaw::Alias(keys.clone())),
                    (None, Some(&cell)) => (self.origins[cell].1 >= index).then_some(Flaw::Early),
                    (None, None) => Some(Flaw::NeverWritten),
                };
                let id = self.add(read, index, false);
                self.flaws.extend(flaw.map(|flaw| (id, flaw)));
                reader
                    .map_or(&mut self.answers, |cell| &mut self.graph.nodes[cell].children)
                    .push(id);
            }
            writers.extend(write.iter().map(|write| (write.slot, &write.keys)));
        }
        self.graph.root = if let [only] = self.answers[..] { Some(only) } else { None };
    }
}

/// The lines that write one constant, without a read, to cells that are later written again.
fn blanks(steps: &[Step]) -> Vec<u32> {
    let mut values: HashMap<u32, Option<&Value>> = HashMap::new();
    let (mut lines, mut replaced) = (HashMap::new(), HashSet::new());
    for Step { reads, write } in steps {
        let Some(Touch { slot, value, line, .. }) = write else { continue };
        let constant = values.entry(*line).or_insert(Some(value));
        *constant = constant.filter(|&constant| constant == value && reads.is_empty());
        replaced.extend(lines.insert(slot, *line));
    }
    replaced.into_iter().filter(|line| values[line].is_some()).collect()
}

fn steps(log: &Log, name: &TableName) -> Vec<Step> {
    let (mut steps, mut reads) = (Vec::new(), Vec::new());
    for (access @ &Access { slot, .. }, is_write) in accesses(log) {
        let is_cell =
            log.tables[access.table] == name.name && access.keys.len() == name.indices.len();
        let Some(keys) = keys(access).filter(|_| is_cell) else { continue };
        let (value, miss) = (access.value.clone(), access.miss.clone());
        let touch = Touch { keys, slot, value, line: log.sites[access.site].line, miss };
        // With a partner, no one can tell which of the two a cell was read for.
        if is_write && name.partner.is_some() {
            reads.clear();
        }
        match is_write {
            true => steps.push(Step { reads: std::mem::take(&mut reads), write: Some(touch) }),
            false => reads.push(touch),
        }
    }
    steps.push(Step { reads, write: None });
    steps
}
