//! One direction of the grid: the columns or the rows, with the far ones folded.

use std::ops::Range;

/// One column or row, or several folded into one.
pub(super) struct Track {
    pub indices: Range<usize>,
    pub is_folded: bool,
    pub centre: f32,
    pub size: f32,
}

pub(super) struct Axis {
    pub count: usize,
    pub room: f32,
    /// The size of an open track, and of a folded one.
    pub pitch: f32,
    pub fold: f32,
    /// How much smaller the last one is when open.
    pub saving: f32,
}

/// However large the view, so that the scene stays small.
const MOST_OPEN: usize = 16;

impl Axis {
    pub fn fits(&self) -> bool {
        self.count <= MOST_OPEN && self.count as f32 * self.pitch - self.saving <= self.room
    }

    /// Opens each of the `foci`, and then as many around the first as there is room for.
    pub fn tracks(&self, foci: &[usize]) -> Vec<Track> {
        if self.fits() {
            return self.lay_out(&vec![true; self.count]);
        }
        let mut is_open = vec![false; self.count];
        foci.iter().for_each(|&focus| is_open[focus] = true);
        // The window moves a page at a time, so that most steps move nothing.
        let page = ((self.room / self.pitch) as usize / 3).clamp(1, MOST_OPEN / 3);
        let anchor = foci[0] / page * page + page / 2;
        let around = (0..MOST_OPEN).flat_map(|gap| [anchor.wrapping_sub(gap), anchor + gap + 1]);
        let mut tracks = self.lay_out(&is_open);
        for index in around.filter(|&index| index < self.count).take(MOST_OPEN - foci.len()) {
            is_open[index] = true;
            let wider = self.lay_out(&is_open);
            if length(&wider) > self.room.max(length(&tracks)) {
                break;
            }
            tracks = wider;
        }
        tracks
    }

    fn lay_out(&self, is_open: &[bool]) -> Vec<Track> {
        let mut tracks = Vec::new();
        let mut start = 0;
        while start < self.count {
            let closed = is_open[start..].iter().take_while(|&&is_open| !is_open).count();
            // Folding a single one would save next to nothing.
            let (count, size) = match closed {
                0 | 1 if start + 1 == self.count => (1, self.pitch - self.saving),
                0 | 1 => (1, self.pitch),
                _ => (closed, self.fold),
            };
            let centre = length(&tracks) + size / 2.0;
            tracks.push(Track {
                indices: start..start + count,
                is_folded: count > 1,
                centre,
                size,
            });
            start += count;
        }
        tracks
    }
}

pub(super) fn length(tracks: &[Track]) -> f32 {
    tracks.last().map_or(0.0, |track| track.centre + track.size / 2.0)
}

impl Track {
    /// `3`, or `3–17`, for the numbers of its first and last index.
    pub fn title(&self, number: impl Fn(usize) -> usize) -> String {
        match (number(self.indices.start), number(self.indices.end - 1)) {
            (first, last) if first == last => first.to_string(),
            (first, last) => format!("{first}–{last}"),
        }
    }
}
