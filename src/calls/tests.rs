//! A second kind of tree: the recorded calls of a memoized Fibonacci function.

use super::*;

#[derive(Default)]
pub(crate) struct Recording {
    calls: Vec<Recorded>,
    /// Each step, as the recursion took it.
    log: Vec<(StepKind, Vec<usize>)>,
}

#[derive(Default)]
struct Recorded {
    n: u32,
    path: Vec<usize>,
    children: Vec<usize>,
    value: u32,
    steps: u32,
}

impl Recording {
    pub fn of_fibonacci(n: u32) -> Self {
        let mut recording = Self::default();
        recording.fibonacci(n, Vec::new());
        recording
    }

    fn fibonacci(&mut self, n: u32, path: Vec<usize>) -> usize {
        let (id, start) = (self.calls.len(), self.log.len());
        let known = if n < 2 { Some(n) } else { self.first(n).map(|call| call.value) };
        self.calls.push(Recorded { n, path: path.clone(), ..Recorded::default() });
        self.log.push((StepKind::Call, path.clone()));
        self.calls[id].value = known.unwrap_or(0);
        for x in (1..=2).filter(|_| known.is_none()) {
            let child = self.fibonacci(n - x as u32, [&path[..], &[x]].concat());
            self.calls[id].children.push(child);
            self.calls[id].value += self.calls[child].value;
            self.log.push((StepKind::Update, path.clone()));
        }
        self.log.push((StepKind::Return, path));
        self.calls[id].steps = (self.log.len() - start) as u32 + 1;
        id
    }

    fn first(&self, n: u32) -> Option<&Recorded> {
        self.calls.iter().find(|call| call.n == n)
    }

    fn call(&self, id: usize) -> Call {
        let Recorded { n, path, children, .. } = &self.calls[id];
        let is_first = !children.is_empty();
        let source = match is_first {
            true => Source::Search,
            false if *n < 2 => Source::Base,
            false => Source::Cache,
        };
        Call { id: id as u64, x: *path.last().unwrap_or(&0), source, is_first, returns: true }
    }

    fn at(&self, call: Call) -> &Recorded {
        &self.calls[call.id as usize]
    }
}

impl CallTree for Recording {
    fn root(&self) -> Call {
        self.call(0)
    }
    fn moves(&self, call: Call) -> usize {
        self.at(call).children.len()
    }
    fn child(&self, call: Call, x: usize) -> Call {
        self.call(self.at(call).children[x - 1])
    }
    fn steps(&self, call: Call) -> &[u32] {
        std::slice::from_ref(&self.at(call).steps)
    }
    fn repeats(&self, call: Call) -> u32 {
        let below = self.at(call).children.iter().map(|&id| self.repeats(self.call(id)));
        u32::from(call.is_repeat()) + below.sum::<u32>()
    }
    fn origin(&self, call: Call) -> Vec<usize> {
        self.first(self.at(call).n).unwrap().path.clone()
    }
}

impl CallText for Recording {
    fn card(&self, call: Call, _tried: usize) -> CardText {
        let Recorded { n, value, .. } = self.at(call);
        CardText {
            player: Player::Alice,
            owner: Player::Alice,
            maximizes: true,
            signature: format!("fib({n})"),
            label: format!("n={n}"),
            description: format!("n = {n}"),
            key: Some(*n),
            result: Some(value.to_string()),
            bound: "?".to_owned(),
            best: None,
            stores: call.is_first,
            skips: None,
        }
    }
    fn edge(&self, _caller: Call, child: Call, _wording: Wording) -> String {
        format!("n − {}", child.x)
    }
    fn locals(&self, _call: Call, x: usize, _tried: usize) -> String {
        format!("x={x}")
    }
    fn widest_card(&self) -> [String; 2] {
        ["n=99".to_owned(), "99".to_owned()]
    }
}

impl dyn CallTree {
    pub fn at_address(&self, address: &str) -> Position {
        self.locate(&self.resolve(&Address::parse(address).unwrap()).0).unwrap()
    }
}

#[test]
fn every_step_of_a_recording_is_found_and_numbered() {
    let recording = Recording::of_fibonacci(9);
    let tree: &dyn CallTree = &recording;
    assert_eq!(tree.last_step(), (recording.log.len() - 1).into());
    assert_eq!(tree.calls(tree.root()), recording.calls.len().into());
    for (index, step) in recording.log.iter().enumerate() {
        let position = tree.locate(&index.into()).unwrap();
        assert_eq!(&(position.kind, position.path()), step);
        assert_eq!(tree.index_of(&position), index.into());
    }
}

#[test]
fn the_hits_of_a_recording_have_addresses() {
    // fib(5) finds fib(2) under fib(4), and then fib(3) under itself.
    let tree: &dyn CallTree = &Recording::of_fibonacci(5);
    let first = tree.at_address("hit:1");
    assert_eq!((first.path(), tree.origin(first.active())), (vec![1, 2], vec![1, 1, 1]));
    assert_eq!(tree.next_hit(&first).unwrap().path(), [2]);
}
