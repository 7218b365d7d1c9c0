//! Baby Jubjub, from `ark-ed-on-bn254`.

use crate::tate::TwoPart;
use crate::{BatchSubgroupCheck, Profile, codec};
use ark_ed_on_bn254::{EdwardsAffine, EdwardsConfig, Fq};

const TWO_PART: TwoPart<Fq> = TwoPart::Eight {
    sigma: element!("0x1"),
    m: element!("0x17f56ac357bf27cae8978250d4587399374f339629b15fcc64cad2fa303358a8"),
};

impl BatchSubgroupCheck for EdwardsConfig {
    fn edwards() -> Profile<EdwardsAffine> {
        Profile::edwards_by_tate(TWO_PART).encoded(codec::edwards::default)
    }
}
