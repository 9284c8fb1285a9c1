//! One way to understand a solution: the role of each argument, and the meaning of the value.

use super::log::Value;
use super::node::Node;
use super::truth::Truth;
use crate::game::{Player, State};

#[derive(Clone)]
pub(super) struct Reading {
    pub roles: Roles,
    pub meaning: Meaning,
}

/// How a node's arguments give its state.
#[derive(Clone)]
pub(super) struct Roles {
    pub position: (usize, Position),
    pub limit: (usize, Limit),
    pub turn: Turn,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Position {
    /// The first pile left, plus this.
    Index(i64),
    /// The number of piles left, plus this.
    Left(i64),
    /// The list of the piles left.
    Slice,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Limit {
    M,
    TwiceM,
    /// A table whose columns start at M = 1.
    MLessOne,
}

#[derive(Clone, PartialEq)]
pub(super) enum Turn {
    /// This argument has this value on Alice's turn.
    Flag(usize, Value),
    /// This argument counts the turns, and has this parity on Alice's.
    Count(usize, i64),
    /// This function is Alice's.
    Function(usize),
    /// Each call passes the turn.
    Depth,
    /// Each call makes Alice's move and Bob's reply.
    Round,
    /// A cell that serves both players.
    Either,
}

/// A quantity from a state on, with best play.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Meaning {
    Stones(Side),
    Lead(Side),
    /// This side's stones, and then the other's.
    Pair(Side),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    Mover,
    Opponent,
    Alice,
    Bob,
}

impl Roles {
    /// `None` if the arguments name no state. Its i may be past the last pile.
    pub fn state(&self, node: &Node, truth: &Truth) -> Option<State> {
        let m = self.m(node).filter(|&m| m >= 1)?;
        let i = usize::try_from(self.i(node, truth)?).ok()?;
        Some(State { player: self.player(node), i, m: m as usize })
    }

    pub fn i(&self, node: &Node, truth: &Truth) -> Option<i64> {
        let n = truth.piles.len() as i64;
        match (self.position.1, node.args.get(self.position.0)?) {
            (Position::Slice, Value::List { length, .. }) => Some(n - i64::try_from(*length).ok()?),
            (Position::Index(offset), arg @ Value::Number(_)) => Some(arg.integer()? - offset),
            (Position::Left(offset), arg @ Value::Number(_)) => Some(n - arg.integer()? + offset),
            _ => None,
        }
    }

    pub fn m(&self, node: &Node) -> Option<i64> {
        let arg = node.args.get(self.limit.0).filter(|arg| arg.number().is_some())?.integer()?;
        // Doubling it must not overflow, whatever the code has done.
        let arg = arg.min(1 << 24);
        match self.limit.1 {
            Limit::M => Some(arg),
            Limit::TwiceM => (arg % 2 == 0).then_some(arg / 2),
            Limit::MLessOne => Some(arg + 1),
        }
    }

    pub fn player(&self, node: &Node) -> Player {
        let is_alice = match &self.turn {
            Turn::Flag(arg, alice) => node.args.get(*arg) == Some(alice),
            Turn::Count(arg, parity) => {
                node.args.get(*arg).and_then(Value::integer).is_some_and(|turn| turn & 1 == *parity)
            }
            Turn::Function(function) => node.function == *function,
            Turn::Depth => node.depth.unwrap_or(0).is_multiple_of(2),
            Turn::Round | Turn::Either => true,
        };
        if is_alice { Player::Alice } else { Player::Bob }
    }

    pub fn uses(&self, arg: usize) -> bool {
        arg == self.position.0 || arg == self.limit.0 || self.turn.arg() == Some(arg)
    }
}

impl Turn {
    pub fn arg(&self) -> Option<usize> {
        match *self {
            Self::Flag(arg, _) | Self::Count(arg, _) => Some(arg),
            _ => None,
        }
    }

    /// Whether the players are numbered, so that either could be Alice.
    pub fn is_number(&self) -> bool {
        matches!(self, Self::Flag(_, Value::Number(_)) | Self::Count(..))
    }

    /// Whether the code itself says whose turn it is.
    pub fn is_explicit(&self) -> bool {
        matches!(self, Self::Flag(..) | Self::Count(..) | Self::Function(_))
    }
}

impl Side {
    fn player(self, mover: Player) -> Player {
        match self {
            Self::Mover => mover,
            Self::Opponent => mover.opponent(),
            Self::Alice => Player::Alice,
            Self::Bob => Player::Bob,
        }
    }

    fn possessive(self) -> [&'static str; 2] {
        match self {
            Self::Mover => ["the mover’s", "the opponent’s"],
            Self::Opponent => ["the opponent’s", "the mover’s"],
            Self::Alice => ["Alice’s", "Bob’s"],
            Self::Bob => ["Bob’s", "Alice’s"],
        }
    }
}

impl Meaning {
    pub fn side(self) -> Side {
        let (Self::Stones(side) | Self::Lead(side) | Self::Pair(side)) = self;
        side
    }

    /// Whether a value depends on whose turn it is.
    pub fn needs_player(self) -> bool {
        matches!(self.side(), Side::Alice | Side::Bob)
    }

    pub fn owner(self, mover: Player) -> Player {
        self.side().player(mover)
    }

    /// The mover's stones that `value` stands for.
    pub fn decode(self, value: &Value, state: State, truth: &Truth) -> Option<f64> {
        let all = truth.remaining(state) as f64;
        let own = match (self, value) {
            (Self::Stones(_), Value::Number(stones)) => *stones,
            (Self::Lead(_), Value::Number(lead)) => (all + lead) / 2.0,
            (Self::Pair(_), Value::List { items, .. }) => match items[..] {
                [own, other] if own + other == all => own,
                _ => return None,
            },
            _ => return None,
        };
        Some(if self.owner(state.player) == state.player { own } else { all - own })
    }

    /// The value of `state` if its mover gets `stones`. Of a pair, it is the first number.
    fn number(self, stones: f64, state: State, truth: &Truth) -> f64 {
        let all = truth.remaining(state) as f64;
        let own = if self.owner(state.player) == state.player { stones } else { all - stones };
        if let Self::Lead(_) = self { 2.0 * own - all } else { own }
    }

    /// That value as text.
    fn encode(self, stones: f64, state: State, truth: &Truth) -> String {
        let (all, own) = (truth.remaining(state) as f64, self.number(stones, state, truth));
        match self {
            Self::Pair(_) => format!("({}, {})", Value::Number(own), Value::Number(all - own)),
            _ => Value::Number(own).to_string(),
        }
    }

    /// That value, and how it comes from `rest`, the value after a move: `9 − 4 = 5`.
    pub fn sum(self, stones: f64, rest: Option<f64>, state: State, truth: &Truth) -> String {
        let (value, text) = (self.number(stones, state, truth), self.encode(stones, state, truth));
        let Some(rest) = rest else { return text };
        // A value that goes with the turn is the other player's after a move.
        let (sign, own) =
            if self.needs_player() { ('+', value - rest) } else { ('−', value + rest) };
        let (own, term) = (Value::Number(own), Value::Number(rest));
        let term = if rest < 0.0 { format!("({term})") } else { term.to_string() };
        format!("{own} {sign} {term} = {text}").replace('-', "−")
    }

    pub fn words(self) -> String {
        let [own, other] = self.side().possessive();
        match self {
            Self::Stones(_) => format!("{own} stones"),
            Self::Lead(_) => format!("{own} lead"),
            Self::Pair(_) => format!("{own} stones and {other}"),
        }
    }
}

impl Reading {
    /// The node's state, and the mover's stones according to its value.
    pub fn claim(&self, node: &Node, truth: &Truth) -> Option<(State, f64)> {
        let state = self.roles.state(node, truth)?;
        Some((state, self.meaning.decode(node.value.as_ref()?, state, truth)?))
    }

    pub fn right_value(&self, state: State, truth: &Truth) -> String {
        self.meaning.encode(truth.mover(state) as f64, state, truth)
    }

    /// Of a pair, it is the first number.
    pub fn right_number(&self, state: State, truth: &Truth) -> i64 {
        self.meaning.number(truth.mover(state) as f64, state, truth) as i64
    }

    /// The state of a node whose value is wrong. Past the last pile, any value may be meant.
    pub fn wrong_state(&self, node: &Node, truth: &Truth) -> Option<State> {
        let state = self.roles.state(node, truth).filter(|state| state.i <= truth.piles.len())?;
        let claim = self.meaning.decode(node.value.as_ref()?, state, truth);
        (claim != Some(truth.mover(state) as f64)).then_some(state)
    }

    /// As in "`dfs(i, m)` returns the mover’s stones from pile `i` on."
    pub fn sentence(&self, subject: &str, names: &[String]) -> String {
        let Roles { position, limit, turn } = &self.roles;
        let name = |arg: usize| names.get(arg).map_or("?", String::as_str);
        let (at, m) = (name(position.0), name(limit.0));
        let from = match position.1 {
            Position::Index(0) => format!("from pile `{at}` on"),
            Position::Index(-1) => format!("after pile `{at}`"),
            Position::Index(_) => format!("from pile `{at}` on, counted from 1"),
            Position::Left(0) => format!("when `{at}` piles are left"),
            Position::Left(_) => format!("when `{at}` + 1 piles are left"),
            Position::Slice => format!("when the piles `{at}` are left"),
        };
        let limit = match limit.1 {
            Limit::M if m.eq_ignore_ascii_case("m") => String::new(),
            Limit::M => format!(" `{m}` is M."),
            Limit::TwiceM => format!(" `{m}` is 2M."),
            Limit::MLessOne => format!(" `{m}` is M − 1."),
        };
        let turn = match turn {
            Turn::Flag(arg, alice) if self.meaning.needs_player() => {
                format!(" Alice moves when `{}` is `{alice}`.", name(*arg))
            }
            Turn::Round => " Each call makes her move and Bob’s reply.".to_owned(),
            _ => String::new(),
        };
        format!("{subject} {} {from}.{limit}{turn}", self.meaning.words())
    }
}
