//! Each function panics if it finds a fault, which traps in WebAssembly.

extern crate alloc;

// The kernels are private, so this compiles them from their source.
#[path = "../../../src/arch/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the rest of the crate uses these")]
mod arch;
#[cfg(feature = "formats")]
mod browser;
#[path = "../../../src/field/mod.rs"]
#[allow(dead_code, unused_imports, unused_macros, reason = "the rest of the crate uses these")]
mod field;
#[path = "../../../src/field/tests/twin.rs"]
#[allow(dead_code, reason = "the emulated kernels are tested natively")]
mod kernel_twin;
mod kernels;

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
use ark_bls12_381::{Fq, G1Affine};
use ark_ec::{AffineRepr, CurveGroup, PrimeGroup};
use ark_serialize::Valid;
use batch_subgroup::{Checker, Error};
pub use kernels::kernels;
use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use std::sync::LazyLock;

static BLS12_381_G1: LazyLock<Vec<G1Affine>> = LazyLock::new(members);
static BN254_G2: LazyLock<Vec<ark_bn254::G2Affine>> = LazyLock::new(members);

fn members<P: AffineRepr>() -> Vec<P> {
    let walk = std::iter::successors(Some(P::Group::generator()), |p| Some(*p + P::generator()));
    P::Group::normalize_batch(&Vec::from_iter(walk.take(1 << 16)))
}

fn on_seeds(count: u64, property: fn(&mut Unstructured<'_>) -> Result<()>) {
    for seed in 0..count {
        let mut bytes = [0; 2048];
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

/// A new checker batches on this target's kernels, and in a browser at 128 bits at least.
#[unsafe(no_mangle)]
pub extern "C" fn defaults() {
    let in_browser = cfg!(target_family = "wasm");
    let mut checker = Checker::new().security_bits(40);
    let level = checker.plan::<G1Affine>(5000).error_bits();
    assert!(level.is_finite() && (level >= 128.0) == in_browser);
    let kernels = match (in_browser, cfg!(target_feature = "simd128")) {
        (true, true) => "simd128",
        (true, false) => "narrow",
        (false, _) => "portable",
    };
    assert!(format!("{checker:?}").contains(kernels));
    let mut points = vec![G1Affine::generator(); 5000];
    assert_eq!(checker.check(&points), Ok(()));
    points[77] = G1Affine::new_unchecked(0.into(), 2.into());
    assert_eq!(checker.check(&points), Err(Error::NotInSubgroup));
}

/// Checks `len` points: of BLS12-381 G1 for `group` 0, and else of BN254 G2.
#[unsafe(no_mangle)]
pub extern "C" fn ours(group: usize, len: usize) {
    match group {
        0 => batch_subgroup::check(&BLS12_381_G1[..len]).unwrap(),
        _ => batch_subgroup::check(&BN254_G2[..len]).unwrap(),
    }
}

/// The same in arkworks, one by one.
#[unsafe(no_mangle)]
pub extern "C" fn arkworks(group: usize, len: usize) {
    fn last<P: Valid>(points: &[P], len: usize) {
        assert!(points[points.len() - len..].iter().all(|point| point.check().is_ok()));
    }
    match group {
        0 => last(&BLS12_381_G1, len),
        _ => last(&BN254_G2, len),
    }
}
