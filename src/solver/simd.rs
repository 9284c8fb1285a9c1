//! Four 32-bit cells in one WebAssembly vector.

use std::arch::wasm32::{
    u32x4, u32x4_extract_lane as lane, u32x4_min, u32x4_shuffle, u32x4_splat, u32x4_sub, v128,
};

use super::lanes::{LANES, Quad};

// The compiler turns `load` and `cells` into one vector load or store, so no pointer is needed.
impl Quad<u32> for v128 {
    fn load(&[a, b, c, d]: &[u32; LANES]) -> Self {
        u32x4(a, b, c, d)
    }

    fn cells(self) -> [u32; LANES] {
        [lane::<0>(self), lane::<1>(self), lane::<2>(self), lane::<3>(self)]
    }

    fn splat(cell: u32) -> Self {
        u32x4_splat(cell)
    }

    fn minima(self, other: Self) -> Self {
        u32x4_min(self, other)
    }

    fn minus(self, other: Self) -> Self {
        u32x4_sub(self, other)
    }

    fn suffix_minima(self) -> Self {
        let pairs = u32x4_min(self, u32x4_shuffle::<1, 2, 3, 3>(self, self));
        u32x4_min(pairs, u32x4_shuffle::<2, 3, 3, 3>(pairs, pairs))
    }
}
