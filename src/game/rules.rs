use super::{Method, Mistake, Piles, Player, State};

/// Each decision that a solution makes: rightly or, in minimax, with one [`Mistake`].
pub(crate) struct Rules {
    pub piles: Piles,
    pub method: Method,
    pub mistake: Option<Mistake>,
}

impl Rules {
    /// The taught solution, without a mistake.
    pub fn right(piles: Piles) -> Self {
        Self { piles, method: Method::Minimax, mistake: None }
    }

    pub fn has(&self, mistake: Mistake) -> bool {
        self.mistake == Some(mistake)
    }

    pub fn is_over(&self, state: State) -> bool {
        state.i == self.piles.len()
    }

    /// Whether a value is the mover's stones, rather than Alice's.
    #[inline(always)]
    pub fn counts_for_mover(&self) -> bool {
        self.method != Method::Minimax
    }

    /// Whose stones the value of `state` is.
    pub fn owner(&self, state: State) -> Player {
        if self.counts_for_mover() { state.player } else { Player::Alice }
    }

    /// Whether the code answers at once, with the stones that are left: none, or the mover takes all.
    #[inline(always)]
    pub fn is_base(&self, state: State) -> bool {
        let takes = if self.counts_for_mover() { state.reach() } else { 0 };
        state.i + takes >= self.piles.len()
    }

    /// The largest X that does not lead to a base case, from a state that is not one.
    #[inline(always)]
    pub fn largest_open_move(&self, state: State) -> usize {
        let spare = self.piles.len() - state.i - 1;
        // The next mover reaches 2 × max(M, X) piles.
        let open =
            if self.counts_for_mover() { (spare - state.reach()).min(spare / 3) } else { spare };
        open.min(self.largest_move(state))
    }

    /// The call or the cell of `state`, as code.
    pub fn signature(&self, State { player, i, m }: State) -> String {
        match self.method {
            Method::Minimax => format!("dfs({}, {i}, {m})", player.name()),
            Method::Suffix => format!("dfs({i}, {m})"),
            Method::Table => format!("dp[{i}][{m}]"),
        }
    }

    /// The largest X that the loop's range allows, however many piles are left.
    pub fn reach(&self, state: State) -> usize {
        state.reach() - usize::from(self.has(Mistake::RangeTooShort))
    }

    /// The largest X for which the loop makes a call.
    pub fn largest_move(&self, state: State) -> usize {
        let readable = (self.piles.len() - state.i).saturating_sub(self.read_offset());
        self.reach(state).min(readable)
    }

    /// Whether the loop reads past the last pile, as it then does on the first line searched.
    pub fn crashes(&self) -> bool {
        self.has(Mistake::NoBoundsCheck) || self.has(Mistake::IndexOffByOne)
    }

    /// Whether the tree has other branches than the game's own.
    pub fn changes_moves(&self) -> bool {
        self.has(Mistake::RangeTooShort) || self.has(Mistake::MEqualsX)
    }

    pub fn after(&self, state: State, x: usize) -> State {
        let next = state.after(x);
        if self.has(Mistake::MEqualsX) { State { m: x, ..next } } else { next }
    }

    /// The state under which the cache files `state`.
    pub fn key(&self, state: State) -> State {
        match self.mistake {
            Some(Mistake::KeyWithoutM) => State { m: State::START.m, ..state },
            Some(Mistake::KeyWithoutPlayer) => State { player: State::START.player, ..state },
            _ if self.counts_for_mover() => State { player: State::START.player, ..state },
            _ => state,
        }
    }

    /// The running `total` once the loop has reached `x`.
    pub fn total(&self, state: State, x: usize) -> u64 {
        self.piles.sum(state.i + self.read_offset(), x)
    }

    /// What the mover adds to the value of the rest, if anything.
    pub fn gain(&self, state: State, x: usize) -> Option<u64> {
        let adds =
            state.player.pick(!self.has(Mistake::ForgotTotal), self.has(Mistake::TotalForBob));
        (adds && !self.counts_for_mover()).then(|| self.total(state, x))
    }

    /// What move `x` is worth, when the state that it leads to has the value `rest`.
    pub fn worth(&self, state: State, x: usize, rest: u64) -> u64 {
        match self.counts_for_mover() {
            true => self.piles.remaining(state.i) - rest,
            false => self.gain(state, x).unwrap_or(0) + rest,
        }
    }

    pub fn maximizes(&self, player: Player) -> bool {
        player == Player::Alice || self.counts_for_mover() || self.has(Mistake::BobMaximizes)
    }

    /// The best of the moves 1, 2, …, given the value that each one's call returned.
    pub fn best(&self, state: State, rests: impl Iterator<Item = u64>) -> Best {
        let maximizes = self.maximizes(state.player);
        let starts_at_zero = maximizes || self.has(Mistake::MinStartsAtZero);
        let mut best = Best { value: starts_at_zero.then_some(0), x: None };
        for (x, rest) in (1..).zip(rests) {
            let worth = self.worth(state, x, rest);
            let beats = |value| if maximizes { worth > value } else { worth < value };
            if best.value.is_none_or(|value| beats(value) || (worth == value && best.x.is_none())) {
                best = Best { value: Some(worth), x: Some(x) };
            }
        }
        best
    }

    fn read_offset(&self) -> usize {
        usize::from(self.has(Mistake::IndexOffByOne))
    }
}

/// The `best` variable of a call.
#[derive(Clone, Copy)]
pub(crate) struct Best {
    /// `None` is infinity.
    pub value: Option<u64>,
    /// The smallest move that is worth `value`.
    pub x: Option<usize>,
}

impl std::fmt::Display for Best {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.value {
            Some(value) => value.fmt(formatter),
            None => formatter.write_str("∞"),
        }
    }
}
