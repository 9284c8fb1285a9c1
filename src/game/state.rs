/// One of the two players. Alice moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "web",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
pub enum Player {
    /// Keeps the maximum of Alice's stones.
    Alice,
    /// Keeps the minimum of Alice's stones.
    Bob,
}

impl Player {
    pub(crate) fn opponent(self) -> Self {
        self.pick(Self::Bob, Self::Alice)
    }

    pub(crate) fn name(self) -> &'static str {
        self.pick("Alice", "Bob")
    }

    /// This player's one of two alternatives.
    pub(crate) fn pick<T>(self, for_alice: T, for_bob: T) -> T {
        match self {
            Self::Alice => for_alice,
            Self::Bob => for_bob,
        }
    }
}

/// All that the rest of a game depends on: whose turn it is, the first pile left, and M.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub player: Player,
    pub i: usize,
    pub m: usize,
}

impl State {
    pub const START: Self = Self { player: Player::Alice, i: 0, m: 1 };

    /// The most piles that M allows, however many are left.
    pub fn reach(self) -> usize {
        2 * self.m
    }

    /// The largest legal move in a game of `n` piles: 0 when the game is over.
    pub fn largest_move(self, n: usize) -> usize {
        self.reach().min(n - self.i)
    }

    /// The state after the mover takes `x` piles.
    pub fn after(self, x: usize) -> Self {
        Self { player: self.player.opponent(), i: self.i + x, m: self.m.max(x) }
    }
}
