//! Moves a vector's living lanes to its front, which AVX2 has no one instruction for.
//!
//! The general `compress` also clears the other lanes, and that would slow a count by a tenth.

use std::arch::x86_64::_mm256_permutevar8x32_epi32;

use fearless_simd::prelude::*;
use fearless_simd::u32x8;

const LANES: usize = 8;

#[repr(align(32))]
struct Orders([[u32; LANES]; 256]);

/// For each set of dead lanes, the others in order.
static ORDERS: Orders = {
    let mut table = [[0; LANES]; 256];
    let mut dead = 0;
    while dead < 256 {
        let mut lane = 0;
        let mut kept = 0;
        while lane < LANES {
            if dead >> lane & 1 == 0 {
                table[dead][kept] = lane as u32;
                kept += 1;
            }
            lane += 1;
        }
        dead += 1;
    }
    Orders(table)
};

fearless_simd::kernel!(
    #[inline(always)]
    pub fn store_living(avx2: Avx2, lanes: &[u32], dead: u8, to: &mut [u32]) {
        let lanes = u32x8::from_slice(avx2, lanes);
        let order = u32x8::simd_from(avx2, ORDERS.0[usize::from(dead)]);
        let living = _mm256_permutevar8x32_epi32(lanes.into(), order.into());
        u32x8::simd_from(avx2, living).store_slice(to);
    }
);
