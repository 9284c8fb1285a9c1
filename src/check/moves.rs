//! A node's children as moves, and why they gave it a wrong value.
//!
//! A cause must account for the value. Right code also skips moves that cannot be best, and makes
//! calls that change nothing, so an oddity alone is not blamed.

use super::finding::{Cause, Reason};
use super::fit::{Fit, Order};
use super::log::joined;
use super::node::{Graph, Node};
use super::reading::Reading;
use super::truth::Truth;
use crate::game::{Mistake, State};
use crate::words::counted;

/// A longer list of values would hide the point.
const MOST_LISTED: usize = 6;

pub(super) struct Moves<'a> {
    reading: &'a Reading,
    truth: &'a Truth,
    node: &'a Node,
    state: State,
    /// The mover's stones, according to the node's value.
    claim: Option<f64>,
    moves: Vec<Move<'a>>,
}

struct Move<'a> {
    id: usize,
    child: &'a Node,
    /// The piles that it takes.
    x: Option<i64>,
    state: Option<State>,
    /// What the mover gets, according to the child's value.
    worth: Option<f64>,
}

impl<'a> Moves<'a> {
    pub fn new(
        node: &'a Node,
        graph: &'a Graph,
        reading: &'a Reading,
        truth: &'a Truth,
    ) -> Option<Self> {
        let state = reading.roles.state(node, truth)?;
        let all = truth.remaining(state) as f64;
        let worth = |(next, stones): (State, f64)| {
            let keeps_turn = reading.meaning.needs_player() && next.player == state.player;
            all - if keeps_turn { truth.remaining(next) as f64 - stones } else { stones }
        };
        let read = |(&id, child)| Move {
            id,
            child,
            x: reading.roles.i(child, truth).map(|i| i - state.i as i64),
            state: reading.roles.state(child, truth),
            worth: reading.claim(child, truth).map(worth),
        };
        let claim = reading.claim(node, truth).map(|(_, stones)| stones);
        let moves = node.children.iter().zip(graph.children(node)).map(read).collect();
        Some(Self { reading, truth, node, state, claim, moves })
    }

    /// Whether the value is that of the best move among those made.
    pub fn follows(&self) -> bool {
        let best = self.moves.iter().filter_map(|made| made.worth).reduce(f64::max);
        best.is_some() && best == self.claim
    }

    /// The move whose worth the value is.
    pub fn kept(&self) -> Option<i64> {
        self.moves.iter().find(|made| made.worth.is_some() && made.worth == self.claim)?.x
    }

    /// Whether a legal move leads to the state of `child`.
    pub fn leads_to(&self, child: &Node) -> bool {
        self.moves.iter().any(|made| std::ptr::eq(made.child, child) && self.is_legal(made))
    }

    /// The legal X that it stands for. Asking for more piles than are left takes them all.
    fn legal_x(&self, made: &Move) -> Option<usize> {
        let x = usize::try_from(made.x?).ok().filter(|x| (1..=self.state.reach()).contains(x))?;
        Some(x.min(self.truth.left(self.state)))
    }

    fn is_legal(&self, made: &Move) -> bool {
        let (Some(x), Some(got)) = (self.legal_x(made), made.state) else { return false };
        let next = self.state.after(x);
        let has_turn = got.player == next.player || !self.reading.meaning.needs_player();
        self.truth.is_same_position(got, next) && (has_turn || self.truth.left(next) == 0)
    }

    /// Whether the move is worth all the stones that are left.
    fn counts_as_all(&self, made: &Move) -> bool {
        made.worth == Some(self.truth.remaining(self.state) as f64)
    }

    /// For a node with a wrong value, whose children's values are right. `verb` is what it does to
    /// a child: `called` or `read`.
    pub fn reason(&self, fit: &Fit, verb: &str) -> Reason {
        if let Some(reason) = fit.order.and_then(|order| self.wrong_next_pile(order, verb)) {
            return reason;
        }
        let is_tried = |x: &usize| self.moves.iter().any(|made| self.legal_x(made) == Some(*x));
        let missing: Vec<_> = self.truth.moves(self.state).filter(|x| !is_tried(x)).collect();
        let illegal: Vec<_> = self.moves.iter().filter(|made| !self.is_legal(made)).collect();
        if missing.is_empty() && illegal.is_empty() {
            return self.overrun(verb).unwrap_or_else(|| self.wrong_combination(fit));
        }
        if !fit.shows_all_moves {
            return Reason::default();
        }
        let best = self.truth.mover(self.state);
        let lost = missing.iter().find(|&&x| self.truth.worth(self.state, x) == best);
        let does_harm = |made: &&&Move| match self.legal_x(made) {
            Some(x) => made.worth != Some(self.truth.worth(self.state, x) as f64),
            None => made.worth.is_none_or(|worth| worth > best as f64),
        };
        let follows = self.follows() || self.moves.is_empty();
        // A child that is no state has no worth, so nothing can follow from it.
        let is_stateless = |made: &&&Move| made.state.is_none();
        let culprit = match illegal.iter().find(is_stateless) {
            None if follows => illegal.iter().find(does_harm),
            None => illegal.first().filter(|_| !missing.is_empty()),
            stateless => stateless,
        };
        // A call that gets no further may be the best move's, with the wrong arguments.
        let stalled = illegal.iter().find(|made| made.x < Some(1)).filter(|_| lost.is_some());
        let mut reason = match (culprit.or(stalled), lost, self.twin()) {
            (Some(made), ..) => self.wrong_move(made, verb),
            (None, Some(&x), Some(twin)) => Self::same_pile(twin, x, verb),
            (None, Some(&x), None) if follows => self.missing_move(x, &missing),
            _ => return Reason::default(),
        };
        // A loop that starts too late and a next pile that is too far make the same calls.
        if !self.moves.is_empty() && self.moves.iter().all(|made| made.x > Some(1)) {
            reason.text += " No move starts just one pile on: check which X the loop reaches, and \
                that the next pile moves on by X.";
        }
        reason
    }

    /// A child that takes as many piles as another, but has other arguments. It shows a wrong next
    /// pile where there is no [`Order`], as in a table, whose repeated reads count once.
    fn twin(&self) -> Option<&Move<'a>> {
        let pairs = self.moves.iter().zip(self.moves.iter().skip(1));
        let mut twins = pairs.filter(|(a, b)| a.x == b.x && a.child.args != b.child.args);
        twins.next().map(|(_, second)| second)
    }

    /// A move past the last pile does no harm as long as it counts as taking all.
    fn overrun(&self, verb: &str) -> Option<Reason> {
        let left = self.truth.left(self.state);
        let made = self.moves.iter().find(|made| made.x > Some(left as i64))?;
        match self.claim {
            Some(_) if self.counts_as_all(made) => None,
            Some(_) => Some(Reason::default()),
            None => {
                let (child, left) = (&made.child.signature, counted(left, "pile"));
                let text =
                    format!("It {verb} `{child}`, which takes {}, with only {left} left.", made.x?);
                Some(Reason::new(Cause::WrongMove, text).blaming(made.id))
            }
        }
    }

    fn wrong_move(&self, made: &Move, verb: &str) -> Reason {
        let State { m, player, .. } = self.state;
        let (x, got) = (self.legal_x(made), self.reading.roles.m(made.child));
        let fault = match (x, made.x) {
            (Some(x), _) if got == Some(m.max(x) as i64) => {
                format!("where {} is still to move: the turn must pass", player.name())
            }
            (Some(x), _) => {
                let got = got.map_or("another M".to_owned(), |m| format!("M = {m}"));
                let (taken, next) = (counted(x, "pile"), m.max(x));
                format!(
                    "which takes {taken} and goes on with {got}. M should be max({m}, {x}) = {next}"
                )
            }
            (None, Some(..=0)) => "which is no further on, though a move takes at least one pile. \
                Check where X starts, the arguments, and their order"
                .to_owned(),
            (None, Some(x)) => {
                format!("which takes {}, and M = {m} allows 1 to {}", counted(x, "pile"), 2 * m)
            }
            (None, None) => "which no move leads to".to_owned(),
        };
        Reason::new(Cause::WrongMove, format!("It {verb} `{}`, {fault}.", made.child.signature))
            .blaming(made.id)
            .like(Mistake::MEqualsX, x.is_some_and(|x| x < m && got == Some(x as i64)))
    }

    /// The first move that does not start X piles further on. Past the last pile, that does no harm
    /// as long as it counts as taking all.
    fn wrong_next_pile(&self, order: Order, verb: &str) -> Option<Reason> {
        let left = self.truth.left(self.state) as i64;
        let (made, x, moved) = self.moves.iter().enumerate().find_map(|(place, made)| {
            let (x, moved) = (order.x(self.node, place)? as i64, made.x?);
            let overshoots = moved > x && !self.counts_as_all(made);
            (x.min(left) != moved.min(left) || overshoots).then_some((made, x, moved))
        })?;
        let start = match moved {
            ..=0 => "is no further on".to_owned(),
            _ if moved == x + 1 => format!("starts {moved} piles further on, so a pile is skipped"),
            _ => format!("starts {} further on", counted(moved, "pile")),
        };
        let text = format!(
            "For X = {x} it {verb} `{}`, which {start}. The next pile should move on by X.",
            made.child.signature,
        );
        Some(Reason::new(Cause::WrongMove, text).blaming(made.id))
    }

    fn same_pile(twin: &Move, lost: usize, verb: &str) -> Reason {
        let text = format!(
            "It {verb} `{}`, which starts at the same pile as the move before, and nothing for \
             taking {}. The next pile should move on by X.",
            twin.child.signature,
            counted(lost, "pile"),
        );
        Reason::new(Cause::WrongMove, text).blaming(twin.id)
    }

    fn missing_move(&self, x: usize, missing: &[usize]) -> Reason {
        let State { m, .. } = self.state;
        let text = format!(
            "It never tried taking {}, which is the best move. With M = {m} and {} left, X runs \
             from 1 to {}.",
            counted(x, "pile"),
            counted(self.truth.left(self.state), "pile"),
            self.truth.moves(self.state).count(),
        );
        Reason::new(Cause::MissingMove, text).like(Mistake::RangeTooShort, missing == [2 * m])
    }

    fn wrong_combination(&self, fit: &Fit) -> Reason {
        let Self { reading, truth, state, .. } = *self;
        let worth = |x| {
            let made = self.moves.iter().find(|made| self.legal_x(made) == Some(x));
            let rest = made.and_then(|made| made.child.value.as_ref()?.number());
            reading.meaning.sum(truth.worth(state, x) as f64, rest, state, truth)
        };
        let sums = match truth.moves(state).count() {
            0 => return Reason::default(),
            1 => format!("Its one move should be worth {}", worth(1)),
            count if count <= MOST_LISTED => {
                let listed = truth.moves(state).map(|x| format!("{} for X = {x}", worth(x)));
                format!("The moves should be worth {}", joined(listed, ", "))
            }
            _ => format!("The best move should be worth {}", reading.right_value(state, truth)),
        };
        let mover = match reading.roles.turn.is_explicit() {
            true => state.player.name(),
            false => "the mover",
        };
        let choice = match self.kept().filter(|_| fit.keeps_a_move) {
            Some(x) => format!("and it kept X = {x}, which is not the best for {mover}"),
            None => "so look at its sums, its comparison and its starting value".to_owned(),
        };
        let choice = if self.moves.len() == 1 {
            "so look at the sum and at the starting value"
        } else {
            &choice
        };
        let text = format!("It tried the right moves and got the right values. {sums}, {choice}.");
        Reason { mistakes: fit.arithmetic.clone(), ..Reason::new(Cause::WrongCombination, text) }
    }
}
