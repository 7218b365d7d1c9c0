//! The tower u³ = −7, v² = u, w³ = v.

use super::Fq;
use ark_ff::{AdditiveGroup, CubicExtConfig, CubicExtField, Field, SqrtPrecomputation};

sextic_tower! {
    base: Fq,
    xi: "-7",
    gamma: "0xaaaabd54c195476c6197c2fd1eda438870cf9db7c7d73a32fd817fef0213a7d8ed94e90ae57b",
    half_odd_part: "0x1c4e6fbb1f8f8abaa03ce164e84afa7178174fd606128d7f611c7e10dcf2c06b2d0e49520169d1eb75af446a7c5777ed2c24cccd94fabb2279218072c2afe8d4282ede6a7ad51b4a698205ad7b3466b1e481eff1b39810e0339dfb63c8d9053356da66ab9e0bdf653444ae926c5980a0a9238e226c8ef24e2914403f716b1b102308b",
}

/// The cubic extension of [`Fq6`].
pub type Fq18 = CubicExtField<Fq18Config>;
/// The parameters of [`Fq18`].
#[derive(Clone, Copy, Debug)]
pub struct Fq18Config;

impl CubicExtConfig for Fq18Config {
    type BasePrimeField = Fq;
    type BaseField = Fq6;
    type FrobCoeff = Fq3;
    const SQRT_PRECOMP: Option<SqrtPrecomputation<Fq18>> = None;
    const DEGREE_OVER_BASE_PRIME_FIELD: usize = 18;
    const NONRESIDUE: Fq6 = Fq6::new(Fq3::ZERO, Fq3::ONE);
    const FROBENIUS_COEFF_C1: &[Fq3] = &OF_W;
    const FROBENIUS_COEFF_C2: &[Fq3] = &OF_W_SQUARED;

    fn mul_base_field_by_nonresidue_in_place(x: &mut Fq6) -> &mut Fq6 {
        let Fq3 { c0, c1, c2 } = x.c1;
        *x = Fq6::new(Fq3::new(c2 * <Fq3Config as ark_ff::Fp3Config>::NONRESIDUE, c0, c1), x.c0);
        x
    }

    fn mul_base_field_by_frob_coeff(c1: &mut Fq6, c2: &mut Fq6, power: usize) {
        c1.mul_assign_by_basefield(&Self::FROBENIUS_COEFF_C1[power % 18]);
        c2.mul_assign_by_basefield(&Self::FROBENIUS_COEFF_C2[power % 18]);
    }
}

/// Entry i is w^(qⁱ − 1).
#[rustfmt::skip]
const OF_W: [Fq3; 18] = [
    element!(["1", "0", "0"]),
    element!(["0", "0x326b1764371f2bdb45c46cf97268f9bde524ceb94c88496c7038f8002b30335ee62d0db354c3d04e372dd2a", "0"]),
    element!(["0", "0", "0xb77c4cfaf322645820f6e51e8d7272c3518fc03056c911c2b4e52ced1392fb292b3c97d7248c82b349cfa"]),
    element!(["0xaaaabd54c195476c6197c2fd1eda438870cf9db7c7d73a32fd817fef0213a7d8ed94e90ae57b", "0", "0"]),
    element!(["0", "0xc14b27a468c8907cdafb18e42102ba5d3ee833f3dabc1915fef024450bf32a593f5b175e617e9bb4dc6c70d", "0"]),
    element!(["0", "0", "0xc2d7aa964105b9e87315a641b1025596d03fc3a348e708fa1cbb3727c2687a5545069366bafaba6aaf8316"]),
    element!(["0xaaaabd54c195476c6197c2fd1eda438870cf9db7c7d73a32fd817fef0213a7d8ed94e90ae57a", "0", "0"]),
    element!(["0", "0x8ee0104031a964a19536abeaae99c09f59c3653a8e33cfa98eb72c44e0c2f6fa592e09ab0cbacb66a53e9e3", "0"]),
    element!(["0", "0", "0xb75fe5c691d393a2f10637efc82b2e6a9b26c7a0437a77ddf16ce458f12f4aa2b252c9e948b1f23f7ae61c"]),
    element!(["0xc30c4923d19233f63b15ec76a0b1e3811876d305d6c7f094ebd7a3b4c236e522899c0a653ba5d7de195c70e", "0", "0"]),
    element!(["0", "0x90a131bf9a73081af5517f7d2e48e9c33352044c8a3fa7287b9eabb49706b1c3a36efcb1e6e2078fe22e9e5", "0"]),
    element!(["0", "0", "0xc254ccd6d69f1191e2f4f5918224710e55254345a67127832922be87d52352276070cdcd64814b5b6612a15"]),
    element!(["0xc30c4923d187894a65c9d32229ebca04e8a4e5619e40e39b105b26411f070d0a8aabe92abe16fe8f88ae194", "0", "0"]),
    element!(["0", "0x1c1217f68c9a379601ad3927faf2923d98e9f11fc0bd77eece77f6fb643bac94a40f306da273c293cf0002", "0"]),
    element!(["0", "0", "0xb6dece7a6d81d857b3e4921285a1be27ab72d6cba23980054a0bf04246105d7d354ba12ecff62c376e643f9"]),
    element!(["0xc30c4923d187894a65c9d32229ebca04e8a4e5619e40e39b105b26411f070d0a8aabe92abe16fe8f88ae195", "0", "0"]),
    element!(["0", "0x342c38e39fe8cf54a5df408bf21822e1beb36dcb489420eb5d20776fe173ee28306e00ba2eeb0c77741dd2c", "0"]),
    element!(["0", "0", "0xb7964ac76874fabc0c0588f7a42f309a6ec4668bd29049170cc0d56f3323f0785e76ddc6a71ab8ba21ae0f3"]),
];

#[rustfmt::skip]
const OF_W_SQUARED: [Fq3; 18] = [
    element!(["1", "0", "0"]),
    element!(["0", "0", "0xb6dece7a6d81d857b3e4921285a1be27ab72d6cba23980054a0bf04246105d7d354ba12ecff62c376e643f9"]),
    element!(["0", "0x342c38e39fe8cf54a5df408bf21822e1beb36dcb489420eb5d20776fe173ee28306e00ba2eeb0c77741dd2c", "0"]),
    element!(["0xaaaabd54c195476c6197c2fd1eda438870cf9db7c7d73a32fd817fef0213a7d8ed94e90ae57a", "0", "0"]),
    element!(["0", "0", "0xb77c4cfaf322645820f6e51e8d7272c3518fc03056c911c2b4e52ced1392fb292b3c97d7248c82b349cfa"]),
    element!(["0", "0xc14b27a468c8907cdafb18e42102ba5d3ee833f3dabc1915fef024450bf32a593f5b175e617e9bb4dc6c70d", "0"]),
    element!(["0xc30c4923d187894a65c9d32229ebca04e8a4e5619e40e39b105b26411f070d0a8aabe92abe16fe8f88ae194", "0", "0"]),
    element!(["0", "0", "0xb75fe5c691d393a2f10637efc82b2e6a9b26c7a0437a77ddf16ce458f12f4aa2b252c9e948b1f23f7ae61c"]),
    element!(["0", "0x90a131bf9a73081af5517f7d2e48e9c33352044c8a3fa7287b9eabb49706b1c3a36efcb1e6e2078fe22e9e5", "0"]),
    element!(["1", "0", "0"]),
    element!(["0", "0", "0xb6dece7a6d81d857b3e4921285a1be27ab72d6cba23980054a0bf04246105d7d354ba12ecff62c376e643f9"]),
    element!(["0", "0x342c38e39fe8cf54a5df408bf21822e1beb36dcb489420eb5d20776fe173ee28306e00ba2eeb0c77741dd2c", "0"]),
    element!(["0xaaaabd54c195476c6197c2fd1eda438870cf9db7c7d73a32fd817fef0213a7d8ed94e90ae57a", "0", "0"]),
    element!(["0", "0", "0xb77c4cfaf322645820f6e51e8d7272c3518fc03056c911c2b4e52ced1392fb292b3c97d7248c82b349cfa"]),
    element!(["0", "0xc14b27a468c8907cdafb18e42102ba5d3ee833f3dabc1915fef024450bf32a593f5b175e617e9bb4dc6c70d", "0"]),
    element!(["0xc30c4923d187894a65c9d32229ebca04e8a4e5619e40e39b105b26411f070d0a8aabe92abe16fe8f88ae194", "0", "0"]),
    element!(["0", "0", "0xb75fe5c691d393a2f10637efc82b2e6a9b26c7a0437a77ddf16ce458f12f4aa2b252c9e948b1f23f7ae61c"]),
    element!(["0", "0x90a131bf9a73081af5517f7d2e48e9c33352044c8a3fa7287b9eabb49706b1c3a36efcb1e6e2078fe22e9e5", "0"]),
];
