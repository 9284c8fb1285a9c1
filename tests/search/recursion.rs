//! The recursive solutions as a learner would write them, recording all that they do.

use std::collections::HashMap;

use stone_game::{Line, Mistake, Player, Source, StepKind};

#[derive(Debug, PartialEq)]
pub struct Event {
    pub kind: StepKind,
    pub path: Vec<usize>,
    pub state: (Player, usize, usize),
    pub x: Option<usize>,
    pub line: Line,
    pub source: Source,
    pub value: Option<u64>,
    pub calls: usize,
    pub hits: u64,
    pub cached: usize,
}

#[derive(Debug, PartialEq)]
pub struct Node {
    pub path: Vec<usize>,
    pub state: (Player, usize, usize),
    pub source: Source,
    pub value: Option<u64>,
    pub moves: Vec<usize>,
    pub calls: usize,
    pub call_step: usize,
    pub return_step: Option<usize>,
    pub origin: Option<Vec<usize>>,
}

#[derive(Default)]
pub struct Recursion {
    pub events: Vec<Event>,
    pub nodes: Vec<Node>,
    piles: Vec<u32>,
    memo: bool,
    is_suffix: bool,
    mistake: Option<Mistake>,
    cache: HashMap<(bool, usize, usize), (u64, Vec<usize>)>,
    hits: u64,
}

impl Recursion {
    pub fn record(piles: &[u32], memo: bool, mistake: Option<Mistake>) -> Self {
        let mut recursion = Self { piles: piles.to_vec(), memo, mistake, ..Self::default() };
        recursion.dfs(true, 0, 1, Vec::new());
        recursion
    }

    pub fn record_suffix(piles: &[u32], memo: bool) -> Self {
        let mut recursion =
            Self { piles: piles.to_vec(), memo, is_suffix: true, ..Self::default() };
        recursion.dfs(true, 0, 1, Vec::new());
        recursion
    }

    /// `None` is a crash.
    fn dfs(&mut self, alice: bool, i: usize, m: usize, path: Vec<usize>) -> Option<u64> {
        let key = (
            alice || self.is_suffix || self.has(Mistake::KeyWithoutPlayer),
            i,
            if self.has(Mistake::KeyWithoutM) { 0 } else { m },
        );
        let known = self.cache.get(&key).cloned();
        let source = match known {
            _ if i == self.piles.len() => Source::Base,
            _ if self.is_suffix && i + 2 * m >= self.piles.len() => Source::Base,
            Some(_) => Source::Cache,
            None => Source::Search,
        };
        let id = self.nodes.len();
        self.nodes.push(Node {
            path: path.clone(),
            state: (if alice { Player::Alice } else { Player::Bob }, i, m),
            source,
            value: None,
            moves: Vec::new(),
            calls: 0,
            call_step: self.events.len(),
            return_step: None,
            origin: known.clone().map(|(_, origin)| origin),
        });
        self.log(id, StepKind::Call, Line::Enter, None);
        let (line, value) = match source {
            Source::Base if self.is_suffix => (Line::Base, Some(self.suffix(i))),
            Source::Base => (Line::Base, Some(0)),
            Source::Cache => (Line::Hit, known.map(|(value, _)| value)),
            Source::Search if self.is_suffix => (Line::Return, self.subtract(id, alice, i, m)),
            Source::Search => (Line::Return, self.try_moves(id, alice, i, m)),
        };
        self.nodes[id].calls = self.nodes.len() - id;
        let value = value?;
        self.hits += u64::from(source == Source::Cache);
        if self.memo && source == Source::Search {
            self.cache.insert(key, (value, path));
        }
        self.nodes[id].value = Some(value);
        self.nodes[id].return_step = Some(self.events.len());
        self.log(id, StepKind::Return, line, Some(value));
        Some(value)
    }

    fn try_moves(&mut self, id: usize, alice: bool, i: usize, m: usize) -> Option<u64> {
        let maximize = alice || self.has(Mistake::BobMaximizes);
        let mut best = if maximize || self.has(Mistake::MinStartsAtZero) { 0 } else { u64::MAX };
        let mut total = 0;
        for x in 1..=if self.has(Mistake::RangeTooShort) { 2 * m - 1 } else { 2 * m } {
            if i + x > self.piles.len() && !self.has(Mistake::NoBoundsCheck) {
                break;
            }
            let index = if self.has(Mistake::IndexOffByOne) { i + x } else { i + x - 1 };
            let Some(&pile) = self.piles.get(index) else {
                self.log(id, StepKind::Crash, Line::Total, None);
                return None;
            };
            total += u64::from(pile);
            self.nodes[id].moves.push(x);
            let next_m = if self.has(Mistake::MEqualsX) { x } else { m.max(x) };
            let rest =
                self.dfs(!alice, i + x, next_m, [&self.nodes[id].path[..], &[x]].concat())?;
            let adds = if alice {
                !self.has(Mistake::ForgotTotal)
            } else {
                self.has(Mistake::TotalForBob)
            };
            let worth = if adds { total + rest } else { rest };
            best = if maximize { best.max(worth) } else { best.min(worth) };
            self.log(id, StepKind::Update, if alice { Line::Max } else { Line::Min }, Some(best));
        }
        Some(best)
    }

    fn subtract(&mut self, id: usize, alice: bool, i: usize, m: usize) -> Option<u64> {
        let mut best = 0;
        for x in 1..=2 * m {
            self.nodes[id].moves.push(x);
            let path = [&self.nodes[id].path[..], &[x]].concat();
            best = best.max(self.suffix(i) - self.dfs(!alice, i + x, m.max(x), path)?);
            self.log(id, StepKind::Update, Line::Max, Some(best));
        }
        Some(best)
    }

    fn suffix(&self, i: usize) -> u64 {
        self.piles[i..].iter().map(|&pile| u64::from(pile)).sum()
    }

    fn has(&self, mistake: Mistake) -> bool {
        self.mistake == Some(mistake)
    }

    fn log(&mut self, id: usize, kind: StepKind, line: Line, value: Option<u64>) {
        let Node { ref path, ref moves, state, source, .. } = self.nodes[id];
        let (calls, hits, cached) = (self.nodes.len(), self.hits, self.cache.len());
        self.events.push(Event {
            kind,
            path: path.clone(),
            state,
            x: moves.last().copied().filter(|_| kind == StepKind::Update),
            line,
            source,
            value,
            calls,
            hits,
            cached,
        });
    }
}
