//! Each function panics if it finds a fault, which traps in WebAssembly.

#[path = "../../properties/check.rs"]
mod check;
#[path = "../../properties/damage.rs"]
mod damage;
#[path = "../../properties/decode.rs"]
mod decode;
#[path = "../../properties/symbols.rs"]
mod symbols;
#[path = "../../properties/twin.rs"]
mod twin;

use arbitrary::{Result, Unstructured};
use ark_bls12_381::{Fq, G1Affine, G1Projective};
use ark_ec::{AffineRepr, CurveGroup};
use ark_serialize::Valid;
use batch_subgroup::{Checker, Error};
use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use std::sync::LazyLock;

static POINTS: LazyLock<Vec<G1Affine>> = LazyLock::new(|| {
    let step = G1Affine::generator();
    let walk = std::iter::successors(Some(step.into_group()), |p| Some(*p + step));
    G1Projective::normalize_batch(&Vec::from_iter(walk.take(1 << 16)))
});

fn on_seeds(count: u64, property: fn(&mut Unstructured<'_>) -> Result<()>) {
    for seed in 0..count {
        let mut bytes = [0; 256];
        ChaCha20Rng::seed_from_u64(seed).fill_bytes(&mut bytes);
        property(&mut Unstructured::new(&bytes)).unwrap();
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn properties() {
    on_seeds(30, check::holds::<G1Affine>);
    on_seeds(15, check::holds::<ark_bn254::G2Affine>);
    on_seeds(20, check::holds::<ark_ed_on_bls12_381_bandersnatch::EdwardsAffine>);
    on_seeds(60, decode::holds::<G1Affine>);
    on_seeds(20, decode::holds::<ark_bn254::G2Affine>);
    on_seeds(300, symbols::holds_for_cubes::<Fq>);
    on_seeds(300, symbols::holds::<ark_bls12_381::Fr>);
}

/// A new checker batches, and in a browser it does so on narrow digits and at 128 bits at least.
#[unsafe(no_mangle)]
pub extern "C" fn defaults() {
    let in_browser = cfg!(target_family = "wasm");
    let mut checker = Checker::new().security_bits(40);
    let level = checker.plan::<G1Affine>(5000).error_bits();
    assert!(level.is_finite() && (level >= 128.0) == in_browser);
    assert!(format!("{checker:?}").contains(if in_browser { "narrow" } else { "portable" }));
    let mut points = vec![G1Affine::generator(); 5000];
    assert_eq!(checker.check(&points), Ok(()));
    points[77] = G1Affine::new_unchecked(0.into(), 2.into());
    assert_eq!(checker.check(&points), Err(Error::NotInSubgroup));
}

#[unsafe(no_mangle)]
pub extern "C" fn ours(len: usize) {
    batch_subgroup::check(&POINTS[..len]).unwrap();
}

#[unsafe(no_mangle)]
pub extern "C" fn arkworks(len: usize) {
    assert!(POINTS[POINTS.len() - len..].iter().all(|point| point.check().is_ok()));
}
