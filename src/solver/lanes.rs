//! Arithmetic on four cells at a time: in one vector where the target has them, else in an array.

use std::ops::Sub;

pub const LANES: usize = 4;

/// A count of stones.
pub trait Cell: Copy + Ord + Sub<Output = Self> {
    const MAX: Self;
    type Quad: Quad<Self>;
}

impl Cell for u32 {
    const MAX: Self = Self::MAX;
    #[cfg(target_feature = "simd128")]
    type Quad = std::arch::wasm32::v128;
    #[cfg(not(target_feature = "simd128"))]
    type Quad = [Self; LANES];
}

/// Always an array: wasm has no minimum of 64-bit lanes.
impl Cell for u64 {
    const MAX: Self = Self::MAX;
    type Quad = [Self; LANES];
}

/// Four cells, each in its own lane.
pub trait Quad<T>: Copy {
    fn load(cells: &[T; LANES]) -> Self;
    fn cells(self) -> [T; LANES];
    fn splat(cell: T) -> Self;
    fn minima(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    /// In each lane, the least of that lane and those after it.
    fn suffix_minima(self) -> Self;
}

// The lanes are spelled out, because a build for size would leave loops over them rolled.
impl<T: Cell> Quad<T> for [T; LANES] {
    fn load(&[a, b, c, d]: &Self) -> Self {
        [a, b, c, d]
    }

    fn cells(self) -> Self {
        [self[0], self[1], self[2], self[3]]
    }

    fn splat(cell: T) -> Self {
        [cell, cell, cell, cell]
    }

    #[inline(always)]
    fn minima(self, [a, b, c, d]: Self) -> Self {
        [self[0].min(a), self[1].min(b), self[2].min(c), self[3].min(d)]
    }

    #[inline(always)]
    fn minus(self, [a, b, c, d]: Self) -> Self {
        [self[0] - a, self[1] - b, self[2] - c, self[3] - d]
    }

    #[inline(always)]
    fn suffix_minima(self) -> Self {
        let [a, b, c, d] = self;
        let c = c.min(d);
        let b = b.min(c);
        [a.min(b), b, c, d]
    }
}

/// Lowers each cell to the bound beside it, as far as both go.
pub fn lower<T: Cell>(cells: &mut [T], bounds: &[T]) {
    let length = cells.len().min(bounds.len());
    let (quads, rest) = cells[..length].as_chunks_mut();
    let (bound_quads, bound_rest) = bounds[..length].as_chunks();
    for (quad, bounds) in quads.iter_mut().zip(bound_quads) {
        *quad = T::Quad::load(quad).minima(Quad::load(bounds)).cells();
    }
    for (cell, &bound) in rest.iter_mut().zip(bound_rest) {
        *cell = bound.min(*cell);
    }
}

/// The least cell; `MAX` if there is none.
pub fn least_of<T: Cell>(cells: &[T]) -> T {
    let (quads, rest) = cells.as_chunks();
    let least = quads.iter().map(Quad::load).fold(Quad::splat(T::MAX), T::Quad::minima);
    rest.iter().copied().fold(least.suffix_minima().cells()[0], T::min)
}
