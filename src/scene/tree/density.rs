//! How large cards are, and how the height of a level is shared out.
//!
//! From the top, a level has its edges' labels, its cards, their notes, and a corridor. Edges run
//! sideways only in the corridor, so none can pass behind anything.

use crate::calls::Wording;

/// How far a note hangs below its card.
pub(super) const NOTE_DROP: f32 = 13.0;
/// A taller note would reach the value on a low card.
pub(super) const NOTE_HEIGHT: f32 = NOTE_DROP + 1.0;
const MOST_PITCH: f32 = 100.0;

#[derive(Clone, Copy)]
pub(super) struct Density {
    pub wording: Wording,
    /// Whether a card's label loses its equals signs: `i3 M2`.
    pub is_terse: bool,
    pub label_height: f32,
    /// Between a label and its card.
    pub label_gap: f32,
    pub value_size: f32,
    /// Around the words of a card, and between neighbours.
    pub padding: f32,
    pub gap: f32,
    card_heights: (f32, f32),
    least_corridor: f32,
}

impl Density {
    pub const FULL: Self = Self {
        wording: Wording::Full,
        is_terse: false,
        label_height: 16.0,
        label_gap: 4.0,
        value_size: crate::scene::metrics::VALUE_TEXT,
        padding: 12.0,
        gap: 8.0,
        card_heights: (32.0, 42.0),
        least_corridor: 10.0,
    };
    pub const SMALL: Self = Self {
        wording: Wording::Plain,
        is_terse: false,
        label_height: 14.0,
        label_gap: 2.0,
        value_size: 13.2,
        padding: 5.0,
        gap: 3.0,
        card_heights: (26.0, 28.0),
        least_corridor: 7.0,
    };
    pub const SMALLER: Self = Self { wording: Wording::Short, ..Self::SMALL };
    const TERSE: Self = Self { is_terse: true, ..Self::SMALLER };
    const SMALLEST: Self = Self { wording: Wording::Shortest, ..Self::TERSE };
    pub const ALL: [Self; 5] =
        [Self::FULL, Self::SMALL, Self::SMALLER, Self::TERSE, Self::SMALLEST];

    /// Only a digit can follow a name with nothing between them: `i3`, but `alice=true`.
    pub fn card_label(&self, label: &str) -> String {
        let is_needless =
            |at: usize| self.is_terse && matches!(label.as_bytes()[at..], [b'=', b'0'..=b'9', ..]);
        label.char_indices().filter(|&(at, _)| !is_needless(at)).map(|(_, kept)| kept).collect()
    }

    pub fn is_full(&self) -> bool {
        self.wording == Wording::Full
    }

    pub fn least_pitch(&self, has_notes: bool) -> f32 {
        let note = if has_notes { NOTE_DROP } else { 0.0 };
        self.label_height + self.label_gap + self.card_heights.0 + note + self.least_corridor
    }
}

/// The heights within a level. The centre of level k's cards is at k × `pitch`.
#[derive(Clone, Copy)]
pub(super) struct Levels {
    pub density: Density,
    pub pitch: f32,
    pub card_height: f32,
    pub has_notes: bool,
}

impl Levels {
    /// As near to the `wanted` pitch as it can. Notes go first when room is short, if they may.
    pub fn new(density: Density, wanted: f32, needs_notes: bool) -> Self {
        let pitch = wanted.floor().min(MOST_PITCH).max(density.least_pitch(needs_notes));
        let has_notes = needs_notes || (density.is_full() && pitch >= density.least_pitch(true));
        let (least, most) = density.card_heights;
        let spare = pitch - density.least_pitch(has_notes);
        Self {
            density,
            pitch,
            card_height: most.min(least + 2.0 * (spare / 4.0).floor()),
            has_notes,
        }
    }

    pub fn centre(&self, level: usize) -> f32 {
        level as f32 * self.pitch
    }

    /// From a level's centre up to the top of its labels.
    pub fn rise(&self) -> f32 {
        self.card_height / 2.0 + self.density.label_gap + self.density.label_height
    }

    /// From a level's centre down to the top of its corridor.
    pub fn drop(&self) -> f32 {
        self.card_height / 2.0 + if self.has_notes { NOTE_DROP } else { 0.0 }
    }
}

#[cfg(test)]
mod tests {
    use super::Density;

    #[test]
    fn a_terse_label_joins_a_name_only_to_digits() {
        assert_eq!(Density::TERSE.card_label("alice=true i=-1 M=12"), "alice=true i=-1 M12");
    }
}
