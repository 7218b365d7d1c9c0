//! Finishes a BLAKE2b-512 from the state that a .ptau stores. The crate `blake2` cannot load a
//! state, so this has the compression function of RFC 7693, for a few blocks a contribution.

use crate::formats::verify::budget::Hash;

const BLOCK: usize = 128;
#[rustfmt::skip]
const IV: [u64; 8] = [
    0x6a09e667f3bcc908, 0xbb67ae8584caa73b, 0x3c6ef372fe94f82b, 0xa54ff53a5f1d36f1,
    0x510e527fade682d1, 0x9b05688c2b3e6c1f, 0x1f83d9abfb41bd6b, 0x5be0cd19137e2179,
];
/// A hexadecimal digit for each word of the block.
#[rustfmt::skip]
const SIGMA: [u64; 10] = [
    0x0123456789abcdef, 0xea489fd61c02b753, 0xb8c052fdae367194, 0x7931dcbe265a40f8,
    0x905724afe1bc683d, 0x2c6a0b834d75fe19, 0xc51fed4a0763928b, 0xdb7ec13950f4862a,
    0x6fe9b308c2d714a5, 0xa2847615fb9e3cd0,
];

/// The state is a block of waiting input, eight chaining words, the number of bytes compressed and
/// the number waiting. `None` if no hash is ever in that state.
pub(crate) fn resume(state: &[u8], rest: &[u8]) -> Option<Hash> {
    let [mut chain @ .., compressed, waiting] = words::<10>(state.get(BLOCK..BLOCK + 80)?);
    if waiting > BLOCK as u64 || !compressed.is_multiple_of(BLOCK as u64) {
        return None;
    }
    let input = [&state[..waiting as usize], rest].concat();
    let blocks = input.len().div_ceil(BLOCK);
    let mut count = u128::from(compressed);
    for (nth, bytes) in (1..).zip(input.chunks(BLOCK)) {
        let mut block = [0; BLOCK];
        block[..bytes.len()].copy_from_slice(bytes);
        count += bytes.len() as u128;
        compress(&mut chain, words(&block), count, nth == blocks);
    }
    (blocks > 0).then(|| core::array::from_fn(|i| chain[i / 8].to_le_bytes()[i % 8]))
}

fn words<const N: usize>(bytes: &[u8]) -> [u64; N] {
    core::array::from_fn(|i| u64::from_le_bytes(bytes.as_chunks().0[i]))
}

fn compress(chain: &mut [u64; 8], block: [u64; 16], count: u128, is_last: bool) {
    let mut v: [u64; 16] = core::array::from_fn(|i| if i < 8 { chain[i] } else { IV[i - 8] });
    v[12] ^= count as u64;
    v[13] ^= (count >> 64) as u64;
    v[14] ^= if is_last { u64::MAX } else { 0 };
    for order in SIGMA.iter().cycle().take(12) {
        for step in 0..16 {
            // Each column, and then each diagonal, takes two steps.
            let (column, slant) = (step / 2 % 4, step / 8);
            let [a, b, c, d] = [0, 1, 2, 3].map(|row| 4 * row + (column + slant * row) % 4);
            let [first, second] = [[32, 24], [16, 63]][step % 2];
            let word = block[(order >> (60 - 4 * step)) as usize & 15];
            v[a] = v[a].wrapping_add(v[b]).wrapping_add(word);
            v[d] = (v[d] ^ v[a]).rotate_right(first);
            v[c] = v[c].wrapping_add(v[d]);
            v[b] = (v[b] ^ v[c]).rotate_right(second);
        }
    }
    (0..8).for_each(|i| chain[i] ^= v[i] ^ v[i + 8]);
}

#[cfg(test)]
mod tests {
    use super::*;
    use alloc::vec::Vec;
    use blake2::{Blake2b512, Digest};

    fn fresh(buffer: &[u8], compressed: u64, waiting: u64) -> Vec<u8> {
        let mut chain = IV;
        chain[0] ^= 0x0101_0040;
        let words = chain.into_iter().chain([compressed, waiting, 0]);
        buffer[..BLOCK].iter().copied().chain(words.flat_map(u64::to_le_bytes)).collect()
    }

    #[test]
    fn agrees_with_the_library_at_every_fill() {
        let input: Vec<u8> = (0..=255).cycle().take(600).collect();
        for (waiting, len) in (0..=BLOCK).flat_map(|fill| [(fill, 256), (fill, 257 + fill)]) {
            let hash = resume(&fresh(&input, 0, waiting as u64), &input[waiting..len]);
            assert_eq!(hash, Some(Blake2b512::digest(&input[..len]).into()));
        }
    }

    #[test]
    fn refuses_impossible_states() {
        for (compressed, waiting) in [(0, 129), (0, u64::MAX), (1, 0), (u64::MAX, 0)] {
            assert_eq!(resume(&fresh(&[0; BLOCK], compressed, waiting), &[0]), None);
        }
    }
}
