//! halo2's `ParamsKZG` on BN254: k, then 2^k powers, their Lagrange block, and two points of G2.
//! Only the length tells whether they are compressed.

use super::parser::Parser;
use crate::codec::Layout;
use crate::formats::curves::Curve;
use crate::formats::curves::Group::{G1, G2};
use crate::formats::error::{Result, refuse};
use crate::formats::input::Input;
use crate::formats::part::Kzg;
use ark_ff::{BigInteger, Field};

/// BN254 has no larger roots of unity.
const MAX_K: u64 = 28;

pub(super) fn read(input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<()> {
    parser.set_curve(Curve::Bn254, Layout::Montgomery)?;
    let k = input.u32_le("k")?;
    if k > MAX_K {
        refuse!(TooLarge, "k is {k}, above {MAX_K}: is this another format?");
    }
    let processed = (64 << k) + 128;
    input.measured(2 * processed, &mut |input, len| {
        let start = input.peek()?;
        // A raw file starts with the generator, whose x is 1, and may have been cut in half.
        if len == processed && !start.starts_with(&ark_bn254::Fq::ONE.0.to_bytes_le()) {
            parser.layout = Layout::Halo2 { odd: sign_bit(start) };
            parser.sink.variant("Processed");
        } else if len == 2 * processed {
            parser.sink.variant("RawBytes");
        } else {
            refuse!(
                Truncated,
                "cut short, or too long: with k = {k} the file has {} bytes if raw, and {} if \
                 processed",
                2 * processed + 4,
                processed + 4
            );
        }
        parser.list(input, ("g", G1, Kzg::Powers), 1 << k)?;
        parser.list(input, ("g_lagrange", G1, Kzg::Halo2Block), 1 << k)?;
        parser.singles(input, &[("g2", G2, Kzg::G2), ("s_g2", G2, Kzg::TauG2)])
    })
}

/// Versions of halo2curves swap the two flags. A setup holds no identity, so the commoner is the
/// sign.
fn sign_bit(points: &[u8]) -> u8 {
    let count = |bit: u8| points.chunks_exact(32).filter(|x| x[31] & bit != 0).count();
    if count(0x80) > count(0x40) { 0x80 } else { 0x40 }
}
