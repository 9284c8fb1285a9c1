//! What a recorded tree's cards, edges and steps say, in the learner's own names.

use num_bigint::BigUint;

use super::RecordedTree;
use super::calls::SOLUTION;
use crate::calls::{Call, CallText, CallTree, CardText, Position, Source, StepKind, Wording};
use crate::check::finding::{Moment, ending};
use crate::check::log::{End, Value, joined};
use crate::check::reading::Turn;
use crate::error::Result;
use crate::game::{Player, State};
use crate::scene::detail::Detail;
use crate::scene::metrics::width_in_ems;
use crate::scene::status::Count;
use crate::words::counted;

/// If any label is longer, all drop their names, and then it loses its end.
const MOST_LABEL: usize = 20;
const MOST_VALUE: usize = 22;

impl RecordedTree {
    /// With a reading, cards show i and M, and bands the turn. Without, all that varies.
    pub(super) fn choose_labels(&mut self) {
        let nodes = &self.calls.graph.nodes[1..];
        let is_shown = |arg: usize| match &self.sense {
            Some((reading, _)) => [reading.roles.position.0, reading.roles.limit.0].contains(&arg),
            None => nodes.iter().any(|node| {
                node.args.get(arg).is_some_and(|value| {
                    value.number().is_some() || Some(value) != nodes[0].args.get(arg)
                })
            }),
        };
        let args = nodes.iter().map(|node| node.args.len()).max().unwrap_or(0);
        self.shown_args = (0..args).map(is_shown).collect();
        let has_room = |id| self.full_label(id, true).chars().count() <= MOST_LABEL;
        self.shows_names = (1..=nodes.len()).all(has_room);
        let widest = |text: &dyn Fn(usize) -> String| {
            let texts =
                (self.top()..=nodes.len()).map(text).map(|text| (width_in_ems(&text), text));
            texts.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default().1
        };
        let value = |id| {
            let mark = if self.call(id).is_repeat() { "↺ " } else { "" };
            format!("{mark}{}", self.result(id).unwrap_or("crash".to_owned()))
        };
        self.widest = [widest(&|id| self.label(id)), widest(&value)];
    }

    fn label(&self, id: usize) -> String {
        shortened(self.full_label(id, self.shows_names), MOST_LABEL)
    }

    fn full_label(&self, id: usize, has_names: bool) -> String {
        let node = self.node(id);
        let function = &self.calls.functions[node.function];
        let shown = node.args.iter().enumerate().filter(|&(arg, _)| self.shown_args[arg]);
        let args = shown.map(|(arg, value)| match (value, function.params.get(arg)) {
            // With a reading, a list is the piles left. Written out, it would leave M no room.
            (Value::List { length, .. }, _) if self.sense.is_some() => format!("{length} left"),
            (_, Some(name)) if has_names => format!("{name}={value}"),
            _ => value.to_string(),
        });
        let label = joined(args, if has_names { " " } else { ", " });
        if label.is_empty() { function.name.clone() } else { label }
    }

    fn state(&self, id: usize) -> Option<State> {
        let (reading, truth) = self.sense.as_ref()?;
        reading.roles.state(self.node(id), truth)
    }

    fn right_value(&self, id: usize) -> Option<String> {
        let (reading, truth) = self.sense.as_ref()?;
        Some(reading.right_value(self.state(id)?, truth))
    }

    fn result(&self, id: usize) -> Option<String> {
        let value = shortened(self.node(id).value.as_ref()?.to_string(), MOST_VALUE);
        Some(match self.right_value(id).filter(|_| self.wrong == Some(id)) {
            Some(right) => format!("{value}, not {right}"),
            None => value,
        })
    }

    fn player(&self, id: usize) -> Player {
        let node = self.node(id);
        match &self.sense {
            Some((reading, _)) if id != SOLUTION => reading.roles.player(node),
            _ => Player::Alice,
        }
    }

    pub(super) fn reading_sentence(&self) -> Option<String> {
        let (reading, _) = self.sense.as_ref()?;
        let function = &self.calls.functions[self.calls.graph.nodes.get(1)?.function];
        let subject = format!("`{}({})` returns", function.name, function.params.join(", "));
        Some(reading.sentence(&subject, &function.params))
    }

    /// What a call returns, and what is known of that value.
    fn outcome(&self, id: usize) -> String {
        let (node, frame) = (self.node(id), &self.calls.frames[id]);
        let Some(value) = &node.value else { return "never returns.".to_owned() };
        let source = match frame.origin.map(|origin| &self.node(origin).signature) {
            Some(other) if *other != node.signature => format!(", which `{other}` stored"),
            Some(_) => " from the cache".to_owned(),
            None => String::new(),
        };
        let wrong =
            self.sense.as_ref().filter(|_| self.wrong.is_some()).and_then(|(reading, truth)| {
                Some(reading.right_value(reading.wrong_state(node, truth)?, truth))
            });
        let verdict = wrong.map_or(String::new(), |right| format!(" It should return {right}."));
        format!("returns {value}{source}.{verdict}")
    }

    pub fn moment(&self, index: &BigUint) -> Result<Moment> {
        let tree: &dyn CallTree = self;
        let position = tree.locate(index)?;
        let id = position.active().id as usize;
        let (node, frame, end) = (self.node(id), &self.calls.frames[id], &self.calls.graph.end);
        let name = &node.signature;
        let (lead, body, line) = match position.kind {
            StepKind::Call if id == SOLUTION => {
                ("Start.", "Your solution begins.".to_owned(), Some(frame.call_line))
            }
            StepKind::Call => {
                let caller = match frame.caller {
                    SOLUTION => "Your solution".to_owned(),
                    caller => format!("`{}`", self.node(caller).signature),
                };
                ("Call.", format!("{caller} calls `{name}`."), Some(frame.call_line))
            }
            StepKind::Update => {
                let child = node.children[position.tried - 1];
                let (value, from) = (self.node(child).value.as_ref(), &self.node(child).signature);
                let value = value.map(Value::to_string).unwrap_or_default();
                (
                    "Back.",
                    format!("`{name}` goes on with {value} from `{from}`."),
                    Some(self.calls.frames[child].call_line),
                )
            }
            StepKind::Return if id == SOLUTION => (ending(end).0, ending(end).1, None),
            StepKind::Return => {
                let call = self.call(id);
                let lead = match () {
                    _ if self.wrong == Some(id) => "First wrong call.",
                    _ if frame.origin.is_some() => "Cache hit.",
                    _ if call.is_repeat() && call.source == Source::Search => "Solved again.",
                    _ => "Return.",
                };
                let answer =
                    if id == self.top() { format!(" {}", ending(end).1) } else { String::new() };
                // If the fault is in no call, it is where the first one is made.
                let is_misused = self.wrong.is_none() && self.is_first_wrong(call);
                let line = node.line.filter(|_| !is_misused).unwrap_or(frame.call_line);
                (lead, format!("`{name}` {}{answer}", self.outcome(id)), Some(line))
            }
            StepKind::Crash => {
                let line = if let End::Error(_, line) = end { *line } else { None };
                (ending(end).0, ending(end).1, line)
            }
        };
        Ok(Moment {
            lead: lead.to_owned(),
            body,
            line,
            path: position.path(),
            index: Count::new(index.clone()),
            last: Count::new(tree.last_step()),
            solved: 0,
        })
    }

    /// The call at `path`, or the last one on the way that the run makes.
    pub fn detail(&self, path: &[usize]) -> Detail {
        let position = Position::call_of((self as &dyn CallTree).follow(path));
        let call = position.active();
        let (id, mut card) = (call.id as usize, self.card(call, 0));
        card.signature = shortened(card.signature, MOST_VALUE);
        let calls = match self.moves(call) {
            0 => "no calls".to_owned(),
            count => counted(count, "call"),
        };
        let summary = format!("It makes {calls}, and {}", self.outcome(id).replace('`', ""));
        Detail::new(self, &position, card, summary)
    }

    /// The piles that the move from `caller` to `child` takes, if the call is known to be a move.
    fn taken(&self, caller: Call, child: Call) -> Option<i64> {
        self.sense.as_ref().filter(|(reading, _)| reading.roles.turn != Turn::Round)?;
        let (from, to) = (self.state(caller.id as usize)?, self.state(child.id as usize)?);
        // A slice stops at the last pile, and a wrong next pile is not where the move leads.
        let x = self.order.and_then(|order| order.x(self.node(caller.id as usize), child.x - 1));
        Some(x.map_or(to.i as i64 - from.i as i64, |x| x as i64))
    }
}

impl CallText for RecordedTree {
    /// The recording has no local variables, so a card shows no bound and no best move.
    fn card(&self, call: Call, _tried: usize) -> CardText {
        let id = call.id as usize;
        let (player, frame) = (self.player(id), &self.calls.frames[id]);
        let owner =
            self.sense.as_ref().map_or(player, |(reading, _)| reading.meaning.owner(player));
        CardText {
            player,
            owner,
            maximizes: owner == player,
            signature: self.node(id).signature.clone(),
            label: self.label(id),
            description: self.node(id).signature.clone(),
            key: Some(self.calls.frames[frame.origin.unwrap_or(id)].first as u32),
            result: self.result(id),
            bound: "?".to_owned(),
            best: None,
            stores: frame.stores,
            skips: None,
        }
    }

    fn edge(&self, caller: Call, child: Call, _wording: Wording) -> String {
        match self.taken(caller, child) {
            Some(piles) => format!("take {piles}"),
            None => format!("#{}", child.x),
        }
    }

    fn locals(&self, _call: Call, x: usize, _tried: usize) -> String {
        format!("call #{x}")
    }

    fn widest_card(&self) -> [String; 2] {
        self.widest.clone()
    }

    fn numbers_moves(&self, caller: Call) -> bool {
        (1..=self.moves(caller))
            .all(|x| self.taken(caller, self.child(caller, x)) == Some(x as i64))
    }

    fn is_first_wrong(&self, call: Call) -> bool {
        let blamed = self.findings.fault.as_ref().map(|_| self.wrong.unwrap_or(self.top()));
        blamed == Some(call.id as usize)
    }
}

fn shortened(text: String, most: usize) -> String {
    match text.chars().count() > most {
        true => text.chars().take(most - 1).chain(['…']).collect(),
        false => text,
    }
}
