//! The calls of a log, with the cache hits among them.

use std::collections::{HashMap, HashSet};

use crate::check::finding::{MissingCell, shared_lists};
use crate::check::log::{Access, End, Event, Function, Log, Value, joined};
use crate::check::node::{Graph, Node};

/// Node 0 is the solution itself. It is drawn only if it makes several calls.
pub(super) const SOLUTION: usize = 0;

pub(in crate::check) struct Calls {
    pub graph: Graph,
    pub(super) frames: Vec<Frame>,
    pub(super) functions: Vec<Function>,
}

/// What a call has beside its node.
#[derive(Default)]
pub(super) struct Frame {
    pub caller: usize,
    /// Its place among its caller's calls, from 1.
    pub x: usize,
    pub call_line: u32,
    /// For a hit, the call that stored its value.
    pub origin: Option<usize>,
    /// For a hit in shared rows, the words for how it came by another cell's value.
    pub alias: Option<String>,
    /// For a hit: its origin stored the value under this call's arguments, and not its own.
    pub is_misfiled: bool,
    /// The first call with the same arguments.
    pub first: usize,
    pub stores: bool,
    /// Whether it read a value that another call had stored.
    pub looks_up: bool,
    /// The cell that it returned, if that is not there.
    pub missing_cell: Option<MissingCell>,
    /// The open calls of other functions that count as this one.
    handed_on: usize,
}

struct Builder<'a> {
    log: &'a Log,
    nodes: Vec<Node>,
    frames: Vec<Frame>,
    active: usize,
    firsts: HashMap<String, usize>,
    /// By argument, whether it is always the same list or cache, which reads best by its name.
    is_passed_along: Vec<bool>,
    /// The last write to each slot by a call, and that call.
    written: HashMap<u32, (usize, &'a Access)>,
    /// The active call's last read of another's value: the read, the writer and the write.
    lookup: Option<(&'a Access, usize, &'a Access)>,
    /// The last event, if it was a read.
    last_read: Option<&'a Access>,
    /// The functions that the log, or a hit, shows to be behind a library's cache. That keeps all
    /// their results.
    decorated: HashSet<usize>,
}

impl Calls {
    pub fn new(log: &Log) -> Self {
        let solution = Node {
            signature: format!("{}(…)", log.functions[0].name),
            function: 0,
            args: Vec::new(),
            depth: Some(0),
            value: log.end.answer().cloned(),
            line: None,
            children: Vec::new(),
            is_computed: false,
        };
        let mut builder = Builder {
            log,
            nodes: vec![solution],
            frames: vec![Frame { call_line: log.functions[0].line, ..Frame::default() }],
            active: SOLUTION,
            firsts: HashMap::new(),
            is_passed_along: passed_along(log),
            written: HashMap::new(),
            lookup: None,
            last_read: None,
            decorated: (0..log.functions.len()).filter(|&id| log.functions[id].is_cached).collect(),
        };
        // The calls that the last exception ends never return. Earlier ones were caught.
        let is_unwinding =
            |event: &&Event| log.end.answer().is_none() && matches!(event, Event::Throw(()));
        let unwound = log.events.iter().rev().take_while(is_unwinding).count();
        log.events[..log.events.len() - unwound].iter().for_each(|event| builder.add(event));
        builder.finish()
    }
}

fn passed_along(log: &Log) -> Vec<bool> {
    let calls = || {
        log.events
            .iter()
            .filter_map(|event| if let Event::Call(.., args) = event { Some(args) } else { None })
    };
    let is_constant = |(place, first): (usize, &Value)| {
        first.integer().is_none() && calls().all(|args| args.get(place) == Some(first))
    };
    calls().next().into_iter().flatten().enumerate().map(is_constant).collect()
}

impl<'a> Builder<'a> {
    fn add(&mut self, event: &'a Event) {
        let last_read = self.last_read.take();
        match event {
            Event::Call(function, _, args) if self.is_handed_on(*function, args) => {
                self.frames[self.active].handed_on += 1;
            }
            Event::Return(..) | Event::Throw(()) if self.frames[self.active].handed_on > 0 => {
                self.frames[self.active].handed_on -= 1;
                if let Event::Return(_, line) = event {
                    self.nodes[self.active].line = *line;
                }
            }
            Event::Call(function, line, args) => self.call(*function, *line, args),
            _ if self.active == SOLUTION => {}
            Event::Return(value, line) => {
                let is_returned = |read: &&Access| {
                    value.is_undefined()
                        && read.value == *value
                        && Some(self.log.sites[read.site].line) == *line
                };
                self.frames[self.active].missing_cell = last_read.filter(is_returned).map(|read| {
                    MissingCell::new(
                        &self.log.tables[read.table],
                        &self.cell(read),
                        read.miss.as_ref(),
                    )
                });
                self.find_origin(value, *line);
                self.leave(value.clone(), *line);
            }
            Event::Throw(()) => self.leave(Value::Other("an error".to_owned()), None),
            Event::Write(write) => {
                self.written.insert(write.slot, (self.active, write));
                self.frames[self.active].stores = true;
            }
            Event::Read(read) => {
                self.last_read = Some(read);
                let stored = self.written.get(&read.slot);
                if let Some(&(writer, write)) = stored.filter(|(writer, _)| *writer != self.active)
                {
                    self.frames[self.active].looks_up = true;
                    self.lookup = Some((read, writer, write));
                }
            }
        }
    }

    /// A function that only tests the cache and then calls the real helper is one call with it.
    fn is_handed_on(&self, function: usize, args: &[Value]) -> bool {
        let node = &self.nodes[self.active];
        self.active != SOLUTION
            && node.children.is_empty()
            && node.function != function
            && node.args == args
    }

    fn call(&mut self, function: usize, line: u32, args: &[Value]) {
        let (id, caller) = (self.nodes.len(), self.active);
        let Function { name, params, .. } = &self.log.functions[function];
        let shown = args.iter().enumerate().map(|(place, arg)| match params.get(place) {
            Some(param) if self.is_passed_along.get(place) == Some(&true) => param.clone(),
            _ => arg.to_string(),
        });
        let signature = format!("{name}({})", joined(shown, ", "));
        let first = *self.firsts.entry(signature.clone()).or_insert(id);
        self.nodes[caller].children.push(id);
        let x = self.nodes[caller].children.len();
        self.frames.push(Frame { caller, x, call_line: line, first, ..Frame::default() });
        self.nodes.push(Node {
            signature,
            function,
            args: args.to_vec(),
            depth: self.nodes[caller].depth.map(|depth| depth + 1),
            value: None,
            line: None,
            children: Vec::new(),
            is_computed: true,
        });
        (self.active, self.lookup) = (id, None);
    }

    fn leave(&mut self, value: Value, line: Option<u32>) {
        self.nodes[self.active].value = Some(value);
        self.nodes[self.active].line = self.nodes[self.active].line.or(line);
        (self.active, self.lookup) = (self.frames[self.active].caller, None);
    }

    /// A hit makes no calls, and returns what it looked up or what a decorator had kept.
    fn find_origin(&mut self, value: &Value, line: Option<u32>) {
        let id = self.active;
        if !self.nodes[id].children.is_empty() {
            return;
        }
        let lookup = self.lookup.filter(|(read, ..)| read.value == *value);
        let origin = match lookup {
            Some((_, writer, _)) => Some(writer),
            None if line.is_none() => self.likeliest_origin(value),
            None => None,
        };
        if let Some(origin) = origin.filter(|_| line.is_none()) {
            self.decorated.insert(self.nodes[origin].function);
        }
        let rows = |at: &'a Access| at.keys.split_last().map(|(_, rows)| rows);
        let is_alias = |&(read, _, write): &(&'a Access, usize, &'a Access)| {
            read.keys.len() == write.keys.len()
                && read.keys.last() == write.keys.last()
                && rows(read) != rows(write)
        };
        self.frames[id].alias = lookup.filter(is_alias).map(|(read, _, write)| {
            let why = shared_lists(&read.keys, &write.keys);
            let (read, written) = (self.cell(read), self.cell(write));
            format!("`{read}` held what was stored in `{written}`, because {why}")
        });
        self.frames[id].is_misfiled = lookup.is_some_and(|(_, writer, write)| {
            self.is_key_of(id, write) && !self.is_key_of(writer, write)
        });
        self.frames[id].origin = origin;
    }

    /// Whether each argument of the call is a part of the key, in any order.
    fn is_key_of(&self, id: usize, at: &Access) -> bool {
        let mut parts: Vec<_> = at.keys.iter().filter_map(Value::integer).collect();
        self.nodes[id].args.iter().enumerate().all(|(place, arg)| {
            let part = parts.iter().position(|&part| Some(part) == arg.integer());
            self.is_passed_along.get(place) == Some(&true)
                || part.map(|part| parts.swap_remove(part)).is_some()
        })
    }

    fn cell(&self, at: &Access) -> String {
        format!("{}[{}]", self.log.tables[at.table], joined(&at.keys, "]["))
    }

    /// A library's cache cannot be watched. Its key may leave arguments out, as Lodash's does.
    fn likeliest_origin(&self, value: &Value) -> Option<usize> {
        let (hit, first) = (&self.nodes[self.active], self.frames[self.active].first);
        let gave_it = |&id: &usize| {
            self.nodes[id].value.as_ref() == Some(value) && self.nodes[id].line.is_some()
        };
        let shared = |&id: &usize| {
            self.nodes[id].args.iter().zip(&hit.args).take_while(|(a, b)| a == b).count()
        };
        Some(first)
            .filter(gave_it)
            .or_else(|| (1..self.active).rev().filter(gave_it).max_by_key(shared))
    }

    fn finish(self) -> Calls {
        let Self { log, mut nodes, mut frames, active, decorated, .. } = self;
        let is_caller_lookup =
            |(node, frame): (&Node, &Frame)| frame.looks_up && !node.children.is_empty();
        let has_unseen_children = nodes.iter().zip(&frames).any(is_caller_lookup);
        // Where callers test the cache, a call without calls has still computed its own value.
        for (node, frame) in nodes.iter_mut().zip(&mut frames) {
            frame.origin = frame.origin.filter(|_| !(has_unseen_children && frame.stores));
            node.is_computed &= frame.origin.is_none();
            frame.stores |= node.is_computed && decorated.contains(&node.function);
        }
        let is_whole = active == SOLUTION;
        let root = match nodes[SOLUTION].children[..] {
            // An error after the helper has returned belongs to the solution, which must be drawn.
            [only] if !is_whole || log.end.answer().is_some() => Some(only),
            _ => None,
        };
        if root.is_some() {
            nodes.iter_mut().for_each(|node| node.depth = node.depth.map(|depth| depth.max(1) - 1));
        }
        // A call that is still open cannot have a caller that returned.
        let end =
            if is_whole || log.end.answer().is_none() { log.end.clone() } else { End::Cut(()) };
        nodes[SOLUTION].value = end.answer().cloned();
        let graph = Graph {
            piles: log.piles.clone(),
            nodes,
            root,
            end,
            has_unseen_children,
            blanks: Vec::new(),
        };
        Calls { graph, frames, functions: log.functions.clone() }
    }
}
