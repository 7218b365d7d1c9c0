//! The Edwards curve over the scalar field of BLS12-377, from `ark-ed-on-bls12-377`.

use crate::tate::TwoPart;
use crate::{BatchSubgroupCheck, Profile, codec};
use ark_ed_on_bls12_377::{EdwardsAffine, EdwardsConfig, Fq};

const TWO_PART: TwoPart<Fq> =
    TwoPart::Four { sigma: element!("0x23ed1347970dec00cf664765b00000018f1a400000000001") };

impl BatchSubgroupCheck for EdwardsConfig {
    fn edwards() -> Profile<EdwardsAffine> {
        Profile::edwards_by_tate(TWO_PART).encoded(codec::edwards::default)
    }
}
