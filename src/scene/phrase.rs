//! Words with the colour of what they are about.

use serde::Serialize;
use tsify::Tsify;

use crate::game::Player;

#[derive(Serialize, Tsify)]
pub struct Phrase {
    pub text: String,
    /// A phrase with a tone is bold.
    pub tone: Option<Tone>,
}

#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    Neutral,
    Alice,
    Bob,
    Cached,
}

impl Phrase {
    pub fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), tone: None }
    }

    pub fn of(player: Player, text: impl Into<String>) -> Self {
        Self { text: text.into(), tone: Some(player.pick(Tone::Alice, Tone::Bob)) }
    }
}
