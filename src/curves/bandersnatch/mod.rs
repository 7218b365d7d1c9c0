//! Bandersnatch in both models, from `ark-ed-on-bls12-381-bandersnatch`.

mod glv;

pub use glv::mul_glv;

use crate::tate::{ResidueTest, TatePairing, TwoPart};
use crate::{BatchSubgroupCheck, Profile, codec};
use ark_ed_on_bls12_381_bandersnatch::{EdwardsAffine, EdwardsConfig, Fq, SWAffine};

const TWO_PART: TwoPart<Fq> = TwoPart::TwoByTwo {
    s: element!("0x2123b4c7a71956a2d149cacda650bd7d2516918bf263672811f0feb1e8daef4b"),
};
/// Generators of the 2-part in Weierstrass form.
const TORSION: &[TatePairing<EdwardsConfig>] = &[
    TatePairing::new(
        ResidueTest::of_order(2),
        element!("0x5de00fbdcf0964d2188e44aec311d927af0f7e94e94fca97c891a87d84178ed1"),
        element!("0x0"),
    ),
    TatePairing::new(
        ResidueTest::of_order(2),
        element!("0x661202d449f6ef904ef412b691f0e9bdf33b1cddad5c50cdeedcaf0277d0e25e"),
        element!("0x0"),
    ),
];

impl BatchSubgroupCheck for EdwardsConfig {
    fn weierstrass() -> Profile<SWAffine> {
        Profile::weierstrass_by_tate(TORSION).encoded(codec::weierstrass::default)
    }

    fn edwards() -> Profile<EdwardsAffine> {
        Profile::edwards_by_tate(TWO_PART).encoded(codec::edwards::default)
    }
}
