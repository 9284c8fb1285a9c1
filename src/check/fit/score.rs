//! How well a reading explains the probes. Each part is from 0 to 1.

use super::{Order, Probe};
use crate::check::classic;
use crate::check::log::Value;
use crate::check::moves::Moves;
use crate::check::node::Node;
use crate::check::reading::{Position, Reading, Roles, Turn};
use crate::check::truth::Truth;
use crate::game::State;

/// Most slips in the moves spoil only one of their three tests.
const LEAST_MOVES: f64 = 0.55;
/// Moves that score this much are as good as right.
const SOUND_MOVES: f64 = 0.95;
const LEAST_VALUES: f64 = 0.5;
/// A meaning that the answer itself contradicts needs better evidence.
const LEAST_VALUES_IF_CONTRADICTED: f64 = 0.85;

pub(super) struct Score {
    /// Whether the children are the legal moves.
    moves: f64,
    /// Whether the values are right, or follow from their children's.
    values: f64,
    /// Whether the solution starts where the game does, and takes its answer from the first value
    /// as this meaning requires.
    starts: f64,
    converts: f64,
    is_contradicted: bool,
    /// Code that keeps track of the turn has a use for it.
    uses_turn: f64,
    /// Whether Alice is `true` or, where the turn is a number, whoever moves first. Swapping the
    /// players fits as well, and would blame the start for a wrong answer at the end.
    is_usual: f64,
    /// An index that is off by one and a wrong start are more likely one slip in the sums.
    is_far_fetched: bool,
}

impl Score {
    pub fn new(reading: &Reading, moves: f64, probes: &[Probe]) -> Self {
        let share = |holds: &dyn Fn(&Probe) -> bool| {
            mean(probes.iter().map(|probe| holds(probe).into())).unwrap_or(0.0)
        };
        let is_classic = !classic::arithmetic(reading, probes).is_empty();
        let starts = share(&|probe| starts(&reading.roles, probe));
        let is_shifted =
            matches!(reading.roles.position.1, Position::Index(by) | Position::Left(by) if by != 0);
        let has_root = probes.iter().all(|probe| probe.graph.root.is_some());
        Self {
            moves,
            values: values(reading, probes).max(if is_classic { 0.9 } else { 0.0 }),
            starts,
            converts: share(&|probe| converts(reading, probe) == Some(true)),
            is_contradicted: probes.iter().any(|probe| converts(reading, probe) == Some(false)),
            uses_turn: reading.meaning.needs_player().into(),
            is_usual: match reading.roles.turn {
                Turn::Flag(_, Value::Flag { flag, .. }) => flag.into(),
                ref turn if turn.is_number() => starts,
                _ => 0.0,
            },
            is_far_fetched: is_shifted && has_root && starts == 0.0,
        }
    }

    /// Roles that explain every move outweigh a wrong start, which is a single slip.
    pub fn total(&self) -> f64 {
        let moves = self.moves + if self.moves > 0.99 { 0.3 } else { 0.0 };
        moves
            + self.values
            + 0.15 * self.converts
            + 0.1 * (self.starts + self.uses_turn + self.is_usual)
    }

    /// With the right moves, the way to the answer is proof enough of what the values should be.
    pub fn is_good(&self) -> bool {
        let least = if self.is_contradicted { LEAST_VALUES_IF_CONTRADICTED } else { LEAST_VALUES };
        let is_proved = self.moves >= SOUND_MOVES && self.starts + self.converts == 2.0;
        !self.is_far_fetched && (self.values >= least || is_proved)
    }
}

fn starts(roles: &Roles, Probe { graph, truth, .. }: &Probe) -> bool {
    graph.root().and_then(|root| roles.state(root, truth)) == Some(State::START)
}

fn converts(reading: &Reading, Probe { graph, truth, .. }: &Probe) -> Option<bool> {
    let (state, mover) = reading.claim(graph.root()?, truth)?;
    let alice = state.player.pick(mover, truth.remaining(state) as f64 - mover);
    // A wrong lead may be odd, and the code may round its half.
    Some(graph.end.answer()?.number().is_some_and(|answer| (answer - alice).abs() <= 0.5))
}

/// `None` if the roles are too poor a fit to try meanings with.
pub(super) fn moves(roles: &Roles, probes: &[Probe]) -> Option<f64> {
    let scores = probes.iter().flat_map(|probe| {
        probe.callers().map(|node| {
            let children: Vec<_> = probe.graph.children(node).collect();
            legality(roles, node, &children, &probe.truth).unwrap_or(0.0)
        })
    });
    let score = mean(scores)?;
    // A wrong next pile spoils all three tests, but not the start or the loop.
    let is_sound =
        probes.iter().all(|probe| starts(roles, probe)) && Order::of(roles, probes).is_some();
    let score = if is_sound { score.max(SOUND_MOVES) } else { score };
    (score >= LEAST_MOVES && has_shape(roles, score, probes)).then_some(score)
}

/// Whether the calls move on at all, and make as many moves each as the roles say.
fn has_shape(roles: &Roles, score: f64, probes: &[Probe]) -> bool {
    let is_nested = probes.iter().any(|probe| probe.has_nested_loops(roles));
    // The first round has six outcomes, unless a slip leaves some out.
    let is_wide = |probe: &Probe| probe.graph.root().is_some_and(|root| root.children.len() > 4);
    probes.iter().any(|probe| probe.moves_on(roles))
        && match roles.turn {
            Turn::Round => is_nested || probes.iter().any(is_wide),
            _ => !is_nested || score >= SOUND_MOVES,
        }
}

/// The mean of three tests: the children take a legal number of piles, they get the right M and
/// player, and they leave no move out.
fn legality(roles: &Roles, node: &Node, children: &[&Node], truth: &Truth) -> Option<f64> {
    let state = roles.state(node, truth)?;
    let after = |state: State| truth.moves(state).map(move |x| state.after(x));
    let legal: Vec<State> = match roles.turn {
        Turn::Round => after(state).flat_map(|reply| after(reply).chain([reply])).collect(),
        _ => after(state).collect(),
    };
    let n = truth.piles.len();
    let place = |child: &Node| Some(usize::try_from(roles.i(child, truth)?).ok()?.min(n));
    let lands = |child: &Node| legal.iter().any(|next| Some(next.i) == place(child));
    let carries_on = |child: &Node| {
        let is_legal = |got| legal.iter().any(|&next| truth.is_same_position(next, got));
        let passes = !roles.turn.is_explicit() || roles.player(child) != state.player;
        let has_m = roles.state(child, truth).is_some_and(is_legal);
        0.8 * f64::from(has_m) + 0.2 * f64::from(passes)
    };
    let is_tried = |next: &State| children.iter().any(|child| place(child) == Some(next.i));
    let tests = [
        mean(children.iter().map(|child| lands(child).into()))?,
        mean(children.iter().map(|child| carries_on(child)))?,
        mean(legal.iter().map(|next| is_tried(next).into()))?,
    ];
    mean(tests.into_iter())
}

/// Where the mover takes all, several meanings give the same value, so those states count less.
fn values(reading: &Reading, probes: &[Probe]) -> f64 {
    let (mut open, mut takes_all) = (Vec::new(), Vec::new());
    for Probe { graph, truth, nodes } in probes {
        for node in nodes {
            let Some(state) = reading.roles.state(node, truth) else { continue };
            let moves = Moves::new(node, graph, reading, truth);
            let credit = match moves {
                _ if truth.left(state) == 0 => continue,
                _ if reading.wrong_state(node, truth).is_none() => 1.0,
                Some(moves) if moves.follows() => 0.9,
                Some(moves) if moves.kept().is_some() => 0.7,
                _ => 0.0,
            };
            if truth.takes_all(state) { &mut takes_all } else { &mut open }.push(credit);
        }
    }
    let share = |credits: Vec<f64>| mean(credits.into_iter()).unwrap_or(0.0);
    0.65 * share(open) + 0.35 * share(takes_all)
}

pub(super) fn mean(numbers: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = numbers.fold((0.0, 0.0), |(sum, count), number| (sum + number, count + 1.0));
    (count > 0.0).then(|| sum / count)
}
