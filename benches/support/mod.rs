//! Inputs and peers for the benchmarks.

use ark_bls12_381::G1Affine;
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::UniformRand;

/// Distinct members.
pub fn members<P: AffineRepr>(len: usize) -> Vec<P> {
    let step = P::Group::rand(&mut ark_std::test_rng()).into_affine();
    let mut walk = std::iter::successors(Some(step.into_group()), |p| Some(*p + step)).take(len);
    let mut points = Vec::with_capacity(len);
    while points.len() < len {
        points.extend(P::Group::normalize_batch(&walk.by_ref().take(4096).collect::<Vec<_>>()));
    }
    points
}

/// Both libraries keep coordinates in the same Montgomery form.
pub fn to_blst(points: &[G1Affine]) -> Vec<blst::blst_p1_affine> {
    let fp = |x: ark_bls12_381::Fq| blst::blst_fp { l: x.0.0 };
    points.iter().map(|p| blst::blst_p1_affine { x: fp(p.x), y: fp(p.y) }).collect()
}

#[allow(unsafe_code, reason = "blst is a C library")]
pub fn blst_one_by_one(points: &[blst::blst_p1_affine]) {
    // SAFETY: the function only reads the point behind a live reference.
    assert!(points.iter().all(|point| unsafe { blst::blst_p1_affine_in_g1(point) }));
}

pub fn pool(threads: usize) -> rayon::ThreadPool {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().expect("threads can start")
}

/// The variable that names the kernels to run.
pub const KERNELS: &str = "BATCH_SUBGROUP_KERNELS";
/// The exit code when they cannot run.
pub const WRONG_KERNELS: i32 = 3;

/// The name of the kernels that run. It exits if others were asked for, which the library would
/// pass over, so that no figure is taken under a wrong name.
pub fn kernels() -> String {
    let checker = format!("{:?}", batch_subgroup::Checker::new());
    let name = checker.split("kernels: \"").nth(1).and_then(|rest| rest.split('"').next());
    let name = name.expect("a checker names its kernels");
    if let Some(asked) = std::env::var_os(KERNELS).filter(|asked| asked != name) {
        eprintln!(
            "{KERNELS} is {asked:?}, which is unknown or cannot run here; {name} would run instead. \
             The names are ifma, fma, adx and portable."
        );
        std::process::exit(WRONG_KERNELS);
    }
    name.into()
}
