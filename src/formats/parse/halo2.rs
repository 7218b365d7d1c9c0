//! halo2's `ParamsKZG`: k, then 2^k powers, their Lagrange block, and two points of G2. The first
//! power, which is the generator, tells the curve and whether the points are compressed.

use super::parser::Parser;
use super::probe::{Probe, Sign};
use super::reader::{Family, Needs, Reader, Rule};
use crate::codec::Layout;
use crate::formats::curves::Curve;
use crate::formats::curves::Group::{G1, G2};
use crate::formats::error::{Result, refuse};
use crate::formats::input::Input;
use crate::formats::part::Kzg;

/// BN254 has no larger roots of unity, and nobody has made more powers on BLS12-381.
const MAX_K: u64 = 28;
/// Those on BLS12-381 are Midnight's.
const FORMS: [(Curve, Layout); 4] = [
    (Curve::Bn254, Layout::Montgomery),
    (Curve::Bn254, Layout::Halo2 { odd: 0x40 }),
    (Curve::Bls12_381, Layout::Zcash { compressed: false }),
    (Curve::Bls12_381, Layout::Zcash { compressed: true }),
];

/// On BLS12-381, gnark would take k for the number of its powers.
pub(super) const READER: Reader = Reader {
    read,
    needs: Needs::Nothing,
    rule: Rule::Shares { family: Family::CountedPowers, starts, goes_on },
};

fn starts(probe: &mut Probe<'_, '_>) -> Option<bool> {
    let k = probe.ahead(Probe::array).map(u32::from_le_bytes)?;
    let curve = probe.curve;
    let mut forms = FORMS.into_iter().filter(|form| form.0 == curve);
    Some(u64::from(k) <= MAX_K && forms.any(|(_, layout)| has_generator(probe, layout)))
}

/// Leaves the probe with that layout.
fn has_generator(probe: &mut Probe<'_, '_>, layout: Layout) -> bool {
    probe.layout = layout;
    probe.holds(|probe| probe.array::<4>().map(|_| probe.is_generator(G1)))
}

fn goes_on(probe: &mut Probe<'_, '_>) -> Option<bool> {
    let k = probe.array().map(u32::from_le_bytes)?;
    probe.skip(G1, 2 << k)?;
    Some(probe.list(G2, 2, 0) == Sign::Strong)
}

fn read(input: &mut Input<'_>, parser: &mut Parser<'_>) -> Result<()> {
    let mut by_start = None;
    for (curve, layout) in FORMS {
        let fits = Probe::run(input, curve, |probe| has_generator(probe, layout))?;
        by_start = by_start.or(fits.then_some((curve, layout)));
    }
    let k = input.u32_le("k")?;
    if k > MAX_K {
        refuse!(TooLarge, "k is {k}, above {MAX_K}: is this another format?");
    }
    let (curve, mut layout) = by_start.map_or_else(|| by_length(input, k), Ok)?;
    if let Layout::Halo2 { odd } = &mut layout {
        *odd = sign_bit(input.peek()?);
    }
    parser.set_curve(curve, layout)?;
    parser.sink.variant(match layout {
        Layout::Halo2 { odd: 0x40 } => {
            "Processed, with the sign in bit 0x40, for halo2curves up to 0.6 and Axiom's"
        }
        Layout::Halo2 { .. } => "Processed, with the sign in bit 0x80, for halo2curves from 0.7",
        _ if layout.is_compressed() => "Processed, with Zcash's flags",
        _ => "RawBytes",
    });
    parser.list(input, ("g", G1, Kzg::Powers), 1 << k)?;
    parser.list(input, ("g_lagrange", G1, Kzg::Halo2Block), 1 << k)?;
    parser.singles(input, &[("g2", G2, Kzg::G2), ("s_g2", G2, Kzg::TauG2)])
}

/// For a file whose first point is at fault.
fn by_length(input: &mut Input<'_>, k: u64) -> Result<(Curve, Layout)> {
    for (curve, layout) in FORMS {
        let ends = |probe: &mut Probe<'_, '_>| {
            probe.layout = layout;
            probe.skip(G1, 2 << k).and(probe.skip(G2, 2)).is_some() && probe.ends()
        };
        if Probe::run(input, curve, ends)? {
            return Ok((curve, layout));
        }
    }
    refuse!(
        Truncated,
        "cut short, or another format: it lacks the generator, and its length is not that of k = {k}"
    )
}

/// Versions of halo2curves swap the two flags. A setup holds no identity, so the commoner is the
/// sign.
fn sign_bit(points: &[u8]) -> u8 {
    let count = |bit: u8| points.chunks_exact(32).filter(|x| x[31] & bit != 0).count();
    if count(0x80) > count(0x40) { 0x80 } else { 0x40 }
}
