//! Jubjub in both models, from `ark-ed-on-bls12-381`.

use crate::tate::{ResidueTest, TatePairing, TwoPart};
use crate::{BatchSubgroupCheck, Profile, codec};
use ark_ed_on_bls12_381::{EdwardsAffine, EdwardsConfig, Fq, SWAffine};

const TWO_PART: TwoPart<Fq> = TwoPart::Eight {
    sigma: element!("0x8d51ccce760304d0ec030002760300000001000000000000"),
    m: element!("0x88cfd8b998d67d43fbabfdcc05e35c4541c181aa6664cce2ce5980a82396d0d"),
};
/// Generators of the 2-part in Weierstrass form.
const TORSION: &[TatePairing<EdwardsConfig>] = &[TatePairing::new(
    ResidueTest::of_order(8),
    element!("0x4ee9cb12b96df4d2f584ce2ca8c08a9aa5d5960ca54c367b602e09a7a31ef7ad"),
    element!("0x45f3662305048ccaddf8d8df28f423b2cebd393f637059331820f56df91d1240"),
)];

impl BatchSubgroupCheck for EdwardsConfig {
    fn weierstrass() -> Profile<SWAffine> {
        Profile::weierstrass_by_tate(TORSION).encoded(codec::weierstrass::default)
    }

    fn edwards() -> Profile<EdwardsAffine> {
        Profile::edwards_by_tate(TWO_PART).encoded(codec::edwards::default)
    }
}
